"""This module tells which entry of a file each entry of edited data is. A row is known by identity, content or name."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, TypeVar

from workbench.files.toml.written_tables import TablePlace, origin_of

Place = TypeVar("Place", str, int)
#: What tells an entry from the others, given its place and its value. None matches nothing.
_Mark = Callable[[Any, Any], Hashable]


def entry_origins(old: Sequence[Any], new: Sequence[Any]) -> dict[int, int]:
    """Map the index of each entry of the list `new` that was in `old` to its index there."""
    # Plain values that mostly changed at once, as the stops of a railway do in a resize, are still the same stops.
    are_plain = len(old) == len(new) and not any(isinstance(each, Mapping) for each in old)
    all_moved = are_plain and 2 * len(set(map(repr, old)) - set(map(repr, new))) >= len(old)
    marks: list[_Mark] = [_place] if all_moved else [_content, _place if are_plain else _name]
    return _origins(dict(enumerate(old)), dict(enumerate(new)), marks)


def key_origins(old: Mapping[str, Any], new: Mapping[str, Any], *, by_value: bool = False) -> dict[str, str]:
    """Map each key of the table `new` that was in `old` to its name there.

    `by_value` is for a table whose values are the names, and whose keys change when their cells move.
    """
    if by_value:
        return _origins(old, new, [lambda key, value: (key, repr(value)), _content, _place])
    return _origins(old, new, [_place, _content])


def _origins(old: Mapping[Place, Any], new: Mapping[Place, Any], marks: Sequence[_Mark]) -> dict[Place, Place]:
    passes: list[tuple[_Mark, _Mark]] = [
        (lambda place, value: TablePlace(place, repr(value)), lambda _, value: origin_of(value)),
        *((mark, mark) for mark in marks),
    ]
    origins: dict[Place, Place] = {}
    unclaimed = dict(old)
    for old_mark, new_mark in passes:
        waiting: dict[Hashable, list[Place]] = {}
        for place, value in unclaimed.items():
            waiting.setdefault(old_mark(place, value), []).append(place)
        for place, value in new.items():
            if place not in origins and (mark := new_mark(place, value)) is not None and waiting.get(mark):
                origins[place] = waiting[mark].pop(0)
                del unclaimed[origins[place]]
    return origins


def _place(place: str | int, _: Any) -> Hashable:
    return place


def _content(_: str | int, value: Any) -> Hashable:
    return repr(value)


def _name(_: str | int, value: Any) -> Hashable:
    return repr(value["name"]) if isinstance(value, Mapping) and "name" in value else None
