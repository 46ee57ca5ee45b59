"""This module answers `reach` and `travel`, from the names that a user types to plain values."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from engine.quest.layout import NOWHERE, Layout
from engine.quest.movement.journeys import journeys_of, roll_counts
from engine.quest.movement.moves import TooManyMovesError, board_of
from engine.quest.movement.travel import chances_within
from engine.quest.rules.reach import reach
from workbench.games.quest.board.travel_times import turns_to
from workbench.games.quest.board.traveller import Traveller
from workbench.games.quest.design.reachability import TOO_MANY_MOVES
from workbench.games.quest.design.spots import find_spot, layout_of
from workbench.model.design import Design
from workbench.model.errors import InputError

WITHIN_TURNS = 30
_USUAL_HOMES = 4  # these can be asked for before they are painted


@contextmanager
def refusing_too_many_moves(design: Design) -> Iterator[None]:
    """Turn the engine's refusal of a board with too many moves into a message for the designer."""
    try:
        yield
    except TooManyMovesError:
        raise InputError(f"{design.source}: {TOO_MANY_MOVES}") from None


def playable_layout(design: Design) -> Layout:
    """Return the design's layout with its moves worked out, or refuse it for unknown keys or too many moves."""
    design.require_known_keys()
    layout = layout_of(design)
    with refusing_too_many_moves(design):
        board_of(layout.quest)
    return layout


def home_for(layout: Layout, home: int | None, *spots: int) -> int:
    """Choose the hero's home, counted from 0.

    It is the one that was asked for (counted from 1), else the first of these spots that is a home, else home 1.
    """
    if home is None:
        return next((layout.homes.index(spot) for spot in spots if spot in layout.homes), 0)
    last = max([_USUAL_HOMES, *(seat for seat, spot in enumerate(layout.homes, 1) if spot != NOWHERE)])
    if not 1 <= home <= last:
        raise InputError(f"There is no home {home}. Homes are numbered 1 to {last}.")
    return home - 1


def reach_of(design: Design, start: str, roll: int, traveller: Traveller, home: int | None) -> list[str]:
    """List where a walk may end: first the cells, by map, column and row, and then the places."""
    layout, spot = traveller.layout, find_spot(design, start)
    least, *_, most = roll_counts(layout)
    if not least <= roll <= most:
        dice, rules = ("die", "move.die") if least == 1 else (f"{least} dice", "move.die or move.dice")
        raise InputError(f"The {dice} cannot show {roll}. Give a roll from {least} to {most}, or change {rules}.")
    ends = [walk.end for walk in reach(layout, spot, traveller.first_movement, home_for(layout, home, spot), roll)]
    ends.sort(key=lambda end: (layout.name(end) in layout.places, layout.cells[end]))
    return [layout.name(end) for end in ends]


def travel_of(
    design: Design, start: str, target: str, traveller: Traveller, home: int | None
) -> tuple[float | None, list[float]]:
    """Return a journey's exact expected turns, and the best chance of arriving within 1, 2, 3… turns.

    The expected turns are None if arrival cannot be made certain.
    """
    layout, first, last = traveller.layout, find_spot(design, start), find_spot(design, target)
    owner = home_for(layout, home, last, first)
    with refusing_too_many_moves(design):
        turns = float(turns_to(layout, traveller.movement, owner, [last])[first, 0])
        within = chances_within(journeys_of(layout, traveller.movement, owner), last, WITHIN_TURNS)[1:, first]
    return round(turns, 9) if math.isfinite(turns) else None, within.round(12).tolist()
