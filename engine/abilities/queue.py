"""This module lines up the things whose sentences are due, since compiled rules cannot call themselves.

A rule only calls `enqueue`. One loop in each game drains the queue, and may stop between any two rows:

    while is_busy(queue):
        if queue.now.row != BETWEEN:
            carry out that row, and step past it; at END, set the row to BETWEEN
        elif next_sentence(queue, program) and its conditions hold:
            queue.now.row = program.effects[queue.now.sentence]
"""

from dataclasses import dataclass
from typing import Annotated

import numpy as np

from engine.abilities.program import Program, first_sentence
from engine.runtime.compiled import rule
from engine.runtime.records import Capacity

CAPACITY = 256
BETWEEN = -1  # in place of a row: no sentence is under way
_UNBEGUN = -1

Waiting = Annotated[list[int], Capacity(CAPACITY, np.int16)]


@dataclass(slots=True)
class Firing:
    """A `Firing` is a thing at work for `who`, and how far it has come through its sentences for one trigger."""

    thing: int
    trigger: int
    who: int
    #: Whatever else the game needs, such as the target of a card.
    other: int
    sentence: int
    row: int


@dataclass(slots=True)
class Queue:
    """The `Queue` holds the thing at work, the one that it interrupted, and those that wait, in a ring."""

    #: How many of `now` and `interrupted` are in use.
    depth: int
    count: int
    head: int
    now: Firing
    interrupted: Firing
    things: Waiting
    triggers: Waiting
    whos: Waiting
    others: Waiting


@rule
def is_busy(queue: Queue) -> bool:
    """Return whether any thing is at work or waiting."""
    return queue.depth + queue.count > 0


@rule
def enqueue(queue: Queue, thing: int, trigger: int, who: int, other: int) -> None:
    """Have a thing fire after all that are waiting. A full queue is an IndexError, never a lost sentence."""
    if queue.count == CAPACITY:
        raise IndexError("the queue of sentences is full")
    if queue.depth == 0:
        queue.now.row = BETWEEN
    slot = (queue.head + queue.count) % CAPACITY
    queue.things[slot] = thing
    queue.triggers[slot] = trigger
    queue.whos[slot] = who
    queue.others[slot] = other
    queue.count += 1


@rule
def _set(firing: Firing, thing: int, trigger: int, who: int, other: int, sentence: int, row: int) -> None:
    firing.thing = thing
    firing.trigger = trigger
    firing.who = who
    firing.other = other
    firing.sentence = sentence
    firing.row = row


@rule
def interrupt(queue: Queue, thing: int, trigger: int, who: int, other: int) -> None:
    """Have a thing fire at once, after which the one at work goes on. Only one can be interrupted at a time."""
    now = queue.now
    _set(queue.interrupted, now.thing, now.trigger, now.who, now.other, now.sentence, now.row)
    _set(now, thing, trigger, who, other, _UNBEGUN, BETWEEN)
    queue.depth += 1


@rule
def next_sentence(queue: Queue, program: Program) -> bool:
    """Move a busy queue on to the next sentence of the thing at work, or of the next thing if none is at work.

    Return False if that thing has none left, and so has finished. `now` then still names it, unless it had
    interrupted another.
    """
    now = queue.now
    if queue.depth == 0:
        slot = queue.head
        _set(now, queue.things[slot], queue.triggers[slot], queue.whos[slot], queue.others[slot], _UNBEGUN, BETWEEN)
        queue.head = (slot + 1) % CAPACITY
        queue.count -= 1
        queue.depth = 1
    now.sentence = max(now.sentence + 1, first_sentence(program, now.thing, now.trigger))
    if now.sentence < first_sentence(program, now.thing, now.trigger + 1):
        return True
    queue.depth -= 1
    if queue.depth > 0:
        back = queue.interrupted
        _set(now, back.thing, back.trigger, back.who, back.other, back.sentence, back.row)
    return False
