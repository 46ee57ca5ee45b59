"""This module lists a design's things of one kind, as they are played, and finds one by its id or its name."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from workbench.editing.declarations import kind_of
from workbench.editing.field_values import read_value
from workbench.editing.kinds import Field, Kind, Thing
from workbench.model.design import Design
from workbench.model.errors import InputError
from workbench.model.sentences.names import find_name
from workbench.model.sentences.words import Names
from workbench.model.thing_numbers import thing_ids
from workbench.model.wording import counted


def things_of(design: Design, kind: str) -> list[Thing]:
    """List the design's things of the kind with this key, with the standard ones that it has."""
    declared = kind_of(design, kind)
    standard = declared.standard() if declared.is_named else {}
    things = []
    for own_id, written in tables_of(design, declared).items():
        table = declared.spelled_out(written)
        table = {"name": own_id.replace("_", " "), **table} if declared.shape == "table" else table
        values = {field.key: _value(field, table) for field in declared.fields}
        things.append(Thing(declared.key, own_id, declared.label(values), values, own_id in standard))
    return things


def find_thing(design: Design, kind: str, thing: str) -> Thing:
    """Return the thing with this id or name, or refuse by naming the nearest."""
    things = things_of(design, kind)
    wanted = id_among(str(thing), kind_of(design, kind), things)
    return next(each for each in things if each.id == wanted)


def id_among(name: str, kind: Kind, things: Sequence[Thing]) -> str:
    """Return the id of the thing that is meant, as a sentence would find it, or raise an `InputError`."""
    return find_name(name, kind.noun, Names({kind.noun: {thing.id: thing.name for thing in things}}))


def id_or_none(name: str, kind: Kind, things: Sequence[Thing]) -> str | None:
    """Return what `id_among` does, or None for a name that is no thing's."""
    # A goal may say "3 pages" or "2 torches".
    for spelling in (name, re.sub("(?i)s$", "", name), re.sub("(?i)es$", "", name)):
        with suppress(InputError):
            return id_among(spelling, kind, things)
    return None


def word_for(kind: Kind, thing: Thing) -> str:
    """Return what a file writes where it names a thing: its key if it has one, and else its name."""
    return thing.id if kind.shape == "table" else thing.name


def tables_of(design: Design, kind: Kind) -> Mapping[str, dict[str, Any]]:
    """Return the table of each thing as it is played, by id. A text in a list stands as a table of one field."""
    if played := design.game.tables_of(design, kind.key):
        return played
    # Things that no rule can override are played as they are written.
    written = kind.entries(design) if kind.entries else design.data().get(kind.key, ())
    if kind.shape != "list":
        return {}
    return dict(zip(thing_ids(table["name"] for table in written), written, strict=True))


def deck_size(kind: str, design: Design) -> str:
    """Say how many cards a deck has, counting copies."""
    cards = sum(thing.values["copies"] for thing in things_of(design, kind))
    return f"The deck has {counted(cards, 'card')}, counting copies."


def _value(field: Field, table: Mapping[str, Any]) -> Any:
    if field.key not in table:
        return field.default_for(table)
    written = table[field.key]
    if field.kind == "sentences":  # Even a text of several lines is one sentence here.
        return [written] if isinstance(written, str) else list(written)
    with suppress(InputError):
        return read_value(field, written)
    return written
