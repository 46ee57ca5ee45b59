"""This module works out exact odds of shots and melees. The same code gives designers fractions, and bots floats."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Any, NamedTuple

from engine.common.dice import D6
from engine.runtime.compiled import hot_rule
from engine.runtime.records import Capacity
from engine.skirmish.abilities import Trait
from engine.skirmish.events import Outcome
from engine.skirmish.parameters import MAX_GROUP
from engine.skirmish.rules.effects import takes_wounds, unit_on
from engine.skirmish.rules.healing import roll_to_heal
from engine.skirmish.rules.shooting import dice_against, outcome_of
from engine.skirmish.state import Game, GroupTotal


class ShotOdds(NamedTuple):
    """`ShotOdds` are the chances that a shot hits, and that it only wounds."""

    hit: Fraction
    wound: Fraction


class MeleeOdds(NamedTuple):
    """`MeleeOdds` are the chances of each result of a melee, for the first of its two units."""

    win: Fraction
    tie: Fraction
    lose: Fraction


def chance_of_at_least(face: int) -> Fraction:
    """Return the chance that a six-sided die shows this face or more."""
    return Fraction(min(max(D6 + 1 - face, 0), D6), D6)


def shot_odds(dice: int, hit: int, wounding: int) -> ShotOdds:
    """Return the odds of a shot, for the dice that are left after the armour (S7.1)."""
    chances = dict.fromkeys(Outcome, Fraction(0))
    for highest in range(1, D6 + 1) if dice > 0 else ():
        chances[outcome_of(highest, hit, wounding)] += Fraction(highest**dice - (highest - 1) ** dice, D6**dice)
    return ShotOdds(chances[Outcome.HIT], chances[Outcome.WOUND])


@dataclass(slots=True)
class Totals:
    """`Totals` holds a unit's melee bonuses, and the chance of each total from `lowest` up."""

    size: int
    bonuses: Annotated[list[int], Capacity(MAX_GROUP)]
    lowest: int
    count: int
    chances: Annotated[list[float], Capacity((D6 - 1) * MAX_GROUP + 1)]


@hot_rule
def work_out_totals(unit: Totals, summed: bool, one: Any) -> None:
    """Fill in the chance of each of a unit's totals (S6.3). `one` is 1.0, or Fraction(1) for exact chances."""
    if summed:
        unit.lowest, unit.count, unit.chances[0] = 0, 1, one
        for member in range(unit.size):
            unit.lowest += 1 + unit.bonuses[member]
            for total in range(unit.count + D6 - 2, -1, -1):
                ways = one * 0
                for before in range(max(total - D6 + 1, 0), min(total + 1, unit.count)):
                    ways += unit.chances[before]
                unit.chances[total] = ways / D6
            unit.count += D6 - 1
        return
    best = unit.bonuses[0]
    for member in range(1, unit.size):
        best = max(best, unit.bonuses[member])
    unit.lowest, unit.count, below = best + 1, D6, one * 0
    for face in range(1, D6 + 1):
        at_most = one
        for member in range(unit.size):
            at_most = at_most * min(face + best - unit.bonuses[member], D6) / D6
        unit.chances[face - 1], below = at_most - below, at_most


@hot_rule
def win_and_tie(first: Totals, second: Totals) -> tuple[float, float]:
    """Return the chances that the first unit's total beats the second's, and that it equals it."""
    win = tie = beaten = first.chances[0] * 0
    other = 0
    for index in range(first.count):
        total = first.lowest + index
        while other < second.count and second.lowest + other < total:
            beaten, other = beaten + second.chances[other], other + 1
        win += first.chances[index] * beaten
        if other < second.count and second.lowest + other == total:
            tie += first.chances[index] * second.chances[other]
    return win, tie


def melee_odds(first: Sequence[int], second: Sequence[int], summed: bool) -> MeleeOdds:
    """Return the odds of a melee between two lists of melee bonuses, from the first's side (S6.1)."""
    units = [Totals(len(unit), list(unit), 0, 0, [0.0] * (D6 * len(unit))) for unit in (first, second)]
    for unit in units:
        work_out_totals(unit, summed, Fraction(1))
    win, tie = map(Fraction, win_and_tie(*units))
    return MeleeOdds(win, tie, 1 - win - tie)


def odds_of_shot(game: Game, dice: int, target: int) -> ShotOdds:
    """Return the odds of a shot at a figure, with the armour that it has now. A wound that does nothing is none."""
    figure = game.figures[target]
    hit, wound = shot_odds(dice_against(dice, figure), game.rules.shot_hit, game.rules.shot_wound)
    return ShotOdds(hit, wound if takes_wounds(figure) else Fraction(0))


def odds_of_fight(game: Game, attacker: int, defender: int) -> MeleeOdds:
    """Return the odds of a melee between two figures' units, with every bonus that they have now."""
    units = (unit_on(game, game.figures[each].cell) for each in (attacker, defender))
    first, second = ([game.figures[member].traits[Trait.MELEE] for member in unit] for unit in units)
    return melee_odds(first, second, game.rules.melee_group == GroupTotal.SUM)


def odds_of_healing(game: Game, number: int) -> Fraction:
    """Return the chance that a wounded figure recovers, with the bonus that it has now."""
    figure = game.figures[number]
    return chance_of_at_least(roll_to_heal(game.rules, figure.health) - figure.traits[Trait.HEALING])
