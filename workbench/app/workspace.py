"""What one browser tab is working on. Every change passes through `Workspace`, and widgets only mirror it."""

from collections import deque
from dataclasses import dataclass, field, replace

from engine.parameters import Value
from workbench.analysis.settings import DEFAULT_GAMES, SECONDS_PER_TURN
from workbench.design import Design

UNDO_STEPS = 200


@dataclass(frozen=True)
class Source:
    """A design as it was opened, and the label that it has in the list of designs."""

    label: str
    design: Design


@dataclass(frozen=True)
class Document:
    """A source with the designer's changes: one step of the undo history."""

    source: Source
    design: Design


@dataclass
class Trial:
    """How a design is tried out. None of this belongs to the design or to its undo history."""

    games: int = DEFAULT_GAMES
    seed: int = 0
    seconds_per_turn: int = SECONDS_PER_TURN
    #: The bots that were picked, by game and seat, so that a seat keeps its bot while it stands empty.
    picked_bots: dict[tuple[str, int], str] = field(default_factory=dict)

    def bots(self, design: Design) -> tuple[str, ...]:
        game = design.game
        return tuple(
            self.picked_bots.get((game.name, seat), game.default_bot) for seat in range(len(game.seats(design)))
        )

    def pick_bot(self, design: Design, seat: int, bot: str) -> None:
        self.picked_bots[design.game.name, seat] = bot


class Workspace:
    def __init__(self, document: Document) -> None:
        self.trial = Trial()
        #: Every design opened in this tab, by label.
        self.sources = {document.source.label: document.source}
        self._document = document
        self._past: deque[Document] = deque(maxlen=UNDO_STEPS)
        self._future: list[Document] = []

    @property
    def design(self) -> Design:
        return self._document.design

    @property
    def source(self) -> Source:
        return self._document.source

    @property
    def opened(self) -> Design:
        """The design as it was opened: what figures are compared with, and what a reset returns to."""
        return self.source.design

    @property
    def changed_rules(self) -> dict[str, Value]:
        """The rules that differ from the design as it was opened, with their present values."""
        return {name: value for name, value in self.design.rules.items() if value != self.opened.rules[name]}

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def open(self, source: Source) -> None:
        """Work on another design. Undo brings back the one before it, with its changes."""
        self.sources[source.label] = source
        self._step_to(Document(source, source.design))

    def change(self, design: Design) -> None:
        """Replace the design with an edited one, as one step of the history."""
        if design != self.design:
            self._step_to(replace(self._document, design=design))

    def set_rule(self, name: str, value: Value) -> None:
        self.change(self.design.with_rules({name: value}))

    def reset_rules(self, *names: str) -> None:
        self.change(self.design.with_rules({name: self.opened.rules[name] for name in names}))

    def undo(self) -> None:
        if self._past:
            self._future.append(self._document)
            self._document = self._past.pop()

    def redo(self) -> None:
        if self._future:
            self._past.append(self._document)
            self._document = self._future.pop()

    def _step_to(self, document: Document) -> None:
        self._past.append(self._document)
        self._future.clear()
        self._document = document
