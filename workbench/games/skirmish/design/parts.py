"""This module reads the skirmish's own tables of a design file: the figures, the armies and the decks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Annotated, Any, get_args

from pydantic import AfterValidator, Field

from engine.abilities.sentences import Amount, Phrase, Sentence
from engine.common.decks import CAPACITY
from engine.common.grid import Map, parse_cell
from engine.skirmish import components
from engine.skirmish.components import (
    ARTIFACT_EFFECTS,
    MAX_ARMY,
    MAX_CARD_AMOUNT,
    PROFILE_LIMITS,
    SIDES,
    Army,
    Bonuses,
    Card,
    EffectName,
    KindName,
    Placement,
    Profile,
    Skirmish,
)
from workbench.files.designs.looks import Looks, PrintedTable, read_looks
from workbench.files.designs.table_schema import Name, TableSchema, UnknownKey, between, only_effect, read_table
from workbench.model.design import Design
from workbench.model.errors import InputError, did_you_mean
from workbench.model.keyed_errors import KeyedError, require_at_most, shown
from workbench.model.text import folded, latin_twins

KINDS: tuple[KindName, ...] = get_args(KindName)
EFFECTS: tuple[EffectName, ...] = get_args(EffectName)


@dataclass(frozen=True)
class Parts:
    """`Parts` holds what a skirmish design has besides its table and rules."""

    profiles: tuple[Profile, ...]
    #: Always two; one that the file leaves out is empty.
    armies: tuple[Army, ...]
    magic: tuple[Card, ...]
    artifacts: tuple[Card, ...]
    #: Left out of the repr, and so of `Design.fingerprint`.
    looks: Looks = field(default=Looks(), repr=False)
    unknown_keys: tuple[UnknownKey, ...] = field(default=(), compare=False, repr=False)


def _kind(given: str) -> str:
    if (kind := folded(given)) not in KINDS:
        raise ValueError(f"is {shown(given)}, which is not a kind.{did_you_mean(given, KINDS)} Use {', '.join(KINDS)}.")
    return kind


def _cell_name(given: str) -> str:
    """Give each cell one spelling. Whether it exists is left to `find_problems`."""
    return str(parse_cell(latin_twins(given)) or given.strip())


_Amount = Annotated[int, between(1, MAX_CARD_AMOUNT)]


class _FigureTable(PrintedTable):
    name: Name
    kind: Annotated[str, AfterValidator(_kind)]
    cost: Annotated[int, between(*PROFILE_LIMITS["cost"])]
    dice: Annotated[int, between(*PROFILE_LIMITS["dice"])] = 0
    range: Annotated[int, between(*PROFILE_LIMITS["range"])] = 0
    armour: Annotated[int, between(*PROFILE_LIMITS["armour"])] = 0
    melee: Annotated[int, between(*PROFILE_LIMITS["melee"])] = 0
    hull: Annotated[int, between(*PROFILE_LIMITS["hull"])] = 1
    speed: Annotated[int, between(*PROFILE_LIMITS["speed"])] = 0
    flies: bool = False


class _UnitTable(TableSchema):
    figure: Name
    at: Annotated[str, AfterValidator(_cell_name)]
    count: Annotated[int, between(1, MAX_ARMY)] = 1


class _ArmyTable(TableSchema):
    name: Name
    units: list[_UnitTable] = Field(default_factory=list)


class _CardTable(PrintedTable):
    name: Name
    copies: Annotated[int, between(0, CAPACITY)] = 1
    armour: _Amount | None = None
    melee: _Amount | None = None
    dice: _Amount | None = None
    steps: _Amount | None = None
    shot: _Amount | None = None


class _SkirmishTables(TableSchema):
    figures: list[_FigureTable] = Field(default_factory=list)
    armies: list[_ArmyTable] = Field(default_factory=list)
    magic: list[_CardTable] = Field(default_factory=list)
    artifacts: list[_CardTable] = Field(default_factory=list)


KEYS = tuple(_SkirmishTables.model_fields)


def read_parts(data: Mapping[str, Any], maps: tuple[Map, ...]) -> Parts:
    """Check the skirmish's tables, and that it has one map of an allowed size."""
    if len(maps) > 1:
        raise KeyedError(f"A skirmish has one table. Remove the map {shown(maps[1].name)}.", ("maps", maps[1].name))
    for count, what in ((maps[0].width, "columns"), (maps[0].height, "rows")):
        require_at_most(count, components.MAX_MAP_SIDE, f"{what} in the table", "maps", maps[0].name)
    tables = read_table(_SkirmishTables, data)
    require_at_most(len(tables.figures), components.MAX_PROFILES, "[[figures]] entries", "figures")
    require_at_most(len(tables.armies), SIDES, "armies", "armies")
    traits = {each.name for each in fields(Profile)}
    profiles = tuple(Profile(**table.model_dump(include=traits)) for table in tables.figures)
    armies = [_army(table, side, profiles) for side, table in enumerate(tables.armies)]
    armies += [Army(f"Army {side + 1}") for side in range(len(armies), SIDES)]
    magic = _deck("magic", tables.magic, EFFECTS, data)
    artifacts = _deck("artifacts", tables.artifacts, ARTIFACT_EFFECTS, data)
    looks = read_looks(figures=tables.figures, magic=tables.magic, artifacts=tables.artifacts)
    return Parts(profiles, tuple(armies), magic, artifacts, looks, tuple(tables.unknown_keys()))


def skirmish_of(design: Design) -> Skirmish:
    """Return a design as the engine takes it, or refuse a design of another game."""
    parts = design.parts
    if not isinstance(parts, Parts):
        raise InputError(f"{design.source} is a design for {design.game.title}, and this is for Fantasy Skirmish.")
    return Skirmish(design.maps[0], dict(design.rules), parts.profiles, parts.armies, parts.magic, parts.artifacts)


def _army(table: _ArmyTable, side: int, profiles: Sequence[Profile]) -> Army:
    require_at_most(
        sum(unit.count for unit in table.units), MAX_ARMY, f"figures in the army {shown(table.name)}", "armies", side
    )
    spellings = {folded(profile.name): profile.name for profile in profiles}
    units = (Placement(spellings.get(folded(unit.figure), unit.figure), unit.at, unit.count) for unit in table.units)
    return Army(table.name, tuple(units))


def _deck(key: str, tables: Sequence[_CardTable], allowed: Sequence[str], data: Mapping[str, Any]) -> tuple[Card, ...]:
    require_at_most(len(tables), components.MAX_CARD_KINDS, f"[[{key}]] entries", key)
    require_at_most(sum(table.copies for table in tables), CAPACITY, f"cards in [[{key}]], counting copies", key)
    cards = []
    for index, table in enumerate(tables):
        effect = only_effect(table, EFFECTS, (key, index), data, allowed)
        amount = getattr(table, effect)
        if key == "artifacts":
            cards.append(Card(table.name, effect, amount, table.copies, bonuses=Bonuses(**{effect: amount})))
        else:
            gets = Phrase("friend_gets", (Amount(amount), effect))
            phrase = Phrase("enemy_shot", (Amount(amount),)) if effect == "shot" else gets
            cards.append(Card(table.name, effect, amount, table.copies, does=(Sentence((phrase,)),)))
    return tuple(cards)
