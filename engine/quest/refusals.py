"""This module lists the reasons why an action is not legal. The workbench puts them into words."""

from enum import IntEnum, auto


class Refusal(IntEnum):
    """A `Refusal` is the answer of a `why_not` function. NONE means that the action is legal."""

    NONE = 0
    NOT_NOW = auto()
    ALREADY_DONE = auto()
    MUST_ACT = auto()
    NOT_A_DESTINATION = auto()

    NO_STATION = auto()
    NO_FARE = auto()

    NOT_IN_SHOP = auto()
    NOT_FOR_SALE = auto()
    OUT_OF_STOCK = auto()
    TOO_FEW_GEMS = auto()
    TOO_MANY_TEARS = auto()
    NOT_OWNED = auto()
    LAST_TEAR = auto()
    NO_AMOUNT = auto()
    HANDBOOK_IS_HELD = auto()
    KNOWS_SECRET = auto()
    NO_SECRET = auto()

    SWITCHED_OFF = auto()
    NO_SUCH_RIVAL = auto()
    ATTACKER_SHELTERED = auto()
    TARGET_SHELTERED = auto()
    OTHER_MAP = auto()
    NO_WEAPON = auto()
    NOT_IN_LINE = auto()
    OUT_OF_RANGE = auto()
    SHOT_BLOCKED = auto()
    NOT_ADJACENT = auto()
    OTHER_WORLD = auto()
    ARRESTER_WANTED = auto()
    NOT_WANTED = auto()

    NOT_IN_ONE_CITY = auto()
    HAS_TURNS_TO_SKIP = auto()
    ALREADY_CHALLENGED = auto()
    NOT_A_FIGHTER = auto()
    BET_AGAINST_SELF = auto()
    OPPONENT_MUST_SHOOT = auto()
    OPPONENT_MUST_WALK = auto()

    HAS_NO_USE = auto()
    USED_THIS_TURN = auto()
    USED_THIS_GAME = auto()
    CONDITION_UNMET = auto()
    CANNOT_PAY = auto()
    NO_SUCH_OPTION = auto()
    LEFT_OUT = auto()
