"""This module adds a design's own kinds of cell, and its links and goals, to the quest's legend."""

from dataclasses import replace
from functools import lru_cache

from engine.common.grid import parse_cell
from engine.quest.things import CellKind
from workbench.games.quest.design.effect_icons import icon_for_cell
from workbench.games.quest.design.icons import exit_arrow
from workbench.games.quest.design.legend import LEGEND
from workbench.games.quest.design.parts import Parts
from workbench.games.quest.vocabulary import VOCABULARY
from workbench.model.legend import Link, Markings, Symbol
from workbench.model.own_cells import in_a_cell, spare_colour
from workbench.model.sentences.writing import written
from workbench.model.wording import capitalised


@lru_cache(maxsize=32)
def legend_of(parts: Parts) -> tuple[Symbol, ...]:
    """Return the standard symbols, with what the design changes in them, and then those of its own kinds of cell."""
    symbols, colours = {symbol.char: symbol for symbol in LEGEND}, dict(parts.colours)
    for number, kind in enumerate(parts.cell_kinds):
        own = Symbol(kind.symbol, "", _help(kind), spare_colour(number - 2))
        symbol = symbols.get(kind.symbol, own)
        if kind.does or kind.stops or kind.exit or not kind.blocked:
            symbol = replace(symbol, help=own.help)
        # Colour alone would not tell a trap from a treasure in grey print, or to a colour-blind player.
        fitting = icon_for_cell(kind) if kind.does and not symbol.icon else ""
        if icon := parts.looks.of("cells", kind.id).icon or fitting:
            symbol = replace(symbol, icon=in_a_cell(icon), variants=())
        if kind.exit:
            icon = symbol.icon + exit_arrow(kind.exit, not symbol.icon)
            symbol = replace(symbol, icon=icon, icon_is_faint=not symbol.icon, variants=())
        ground = colours.get(kind.id, symbol.ground)
        symbols[kind.symbol] = replace(symbol, name=capitalised(kind.name), ground=ground, exit=kind.exit, kind=kind.id)
    symbols["."] = replace(symbols["."], markings=_markings(parts))
    return tuple(symbols.values())


def _help(kind: CellKind) -> str:
    facts = [
        "Blocked, but for heroes who cross it." * kind.blocked,
        "Entering it ends the walk." * kind.stops,
        f"A walk leaves it only to the {kind.exit}." * bool(kind.exit),
        *(f"A walk that ends here: {written(sentence, VOCABULARY)}." for sentence in kind.does),
    ]
    return " ".join(filter(None, facts)) or "Plain ground."


def _markings(parts: Parts) -> Markings:
    links = (Link(start, parse_cell(link.end) or link.end) for link in parts.links if (start := parse_cell(link.start)))
    goals = (parse_cell(goal.subject) for _, goal in parts.goals if goal.kind == "reach")
    return Markings(tuple(links), tuple(filter(None, goals)))
