"""This module turns the quest's tables into the things that the engine plays.

What cannot be understood is left out and noted as a flaw, so that the design still opens.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import fields, replace
from functools import partial
from typing import Any, cast

from engine.abilities.sentences import Amount, Phrase, Sentence
from engine.common.grid import Cell, Map
from engine.quest.components import CacheCard, Opponent
from engine.quest.things import Bonuses, CellKind, Direction, Goal, HeroCard, ItemKind
from workbench.files.designs.place_names import read_cell
from workbench.files.designs.table_schema import MAX_NAME_LENGTH, describe
from workbench.games.quest.design.goals import read_goal
from workbench.games.quest.design.legend import LEGEND
from workbench.games.quest.design.standard_things import id_of
from workbench.games.quest.design.tables import (
    SHORT_EFFECTS,
    CardTable,
    FighterTable,
    QuestTables,
    ThingTable,
    standard_tables,
)
from workbench.games.quest.vocabulary import VOCABULARY, quest_names
from workbench.model.errors import InputError, did_you_mean
from workbench.model.keyed_errors import Flaw, KeyedError, KeyPath, shown
from workbench.model.sentences.errors import SentenceError
from workbench.model.sentences.names import find_name
from workbench.model.sentences.parsing import parse_each
from workbench.model.sentences.words import Names, Scope
from workbench.model.spellings import keyword
from workbench.model.text import folded
from workbench.model.thing_numbers import id_key, thing_ids
from workbench.model.wording import listed

#: Sentences and scripts use these words, so they are the id of no item, hero or kind of cell.
RESERVED_IDS = ("gem", "tear", "this", "power", "home", "shop")

#: What the vocabulary calls the things under each key.
_KINDS = {"items": "item", "heroes": "hero", "cards": "card", "opponents": "opponent", "cells": "cell"}


def spot_name(given: str, maps: Sequence[Map], own_names: Mapping[Cell, str] | None = None) -> str:
    """Give each spot one spelling: `shop`, `C7`, `ice:C3`. Whether it exists is left to `find_problems`."""
    if folded(given) in ("shop", "home"):
        return folded(given)
    named = (cell for cell, name in (own_names or {}).items() if folded(name) == folded(given))
    return str(read_cell(given, maps) or next(named, None) or given.strip())


def names_among(
    items: Iterable[ItemKind], opponents: Iterable[str], maps: Sequence[Map], own_names: Mapping[Cell, str]
) -> Names:
    """Gather what the sentences of a design with these things and places can name."""
    spots = {"shop": "shop", "home": "home"} | {str(cell): name for cell, name in own_names.items()}

    def find_spot(typed: str) -> str:
        if cell := read_cell(typed, maps):
            return str(cell)
        hint = did_you_mean(typed, spots.values())
        raise InputError(f"There is no spot called {shown(typed)}.{hint} Name shop, home, or a cell such as C7.")

    return quest_names(items, opponents, spots, find_spot)


class ThingReader:
    """A `ThingReader` reads the things of one design, whose tables include the standard ones."""

    def __init__(
        self, tables: QuestTables, data: Mapping[str, Any], maps: Sequence[Map], own_names: Mapping[Cell, str]
    ) -> None:
        self._tables, self._data, self._spot = tables, data, partial(spot_name, maps=maps)
        self.flaws: list[Flaw] = []
        #: Each sentence as it was typed, by the key and the id of its thing, and whether it could be read.
        self.texts: list[tuple[str, str, str, bool]] = []
        self._ids: dict[tuple[str | int, ...], str] = {}
        for key in ("items", "cells"):
            self._ids |= {(key, heading): each for heading, each in _ids_of(key, getattr(tables, key)).items()}
        for key in ("heroes", "cards", "opponents"):
            ids = thing_ids(table.name for table in getattr(tables, key))
            self._ids |= {(key, index): each for index, each in enumerate(ids)}
        # A slider can change a stock, so `find_problems` judges whether there is any to get.
        items = [ItemKind(self._ids["items", key], table.name or key, stock=1) for key, table in tables.items.items()]
        names = names_among(items, [table.name for table in tables.opponents], maps, own_names)
        cells = {self._ids["cells", key]: table.name or key for key, table in tables.cells.items()}
        self._names = replace(names, known={**names.known, "cell": cells})

    def items(self) -> Iterator[ItemKind]:
        """Yield the items, the standard ones first."""
        for heading, table in self._tables.items.items():
            path = ("items", heading)
            item = self._own_id(path)
            if not table.name and not table.model_extra:  # A mistyped key is reported as that.
                self._flaw(path, 'is a new item, so it needs a name. Add a line such as name = "Magic ring".')
            if item == "handbook" and (table.price is not None or table.stock or table.firearm or not table.loot):
                self._flaw(
                    path, "is never traded, always loot and no firearm. Take out price, stock, loot and firearm."
                )
            firearm = bool(table.range) and item != "handbook" if table.firearm is None else table.firearm
            yield ItemKind(
                *(item, table.name or heading, table.price, table.stock, table.loot, firearm),
                *(self._bonuses(table, path), self._sentences(table, path)),
            )

    def heroes(self) -> Iterator[HeroCard]:
        """Yield the heroes who can be dealt."""
        for index, table in enumerate(self._tables.heroes):
            path = ("heroes", index)
            items = [item for typed in table.items if (item := self.find("item", typed, (*path, "items")))]
            if "handbook" in items:
                self._flaw((*path, "items"), "has the handbook, which only a card can give. Take it out.")
            yield HeroCard(
                *(self._own_id(path), table.name, table.gems, table.tears, tuple(items)),
                *(self._bonuses(table, path), self._sentences(table, path)),
            )

    def opponents(self) -> Iterator[Opponent]:
        """Yield the War King's fighters."""
        for index, table in enumerate(self._tables.opponents):
            path = ("opponents", index)
            yield Opponent(table.name, table.tears, self._bonuses(table, path), self._sentences(table, path))

    def cards(self) -> Iterator[CacheCard]:
        """Yield the cards of the cache deck."""
        for index, table in enumerate(self._tables.cards):
            path = ("cards", index)
            keys = ("item", *SHORT_EFFECTS)
            given = [key for key in keys if getattr(table, key) is not None and getattr(table, key) is not False]
            if len(given) > 1 or (table.does and given not in ([], ["item"])):
                given += ["does"] * bool(table.does)
                remedy = 'Keep one, or write them as one sentence, such as does = "gain 3 gems, skip 1 turn".'
                self._flaw(path, f"has {len(given)} effects: {' and '.join(given)}. {remedy}")
            elif not (given or table.does or table.for_people or any(table.unknown_keys())):
                self._flaw(path, 'has no effect. Give it a sentence, such as does = "gain 3 gems", or an item.')
            item = self.find("item", table.item, (*path, "item")) if table.item is not None else ""
            short = tuple(Sentence((phrase,)) for phrase in self._short_effects(table, path))
            yield CacheCard(table.name, table.copies, item, self._sentences(table, path) or short)

    def cell_kinds(self) -> Iterator[CellKind]:
        """Yield the kinds of cell, the standard ones first. One whose very symbol is another's is left out."""
        standard = {each: table["symbol"] for each, table in standard_tables()["cells"].items()}
        taken = {symbol.char.casefold(): symbol.name for symbol in LEGEND}
        drawn = {symbol.char for symbol in LEGEND}
        for heading, table in self._tables.cells.items():
            path = ("cells", heading)
            kind, does = self._own_id(path), self._sentences(table, path)
            name, symbol = table.name or kind.replace("_", " "), standard.get(kind, table.symbol)
            if symbol != table.symbol:
                self._flaw((*path, "symbol"), f"cannot be changed from {shown(symbol)}. Take that line out.")
            if kind not in standard and (user := taken.get(symbol.casefold())):
                self._flaw((*path, "symbol"), f"is {shown(symbol)}, which is in use for {shown(user)}. Choose another.")
                # In the other letter case it can be on a map, which has to be drawn for the designer to mend it.
                if symbol in drawn:
                    continue
            drawn.add(symbol)
            taken.setdefault(symbol.casefold(), name)
            way = cast(Direction, table.exit)
            yield CellKind(kind, name, symbol, table.stops, table.blocked, table.open_to_shots, way, does)

    def goals(self) -> Iterator[tuple[str, Goal]]:
        """Yield each goal that can be understood, after its number in the list."""
        if not self._tables.goals:
            self.flaws.append(Flaw('There is no goal, so nobody can win. Add one, such as "have 50 gems".', ("goals",)))
        for number, text in enumerate(self._tables.goals, 1):
            try:
                yield str(number), read_goal(text, self._names)
            except InputError as error:
                self.flaws.append(Flaw(f"The goal {shown(text)}: {error}", ("goals",), ("goals", str(number))))

    def find(self, kind: str, typed: str, path: KeyPath) -> str:
        """Return the id of the item or the kind of cell that the key at `path` names, or "" after noting a flaw."""
        try:
            return find_name(typed, kind, self._names)
        except InputError as error:
            self._flaw(path, str(error), ": ")
            return ""

    def _own_id(self, path: KeyPath) -> str:
        own_id = self._ids[path]
        if keyword(own_id) in RESERVED_IDS:
            words = listed(RESERVED_IDS)
            self._flaw(path, f"cannot be called {shown(own_id)}: {words} mean something else in sentences. Rename it.")
        return own_id

    def _bonuses(self, table: FighterTable, path: KeyPath) -> Bonuses:
        stated = type(table).model_fields
        values = {each.name: getattr(table, each.name) for each in fields(Bonuses) if each.name in stated}
        kinds = (self.find("cell", typed, (*path, "crosses")) for typed in values.pop("crosses", ()))
        return Bonuses(crosses=tuple(dict.fromkeys(filter(None, kinds))), **values)

    def _sentences(self, table: ThingTable, path: KeyPath) -> tuple[Sentence, ...]:
        key = str(path[0])
        results = parse_each(table.does, Scope(VOCABULARY, _KINDS[key], self._names))
        for text, result in zip(table.does, results, strict=True):
            self.texts.append((key, self._ids[path], text, isinstance(result, Sentence)))
            if isinstance(result, SentenceError):
                self._flaw(path, str(result), ": ", at="does")
        return tuple(result for result in results if isinstance(result, Sentence))

    def _short_effects(self, table: CardTable, path: KeyPath) -> Iterator[Phrase]:
        for key, change in (("gems", table.gems), ("tears", table.tears)):
            if change is not None:
                yield Phrase(f"{'lose' if change < 0 else 'gain'}_{key}", (Amount(abs(change)),))
        if table.skip is not None:
            yield Phrase("skip", (Amount(table.skip),))
        if table.go is not None:
            yield Phrase("go_to", (self._spot(table.go),))
        if table.lose is not None and (item := self.find("item", table.lose, (*path, "lose"))):
            yield Phrase("lose_item", (item,))
        if table.arena:
            yield Phrase("fight")

    def _flaw(self, path: KeyPath, cause: str, joint: str = " ", at: str = "") -> None:
        thing = (str(path[0]), self._ids[path[:2]]) if path[:2] in self._ids else None
        self.flaws.append(Flaw(f"{describe(path, self._data)}{joint}{cause}", (*path, at) if at else path, thing))


def _ids_of(key: str, headings: Iterable[str]) -> dict[str, str]:
    """Return the id of each table of `[items]` or `[cells]`. Without one of its own, a thing could not be named."""
    ids: dict[str, str] = {}
    first: dict[str, str] = {}
    for heading in headings:
        ids[heading] = id_of(key, heading)
        if not 0 < len(ids[heading]) <= MAX_NAME_LENGTH or not heading.isprintable():
            raise KeyedError(f"An id has 1 to {MAX_NAME_LENGTH} visible characters, unlike {shown(heading)}.", (key,))
        if (twin := first.setdefault(id_key(ids[heading]), heading)) != heading:
            raise KeyedError(f"{shown(twin)} and {shown(heading)} are the same id. Keep one.", (key, heading))
    return ids
