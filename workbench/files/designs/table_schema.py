"""This module validates a design file's tables with pydantic, and puts its complaints into a designer's words."""

import copy
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, PlainValidator, ValidationError
from pydantic_core import ErrorDetails

from workbench.model.errors import did_you_mean, nearest
from workbench.model.keyed_errors import KeyedError, KeyPath, is_own, refuse_misspelt, shown, value_at
from workbench.model.rule_values import whole_number
from workbench.model.spellings import keyword
from workbench.model.wording import capitalised

MAX_NAME_LENGTH = 100

_MOST_HINTED = 20  # keys of one table
_EXPECTED = {
    "string_type": "text in quotes",
    "bool_type": "true or false",
    "list_type": "a list",
    "dict_type": "a table",
    "model_type": "a table",
}


@dataclass(frozen=True)
class UnknownKey:
    """An `UnknownKey` is a key, with its value, that its table's schema does not have."""

    path: KeyPath
    value: Any
    #: The keys that its table does know.
    known: tuple[str, ...]
    #: For a key that the file's format ignores and a newer one does not: the rest of a sentence that says so.
    once_ignored: str = ""


class TableSchema(BaseModel):
    """A `TableSchema` describes a table of a design file. It keeps unknown keys, to be reported and saved."""

    model_config = ConfigDict(strict=True, extra="allow", frozen=True)

    def unknown_keys(self, path: KeyPath = ()) -> Iterator[UnknownKey]:
        """Yield the unknown keys of this table and of those in it, except the designer's own `my_` keys."""
        fields = type(self).model_fields
        known = tuple(field.alias or name for name, field in fields.items())
        for extra, value in (self.model_extra or {}).items():
            if not is_own((extra,)):
                yield UnknownKey((*path, extra), value, known)
        for name in fields:
            value = getattr(self, name)
            entries = enumerate(value) if isinstance(value, list) else value.items() if isinstance(value, dict) else ()
            for key, entry in entries:
                if isinstance(entry, TableSchema):
                    yield from entry.unknown_keys((*path, name, key))


AnyTable = TypeVar("AnyTable", bound=TableSchema)
Word = TypeVar("Word", bound=str)


def between(low: int, high: int) -> PlainValidator:
    """Mark a field as a whole number in this range."""

    def validate(given: object) -> int:
        number = whole_number(given)
        if number is None or not low <= number <= high:
            raise ValueError(f"must be a whole number from {low} to {high}, not {shown(given)}.")
        return number

    return PlainValidator(validate)


def _tidy_name(given: str) -> str:
    name = " ".join(given.split())
    if len(name) <= 2 * MAX_NAME_LENGTH:
        name = unicodedata.normalize("NFC", name)  # as a file's text is, so that saving changes no name
    if not 0 < len(name) <= MAX_NAME_LENGTH or any(char < " " or "\x7f" <= char <= "\x9f" for char in name):
        raise ValueError(f"must be 1 to {MAX_NAME_LENGTH} visible characters, not {shown(given)}.")
    return name


Name = Annotated[str, AfterValidator(_tidy_name)]


def read_table(model: type[AnyTable], data: Mapping[str, Any], *, forgiving: bool = True) -> AnyTable:
    """Check data against a schema, and raise a `KeyedError` in plain words for its first mistake.

    If `forgiving`, a mistyped key stands in for the one that its table cannot do without. It is still an unknown key.
    """
    try:
        return model.model_validate(dict(data))
    except ValidationError as error:
        if forgiving and (mended := _with_stand_ins(data, error.errors())):
            return read_table(model, mended, forgiving=False)
        first = error.errors()[0]
        if first["type"] == "missing":
            for key in first["input"]:
                refuse_misspelt((*first["loc"][:-1], key), [str(first["loc"][-1])])
        raise KeyedError(_sentence(first, data), first["loc"]) from None


def _with_stand_ins(data: Mapping[str, Any], errors: Sequence[ErrorDetails]) -> dict[str, Any] | None:
    """Return a copy of the data in which missing keys have the values of their mistyped twins, if any has one."""
    mended, found = copy.deepcopy(dict(data)), False
    for error in errors:
        *way, key = error["loc"]
        if error["type"] == "missing" and (typed := mistyped(str(key), error["input"])):
            value_at(mended, way)[key] = error["input"][typed]
            found = True
    return mended if found else None


def mistyped(key: str, table: Mapping[str, Any]) -> str:
    """Return the key of this table that was probably meant to be `key`, or ""."""
    written = (each for each in list(table)[:_MOST_HINTED] if each != "name" and not is_own((each,)))
    return next((each for each in written if nearest(keyword(str(each)), [key])), "")


def only_effect(
    card: TableSchema, effects: Sequence[Word], path: KeyPath, data: Mapping[str, Any], allowed: Sequence[str]
) -> Word:
    """Return the one key of `effects` that a card gives, which must be among those `allowed` in its deck."""
    extra = [key for key in card.model_extra or () if not is_own((key,))]
    given = [effect for effect in effects if getattr(card, effect) is not None and getattr(card, effect) is not False]
    if len(given) > 1:
        cause = f"has {len(given)} effects: {' and '.join(given)}. Keep one, and make another card for the rest."
    elif not given:
        for key in extra:
            refuse_misspelt((*path, key), effects)
        hint = next(filter(None, (did_you_mean(key, allowed) for key in extra[:_MOST_HINTED])), "")
        cause = f"has no effect.{hint} Give it one of: {', '.join(allowed)}."
    elif given[0] not in allowed:
        cause = f"cannot have the effect {given[0]}. Give it one of: {', '.join(allowed)}."
    else:
        return given[0]
    raise KeyedError(f"{describe(path, data)} {cause}", path)


def describe(path: KeyPath, data: Mapping[str, Any]) -> str:
    """Name a key as a designer finds it: `maps.ice.grid`, or `copies of [[cards]] number 3 ("Crown")`."""
    match path:
        case (str(key), int(index), *rest):
            entry = data[key][index]
            if not isinstance(entry, Mapping):
                return f"Entry {index + 1} of {key}"
            label = f"[[{key}]] number {index + 1}"
            if isinstance(entry.get("name"), str):
                label += f" ({shown(entry['name'])})"
            if len(rest) > 1 and isinstance(rest[1], int):  # an entry of a list within it
                label, rest = f"entry {rest[1] + 1} of {rest[0]} in {label}", rest[2:]
            return f"{shown(rest[0])} of {label}" if rest else capitalised(label)
    return shown(".".join(map(str, path)))


def _sentence(error: ErrorDetails, data: Mapping[str, Any]) -> str:
    path, given = error["loc"], error["input"]
    if error["type"] == "missing":
        key = str(path[-1])
        holder = describe(path[:-1], data) if path[:-1] else "The file"
        slip = mistyped(key, given)
        return f'{holder} has no "{key}". ' + (f'Change {shown(slip)} to "{key}".' if slip else "Add it.")
    if error["type"] == "value_error":
        return f"{describe(path, data)} {error['ctx']['error']}"
    if error["type"] == "list_type" and isinstance(given, Mapping):
        return f"{describe(path, data)} must be a list. Head each entry with double brackets: [[{path[-1]}]]."
    if error["type"] in _EXPECTED:
        return f"{describe(path, data)} must be {_EXPECTED[error['type']]}, not {shown(given)}."
    return f"{describe(path, data)} cannot be {shown(given)}."
