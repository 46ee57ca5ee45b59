"""This module checks rule values, from a design file, `--set` or Python, against the game's declared parameters."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from numbers import Real
from typing import Any

from engine.common.parameters import Parameter, Value
from workbench.model.errors import nearest
from workbench.model.keyed_errors import KeyedError, leaves, shown
from workbench.model.spellings import keyword, without_signs
from workbench.model.thing_numbers import ThingNumber

SWITCH_WORDS = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(("false", "no", "off", "0"), False)
# One zero at most after the point: "1.000" is a thousand to many people.
_WHOLE_NUMBER = re.compile(r"([+-]?[0-9]{1,18})(?:\.0)?")


def read_rules(table: Mapping[str, Any], parameters: Sequence[Parameter]) -> dict[str, Value]:
    """Return checked values by dotted name. The table's keys may be dotted names, nested tables, or a mix."""
    by_name = {parameter.name: parameter for parameter in parameters}
    rules: dict[str, Value] = {}
    spellings: dict[str, str] = {}
    loosely = cache(lambda: rule_spellings(parameters))
    for path, given in leaves(table):
        written = ".".join(path)
        name = written if written in by_name else loosely().get(keyword(written), keyword(written))
        if name not in by_name:
            raise KeyedError(
                f"There is no rule called {shown(written)}.{rule_hint(name, names_to_offer(parameters))}", path
            )
        value = _value_of(by_name[name], given)
        if value is None:
            raise KeyedError(f"{name} must be {allowed_values(by_name[name])}, not {shown(given)}.", path)
        first = spellings.setdefault(name, written)
        if rules.setdefault(name, value) != value:
            again = "" if first == written else f" as {shown(written)}"
            raise KeyedError(
                f"{first} is set twice, to {shown(rules[name])} and{again} to {shown(value)}. Keep one.", path
            )
    return rules


def set_rule(rules: dict[str, Any], name: str, value: Value) -> None:
    """Write a value into the table [rules], in a table for each part of its dotted name."""
    *topics, key = name.split(".")
    table = rules
    for topic in topics:
        if not isinstance(table.setdefault(topic, {}), dict):  # An unknown key has taken the topic's name.
            table, key = rules, name
            break
        table = table[topic]
    table[key] = value


def rule_spellings(parameters: Sequence[Parameter]) -> dict[str, str]:
    """Return each rule's name by the `keyword` of each way to write it, which for a thing's id may differ."""
    return {keyword(form): one.name for one in parameters for form in {one.name, without_signs(one.name)}}


def allowed_values(parameter: Parameter) -> str:
    """Say in words which values a rule may take, as in "a whole number from 1 to 6"."""
    if isinstance(parameter.default, bool):
        return "true or false"
    if parameter.choices:
        return f"one of {', '.join(map(shown, parameter.choices))}"
    return f"a whole number from {parameter.low} to {parameter.high}"


def whole_number(given: object) -> int | None:
    """Return the number that 5, 5.0 or "5" stands for, or None for anything else."""
    if isinstance(given, str | Real) and not isinstance(given, bool):
        match = _WHOLE_NUMBER.fullmatch(given.strip() if isinstance(given, str) else shown(given))
        return int(match[1]) if match else None
    return None


def _value_of(parameter: Parameter, given: object) -> Value | None:
    word = keyword(given if isinstance(given, str) else shown(given))
    if isinstance(parameter.default, bool):
        return SWITCH_WORDS.get(word)
    if parameter.choices:
        return word if word in parameter.choices else None
    number = whole_number(given)
    return number if number is not None and parameter.low <= number <= parameter.high else None


def names_to_offer(parameters: Sequence[Parameter]) -> list[str]:
    """List the rules that a hint may suggest, which leaves out the numbers that their things do not use."""
    return [each.name for each in parameters if not isinstance(each, ThingNumber) or each.in_use]


def nearest_rule(name: str, known: Sequence[str]) -> str:
    """Return the one rule that a mistyped name may stand for, or "" if there are several or none."""
    partly_named = _partly_named(name, known)
    return "" if len(partly_named) > 1 else partly_named[0] if partly_named else nearest(name, known)


def rule_hint(name: str, known: Sequence[str]) -> str:
    """Return a sentence on the rules that a mistyped name may mean, with a space before it."""
    if meant := nearest_rule(name, known):
        return f' Did you mean "{meant}"?'
    if partly_named := _partly_named(name, known):
        return f" There are {', '.join(partly_named[:6])}{' and others' * (len(partly_named) > 6)}."
    return f" A rule's name starts with one of: {', '.join(dict.fromkeys(each.partition('.')[0] for each in known))}."


def _partly_named(name: str, known: Sequence[str]) -> list[str]:
    return [each for each in known if f".{name}." in f".{each}."]
