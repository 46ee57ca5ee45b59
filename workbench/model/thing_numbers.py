"""This module makes a rule parameter of every number of a thing, such as an item's price or the 3 in "gain 3 gems".

The thing's table gives the default. A slider, `--set` or `[rules]` overrides it, under the name `KIND.ID.KEY`.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Any, TypeVar

from engine.common.parameters import Parameter, Value
from workbench.model.sentences.numbers import numbers, texts_with_number, with_number
from workbench.model.sentences.words import Vocabulary
from workbench.model.spellings import keyword, without_signs
from workbench.model.wording import capitalised

AnyThing = TypeVar("AnyThing")

_ORDINALS = {1: "1st", 2: "2nd", 3: "3rd"}


@dataclass(frozen=True)
class NumberKey:
    """A `NumberKey` declares one key that every thing of a kind has. It is a switch if the things hold a bool there."""

    #: The key in the file, which is also the field of the engine's thing, or of a dataclass within it.
    key: str
    label: str
    help: str
    low: int = 0
    high: int = 0
    #: It has a slider even while it is 0 or off.
    always: bool = False


@dataclass(frozen=True, kw_only=True)
class ThingNumber(Parameter):
    """A `ThingNumber` is a rule parameter that belongs to one thing."""

    #: The file's key for such things, such as "cards", and this one's id.
    kind: str
    id: str
    #: The thing's name, and the number's label without it.
    thing: str
    short_label: str
    #: Whether the thing makes use of it. One that is not can still be set, and is listed from then on.
    in_use: bool = True
    #: The table has no value here, as a hero who starts with `start.gems` has none. So any value is a change.
    blank: bool = False
    #: It is as in the game's standard things, and so not of the designer's making.
    is_standard: bool = False


def rules_of_thing(parameters: Iterable[Parameter], kind: str, own_id: str) -> tuple[str, ...]:
    """Name those of a design's parameters that belong to one thing."""
    return tuple(
        one.name for one in parameters if isinstance(one, ThingNumber) and (one.kind, one.id) == (kind, own_id)
    )


def thing_id(name: str) -> str:
    """Return the id of a thing that has only a name: "Night Owl" gives `night_owl`."""
    return "_".join(name.lower().split())


def id_key(own_id: str) -> str:
    """Return what no two ids of a kind may share, since a rule's name could not tell them apart."""
    return keyword(without_signs(own_id))


def thing_ids(names: Iterable[str]) -> list[str]:
    """Return an id for each entry of a list. The second of two cards called "Wolf" is `wolf_2`."""
    wanted = [thing_id(name) for name in names]
    reserved, taken = set(map(id_key, wanted)), set[str]()
    ids = []
    for first in wanted:
        free, number = first, 1
        while id_key(free) in taken or (number > 1 and id_key(free) in reserved):
            number += 1
            free = f"{first}_{number}"
        taken.add(id_key(free))
        ids.append(free)
    return ids


def numbers_of(
    thing: Any,
    kind: str,
    own_id: str,
    keys: Iterable[NumberKey],
    vocabulary: Vocabulary,
    topic: str,
    clause: str = "",
    name: str = "",
) -> Iterator[ThingNumber]:
    """Yield the parameters of one of the engine's things: those of `keys`, and then those in its sentences.

    `name` is for a thing that has none.
    """
    title = capitalised(name or thing.name)

    def parameter(number: NumberKey, value: Value | None) -> ThingNumber:
        return ThingNumber(
            f"{kind}.{own_id}.{number.key}",
            number.low if value is None else value,
            f"{title}: {number.label}",
            *(number.help, clause, "design", topic, number.low, number.high),
            kind=kind,
            id=own_id,
            thing=title,
            short_label=number.label,
            in_use=value is not None and (number.always or bool(value)),
            blank=value is None,
        )

    for number in keys:
        holder = next(each for each in (thing, *_inner(thing).values()) if hasattr(each, number.key))
        yield parameter(number, getattr(holder, number.key))
    written = numbers(getattr(thing, "does", ()), vocabulary)
    labels, seen = Counter(each.label for each in written), Counter[str]()
    for place, each in enumerate(written, 1):
        seen[each.label] += 1
        which = f" ({_ORDINALS.get(seen[each.label], f'{seen[each.label]}th')})" if labels[each.label] > 1 else ""
        text = f"The number in “{each.phrase}”."
        yield parameter(NumberKey(f"does.{place}", each.label + which, text, each.low, each.high, True), each.value)


def overrides_of(changes: Mapping[str, Value], kind: str, own_id: str) -> dict[str, Value]:
    """Pick out of a design's changes those of one thing, by keys such as `price` and `does.1`."""
    start = f"{kind}.{own_id}."
    keys = {name.removeprefix(start): value for name, value in changes.items() if name.startswith(start)}
    # What is left of another thing's longer id, which may have a full stop in it, is no key.
    return {key: value for key, value in keys.items() if "." not in key.removeprefix("does.")}


def with_overrides(thing: AnyThing, overrides: Mapping[str, Value]) -> AnyThing:
    """Return one of the engine's things with the values of `overrides_of` in place of its own."""
    if not overrides:
        return thing
    held: Any = thing
    values = {name: with_overrides(inner, overrides) for name, inner in _inner(thing).items()}
    values |= {each.name: overrides[each.name] for each in fields(held) if each.name in overrides}
    for place, value in _in_sentences(overrides):
        if hasattr(thing, "does"):
            values["does"] = with_number(values.get("does", held.does), place, value)
    changed: AnyThing = replace(held, **values)
    return changed


def table_with(
    table: dict[str, Any], overrides: Mapping[str, Value], vocabulary: Vocabulary, unread: Sequence[str] = ()
) -> dict[str, Any]:
    """Return a thing's table with its overrides folded in. Its sentences keep their spelling, but for the numbers.

    `unread` has the texts that could not be read, whose numbers do not count.
    """
    folded = table | {key: value for key, value in overrides.items() if not key.startswith("does.")}
    if "does" not in table:
        return folded
    texts = [table["does"]] if isinstance(table["does"], str) else table["does"]
    read = [text for text in texts if text not in unread]
    for place, value in _in_sentences(overrides):
        read = texts_with_number(read, vocabulary, place, value)
    texts = [text if text in unread else read.pop(0) for text in texts]
    return folded | {"does": texts[0] if isinstance(table["does"], str) else texts}


def usual_range(parameter: Parameter, value: Value | None = None) -> tuple[int, int]:
    """Return the ends of a slider or a sweep. A card may give 999 gems, but one that gives 3 is tried up to 10."""
    if not isinstance(parameter, ThingNumber) or parameter.high - parameter.low <= 50:
        return parameter.low, parameter.high
    reach = max(10, 3 * abs(int(parameter.default)))
    while reach < abs(int(value or 0)):  # In leaps, so that the end does not follow the handle.
        reach *= 2
    return max(parameter.low, -reach), min(parameter.high, reach)


def _inner(thing: Any) -> dict[str, Any]:
    return {each.name: value for each in fields(thing) if is_dataclass(value := getattr(thing, each.name))}


def _in_sentences(overrides: Mapping[str, Value]) -> Iterator[tuple[int, int]]:
    return ((int(key.removeprefix("does.")), int(value)) for key, value in overrides.items() if key.startswith("does."))
