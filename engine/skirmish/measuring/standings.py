"""This module follows who is ahead in a battle. Nothing here changes a battle or its luck."""

from engine.common.standings import Standings, note_round, note_turn
from engine.runtime.compiled import hot_rule, rule
from engine.skirmish.components import SIDES
from engine.skirmish.events import Event
from engine.skirmish.state import Game, Wait

_CLEAR_LEAD = 0.1  # of the points that an army starts with, on average


@rule
def clear_lead(game: Game) -> int:
    """Return how many points ahead a side must be to lead clearly."""
    points = 0
    for number in range(game.sides[1].stop):
        points += game.figures[number].cost
    return round(_CLEAR_LEAD * points / SIDES)


@hot_rule
def follow_standings(game: Game, standings: Standings, margin: int) -> None:
    """Note the turns that the last action began, and the rounds that it ended. A score is the points on the table."""
    for index in range(game.log.count):
        if game.log.entries[index].event == Event.TURN_BEGAN:
            note_turn(standings, game.log.entries[index].who)
    while standings.rounds < (game.round if game.wait == Wait.OVER else game.round - 1):
        for side in range(SIDES):
            standings.scores[side] = game.sides[side].points
        note_round(standings, margin)
