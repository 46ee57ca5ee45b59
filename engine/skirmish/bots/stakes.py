"""This module works out the points that a shot or a melee is expected to destroy, by the exact odds."""

from dataclasses import dataclass
from functools import cache
from typing import Annotated

from engine.runtime.compiled import hot_rule
from engine.runtime.records import Capacity, blank
from engine.skirmish.abilities import Trait
from engine.skirmish.components import MAX_PROFILES, SIDES
from engine.skirmish.rules.effects import first_on, takes_wounds
from engine.skirmish.rules.odds import Totals, chance_of_at_least, shot_odds, win_and_tie, work_out_totals
from engine.skirmish.rules.shooting import dice_against
from engine.skirmish.state import FIGURES, MOST_DICE, NOBODY, Game, GroupTotal, LosersFate, Rules

_REMEMBERED = 251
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
    #: By figure: what the goals add to its cost.
    bounties: Annotated[list[float], Capacity(FIGURES)]
    #: By the side that judges * MAX_PROFILES + profile: what it multiplies such a figure's cost by.
    regard: Annotated[list[float], Capacity(SIDES * MAX_PROFILES)]
    #: The odds of melees that have been worked out, each in the slot that its key picks.
    melees: Annotated[list[int], Capacity(_REMEMBERED)]
    wins: Annotated[list[float], Capacity(_REMEMBERED)]
    ties: Annotated[list[float], Capacity(_REMEMBERED)]
    own: Totals
    other: Totals


@cache
def _hits_and_kills(least_hit: int, least_wound: int, least_cure: int) -> tuple[tuple[float, float], ...]:
    odds = (shot_odds(dice, least_hit, least_wound) for dice in range(MOST_DICE + 1))
    return tuple((float(hit), float(hit + wound * (1 - chance_of_at_least(least_cure)))) for hit, wound in odds)


def stakes_under(rules: Rules) -> Stakes:
    """Work out the chances of hits and deaths that follow from these rules."""
    stakes = blank(Stakes)
    stakes.regard = [1.0] * len(stakes.regard)
    for dice, chances in enumerate(_hits_and_kills(rules.shot_hit, rules.shot_wound, rules.healing_heavy)):
        stakes.hits[dice], stakes.kills[dice] = chances
    stakes.dies_of_tie = float(1 - chance_of_at_least(rules.healing_medium))
    stands = float(chance_of_at_least(rules.melee_flee + 1))
    stakes.dies_of_loss = stands * (stakes.dies_of_tie if rules.melee_loser == LosersFate.WOUNDED else 1.0)
    stakes.dies_of_ledge = float(
        (1 - chance_of_at_least(rules.ledge_fall + 1)) * (1 - chance_of_at_least(rules.healing_light))
    )
    return stakes


@hot_rule
def points_of(game: Game, stakes: Stakes, number: int) -> float:
    """Return what losing a figure would cost its side."""
    figure = game.figures[number]
    return figure.cost * stakes.regard[game.actor * MAX_PROFILES + figure.profile] + stakes.bounties[number]


@hot_rule
def shot_worth(game: Game, stakes: Stakes, dice: int, number: int) -> float:
    """Return the points that a shot at a figure is expected to destroy.

    Its points are spread over the hull that it has left, so a damaged one draws the fire.
    """
    target, points = game.figures[number], points_of(game, stakes, number)
    count = dice_against(dice, target)
    return stakes.kills[count] * points if takes_wounds(target) else stakes.hits[count] * points / target.hull


@hot_rule
def best_shot_worth(game: Game, stakes: Stakes, dice: int, cell: int) -> float:
    """Return the worth of a shot at the best target in the unit on a cell."""
    worth, member = 0.0, first_on(game, cell)
    while member != NOBODY and dice > 0:
        worth = max(worth, shot_worth(game, stakes, dice, member))
        member = game.figures[member].next
    return worth


@hot_rule
def line_up(game: Game, stakes: Stakes, unit: Totals, cell: int) -> float:
    """Take down the melee bonuses of the unit on a cell. Return the points of the one blow that it risks."""
    member, points = first_on(game, cell), 0.0
    unit.size = 0
    while member != NOBODY:
        figure = game.figures[member]
        unit.bonuses[unit.size] = figure.traits[Trait.MELEE]
        unit.size += 1
        points += points_of(game, stakes, member) / figure.hull
        member = figure.next
    return points / unit.size


@hot_rule
def _key_of(unit: Totals) -> int:
    """Write a unit's melee bonuses as the digits of a number below 2**31, or return -1 if they do not fit."""
    key, fits = 1, unit.size <= 7
    for member in range(unit.size if fits else 0):
        key, fits = key << 4 | (unit.bonuses[member] + 4) & 15, fits & (-4 <= unit.bonuses[member] < 12)
    return key if fits else -1


@hot_rule
def melee_worth(game: Game, stakes: Stakes, own_cell: int, own_points: float, cell: int) -> tuple[float, float]:
    """Return the points destroyed and lost in a melee with the unit on `cell`, after `line_up` of `stakes.own`."""
    points, key = line_up(game, stakes, stakes.other, cell), _key_of(stakes.own) << 31 | _key_of(stakes.other)
    slot = max(key, 0) % _REMEMBERED
    if key < 0 or stakes.melees[slot] != key:
        work_out_totals(stakes.own, game.rules.melee_group == GroupTotal.SUM, 1.0)
        work_out_totals(stakes.other, game.rules.melee_group == GroupTotal.SUM, 1.0)
        stakes.wins[slot], stakes.ties[slot] = win_and_tie(stakes.own, stakes.other)
        stakes.melees[slot] = key
    win, tie = stakes.wins[slot], stakes.ties[slot]
    return points * _toll(game, stakes, cell, win, tie), own_points * _toll(game, stakes, own_cell, 1 - win - tie, tie)


@hot_rule
def _toll(game: Game, stakes: Stakes, cell: int, loses: float, ties: float) -> float:
    if not takes_wounds(game.figures[first_on(game, cell)]):
        return loses
    return loses * stakes.dies_of_loss + ties * stakes.dies_of_tie
