"""This module gives the exact odds of one shot or melee, and of dying once flight and healing count."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from engine.common.parameters import Values
from engine.skirmish.components import Profile
from engine.skirmish.parameters import MAX_GROUP
from engine.skirmish.rules.odds import MeleeOdds, ShotOdds, chance_of_at_least, melee_odds, shot_odds
from engine.skirmish.state import MOST_DICE
from workbench.model.errors import InputError
from workbench.model.run_settings import checked_whole

#: The two readings of S6.3, by their values of `melee.group`.
READINGS = {"best": "The best total counts", "sum": "The totals are added"}
#: The largest melee bonus, above or below 0. Cards and artifacts can lift a figure well past its army list's limit.
MOST_BONUS = 100

_melee_odds = lru_cache(maxsize=4096)(melee_odds)


def shot(rules: Values, dice: int, armour: int) -> ShotOdds:
    """Return the odds of a hit and of a wound, once the armour has taken its dice away (S7.1)."""
    left = checked_whole("The shooting dice", dice, 0, MOST_DICE) - checked_whole("The armour", armour, 0, MOST_DICE)
    return shot_odds(left, int(rules["shot.hit"]), int(rules["shot.wound"]))


def melee(reading: object, first: Sequence[int], second: Sequence[int]) -> MeleeOdds:
    """Return the odds between two units with these melee bonuses, from the first's side (S6.1, S6.3).

    `reading` is a value of `melee.group`.
    """
    for unit in (first, second):
        if not 1 <= len(unit) <= MAX_GROUP:
            raise InputError(f"A unit has 1 to {MAX_GROUP} figures, not {len(unit)}. Give one melee bonus for each.")
        for bonus in unit:
            checked_whole("A melee bonus", bonus, -MOST_BONUS, MOST_BONUS)
    return _melee_odds(tuple(first), tuple(second), reading == "sum")


def dies_of_wound(rules: Values, wound: str, healing: int = 0) -> Fraction:
    """Return the chance that a "light", "medium" or "heavy" wound is not healed, with this bonus to the roll (S3.1)."""
    return 1 - chance_of_at_least(int(rules[f"healing.{wound}"]) - healing)


def dies_of_shot(rules: Values, odds: ShotOdds, healing: int = 0) -> Fraction:
    """Return the chance that a shot kills a warrior, at once or by its wound."""
    return odds.hit + odds.wound * dies_of_wound(rules, "heavy", healing)


def dies_of_defeat(rules: Values, healing: int = 0) -> Fraction:
    """Return the chance that a warrior dies who has lost a melee and has room to flee (S6.1, S6.2)."""
    stands = chance_of_at_least(int(rules["melee.flee"]) + 1) if rules["melee.flee_steps"] else Fraction(1)
    return stands * (1 if rules["melee.loser"] == "dies" else dies_of_wound(rules, "medium", healing))


def dies_of_melee(rules: Values, odds: MeleeOdds, healing: int = 0) -> Fraction:
    """Return the chance that the first unit loses a warrior, to a tie's wound or to a defeat."""
    return odds.tie * dies_of_wound(rules, "medium", healing) + odds.lose * dies_of_defeat(rules, healing)


def reverse(odds: MeleeOdds) -> MeleeOdds:
    """Return the same melee's odds from the second unit's side."""
    return MeleeOdds(odds.lose, odds.tie, odds.win)


def can_shoot(figure: Profile) -> bool:
    """Tell whether a figure has both shooting dice and a range."""
    return figure.dice > 0 and figure.range > 0


def can_fight(figure: Profile) -> bool:
    """Tell whether a figure can be in a melee, which a plane never is (S8.2)."""
    return not figure.is_plane


def can_meet_in_melee(first: Profile, second: Profile) -> bool:
    """Tell whether two figures can fight. A gun fights only when attacked, so two guns never do (S8.2)."""
    return can_fight(first) and can_fight(second) and not first.kind == second.kind == "gun"


def takes_wounds(figure: Profile) -> bool:
    """Tell whether wounds do anything to an unhurt figure: only to a warrior with no hull to spare (S8.2, S10.2)."""
    return figure.kind == "warrior" and figure.hull == 1


def harm_by_shot(rules: Values, shooter: Profile, target: Profile) -> Fraction:
    """Return the chance that one shot kills a warrior, or takes a hull point from a figure that has hull."""
    odds = shot(rules, min(max(shooter.dice - target.armour, 0), MOST_DICE), 0)
    return dies_of_shot(rules, odds, target.healing) if takes_wounds(target) else odds.hit


def harm_by_melee(rules: Values, figure: Profile, foe: Profile) -> Fraction:
    """Return the chance that one melee kills the foe, or takes a hull point if the foe has hull."""
    odds = duel(rules, foe, figure)
    return dies_of_melee(rules, odds, foe.healing) if takes_wounds(foe) else odds.lose


def duel(rules: Values, figure: Profile, foe: Profile) -> MeleeOdds:
    """Return the odds of a melee between two single figures, from the first's side."""
    return melee(rules["melee.group"], [max(-MOST_BONUS, min(figure.melee - foe.melee, MOST_BONUS))], [0])
