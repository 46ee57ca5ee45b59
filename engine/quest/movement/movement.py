"""This module defines a movement: all that a hero's own bonuses and items change about a walk (Q3.3, Q3.8).

A movement is one whole number, so that the compiled rules can keep it in a hero and look its tables up by it.
From the lowest bit it holds the kinds of cell that are crossed, two flags, the steps that may be added, and the steps.
"""

from collections.abc import Iterable
from functools import reduce

from engine.quest.components import Quest
from engine.quest.things import MAX_CELL_KINDS, Bonuses
from engine.runtime.compiled import rule

Movement = int

#: The numbers of the standard kinds in `Quest.cell_kinds`.
MOUNTAIN, RIVER = 0, 1
KINDS = MAX_CELL_KINDS + 2
ALL_KINDS = (1 << KINDS) - 1

PLAIN = 0
#: The hero may swim (Q3.8).
SWIMS = 1 << KINDS
#: The hero can pay for the train (Q4.1).
RIDES = 2 << KINDS

MOST_ADDED = 31
_ADDED_SHIFT = KINDS + 2
_STEPS_SHIFT = _ADDED_SHIFT + 5
_KINDS_AND_FLAGS = (1 << _ADDED_SHIFT) - 1


@rule
def movement_of(steps: int, may_add: int, crosses: int) -> Movement:
    """Return the movement with these bonuses. Bit n of `crosses` stands for the kind of cell number n."""
    return steps << _STEPS_SHIFT | may_add << _ADDED_SHIFT | crosses


@rule
def steps_of(movement: Movement) -> int:
    """Return how many steps longer every walk is, which may be negative."""
    return movement >> _STEPS_SHIFT


@rule
def may_add_of(movement: Movement) -> int:
    """Return the steps that may be added after the roll, all or none."""
    return movement >> _ADDED_SHIFT & MOST_ADDED


@rule
def crosses_of(movement: Movement) -> int:
    """Return a bit for each kind of cell that is plain ground to the walks."""
    return movement & ALL_KINDS


@rule
def joined(one: Movement, other: Movement) -> Movement:
    """Return the movement of a hero who has both: steps add up, and only the larger `may_add` counts."""
    may_add = max(may_add_of(one), may_add_of(other))
    return movement_of(steps_of(one) + steps_of(other), may_add, (one | other) & _KINDS_AND_FLAGS)


def all_joined(movements: Iterable[Movement]) -> Movement:
    """Return the movement of a hero who has all of these."""
    return reduce(joined, movements, PLAIN)


def movement_from(quest: Quest, bonuses: Bonuses) -> Movement:
    """Return the movement that one item or hero of a design gives."""
    if not 0 <= bonuses.may_add <= MOST_ADDED:
        raise ValueError(f"may_add must be from 0 to {MOST_ADDED}")
    crosses = sum(1 << number for number, kind in enumerate(quest.cell_kinds) if kind.id in bonuses.crosses)
    return movement_of(bonuses.steps, bonuses.may_add, crosses)


def movement_with(quest: Quest, items: Iterable[str], hero: str | None = None) -> Movement:
    """Return the movement of the hero with this id, or of a plain one, who holds the items with these ids."""
    held = set(items)
    bonuses = [item.bonuses for item in quest.items if item.id in held]
    bonuses += [card.bonuses for card in quest.heroes if card.id == hero]
    return all_joined(movement_from(quest, each) for each in bonuses)
