"""This module says how the workbench spells TOML, such as grids and scripts over several lines."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

import tomlkit
from tomlkit.items import Item, String, StringType, Trivia

_ESCAPED_IN_TEXT = re.compile(r'\\|"(?="|\Z)|[\x00-\x08\x0b-\x1f\x7f]')
_LONGEST_LINE = 100


def dotted(keys: Iterable[str | int]) -> str:
    """Write a path as a dotted key, with quotes where they are needed and without the numbers of entries."""
    return ".".join(tomlkit.key(key).as_string() for key in keys if isinstance(key, str))


def is_table_list(value: object) -> bool:
    """Tell whether a value is a list of tables, which a file may write as [[entries]]."""
    return isinstance(value, list) and bool(value) and all(isinstance(each, Mapping) for each in value)


def item_of(value: Any) -> Item:
    """Return the value as it stands to the right of an equals sign."""
    if isinstance(value, Mapping):
        table = tomlkit.inline_table()
        for key, each in value.items():
            table[key] = item_of(each)
        return table
    if isinstance(value, list | tuple):
        array = tomlkit.array()
        array.extend(map(item_of, value))
        return array.multiline(len(array.as_string()) > _LONGEST_LINE)
    if isinstance(value, str) and "\n" in value:
        return String(StringType.MLB, value, "\n" + _ESCAPED_IN_TEXT.sub(_escape, value), Trivia())
    if isinstance(value, str):
        # tomlkit writes the escape character as TOML 1.1 does, which older readers refuse.
        return String(StringType.SLB, value, re.sub(r'["\\\x00-\x1f\x7f]', _escape, value), Trivia())
    item: Item = tomlkit.item(value)
    return item


def _escape(found: re.Match[str]) -> str:
    return f"\\{found[0]}" if found[0] in '\\"' else f"\\u{ord(found[0]):04x}"
