"""This module records what happened in one action. Statistics count these entries, and replays put them into words."""

from dataclasses import dataclass
from typing import Annotated

from engine.runtime.compiled import rule
from engine.runtime.records import Capacity

CAPACITY = 192


@dataclass(slots=True)
class LogEntry:
    """A `LogEntry` is one thing that happened. Each game's `Event` says what `a`, `b` and `c` mean."""

    event: int
    who: int
    a: int
    b: int
    c: int
    #: The thing whose sentence brought it about, by its game's numbers.
    thing: int = -1


@dataclass(slots=True)
class Log:
    """The `Log` lists what the latest action brought about, in order."""

    entries: Annotated[list[LogEntry], Capacity(CAPACITY)]
    count: int
    #: The thing at work, which each new entry is marked with.
    thing: int


@rule
def note(log: Log, event: int, who: int, a: int, b: int, c: int) -> None:
    """Add an entry to the log. A full log is an IndexError, never a lost entry."""
    entry = log.entries[log.count]
    entry.event = event
    entry.who = who
    entry.a = a
    entry.b = b
    entry.c = c
    entry.thing = log.thing
    log.count += 1
