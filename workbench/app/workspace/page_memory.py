"""This module holds what one tab's pages keep in its draft: their choices, and larger things such as scripts."""

import json
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter, ValidationError

T = TypeVar("T")


@dataclass(frozen=True)
class Stored:
    """A `Stored` is one thing that a page keeps, as JSON in the draft."""

    text: str
    #: What would be lost with it, in the words of the offer to restore it. A mere choice has nothing here.
    work: tuple[str, ...] = ()


@dataclass(frozen=True)
class _InUse(Generic[T]):
    value: T
    shape: type[T]
    work: Callable[[T], Iterable[str]]

    def stored(self) -> Stored:
        # Not `dump_json`, which refuses the half of an emoji that a browser may send.
        text = json.dumps(_adapter(self.shape).dump_python(self.value, mode="json"), separators=(",", ":"))
        return Stored(text, tuple(self.work(self.value)))


class PageMemory:
    """A `PageMemory` keeps the pages' things. Each stays as text until its page, which knows its class, asks."""

    def __init__(self, stored: Mapping[str, Stored] | None = None) -> None:
        self._things: dict[str, Stored | _InUse[Any]] = dict(stored or {})
        #: Writes the draft at once. Every redraw ends with this, so a page needs it only in another thread.
        self.keep: Callable[[], None] = lambda: None

    def get(self, key: str, shape: type[T], first: Callable[[], T], work: Callable[[T], Iterable[str]]) -> T:
        """Return the thing under `key`, as a `shape` that the page may change in place.

        `first` makes it if none is kept, and `work` lists what would be lost with it.
        """
        thing = self._things.get(key)
        if not isinstance(thing, _InUse):
            value = first() if thing is None else _read(thing.text, shape, first)
            thing = self._things[key] = _InUse(value, shape, work)
        in_use: T = thing.value
        return in_use

    def stored(self) -> dict[str, Stored]:
        """Return every thing as the draft keeps it."""
        things = self._things.copy()  # Another thread may be adding one.
        return {key: each.stored() if isinstance(each, _InUse) else each for key, each in things.items()}

    def copy(self) -> "PageMemory":
        """Return the same things, to go on with separately."""
        return PageMemory(self.stored())

    def take_over(self, other: "PageMemory") -> dict[str, Stored]:
        """Go on with another tab's things, and return the work of this one that had to give way."""
        own, displaced = self.stored(), {}
        for key, arriving in other.stored().items():
            if key in own and own[key].work:
                if not arriving.work or arriving == own[key]:
                    continue
                displaced[key] = own[key]
            self._things[key] = arriving
        return displaced


#: Making one takes far longer than using it.
_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


def _read(text: str, shape: type[T], first: Callable[[], T]) -> T:
    """Read a kept thing. A field that is damaged, or that another release kept otherwise, starts anew."""
    adapter: TypeAdapter[T] = _adapter(shape)
    try:
        return adapter.validate_python(fields := json.loads(text))
    except ValidationError as error:
        unusable = {each["loc"][0] for each in error.errors() if each["loc"]}
    except ValueError:
        return first()
    fresh = first()
    with suppress(ValidationError):
        fresh_fields = adapter.dump_python(fresh, mode="json")
        if isinstance(fields, dict) and isinstance(fresh_fields, dict):
            usable = {name: value for name, value in fields.items() if name not in unusable}
            return adapter.validate_python(fresh_fields | usable)
    return fresh
