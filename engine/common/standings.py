"""This module measures how a game felt: who led when, how long players waited, and how often they had a real choice.

A game says what a player's score is and what a real choice is. Its simulator calls `begin` before each game,
`note_turn` and `note_round` as it goes, and `write_columns` at the end.
"""

from dataclasses import dataclass
from typing import Annotated

import numpy as np

from engine.common.batch import Row
from engine.runtime.compiled import hot_rule, rule
from engine.runtime.records import Capacity

#: Every game's rows end in these. A seat counts from 1, and 0 means that nobody was clearly first, or last.
COLUMNS = ("lead_changes", "early_leader", "half_leader", "half_trailer", "late_leader", "longest_wait", "real_choices")

MAX_SEATS = 8
MAX_ROUNDS = 5_000
_NOT_YET = -1


@dataclass(slots=True)
class Standings:
    """The `Standings` follow the lead, the waits and the real choices through one game."""

    players: int
    #: By seat; more is better. The game fills them in before `note_round`.
    scores: Annotated[list[int], Capacity(MAX_SEATS)]
    #: How many rounds have been noted, and by round the seat from 1 that was clearly first and clearly last after it.
    rounds: int
    leaders: Annotated[list[int], Capacity(MAX_ROUNDS + 1, np.int8)]
    trailers: Annotated[list[int], Capacity(MAX_ROUNDS + 1, np.int8)]
    #: By round: the seat from 1 that was first after it, however narrowly.
    fronts: Annotated[list[int], Capacity(MAX_ROUNDS + 1, np.int8)]
    last_leader: int
    lead_changes: int

    turns: int
    #: By seat: `turns` after that player's latest one.
    last_turns: Annotated[list[int], Capacity(MAX_SEATS)]
    longest_wait: int

    #: The decisions that offered two things worth doing. The game counts them in.
    real_choices: int


@rule
def begin(standings: Standings, players: int) -> None:
    """Clear the standings for a new game."""
    standings.players = players
    standings.rounds = standings.last_leader = standings.lead_changes = 0
    standings.turns = standings.longest_wait = standings.real_choices = 0
    for seat in range(players):
        standings.last_turns[seat] = _NOT_YET


@hot_rule
def _end_wait(standings: Standings, seat: int) -> None:
    if standings.last_turns[seat] != _NOT_YET:
        standings.longest_wait = max(standings.longest_wait, standings.turns - standings.last_turns[seat])


@hot_rule
def note_turn(standings: Standings, seat: int) -> None:
    """Note that a turn is played, by a player or by a seat that is nobody's. A skipped turn is not one."""
    if 0 <= seat < standings.players:
        _end_wait(standings, seat)
        standings.last_turns[seat] = standings.turns + 1
    standings.turns += 1


@hot_rule
def _clear_of_the_rest(standings: Standings, sign: int, margin: int) -> int:
    """Return the seat from 1 whose score is `margin` or more above all others (below, if `sign` is -1), or 0."""
    best_seat, best, second = 0, sign * standings.scores[0], -(1 << 62)
    for seat in range(1, standings.players):
        score = sign * standings.scores[seat]
        second = max(second, min(best, score))
        best_seat = seat if score > best else best_seat
        best = max(best, score)
    return best_seat + 1 if best - second >= max(margin, 1) else 0


@rule
def note_round(standings: Standings, margin: int) -> None:
    """Note that a round has ended with these `scores`, as the last one does however short.

    A clear lead is `margin` or more.
    """
    leader = _clear_of_the_rest(standings, 1, margin)
    standings.rounds += 1
    standings.leaders[standings.rounds] = leader
    standings.fronts[standings.rounds] = leader if leader else _clear_of_the_rest(standings, 1, 1)
    standings.trailers[standings.rounds] = _clear_of_the_rest(standings, -1, margin)
    if leader:
        standings.lead_changes += standings.last_leader != 0 and standings.last_leader != leader
        standings.last_leader = leader


@rule
def write_columns(standings: Standings, row: Row) -> None:
    """Fill in the last columns of a game's row. Parts of a game round down, and before round 1 nobody leads."""
    first, third, half = len(row) - len(COLUMNS), standings.rounds // 3, standings.rounds // 2
    row[first] = standings.lead_changes
    row[first + 1] = standings.leaders[third]
    row[first + 2] = standings.leaders[half]
    row[first + 3] = standings.trailers[half]
    row[first + 4] = standings.fronts[standings.rounds * 4 // 5]
    for seat in range(standings.players):
        _end_wait(standings, seat)
    row[first + 5] = standings.longest_wait
    row[first + 6] = standings.real_choices
