"""This module works out the points that a shot or a melee is expected to destroy, by the exact odds."""

from dataclasses import dataclass
from typing import Annotated

from engine.runtime.compiled import rule
from engine.runtime.records import Capacity, blank
from engine.skirmish.rules.effects import first_on
from engine.skirmish.rules.odds import Totals, chance_of_at_least, shot_odds, win_and_tie, work_out_totals
from engine.skirmish.rules.shooting import dice_against
from engine.skirmish.state import MOST_DICE, NOBODY, Effect, Figure, Game, GroupTotal, Kind, LosersFate, Rules

ByDice = Annotated[list[float], Capacity(MOST_DICE + 1)]


@dataclass(slots=True)
class Stakes:
    """`Stakes` holds the chances that the rules fix, and scratch space for a melee's."""

    #: By dice: the chance of a hit, and the chance that a warrior dies, at once or of the wound.
    hits: ByDice
    kills: ByDice
    #: The chance that a warrior dies of a tied melee, and of a lost one.
    dies_of_tie: float
    dies_of_loss: float
    #: The chance that a move over a ledge costs a warrior.
    dies_of_ledge: float
    own: Totals
    other: Totals


def stakes_under(rules: Rules) -> Stakes:
    """Work out the chances of hits and deaths that follow from these rules."""
    stakes = blank(Stakes)
    for dice in range(MOST_DICE + 1):
        hit, wound = shot_odds(dice, rules.shot_hit, rules.shot_wound)
        stakes.hits[dice] = float(hit)
        stakes.kills[dice] = float(hit + wound * (1 - chance_of_at_least(rules.healing_heavy)))
    stakes.dies_of_tie = float(1 - chance_of_at_least(rules.healing_medium))
    stands = float(chance_of_at_least(rules.melee_flee + 1))
    stakes.dies_of_loss = stands * (stakes.dies_of_tie if rules.melee_loser == LosersFate.WOUNDED else 1.0)
    stakes.dies_of_ledge = float(
        (1 - chance_of_at_least(rules.ledge_fall + 1)) * (1 - chance_of_at_least(rules.healing_light))
    )
    return stakes


@rule
def shot_worth(stakes: Stakes, dice: int, target: Figure) -> float:
    """Return the points that a shot is expected to destroy.

    A machine's points are spread over the hull that it has left, so a damaged one draws the fire.
    """
    count = dice_against(dice, target)
    return (
        stakes.kills[count] * target.cost
        if target.kind == Kind.WARRIOR
        else stakes.hits[count] * target.cost / target.hull
    )


@rule
def best_shot_worth(game: Game, stakes: Stakes, dice: int, cell: int) -> float:
    """Return the worth of a shot at the best target in the unit on a cell."""
    worth, member = 0.0, first_on(game, cell)
    while member != NOBODY and dice > 0:
        worth = max(worth, shot_worth(stakes, dice, game.figures[member]))
        member = game.figures[member].next
    return worth


@rule
def line_up(game: Game, unit: Totals, cell: int) -> float:
    """Work out the melee totals of the unit on a cell. Return the points of the one blow that it risks."""
    member, points = first_on(game, cell), 0.0
    unit.size = 0
    while member != NOBODY:
        figure = game.figures[member]
        unit.bonuses[unit.size] = figure.traits[Effect.MELEE]
        unit.size += 1
        points += figure.cost / figure.hull
        member = figure.next
    work_out_totals(unit, game.rules.melee_group == GroupTotal.SUM, 1.0)
    return points / unit.size


@rule
def melee_worth(game: Game, stakes: Stakes, own_cell: int, own_points: float, cell: int) -> tuple[float, float]:
    """Return the points destroyed and lost in a melee with the unit on `cell`, after `line_up` of `stakes.own`."""
    points = line_up(game, stakes.other, cell)
    win, tie = win_and_tie(stakes.own, stakes.other)
    return points * _toll(game, stakes, cell, win, tie), own_points * _toll(game, stakes, own_cell, 1 - win - tie, tie)


@rule
def _toll(game: Game, stakes: Stakes, cell: int, loses: float, ties: float) -> float:
    if game.figures[first_on(game, cell)].kind != Kind.WARRIOR:
        return loses
    return loses * stakes.dies_of_loss + ties * stakes.dies_of_tie
