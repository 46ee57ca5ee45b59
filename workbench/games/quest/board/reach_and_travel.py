"""This module answers `reach` and `travel`, from the names that a user types to plain values."""

import math

from engine.quest.components import MAX_PLAYERS
from engine.quest.layout import Layout
from engine.quest.movement.journeys import Kit, journeys_of
from engine.quest.movement.moves import TooManyMovesError, board_of
from engine.quest.movement.travel import chances_within
from engine.quest.rules.reach import reach
from workbench.games.quest.board.travel_times import turns_to
from workbench.games.quest.design.reachability import TOO_MANY_MOVES
from workbench.games.quest.design.spots import find_spot, layout_of
from workbench.model.design import Design
from workbench.model.errors import InputError, did_you_mean
from workbench.model.keyed_errors import shown

KIT_ITEMS = ("elephant", "canoe", "handbook")
WITHIN_TURNS = 30


def read_kit(text: str) -> Kit:
    """Read what a hero travels with from text such as "canoe,elephant"."""
    items = text.lower().replace(",", " ").split()
    for item in items:
        if item not in KIT_ITEMS:
            raise InputError(
                f"{shown(item)} does not change a walk.{did_you_mean(item, KIT_ITEMS)} "
                f"A kit is any of {', '.join(KIT_ITEMS)}, with commas between."
            )
    return Kit(*(item in items for item in KIT_ITEMS))


def playable_layout(design: Design) -> Layout:
    """Return the design's layout with its moves worked out, or refuse it for unknown keys or too many moves."""
    design.require_known_keys()
    layout = layout_of(design)
    try:
        board_of(layout.quest)
    except TooManyMovesError:
        raise InputError(f"{design.source}: {TOO_MANY_MOVES}") from None
    return layout


def home_for(layout: Layout, home: int | None, *spots: int) -> int:
    """Choose the hero's home, counted from 0.

    It is the one that was asked for (counted from 1), else the first of these spots that is a home, else home 1.
    """
    if home is None:
        return next((layout.homes.index(spot) for spot in spots if spot in layout.homes), 0)
    if not 1 <= home <= MAX_PLAYERS:
        raise InputError(f"There is no home {home}. Homes are numbered 1 to {MAX_PLAYERS}.")
    return home - 1


def reach_of(design: Design, start: str, roll: int, kit: Kit, home: int | None) -> list[str]:
    """List where a walk may end: first the cells, by map, column and row, and then the places."""
    layout, die = playable_layout(design), int(design.rules["move.die"])
    spot = find_spot(design, start)
    if not 1 <= roll <= die:
        raise InputError(f"The die cannot show {roll}. Give a roll from 1 to {die}, or change move.die.")
    ends = [walk.end for walk in reach(layout, spot, kit, home_for(layout, home, spot))[roll]]
    ends.sort(key=lambda end: (layout.name(end) in layout.places, layout.cells[end]))
    return [layout.name(end) for end in ends]


def travel_of(design: Design, start: str, target: str, kit: Kit, home: int | None) -> tuple[float | None, list[float]]:
    """Return a journey's exact expected turns, and the best chance of arriving within 1, 2, 3… turns.

    The expected turns are None if arrival cannot be made certain.
    """
    layout = playable_layout(design)
    first, last = find_spot(design, start), find_spot(design, target)
    owner = home_for(layout, home, last, first)
    turns = float(turns_to(layout, kit, owner, [last])[first, 0])
    within = chances_within(journeys_of(layout, kit, owner), last, WITHIN_TURNS)[1:, first]
    return round(turns, 9) if math.isfinite(turns) else None, within.round(12).tolist()
