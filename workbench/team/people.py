"""This module knows people by the name that they typed, and limits what and how fast they write."""

import threading
import time
from collections import deque
from dataclasses import dataclass
from typing import ClassVar

from cachetools import TTLCache

from workbench.model.errors import InputError
from workbench.model.text import clean_text, xml_safe
from workbench.team.store import Store

MAX_PERSON_NAME_LENGTH = 40
#: Versions, comments, playtests, tables and names, from one browser or seat.
MOST_WRITES_A_MINUTE = 60
#: The person who works alone, on their own computer.
OWNER = "owner"

_MINUTE = 60


@dataclass(frozen=True)
class Person:
    """A `Person` is one browser on a team server, or the owner of the computer. There are no accounts."""

    TABLE: ClassVar[str] = "people"

    id: str
    name: str = ""


class RateLimit:
    """A `RateLimit` refuses whoever has done something too often in the last minute."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._times: TTLCache[object, deque[float]] = TTLCache(10_000, _MINUTE)
        self._lock = threading.Lock()

    def admit(self, who: object) -> None:
        """Count one more for `who`, or raise `InputError`."""
        with self._lock:
            times, now = self._times.get(who) or deque(maxlen=self._most), time.monotonic()
            if len(times) == self._most and now - times[0] < _MINUTE:
                raise InputError(f"That is more than {self._most} changes in a minute. Wait a little, and try again.")
            times.append(now)
            self._times[who] = times


_writes = RateLimit(MOST_WRITES_A_MINUTE)


def admit_write(store: Store, who: str) -> None:
    """Refuse one more change from someone who has made too many in the last minute."""
    _writes.admit((store.path, who))


def checked_text(what: str, text: str, most: int, one_line: bool = False) -> str:
    """Return what somebody typed, tidied, or refuse it if it is too long. `what` starts the message."""
    if len(text) > most:
        raise InputError(f"{what} has {len(text):,} characters. Shorten it to {most:,}.")
    text = xml_safe(clean_text(text, what))
    return " ".join(text.split()) if one_line else text.strip()


def checked_name(name: str) -> str:
    """Return a person's name, tidied, or refuse it."""
    if not (name := checked_text("The name", name, MAX_PERSON_NAME_LENGTH, one_line=True)):
        raise InputError("Type your name, so that the others know who you are.")
    return name


def person_called(store: Store, person: str) -> Person:
    """Return the person with this id. The name is empty until they have typed one."""
    with store.reading() as records:
        return records.one(Person, person) or Person(person)


def rename(store: Store, person: str, name: str) -> None:
    """Remember a person's name. What they wrote before keeps the name that they had then."""
    named = Person(person, checked_name(name))
    admit_write(store, person)
    with store.writing() as records:
        records.put(named)


def require_name(store: Store, person: Person) -> None:
    """Refuse a change to a team's history from someone who has given no name, or who is making too many."""
    if store.shared:
        checked_name(person.name)
    admit_write(store, person.id)
