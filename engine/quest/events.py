"""This module lists what the log can say.

Each comment gives the entry's `a`, `b` and `c`; `who` is the seat it happened to, and `thing` the thing
whose sentence was at work, or NO_THING.
"""

from enum import IntEnum, auto


class Event(IntEnum):
    """An `Event` is the kind of an entry in the quest's log."""

    TURN_BEGAN = auto()  # round, whether it is an extra turn
    TURN_ENDED = auto()  # spot
    PASSED_OVER = auto()  # turns skipped
    WON = auto()  # goal
    UNFINISHED = auto()

    ROLLED = auto()  # roll
    WALKED = auto()  # from, to, what the walk needed
    HELPED = auto()  # the thing whose `may_add` the walk used, or each that crosses a blocked kind if it crossed one
    STAYED = auto()  # spot, whether there was no choice
    SWAM = auto()  # tears lost
    BOARDED = auto()  # roll, whether a ticket was used, fare paid
    RODE = auto()  # from, to
    PORTAL_CARD = auto()  # card, spot
    CAME_BACK = auto()  # spot
    FOLLOWED_LINK = auto()  # from, to

    FIRST_SHOP_VISIT = auto()
    BOUGHT = auto()  # item, count, gems
    SOLD = auto()  # item, count, gems
    BOUGHT_SECRET = auto()  # gems, cache's spot, whether the handbook was hidden just now

    CACHE_STAYS_SHUT = auto()  # spot
    CACHE_OPENED = auto()  # spot
    CARD_DRAWN = auto()  # card, whether a sentence drew it
    DECK_EMPTY = auto()
    NO_EFFECT = auto()
    FOUND = auto()  # item
    LOST = auto()  # item, count
    GEMS_CHANGED = auto()  # change, whether it was paid
    TEARS_CHANGED = auto()  # change, whether it was paid
    MUST_SKIP = auto()  # turns
    SENT = auto()  # spot, whether to jail
    REFILLED = auto()
    GOT_HANDBOOK = auto()  # Gained, the seat that had it

    FIRED = auto()  # the sentence's place in the thing's `does`, When
    UNMET = auto()  # the same, of a sentence with no WHEN that does not apply
    DICE_ROLLED = auto()  # sum, dice, sides
    CHOSE = auto()  # option, the sentence's place
    PICKED = auto()  # rival
    GOT = auto()  # item, from the shop's stock
    TOOK_GEMS = auto()  # rival, gems
    SWAPPED = auto()  # rival, own new spot, rival's new spot
    PLAYS_AGAIN = auto()

    CONTEST_BONUSES = auto()  # other seat, own attack, other's defence; only if either has one
    CONTEST = auto()  # other seat, own die, other's die
    MISSED = auto()  # target, weapon (NOWHERE in the arena)
    DAMAGE_BONUSES = auto()  # die, damage added, armour; only if there is either
    HIT = auto()  # target, weapon, damage
    KNOCKED_OUT = auto()  # shooter or NOBODY, gems lost
    ROBBERY_FAILED = auto()  # victim
    ROBBED = auto()  # victim, gems
    LOOTED = auto()  # victim, item other than the handbook, Gained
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
    """`Gained` says how a hero came by the handbook, or by loot."""

    FOUND = 1
    SECRET = 2
    ROBBED = 3
    SHOT = 4
