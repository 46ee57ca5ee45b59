"""This module has the words that every game's sentences need."""

from collections.abc import Iterable, Mapping

from engine.common.parameters import Value
from workbench.model.spellings import without_signs


def counted(count: int, noun: str) -> str:
    """Write a number with its noun, as in "1 card" or "2,000 cards"."""
    return f"{count:,} {noun}" + ("" if count == 1 else "s")


def dice_words(count: int) -> str:
    """Write a number of dice, as in "1 die" or "2 dice"."""
    return f"{count} {'die' if count == 1 else 'dice'}"


def so_many(name: str, count: int) -> str:
    """Write a name with its count, as in "Orc × 3", or alone if there is one."""
    return name if count == 1 else f"{name} × {count}"


def capitalised(words: str) -> str:
    """Give the first letter a capital, and leave the others as they are."""
    return words[:1].upper() + words[1:]


def listed(things: Iterable[object], most: int | None = 8, last: str = "and") -> str:
    """Join things as in "a, b and c". A list of more than `most` ends with a count."""
    names = [str(thing) for thing in things]
    if most and len(names) > most:
        names[most - 1 :] = [f"{len(names) - most + 1:,} more"]
    return f" {last} ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def value_words(value: Value) -> str:
    """Write a rule's value as a page shows it, with "on" or "off" for a switch."""
    return ("on" if value else "off") if isinstance(value, bool) else str(value)


def as_settings(rules: Mapping[str, Value]) -> list[str]:
    """Write each rule as `--set` and a script's `set` take it: `rail.enabled=false`."""
    return [f"{without_signs(name)}={str(value).lower()}" for name, value in rules.items()]
