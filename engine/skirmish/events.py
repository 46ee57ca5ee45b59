"""This module lists what the log can say. Each comment gives the entry's `who`, and then its `a`, `b` and `c`."""

from enum import IntEnum, auto


class Event(IntEnum):
    """An `Event` is the kind of an entry in the battle's log."""

    TURN_BEGAN = auto()  # side; round
    PHASE_BEGAN = auto()  # side; Phase
    WON = auto()  # side or NOBODY for a draw; whether on points, 1 + the place in `Game.goals` of the goal met
    HELD = auto()  # side; the place in `Game.goals`, turns in a row, which are 0 if the cell was lost
    ARRIVED = auto()  # the unit's first figure; cell, figures in the unit
    KEPT_OUT = auto()  # the first figure of a unit that has nowhere to arrive

    RECOVERED = auto()  # figure; die, wound
    NOT_HEALED = auto()  # figure; die, wound
    NO_ROOM = auto()  # figure, which would have recovered; die, wound
    MAGIC_ROLLED = auto()  # side; die, cards due
    CARD_DRAWN = auto()  # side; card
    DECK_EMPTY = auto()  # side
    CAST = auto()  # side; card, figure
    PICKED = auto()  # side; card, figure
    REGAINED = auto()  # figure; hull now, the thing at work

    ROLLED = auto()  # side; die
    SELECTED = auto()  # figure; figures in the unit, steps
    LEFT_BEHIND = auto()  # figure
    LEDGE_ROLLED = auto()  # figure; die, whether it fell
    MOVED = auto()  # the unit's first figure; from, to, figures in the unit
    JOINED = auto()  # the unit's first figure; cell, size of the group

    SHOT = auto()  # shooter or Cause.MAGIC; target, dice, Outcome
    BURST = auto()  # figure; the thing that explodes or NO_THING for a blast, dice, units caught
    CAUGHT = auto()  # the figure that caused the burst; target, dice, Outcome
    MELEE = auto()  # the attackers' best figure; the defenders' best, the attackers' total, the defenders' total
    FLEE_ROLLED = auto()  # figure; die, Flight
    WOUNDED = auto()  # figure; wound
    DAMAGED = auto()  # figure; hull left
    LOST = auto()  # figure; Loss, the figure or Cause that gets the credit, Phase

    ARTIFACT_ROLLED = auto()  # side; die, artifact or NO_CARD
    ARTIFACT_GIVEN = auto()  # figure; artifact


class Cause(IntEnum):
    """A `Cause` stands in place of a figure's number, when no figure did the harm."""

    MAGIC = -2
    FALL = -3


class Outcome(IntEnum):
    """An `Outcome` is what a shot did (S7.1)."""

    MISS = 0
    WOUND = 1
    HIT = 2


class Flight(IntEnum):
    """`Flight` says whether a warrior who lost a melee got away (S6.1)."""

    STANDS = 0
    FLEES = 1
    TRAPPED = 2


class Loss(IntEnum):
    """A `Loss` says how a figure left the table. A wound that did not heal has its number in Health."""

    SHOT = 0
    LIGHT_WOUND = 1
    MEDIUM_WOUND = 2
    HEAVY_WOUND = 3
    MELEE = 4
    MAGIC = 5
    BURST = 6
