"""This module holds a rulebook as plain data.

No text in it is markup: whoever sets it must show every character as it is.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, Protocol

from workbench.model.design import Design
from workbench.model.legend import Symbol


@dataclass(frozen=True)
class Paragraph:
    """A `Paragraph` is running text, which may open with a few words in bold."""

    text: str
    #: A few words that open it in bold, such as "Rivers."
    lead: str = ""


@dataclass(frozen=True)
class Listing:
    """A `Listing` is a list of paragraphs, with bullets or numbers."""

    items: tuple[Paragraph, ...]
    numbered: bool = False


@dataclass(frozen=True)
class RulebookTable:
    """A `RulebookTable` is rows of text, such as the shop's prices."""

    #: Empty for a table with no heading row.
    headings: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Example:
    """An `Example` works a rule through, and is set apart from the rules."""

    text: str


@dataclass(frozen=True)
class Legend:
    """A `Legend` lists the symbols of the map, each shown as its picture, its `name` and its `help`."""

    symbols: tuple[Symbol, ...]


Block = Paragraph | Listing | RulebookTable | Example | Legend
#: What `condition and text` gives for a rule that the design lacks.
Absent = Literal[False] | None


@dataclass(frozen=True)
class Section:
    """A `Section` is the blocks under one title."""

    title: str
    blocks: tuple[Block, ...]


@dataclass(frozen=True)
class Origin:
    """An `Origin` is the fan work that a game's built-in designs follow, which their copies must credit too."""

    #: The name of the built-in design.
    design: str
    #: The game's own title, and the words of the credit.
    title: str
    credit: str


@dataclass(frozen=True)
class Rulebook:
    """A `Rulebook` is the rules as one design has them, with a player aid."""

    title: str
    #: One line under the title, on who plays it.
    subtitle: str
    sections: tuple[Section, ...]
    #: The player aid, short enough for one page of two columns whatever the design.
    aid: tuple[Section, ...]
    #: The fan work that the game comes from, if it does.
    origin: Origin | None = None


def section(title: str, *blocks: Block | str | Absent) -> Section:
    """Make a section, in which a string is a paragraph.

    Absent and empty blocks are left out, so that a rule can depend on the design.
    """
    kept = (Paragraph(block) if isinstance(block, str) else block for block in blocks if block)
    return Section(title, tuple(block for block in kept if any(_texts_of(block))))


def sections_of(*sections: Section | Absent) -> tuple[Section, ...]:
    """Keep the sections that apply and have something to say."""
    return tuple(each for each in sections if each and each.blocks)


def paragraph(lead: str, *sentences: str | Absent) -> Paragraph:
    """Make a paragraph of the sentences that apply, opened by `lead` in bold."""
    return Paragraph(sentences_of(*sentences), lead)


def sentences_of(*sentences: str | Absent) -> str:
    """Join the sentences that apply into one text."""
    return " ".join(sentence for sentence in sentences if sentence)


def present(*words: str | Absent) -> list[str]:
    """List the words that apply."""
    return [word for word in words if word]


def table(headings: tuple[str, ...], *rows: tuple[str, ...] | Absent) -> RulebookTable:
    """Make a table of the rows that apply."""
    return RulebookTable(headings, tuple(row for row in rows if row))


def listing(*items: Paragraph | str | Absent, numbered: bool = False) -> Listing:
    """Make a list of the items that apply."""
    return Listing(tuple(Paragraph(item) if isinstance(item, str) else item for item in items if item), numbered)


def plain_text(sections: tuple[Section, ...]) -> str:
    """Return every word of the sections, with a line for each title, paragraph, item or row."""
    return "\n".join(
        line for each in sections for line in (each.title, *(text for one in each.blocks for text in _texts_of(one)))
    )


def _texts_of(block: Block) -> Iterator[str]:
    match block:
        case Paragraph(text, lead):
            yield f"{lead} {text}".strip()
        case Listing(items):
            yield from (text for item in items for text in _texts_of(item))
        case RulebookTable(headings, rows):
            yield from (" | ".join(row) for row in (headings, *rows) if row and rows)
        case Example(text):
            yield text
        case Legend(symbols):
            yield from (f"{symbol.name}: {symbol.help}" for symbol in symbols)


class HasRulebook(Protocol):
    """A game implements this to declare the rulebook of a design."""

    def rulebook(self, design: Design) -> Rulebook:
        """Return the rules as this design has them."""
