"""This module reads what was given for a field: a value as a design file has it, or a text as someone typed it."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from workbench.editing.kinds import LISTS, Field
from workbench.files.toml.written_tables import in_place_of
from workbench.model.errors import InputError, did_you_mean
from workbench.model.keyed_errors import shown
from workbench.model.rule_values import SWITCH_WORDS, whole_number
from workbench.model.spellings import keyword
from workbench.model.wording import listed


def read_value(field: Field, given: object) -> Any:
    """Return the value as a design file has it, or refuse it. What is empty gives None, or an empty list.

    Whether a sentence can be read, and whether a name is a thing's, is not asked here.
    """
    if isinstance(given, str):
        given = given.strip() or None
    if field.kind in LISTS:
        return _read_list(field, given)
    if given is None:
        if field.required:
            raise InputError(f'"{field.label}" is empty. Fill it in.')
        return None
    match field.kind:
        case "number":
            whole = whole_number(given.replace("−", "-") if isinstance(given, str) else given)
            if whole is None or not field.low <= whole <= field.high:
                raise _refusal(field, f"a whole number from {field.low} to {field.high}", given)
            return whole
        case "switch":
            if (switch := SWITCH_WORDS.get(keyword(str(given)))) is None:
                raise _refusal(field, "yes or no", given)
            return switch
        case "choice" | "icon":
            return _read_choice(field, given)
        case "symbol" if len(str(given)) != 1:
            raise _refusal(field, "one character", given)
    return _read_text(field, given)


def _read_list(field: Field, given: object) -> list[Any]:
    if isinstance(given, str) and field.kind != "rows":
        given = re.split(r"[,;\n]" if field.kind == "choices" else r"\n", given)
    if given is not None and (isinstance(given, str) or not isinstance(given, Sequence)):
        raise _refusal(field, "a list", given)
    entries = [each for each in given or () if not isinstance(each, str) or each.strip()]
    if field.kind == "rows":
        return [_read_row(field, each) for each in entries]
    return [(_read_choice if field.kind == "choices" else _read_text)(field, each) for each in entries]


def _read_row(field: Field, given: object) -> dict[str, Any]:
    if not isinstance(given, Mapping):
        raise _refusal(field, "a list of tables", given)
    row = in_place_of(given, given)
    for column in field.columns:
        row[column.key] = read_value(column, given.get(column.key))
        if row[column.key] in (None, column.default) and not column.required:
            del row[column.key]
    return row


def _read_text(field: Field, given: object) -> str:
    if isinstance(given, bool) or not isinstance(given, str | int):
        raise _refusal(field, "text", given)
    return str(given).strip()


def _read_choice(field: Field, given: object) -> str:
    typed = _read_text(field, given)
    if field.names:
        return typed
    if meant := next((choice for choice in field.choices if keyword(choice) == keyword(typed)), None):
        return meant
    raise _refusal(field, f"one of {listed(field.choices, last='or')}", given, did_you_mean(typed, field.choices))


def _refusal(field: Field, expected: str, given: object, hint: str = "") -> InputError:
    return InputError(f'"{field.label}" must be {expected}, not {shown(given)}.{hint}')
