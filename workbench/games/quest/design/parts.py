"""This module reads the quest's own tables of a design file, and hands a design to the engine."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from engine.abilities.sentences import Phrase, Sentence
from engine.common.decks import CAPACITY
from engine.common.grid import Map
from engine.quest import components, things
from engine.quest.components import CacheCard, Opponent, PortalCard, Quest
from engine.quest.layout import ARENA
from engine.quest.things import CellKind, Goal, HeroCard, ItemKind, Link
from workbench.files.designs.looks import Looks, PrintedTable, read_looks
from workbench.files.designs.place_names import read_names
from workbench.files.designs.table_schema import TableSchema, UnknownKey, read_table
from workbench.games.quest.design.standard_things import NAMED_RULES, id_of, with_standard_things
from workbench.games.quest.design.tables import KEYS, QuestTables, standard_id, standard_tables
from workbench.games.quest.design.thing_reading import ThingReader, names_among, spot_name
from workbench.games.quest.vocabulary import VOCABULARY
from workbench.model.design import FORMAT, Design
from workbench.model.errors import InputError
from workbench.model.keyed_errors import Flaw, KeyedError, is_own, require_at_most, shown
from workbench.model.legend import Symbol
from workbench.model.sentences.words import Scope
from workbench.model.thing_numbers import overrides_of, thing_ids, with_overrides

_TO_SHOP = (Sentence((Phrase("go_to", ("shop",)),)),)


@dataclass(frozen=True)
class Parts:
    """`Parts` holds what a quest design has besides its maps and rules, with each number as its table gives it."""

    railway: tuple[str, ...] | None
    portal_cards: tuple[PortalCard, ...]
    cards: tuple[CacheCard, ...]
    opponents: tuple[Opponent, ...]
    items: tuple[ItemKind, ...]
    heroes: tuple[HeroCard, ...]
    cell_kinds: tuple[CellKind, ...]
    links: tuple[Link, ...]
    #: Each after its number in the file's list, which may also have goals that cannot be read.
    goals: tuple[tuple[str, Goal], ...]
    flaws: tuple[Flaw, ...]
    #: The items that say `firearm = false`, and so stay none if a slider gives them a range.
    no_firearms: tuple[str, ...]
    # The rest is left out of the repr, and so of `Design.fingerprint`.
    looks: Looks = field(repr=False)
    #: The colour of each kind of cell that gives one, after its id.
    colours: tuple[tuple[str, str], ...] = field(repr=False)
    #: As `ThingReader.texts`.
    texts: tuple[tuple[str, str, str, bool], ...] = field(repr=False)
    #: Whether the file has no `cards`, or no `heroes`, of its own.
    has_standard_deck: bool = field(compare=False, repr=False)
    has_standard_heroes: bool = field(compare=False, repr=False)
    #: Whether the file has a key that the first format does not know.
    is_new: bool = field(compare=False, repr=False)
    unknown_keys: tuple[UnknownKey, ...] = field(compare=False, repr=False)

    @cached_property
    def by_id(self) -> dict[str, dict[str, Any]]:
        """These are all the things, by their key in the file and then by id. Links and goals go by number."""
        decks: dict[str, Sequence[Any]] = {
            "cards": self.cards,
            "portal_cards": self.portal_cards,
            "opponents": self.opponents,
        }
        return {
            "items": {item.id: item for item in self.items},
            "heroes": {hero.id: hero for hero in self.heroes},
            **{key: dict(zip(thing_ids(each.name for each in deck), deck, strict=True)) for key, deck in decks.items()},
            "cells": {kind.id: kind for kind in self.cell_kinds},
            "links": {str(number): link for number, link in enumerate(self.links, 1)},
            "goals": dict(self.goals),
        }


def own_symbols(data: Mapping[str, Any]) -> list[Symbol]:
    """List the symbols of a file's own kinds of cell, which its maps cannot be read without."""
    cells = with_standard_things({"cells": data.get("cells", {})})["cells"]
    tables = read_table(QuestTables, {"cells": cells}).cells
    return [Symbol(table.symbol, key, "", "") for key, table in tables.items() if not standard_id("cells", key)]


def read_parts(given: Mapping[str, Any], maps: tuple[Map, ...]) -> Parts:
    """Check the quest's tables and the size of its maps. Things that are left out are the standard ones."""
    _require_room_for_maps(maps)
    own = {key: given[key] for key in KEYS if key in given}
    data = with_standard_things(own)
    tables = read_table(QuestTables, data)
    _require_room_for_things(tables)
    names = {key: name for key, name in given.get("names", {}).items() if not is_own((key,))}
    reader = ThingReader(tables, data, maps, dict(read_names(names, maps)))
    items, cells = (
        {id_of(key, each): table for each, table in getattr(tables, key).items()} for key in ("items", "cells")
    )
    looks = read_looks(
        portal_cards=tables.portal_cards,
        cards=tables.cards,
        opponents=tables.opponents,
        heroes=tables.heroes,
        items=_with_item_cards(items, tables, reader),
        cells=cells,
    )
    return Parts(
        railway=None if tables.railway is None else tuple(spot_name(stop, maps) for stop in tables.railway),
        portal_cards=tuple(
            PortalCard(each.name, spot_name(each.to, maps), each.copies) for each in tables.portal_cards
        ),
        cards=tuple(reader.cards()),
        opponents=tuple(reader.opponents()),
        items=tuple(reader.items()),
        heroes=tuple(reader.heroes()),
        cell_kinds=tuple(reader.cell_kinds()),
        links=tuple(Link(spot_name(each.start, maps), spot_name(each.to, maps)) for each in tables.links),
        goals=tuple(reader.goals()),
        flaws=tuple(reader.flaws),
        no_firearms=tuple(item for item, table in items.items() if table.firearm is False or item == "handbook"),
        looks=looks,
        colours=tuple((kind, table.colour) for kind, table in cells.items() if table.colour),
        texts=tuple(reader.texts),
        has_standard_deck="cards" not in own,
        has_standard_heroes="heroes" not in own,
        is_new=_is_new(own, tables),
        unknown_keys=tuple(tables.unknown_keys()),
    )


def parts_of(design: Design) -> Parts:
    """Return a quest design's parts, or refuse a design of another game."""
    if not isinstance(design.parts, Parts):
        raise InputError(f"{design.source} is a design for {design.game.title}, and this is for Handbook Quest.")
    return design.parts


def things_of(design: Design, key: str) -> dict[str, Any]:
    """Return the things under one key of the file by id, with every slider applied."""
    parts = parts_of(design)
    played = {each: with_overrides(thing, overrides_in(design, key, each)) for each, thing in parts.by_id[key].items()}
    if key == "cards" and parts.has_standard_deck and design.format > FORMAT and not _is_painted("$", design.maps):
        return {each: card for each, card in played.items() if card.does != _TO_SHOP}
    return played


def overrides_in(design: Design, key: str, own_id: str) -> dict[str, Any]:
    """Return the values that the design's rules put in place of those in one thing's table."""
    changes = design.changes
    overrides: dict[str, Any] = overrides_of(changes, key, own_id)
    if key == "items":
        for (item, number), (rule, sign) in NAMED_RULES.items():
            if item == own_id and rule in changes:
                overrides[number] = sign * int(changes[rule])
        gets_a_range = overrides.get("range") and not design.parts.by_id[key][own_id].bonuses.range
        if gets_a_range and own_id not in design.parts.no_firearms:
            overrides.setdefault("firearm", True)
    return overrides


def quest_of(design: Design) -> Quest:
    """Return a design as the engine takes it, or refuse a design of another game."""

    def played(key: str) -> tuple[Any, ...]:
        return tuple(things_of(design, key).values())

    # A board in the first format that has no cache is only unfinished.
    has_deck = design.format == FORMAT or _is_painted("x", design.maps)
    return Quest(
        maps=design.maps,
        rules=dict(design.rules),
        railway=parts_of(design).railway,
        portal_cards=played("portal_cards"),
        cards=played("cards") if has_deck else (),
        opponents=played("opponents"),
        items=played("items"),
        heroes=played("heroes"),
        cell_kinds=played("cells"),
        links=played("links"),
        goals=played("goals"),
    )


def sentence_scope(design: Design, kind: str) -> Scope:
    """Say what a sentence may hold on this kind of thing, such as "card", and what it can name in this design."""
    opponents = [opponent.name for opponent in parts_of(design).opponents]
    return Scope(
        VOCABULARY, kind, names_among(things_of(design, "items").values(), opponents, design.maps, design.names)
    )


def _is_painted(symbol: str, maps: Iterable[Map]) -> bool:
    return any(symbol in row for grid in maps for row in grid.rows)


def _is_new(own: Mapping[str, Any], tables: QuestTables) -> bool:
    def has_more(table: TableSchema, old_keys: Iterable[str]) -> bool:
        return bool(table.model_fields_set.intersection(type(table).model_fields).difference(old_keys))

    items = [table for heading, table in own.get("items", {}).items() if not is_own((heading,))]
    return (
        not own.keys().isdisjoint(("standard_items", "heroes", "cells", "links", "goals"))
        or any(not is_own((key,)) for table in items for key in table)
        or any("does" in card.model_fields_set for card in tables.cards)
        or any(has_more(each, ("name", "tears", "flavour", "icon")) for each in tables.opponents)
    )


def _with_item_cards(
    items: Mapping[str, PrintedTable], tables: QuestTables, reader: ThingReader
) -> dict[str, PrintedTable]:
    """Return the tables that have the items' looks. What an item's own table says counts before `[[item_cards]]`."""
    looks, seen = dict(items), set[str]()
    for index, table in enumerate(tables.item_cards):
        item = standard_id("items", table.item) or reader.find("item", table.item, ("item_cards", index, "item"))
        if item and item in seen:
            raise KeyedError(f"[[item_cards]] has {item} twice. Keep one entry for it.", ("item_cards", index))
        seen.add(item)
        if item in items:
            stated = items[item].model_dump(include=set(PrintedTable.model_fields), exclude_unset=True)
            looks[item] = table.model_copy(update=stated)
    return looks


def _require_room_for_things(tables: QuestTables) -> None:
    for key, copies in (
        ("cards", [card.copies for card in tables.cards]),
        ("portal_cards", [card.copies for card in tables.portal_cards]),
        ("opponents", [1] * len(tables.opponents)),
    ):
        require_at_most(len(copies), components.MAX_CARD_KINDS, f"[[{key}]] entries", key)
        require_at_most(sum(copies), CAPACITY, f"cards in [[{key}]], counting copies", key)
    standard = standard_tables()
    for key, most, what in (("items", things.MAX_ITEM_KINDS, "item"), ("cells", things.MAX_CELL_KINDS, "cell")):
        own = [heading for heading in getattr(tables, key) if id_of(key, heading) not in standard[key]]
        require_at_most(len(own), most, f"kinds of {what} of the design's own", key)
    for key, most in (("heroes", things.MAX_HEROES), ("links", things.MAX_LINKS), ("goals", things.MAX_GOALS)):
        require_at_most(len(getattr(tables, key)), most, key, key)


def _require_room_for_maps(maps: tuple[Map, ...]) -> None:
    for grid in maps:
        if grid.name.casefold() == ARENA:
            raise KeyedError(f'The name "{ARENA}" is kept for the arena. Rename this map.', ("maps", grid.name))
        for count, what in ((grid.width, "columns"), (grid.height, "rows")):
            require_at_most(count, components.MAX_MAP_SIDE, f"{what} in the map {shown(grid.name)}", "maps", grid.name)
    require_at_most(len(maps), components.MAX_MAPS, "maps", "maps")
    require_at_most(sum(grid.width * grid.height for grid in maps), components.MAX_CELLS, "cells in all maps", "maps")
    require_at_most(sum(len(grid.cells("x")) for grid in maps), components.MAX_CACHES, "caches", "maps")
    require_at_most(sum(len(grid.cells("T")) for grid in maps[:1]), components.MAX_STATIONS, "stations", "maps")
