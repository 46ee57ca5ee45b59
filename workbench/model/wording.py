"""Words that every game's sentences need."""

from collections.abc import Iterable, Mapping

from engine.common.parameters import Value


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "s")


def dice_words(count: int) -> str:
    return f"{count} {'die' if count == 1 else 'dice'}"


def so_many(name: str, count: int) -> str:
    """`Orc`, or `Orc × 3`."""
    return name if count == 1 else f"{name} × {count}"


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def listed(things: Iterable[object], most: int | None = 8, last: str = "and") -> str:
    """`a, b and c`. A list of more than `most` ends with a count."""
    names = [str(thing) for thing in things]
    if most and len(names) > most:
        names[most - 1 :] = [f"{len(names) - most + 1:,} more"]
    return f" {last} ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def value_words(value: Value) -> str:
    """A rule's value as a page shows it."""
    return ("on" if value else "off") if isinstance(value, bool) else str(value)


def as_settings(rules: Mapping[str, Value]) -> list[str]:
    """Each as `--set` and a script's `set` take it: `rail.enabled=false`."""
    return [f"{name}={str(value).lower()}" for name, value in rules.items()]
