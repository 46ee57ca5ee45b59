"""How each probe's trick is seen in a replay. Each takes the game after a step, and the seats that play the trick."""

from typing import TYPE_CHECKING, cast

from engine.quest.board import distance
from engine.quest.components import TEAR
from engine.quest.events import Event, Gained
from engine.quest.state import OPPONENT

if TYPE_CHECKING:
    from workbench.games.quest.play.in_progress import QuestInProgress
    from workbench.games.quest.play.position import QuestPosition
    from workbench.play.position import Position


def stakes_against_a_friend(position: "Position", seats: tuple[int, ...]) -> bool:
    table = _table(position)
    bet = table.found(Event.BET)
    return bet is not None and bet.who in seats and set(table.game.fight.fighters) == set(seats)


def stakes_on_the_war_king(position: "Position", seats: tuple[int, ...]) -> bool:
    table = _table(position)
    bet = table.found(Event.BET)
    return bet is not None and bet.who in seats and table.game.fight.fighters[1] == OPPONENT


def buys_tears(position: "Position", seats: tuple[int, ...]) -> bool:
    bought = _table(position).found(Event.BOUGHT)
    return bought is not None and bought.who in seats and bought.a == TEAR


def steals_at_the_door(position: "Position", seats: tuple[int, ...]) -> bool:
    table = _table(position)
    got, board = table.found(Event.GOT_HANDBOOK), table.board
    if got is None or got.who not in seats or got.a not in (Gained.ROBBED, Gained.SHOT):
        return False
    return distance(board, table.game.heroes[got.who].at, board.homes[got.b]) <= board.die + 1


def arrests_a_friend(position: "Position", seats: tuple[int, ...]) -> bool:
    arrest = _table(position).found(Event.ARRESTED)
    return arrest is not None and arrest.who in seats and arrest.a in seats


def _table(position: "Position") -> "QuestInProgress":
    return cast("QuestPosition", position).table
