"""This module reads the skirmish's own tables of a design file, and hands a design to the engine."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from engine.common.decks import CAPACITY
from engine.common.grid import Map
from engine.common.parameters import Value
from engine.skirmish import components
from engine.skirmish.components import MAX_ARMY, SIDES, Army, Card, CellKind, Profile, Skirmish
from engine.skirmish.parameters import DEFAULTS
from workbench.files.designs.looks import Looks, read_looks
from workbench.files.designs.place_names import read_names
from workbench.files.designs.table_schema import TableSchema, UnknownKey, read_table
from workbench.games.skirmish.design.tables import KEYS, MAGIC_SHORT_FORMS, SkirmishTables
from workbench.games.skirmish.design.thing_reading import ThingReader, cell_kinds
from workbench.model.design import NEWEST_FORMAT, Design
from workbench.model.errors import InputError
from workbench.model.keyed_errors import Flaw, KeyedError, is_own, require_at_most, shown
from workbench.model.legend import Symbol
from workbench.model.rule_values import whole_number
from workbench.model.thing_numbers import overrides_of, thing_ids, with_overrides

_PRINTED = ("name", "flavour", "icon")
_OLD_ARTIFACT_KEYS = ("armour", "melee", "dice")


@dataclass(frozen=True)
class Parts:
    """`Parts` holds what a skirmish design has besides its table and rules, with each number as its table gives it."""

    profiles: tuple[Profile, ...]
    #: Always two; one that the file leaves out is empty.
    armies: tuple[Army, ...]
    magic: tuple[Card, ...]
    artifacts: tuple[Card, ...]
    cell_kinds: tuple[CellKind, ...]
    #: As `ThingReader.unread`.
    unread: tuple[tuple[str, str, str], ...]
    flaws: tuple[Flaw, ...]
    # The rest is left out of the repr, and so of `Design.fingerprint`.
    looks: Looks = field(repr=False)
    #: The colour of each kind of cell, which is empty if it gives none.
    colours: tuple[str, ...] = field(repr=False)
    #: Whether the file has something that the first format cannot hold.
    is_new: bool = field(compare=False, repr=False)
    unknown_keys: tuple[UnknownKey, ...] = field(compare=False, repr=False)

    @cached_property
    def by_id(self) -> dict[str, dict[str, Any]]:
        """These are all the things, by their key in the file and then by id."""
        lists: dict[str, Sequence[Any]] = {
            "figures": self.profiles,
            "armies": self.armies,
            "magic": self.magic,
            "artifacts": self.artifacts,
        }
        named = {key: dict(zip(thing_ids(one.name for one in each), each, strict=True)) for key, each in lists.items()}
        return named | {"cells": {kind.id: kind for kind in self.cell_kinds}}


def own_symbols(data: Mapping[str, Any]) -> list[Symbol]:
    """List the symbols of a file's own kinds of cell, which its table cannot be read without."""
    tables = read_table(SkirmishTables, {"cells": data.get("cells", {})})
    require_at_most(len(tables.cells), components.MAX_CELL_KINDS, "kinds of cell", "cells")
    return [Symbol(kind.symbol, kind.name, "", "") for kind in cell_kinds(tables)]


def read_parts(given: Mapping[str, Any], maps: tuple[Map, ...]) -> Parts:
    """Check the skirmish's tables, and that it has one map of an allowed size."""
    if len(maps) > 1:
        raise KeyedError(f"A skirmish has one table. Remove the map {shown(maps[1].name)}.", ("maps", maps[1].name))
    for count, what in ((maps[0].width, "columns"), (maps[0].height, "rows")):
        require_at_most(count, components.MAX_MAP_SIDE, f"{what} in the table", "maps", maps[0].name)
    data = {key: given[key] for key in KEYS if key in given}
    tables = read_table(SkirmishTables, data)
    _require_room_for_things(tables)
    reader = ThingReader(tables, data, whole_number(given.get("format")) or NEWEST_FORMAT)
    places = read_names({key: name for key, name in given.get("names", {}).items() if not is_own((key,))}, maps)
    kinds = tuple(cell_kinds(tables))
    cells = {kind.id: table for kind, table in zip(kinds, tables.cells.values(), strict=True)}
    return Parts(
        profiles=tuple(reader.profiles()),
        armies=tuple(reader.armies(dict(places))),
        magic=tuple(reader.magic()),
        artifacts=tuple(reader.artifacts()),
        cell_kinds=kinds,
        unread=tuple(reader.unread),
        flaws=tuple(reader.flaws),
        looks=read_looks(figures=tables.figures, magic=tables.magic, artifacts=tables.artifacts, cells=dict(cells)),
        colours=tuple(table.colour for table in cells.values()),
        is_new=_is_new(tables),
        unknown_keys=(*tables.unknown_keys(), *reader.once_ignored),
    )


def parts_of(design: Design) -> Parts:
    """Return a skirmish design's parts, or refuse a design of another game."""
    if not isinstance(design.parts, Parts):
        raise InputError(f"{design.source} is a design for {design.game.title}, and this is for Fantasy Skirmish.")
    return design.parts


def things_of(design: Design, key: str) -> dict[str, Any]:
    """Return the things under one key of the file by id, with every slider applied."""
    things, changes = parts_of(design).by_id[key], design.changes
    changed: Any = _army_with if key == "armies" else with_overrides
    return {own_id: changed(thing, overrides_of(changes, key, own_id)) for own_id, thing in things.items()}


def skirmish_of(design: Design) -> Skirmish:
    """Return a design as the engine takes it, or refuse a design of another game."""
    things = (tuple(things_of(design, key).values()) for key in ("figures", "armies", "magic", "artifacts", "cells"))
    return Skirmish(design.maps[0], {name: design.rules[name] for name in DEFAULTS}, *things)


def waves_of(army: Army) -> list[int]:
    """List the rounds in which an army's reinforcements arrive, the first first."""
    return sorted({unit.arrives for unit in army.units if unit.arrives})


def _army_with(army: Army, overrides: Mapping[str, Value]) -> Army:
    """Give an army the turns of `goal_1` and so on, and the rounds of `wave_1` and so on."""
    if not overrides:
        return army
    rounds = {old: int(overrides.get(f"wave_{number}", old)) for number, old in enumerate(waves_of(army), 1)}
    goals = (replace(goal, turns=int(overrides.get(f"goal_{at}", goal.turns))) for at, goal in enumerate(army.goals, 1))
    units = (replace(unit, arrives=rounds.get(unit.arrives, 0)) for unit in army.units)
    return replace(army, units=tuple(units), goals=tuple(goals))


def _require_room_for_things(tables: SkirmishTables) -> None:
    require_at_most(len(tables.figures), components.MAX_PROFILES, "[[figures]] entries", "figures")
    require_at_most(len(tables.armies), SIDES, "armies", "armies")
    for side, army in enumerate(tables.armies):
        whose = f"in the army {shown(army.name)}"
        require_at_most(sum(unit.count for unit in army.units), MAX_ARMY, f"figures {whose}", "armies", side)
        require_at_most(len(army.goals), components.MAX_GOALS, f"goals {whose}", "armies", side, "goals")
        require_at_most(len(army.allowed), components.MAX_PROFILES, f"allowed kinds {whose}", "armies", side, "allowed")
    for key, deck in (("magic", tables.magic), ("artifacts", tables.artifacts)):
        require_at_most(len(deck), components.MAX_CARD_KINDS, f"[[{key}]] entries", key)
        require_at_most(sum(card.copies for card in deck), CAPACITY, f"cards in [[{key}]], counting copies", key)


def _is_new(tables: SkirmishTables) -> bool:
    def has_more(entries: Iterable[TableSchema], *old_keys: str) -> bool:
        return any(each.model_fields_set.intersection(type(each).model_fields).difference(old_keys) for each in entries)

    old_numbers = ("kind", "cost", "dice", "range", "armour", "melee", "hull", "speed", "flies")
    bonuses = (each.model_dump(include=set(_OLD_ARTIFACT_KEYS), exclude_unset=True) for each in tables.artifacts)
    return (
        "cells" in tables.model_fields_set
        or has_more(tables.figures, *_PRINTED, *old_numbers)
        or has_more(tables.armies, "name", "units")
        or has_more((unit for army in tables.armies for unit in army.units), "figure", "at", "count")
        or has_more(tables.magic, *_PRINTED, "copies", *MAGIC_SHORT_FORMS)
        or has_more(tables.artifacts, *_PRINTED, "copies", *_OLD_ARTIFACT_KEYS)
        or any(len(each) != 1 or min(each.values()) < 1 for each in bonuses)
    )
