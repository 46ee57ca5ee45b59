"""This module lists what the log can say.

Each comment gives the entry's `a`, `b` and `c`; `who` is the seat it happened to.
"""

from enum import IntEnum, auto


class Event(IntEnum):
    """An `Event` is the kind of an entry in the quest's log."""

    TURN_BEGAN = auto()  # round
    TURN_ENDED = auto()  # spot
    PASSED_OVER = auto()  # turns skipped
    WON = auto()
    UNFINISHED = auto()

    ROLLED = auto()  # roll
    WALKED = auto()  # from, to, what the walk needed
    STAYED = auto()  # spot, whether there was no choice
    SWAM = auto()  # tears lost
    BOARDED = auto()  # roll, whether a ticket was used, fare paid
    RODE = auto()  # from, to
    PORTAL_CARD = auto()  # card, spot
    CAME_BACK = auto()  # spot

    FIRST_SHOP_VISIT = auto()
    BOUGHT = auto()  # item, count, gems
    SOLD = auto()  # item, count, gems
    BOUGHT_SECRET = auto()  # gems, cache's spot, whether the handbook was hidden just now

    CACHE_STAYS_SHUT = auto()  # spot
    CACHE_OPENED = auto()  # spot
    CARD_DRAWN = auto()  # card
    DECK_EMPTY = auto()
    NO_EFFECT = auto()
    FOUND = auto()  # item
    LOST = auto()  # item, count
    GEMS_CHANGED = auto()  # change
    TEARS_CHANGED = auto()  # change
    MUST_SKIP = auto()  # turns
    SENT = auto()  # spot, whether to jail
    REFILLED = auto()
    GOT_HANDBOOK = auto()  # Gained, the seat that had it

    CONTEST = auto()  # other seat, own die, other's die
    MISSED = auto()  # target, weapon (NOWHERE in the arena)
    HIT = auto()  # target, weapon, damage
    KNOCKED_OUT = auto()  # shooter or NOBODY, gems lost
    ROBBERY_FAILED = auto()  # victim
    ROBBED = auto()  # victim, gems
    ARREST_FAILED = auto()  # suspect
    ARRESTED = auto()  # prisoner, reward
    WANTED = auto()
    PARDON = auto()

    CHALLENGED = auto()  # other seat
    REFUSED = auto()  # challenger
    FIGHT_CALLED = auto()  # other seat, opponent's card or NO_CARD, spot
    BET = auto()  # fighter, gems
    FIGHT_BEGAN = auto()  # other seat
    FIGHT_TURN = auto()  # the fight's round
    FIGHT_WON = auto()  # loser, rounds
    FIGHT_VOID = auto()  # other seat, rounds
    BET_SETTLED = auto()  # fighter, stake, gems received


class Gained(IntEnum):
    """`Gained` says how a hero came by the handbook."""

    FOUND = 1
    SECRET = 2
    ROBBED = 3
    SHOT = 4
