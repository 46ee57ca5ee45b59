"""This module has the Python functions that only Fantasy Skirmish has: `shot_odds` and `melee_odds`."""

from collections.abc import Iterable

from workbench.api.arguments import DesignLike, as_design, as_whole, require_game
from workbench.api.odds import Odds
from workbench.model.wording import dice_words


def shot_odds(design: DesignLike, dice: int, armour: int = 0) -> Odds:
    """Work out exactly what one shot does in the skirmish, with so many shooting dice against so much armour.

    >>> import workbench
    >>> workbench.shot_odds("legend", dice=3, armour=1)["hit"]
    Fraction(11, 36)
    """
    opened = as_design(design)
    require_game(opened, "skirmish", "shot_odds")
    opened.require_known_keys()
    from workbench.games.skirmish.odds import chances

    dice, armour = as_whole(dice, "dice"), as_whole(armour, "armour")
    odds = chances.shot(opened.rules, dice, armour)
    left = f"{dice - armour} left to roll" if dice > armour else "none are left, so there is no shot"
    lines = {
        "hit": ("Hit", odds.hit),
        "wound": ("Wound, with no hit", odds.wound),
        "miss": ("Miss", 1 - odds.hit - odds.wound),
        "dies": ("A warrior dies, healing counted", chances.dies_of_shot(opened.rules, odds)),
    }
    return Odds(f"{dice_words(dice)} against armour {armour}: {left}", lines)


def melee_odds(design: DesignLike, first: int | Iterable[int], second: int | Iterable[int]) -> Odds:
    """Work out exactly who wins one melee in the skirmish.

    Each unit is a list of its figures' melee bonuses, or one figure's bonus.

    >>> import workbench
    >>> workbench.melee_odds("legend", [0, 0], 1)["win"]
    Fraction(5, 12)
    """
    opened = as_design(design)
    require_game(opened, "skirmish", "melee_odds")
    opened.require_known_keys()
    from workbench.games.skirmish.odds import chances

    rules, units = opened.rules, (_bonuses(first, "first"), _bonuses(second, "second"))
    odds = chances.melee(rules["melee.group"], *units)
    lines = {
        "win": ("The first wins", odds.win),
        "tie": ("Tie", odds.tie),
        "lose": ("The first loses", odds.lose),
        "first_dies": ("A warrior of the first dies", chances.dies_of_melee(rules, odds)),
        "second_dies": ("A warrior of the second dies", chances.dies_of_melee(rules, chances.reverse(odds))),
    }
    named = " against ".join(" ".join(f"{bonus:+}" for bonus in unit) for unit in units)
    return Odds(f"{named}, with melee.group={rules['melee.group']}", lines)


def _bonuses(unit: object, name: str) -> list[int]:
    listed = unit if isinstance(unit, Iterable) and not isinstance(unit, str) else [unit]
    return [as_whole(bonus, f"Each melee bonus in {name}") for bonus in listed]
