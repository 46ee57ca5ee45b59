"""This module adds a design's own kinds of cell to the quest's legend."""

from dataclasses import replace
from functools import lru_cache

from engine.quest.things import CellKind
from workbench.games.quest.design.legend import LEGEND
from workbench.games.quest.design.parts import Parts
from workbench.games.quest.vocabulary import VOCABULARY
from workbench.model.card_icons import icon_svg
from workbench.model.legend import CELL, Symbol
from workbench.model.sentences.writing import written
from workbench.model.wording import capitalised

#: Kinds that give no colour take these in turn.
_COLOURS = ("#c9b8e0", "#b5d6a7", "#f2c1a0", "#a9d3df", "#e6b3c1", "#d8cf94", "#b9c2cc", "#d3b896")


@lru_cache(maxsize=32)
def legend_of(parts: Parts) -> tuple[Symbol, ...]:
    """Return the standard symbols, with what the design changes in them, and then those of its own kinds of cell."""
    symbols, colours = {symbol.char: symbol for symbol in LEGEND}, dict(parts.colours)
    for number, kind in enumerate(parts.cell_kinds):
        own = Symbol(kind.symbol, "", _help(kind), _COLOURS[(number - 2) % len(_COLOURS)])
        symbol = symbols.get(kind.symbol, own)
        if kind.does or kind.stops or kind.exit or not kind.blocked:
            symbol = replace(symbol, help=own.help)
        if icon := parts.looks.of("cells", kind.id).icon:
            symbol = replace(symbol, icon=_in_a_cell(icon), variants=())
        symbols[kind.symbol] = replace(symbol, name=capitalised(kind.name), ground=colours.get(kind.id, symbol.ground))
    return tuple(symbols.values())


def _help(kind: CellKind) -> str:
    facts = [
        "Blocked, but for heroes who cross it." * kind.blocked,
        "Entering it ends the walk." * kind.stops,
        f"A walk leaves it only to the {kind.exit}." * bool(kind.exit),
        *(f"A walk that ends here: {written(sentence, VOCABULARY)}." for sentence in kind.does),
    ]
    return " ".join(filter(None, facts)) or "Plain ground."


def _in_a_cell(icon: str) -> str:
    shapes = icon_svg(icon).partition(">")[2].removesuffix("</svg>")
    return f'<g transform="translate(3 3) scale({(CELL - 6) / 64})">{shapes}</g>'
