"""This module lists the reasons why an action is not legal. The workbench puts them into words."""

from enum import IntEnum, auto


class Refusal(IntEnum):
    """A `Refusal` is the answer of a `why_not` function. NONE means that the action is legal."""

    NONE = 0
    NOT_NOW = auto()
    NOT_OWN = auto()
    NOT_AN_ENEMY = auto()
    NOT_STANDING = auto()
    NOT_WOUNDED = auto()
    WRONG_KIND = auto()
    ALREADY_ACTED = auto()
    NOT_IN_UNIT = auto()
    LAST_IN_UNIT = auto()
    NOT_A_DESTINATION = auto()
    NOT_IN_HAND = auto()
    NO_DICE_LEFT = auto()
    OUT_OF_RANGE = auto()
    OUT_OF_SIGHT = auto()
    ENEMY_ADJACENT = auto()
    NOT_ADJACENT = auto()
    PLANE_IN_MELEE = auto()
