"""A rulebook as plain data. No text in it is markup: whoever sets it must show every character as it is."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, Protocol, cast

from workbench.model.design import Design
from workbench.model.legend import Symbol
from workbench.model.wording import listed


@dataclass(frozen=True)
class Paragraph:
    text: str
    #: A few words that open it in bold, such as "Rivers."
    lead: str = ""


@dataclass(frozen=True)
class Listing:
    items: tuple[Paragraph, ...]
    numbered: bool = False


@dataclass(frozen=True)
class RulebookTable:
    #: Empty for a table with no heading row.
    headings: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Example:
    """A worked example, set apart from the rules."""

    text: str


@dataclass(frozen=True)
class Legend:
    """The symbols of the map, each shown as its picture, its `name` and its `help`."""

    symbols: tuple[Symbol, ...]


Block = Paragraph | Listing | RulebookTable | Example | Legend
#: What `condition and text` gives for a rule that the design lacks.
Absent = Literal[False] | None


@dataclass(frozen=True)
class Section:
    title: str
    blocks: tuple[Block, ...]


@dataclass(frozen=True)
class Rulebook:
    title: str
    #: One line under the title: the game, and who plays it.
    subtitle: str
    sections: tuple[Section, ...]
    #: The player aid, short enough for one page of two columns whatever the design.
    aid: tuple[Section, ...]


def section(title: str, *blocks: Block | str | Absent) -> Section:
    """A string is a paragraph. Absent and empty blocks are left out, so that a rule can depend on the design."""
    kept = (Paragraph(block) if isinstance(block, str) else block for block in blocks if block)
    return Section(title, tuple(block for block in kept if any(_texts_of(block))))


def paragraph(lead: str, *sentences: str | Absent) -> Paragraph:
    return Paragraph(sentences_of(*sentences), lead)


def sentences_of(*sentences: str | Absent) -> str:
    return " ".join(sentence for sentence in sentences if sentence)


def series(*words: str | Absent, last: str = "and") -> str:
    """`a, b and c`."""
    return listed(filter(None, words), None, last)


def table(headings: tuple[str, ...], *rows: tuple[str, ...] | Absent) -> RulebookTable:
    return RulebookTable(headings, tuple(row for row in rows if row))


def listing(*items: Paragraph | str | Absent, numbered: bool = False) -> Listing:
    return Listing(tuple(Paragraph(item) if isinstance(item, str) else item for item in items if item), numbered)


def plain_text(sections: tuple[Section, ...]) -> str:
    """Every word, a line for each title, paragraph, item or row."""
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

    def rulebook(self, design: Design) -> Rulebook: ...


def rulebook_of(design: Design) -> Rulebook:
    """Ask the design's game for the rulebook of the design."""
    return cast(HasRulebook, design.game).rulebook(design)
