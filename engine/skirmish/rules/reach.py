"""This module finds the ways that the acting unit would take to its destinations."""

from dataclasses import dataclass

from engine.skirmish.board import NOWHERE, Board
from engine.skirmish.movement.paths import path_to, steps_to
from engine.skirmish.rules.destinations import flood_for_party
from engine.skirmish.rules.moving import steps_allowed
from engine.skirmish.state import Game, Wait


@dataclass(frozen=True)
class Way:
    """A `Way` is how the acting unit would get to one destination, so that it can be drawn."""

    #: Cells, from the first to the last.
    path: tuple[int, ...]
    steps: float
    #: Where it ends after a fall, or NOWHERE if it needs no roll.
    ledge: int


def ways_of(game: Game, board: Board) -> dict[int, Way]:
    """Return the way to each destination, while a move or a flight is awaited.

    It uses `game.flood`, which is scratch space.
    """
    found, flood, ways = game.destinations, game.flood, {}
    listed = list(zip(found.cells[: found.count], found.ledges, strict=False))
    steps = game.rules.melee_flee_steps if game.wait == Wait.FLEE else steps_allowed(game)
    for risky in {ledge != NOWHERE for _, ledge in listed}:
        flood_for_party(game, board, steps, risky)
        for cell, ledge in listed:
            if risky == (ledge != NOWHERE):
                ways[cell] = Way(tuple(path_to(flood, cell)), steps_to(flood, cell), ledge)
    return ways
