"""This module reads the quest's own tables of a design file: the railway, the decks and the opponents."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, get_args

from pydantic import AfterValidator, Field

from engine.common.decks import CAPACITY
from engine.common.grid import Map
from engine.quest import components
from engine.quest.components import ITEM_IDS, MAX_CARD_AMOUNT, CacheCard, EffectName, Opponent, PortalCard, Quest
from engine.quest.layout import ARENA
from workbench.files.designs.looks import Looks, PrintedTable, read_looks
from workbench.files.designs.place_names import read_cell
from workbench.files.designs.table_schema import Name, TableSchema, UnknownKey, between, only_effect, read_table
from workbench.model.design import Design
from workbench.model.errors import InputError, did_you_mean
from workbench.model.keyed_errors import KeyedError, require_at_most, shown
from workbench.model.text import folded

EFFECTS: tuple[EffectName, ...] = get_args(EffectName)


@dataclass(frozen=True)
class Parts:
    """`Parts` holds what a quest design has besides its maps and rules."""

    railway: tuple[str, ...] | None
    portal_cards: tuple[PortalCard, ...]
    cards: tuple[CacheCard, ...]
    opponents: tuple[Opponent, ...]
    #: Left out of the repr, and so of `Design.fingerprint`.
    looks: Looks = field(default=Looks(), repr=False)
    unknown_keys: tuple[UnknownKey, ...] = field(default=(), compare=False, repr=False)


def item_id(given: str) -> str:
    """Return the id of an item that a designer spelled loosely, or raise a ValueError that lists the items."""
    item = folded(given).replace(" ", "_")
    if item not in ITEM_IDS:
        hint = did_you_mean(given, ITEM_IDS)
        raise ValueError(f"is {shown(given)}, which is not an item.{hint} The items are {', '.join(ITEM_IDS)}.")
    return item


def _spot_name(given: str, maps: Sequence[Map]) -> str:
    """Give each spot one spelling: `shop`, `C7`, `ice:C3`. Whether it exists is left to `find_problems`."""
    return folded(given) if folded(given) in ("shop", "home") else str(read_cell(given, maps) or given.strip())


_ItemId = Annotated[str, AfterValidator(item_id)]
_Copies = Annotated[int, between(0, CAPACITY)]
_Change = Annotated[int, between(-MAX_CARD_AMOUNT, MAX_CARD_AMOUNT)]


class _PortalCardTable(PrintedTable):
    name: Name
    to: str
    copies: _Copies = 1


class _CardTable(PrintedTable):
    name: Name
    copies: _Copies = 1
    item: _ItemId | None = None
    gems: _Change | None = None
    tears: _Change | None = None
    skip: Annotated[int, between(0, MAX_CARD_AMOUNT)] | None = None
    go: str | None = None
    lose: _ItemId | None = None
    arena: bool = False


class _OpponentTable(PrintedTable):
    name: Name
    tears: Annotated[int, between(1, MAX_CARD_AMOUNT)]


class _ItemCardTable(PrintedTable):
    item: _ItemId


class _QuestTables(TableSchema):
    railway: list[str] | None = None
    portal_cards: list[_PortalCardTable] = Field(default_factory=list)
    cards: list[_CardTable] | None = None
    opponents: list[_OpponentTable] | None = None
    item_cards: list[_ItemCardTable] = Field(default_factory=list)


KEYS = tuple(_QuestTables.model_fields)


def read_parts(data: Mapping[str, Any], maps: tuple[Map, ...]) -> Parts:
    """Check the quest's tables and the size of its maps. Cards or opponents left out are the standard ones."""
    _require_room_for_maps(maps)
    tables = read_table(_QuestTables, data)
    cards: tuple[CacheCard, ...] = components.STANDARD_CARDS
    opponents: tuple[Opponent, ...] = components.STANDARD_OPPONENTS
    if tables.cards is not None:
        cards = tuple(_cache_card(table, index, data, maps) for index, table in enumerate(tables.cards))
    if tables.opponents is not None:
        opponents = tuple(Opponent(table.name, table.tears) for table in tables.opponents)
    portal_cards = tuple(
        PortalCard(table.name, _spot_name(table.to, maps), table.copies) for table in tables.portal_cards
    )
    _require_room_for_deck("cards", [card.copies for card in cards])
    _require_room_for_deck("portal_cards", [card.copies for card in portal_cards])
    _require_room_for_deck("opponents", [1] * len(opponents))
    railway = None if tables.railway is None else tuple(_spot_name(stop, maps) for stop in tables.railway)
    looks = read_looks(
        portal_cards=tables.portal_cards,
        cards=tables.cards,
        opponents=tables.opponents,
        item_cards=_by_item(tables.item_cards),
    )
    return Parts(railway, portal_cards, cards, opponents, looks, tuple(tables.unknown_keys()))


def quest_of(design: Design) -> Quest:
    """Return a design as the engine takes it, or refuse a design of another game."""
    parts = design.parts
    if not isinstance(parts, Parts):
        raise InputError(f"{design.source} is a design for {design.game.title}, and this is for Handbook Quest.")
    return Quest(design.maps, dict(design.rules), parts.railway, parts.portal_cards, parts.cards, parts.opponents)


def _cache_card(table: _CardTable, index: int, data: Mapping[str, Any], maps: Sequence[Map]) -> CacheCard:
    effect = only_effect(table, EFFECTS, ("cards", index), data, EFFECTS)
    value = getattr(table, effect)
    return CacheCard(table.name, effect, _spot_name(value, maps) if effect == "go" else value, table.copies)


def _by_item(tables: Sequence[_ItemCardTable]) -> dict[str, PrintedTable]:
    by_item: dict[str, PrintedTable] = {}
    for index, table in enumerate(tables):
        if by_item.setdefault(table.item, table) is not table:
            raise KeyedError(f"[[item_cards]] has {table.item} twice. Keep one entry for it.", ("item_cards", index))
    return by_item


def _require_room_for_deck(key: str, copies: Sequence[int]) -> None:
    require_at_most(len(copies), components.MAX_CARD_KINDS, f"[[{key}]] entries", key)
    require_at_most(sum(copies), CAPACITY, f"cards in [[{key}]], counting copies", key)


def _require_room_for_maps(maps: tuple[Map, ...]) -> None:
    for grid in maps:
        if grid.name.casefold() == ARENA:
            raise KeyedError(f'The name "{ARENA}" is kept for the arena. Rename this map.', ("maps", grid.name))
        for count, what in ((grid.width, "columns"), (grid.height, "rows")):
            require_at_most(count, components.MAX_MAP_SIDE, f"{what} in the map {shown(grid.name)}", "maps", grid.name)
    require_at_most(len(maps), components.MAX_MAPS, "maps", "maps")
    require_at_most(sum(grid.width * grid.height for grid in maps), components.MAX_CELLS, "cells in all maps", "maps")
    require_at_most(sum(len(grid.cells("x")) for grid in maps), components.MAX_CACHES, "caches", "maps")
    require_at_most(len(maps[0].cells("T")), components.MAX_STATIONS, "stations", "maps")
