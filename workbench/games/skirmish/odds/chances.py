"""One shot or one melee, and what comes of it once flight and healing are counted."""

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

#: S6.3: the values of `melee.group`.
READINGS = {"best": "The best total counts", "sum": "The totals are added"}
#: Either way from 0. Cards and artifacts can lift a figure well past what an army list may give it.
MOST_BONUS = 100

_melee_odds = lru_cache(maxsize=4096)(melee_odds)


def shot(rules: Values, dice: int, armour: int) -> ShotOdds:
    """S7.1."""
    left = checked_whole("The shooting dice", dice, 0, MOST_DICE) - checked_whole("The armour", armour, 0, MOST_DICE)
    return shot_odds(left, int(rules["shot.hit"]), int(rules["shot.wound"]))


def melee(reading: object, first: Sequence[int], second: Sequence[int]) -> MeleeOdds:
    """S6.1, S6.3: for two units' melee bonuses, from the first's side. `reading` is a value of `melee.group`."""
    for unit in (first, second):
        if not 1 <= len(unit) <= MAX_GROUP:
            raise InputError(f"A unit has 1 to {MAX_GROUP} figures, not {len(unit)}. Give one melee bonus for each.")
        for bonus in unit:
            checked_whole("A melee bonus", bonus, -MOST_BONUS, MOST_BONUS)
    return _melee_odds(tuple(first), tuple(second), reading == "sum")


def dies_of_wound(rules: Values, wound: str) -> Fraction:
    """S3.1: for a "light", "medium" or "heavy" wound."""
    return 1 - chance_of_at_least(int(rules[f"healing.{wound}"]))


def dies_of_shot(rules: Values, odds: ShotOdds) -> Fraction:
    """A warrior: at once, or of the wound."""
    return odds.hit + odds.wound * dies_of_wound(rules, "heavy")


def dies_of_defeat(rules: Values) -> Fraction:
    """S6.1, S6.2: a warrior who has lost a melee, and has room to flee."""
    stands = chance_of_at_least(int(rules["melee.flee"]) + 1) if rules["melee.flee_steps"] else Fraction(1)
    return stands * (1 if rules["melee.loser"] == "dies" else dies_of_wound(rules, "medium"))


def dies_of_melee(rules: Values, odds: MeleeOdds) -> Fraction:
    """The first unit loses a warrior: to a tie's wound, or to a defeat."""
    return odds.tie * dies_of_wound(rules, "medium") + odds.lose * dies_of_defeat(rules)


def reverse(odds: MeleeOdds) -> MeleeOdds:
    """The same melee from the second unit's side."""
    return MeleeOdds(odds.lose, odds.tie, odds.win)


def can_shoot(figure: Profile) -> bool:
    return figure.dice > 0 and figure.range > 0


def can_fight(figure: Profile) -> bool:
    """S8.2: a plane is never in melee."""
    return not figure.is_plane


def can_meet_in_melee(first: Profile, second: Profile) -> bool:
    """S8.2: a gun fights only when attacked, so two guns never do."""
    return can_fight(first) and can_fight(second) and not first.kind == second.kind == "gun"


def harm_by_shot(rules: Values, shooter: Profile, target: Profile) -> Fraction:
    """The chance that a warrior dies, or that a machine loses a hull point (S8.2)."""
    odds = shot(rules, shooter.dice, target.armour)
    return dies_of_shot(rules, odds) if target.kind == "warrior" else odds.hit


def harm_by_melee(rules: Values, figure: Profile, foe: Profile) -> Fraction:
    """As `harm_by_shot`, to the foe."""
    odds = melee(rules["melee.group"], [foe.melee], [figure.melee])
    return dies_of_melee(rules, odds) if foe.kind == "warrior" else odds.lose
