"""This module keeps the editor's rows in step with a thing's sentences, which undo or a slider may change."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import count

_NUMBERS = count()


@dataclass(eq=False)
class Row:
    """A `Row` is the box of one sentence. An empty one is in the editor only, and not in the design."""

    #: As the design has it.
    text: str = ""
    #: What is in the box, which is ahead of `text` while it is being typed.
    typed: str = ""
    cursor: int = 0
    is_building: bool = False
    #: A row's widgets are keyed by its number, so that they move with it.
    number: int = field(default_factory=_NUMBERS.__next__)
    #: This rises when the text is changed from outside the box, which then starts anew.
    edition: int = 0

    def put(self, text: str) -> None:
        """Give the row a text that was not typed into its box."""
        self.text = self.typed = text
        self.edition += 1


@dataclass
class Rows:
    """`Rows` are the boxes of one thing's sentences. After each change, `on_change` gets all the texts."""

    on_change: Callable[[list[str]], object]
    rows: list[Row] = field(default_factory=list)
    #: A box has changed the design, and only that box has been redrawn so far.
    page_is_behind: bool = False

    @property
    def texts(self) -> list[str]:
        """These are the thing's sentences."""
        return [row.text for row in self.rows if row.text]

    def follow(self, texts: Sequence[str]) -> None:
        """Show these texts, if they are not those that the rows have. There is always a row to type in."""
        texts = [text.strip() for text in texts if text.strip()]
        if texts != self.texts:
            del self.rows[len(texts) :]
            self.rows += [Row() for _ in texts[len(self.rows) :]]
            for row, text in zip(self.rows, texts, strict=True):
                if row.text != text:
                    row.put(text)
        self.rows = self.rows or [Row()]

    def add(self) -> None:
        """Add an empty row, unless the last one is empty."""
        if self.rows[-1].typed.strip():
            self.rows.append(Row())

    def keep_typed(self, row: Row) -> None:
        """Put what is typed in a row into the design, readable or not."""
        if row in self.rows and row.text != row.typed.strip():
            row.text = row.typed.strip()
            self.page_is_behind = True
            self.on_change(self.texts)

    def rewrite(self, row: Row, text: str) -> None:
        """Give a row the text that the builder made."""
        row.put(text)
        self.on_change(self.texts)

    def remove(self, row: Row) -> None:
        """Take a row out. A second click on its button finds it gone."""
        if row in self.rows:
            self.rows.remove(row)
            self.on_change(self.texts)

    def move_up(self, row: Row) -> None:
        """Let a row change places with the one above it."""
        if row in self.rows[1:]:
            index = self.rows.index(row)
            self.rows.insert(index - 1, self.rows.pop(index))
            self.on_change(self.texts)
