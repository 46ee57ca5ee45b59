"""This module turns the skirmish's checked tables into the engine's things, and notes what it cannot understand."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields
from typing import Any

from engine.abilities.sentences import Sentence
from engine.common.grid import Cell
from engine.skirmish.components import (
    BLOCKED_SYMBOL,
    LEDGE_SYMBOL,
    SIDES,
    ZONE_SYMBOLS,
    Allowance,
    Army,
    Bonuses,
    Card,
    CellKind,
    Goal,
    Placement,
    Profile,
)
from workbench.files.designs.table_schema import UnknownKey, describe, only_effect
from workbench.files.toml.written_tables import in_place_of
from workbench.games.skirmish.design.goals import read_goal
from workbench.games.skirmish.design.tables import KINDS, MAGIC_SHORT_FORMS, SkirmishTables, ThingTable
from workbench.games.skirmish.vocabulary import VOCABULARY
from workbench.model.design import FORMAT
from workbench.model.errors import InputError
from workbench.model.keyed_errors import Flaw, KeyedError, shown
from workbench.model.rule_values import whole_number
from workbench.model.sentences.errors import SentenceError
from workbench.model.sentences.parsing import parse_each
from workbench.model.sentences.words import Names, Scope
from workbench.model.text import folded
from workbench.model.thing_numbers import thing_id, thing_ids
from workbench.model.wording import capitalised

#: The vocabulary's kind of thing for each key of the file.
SENTENCE_KINDS = {"figures": "figure", "magic": "magic", "artifacts": "artifact"}
_BONUSES = tuple(each.name for each in fields(Bonuses))
_STANDARD_SYMBOLS = {".": "open ground", BLOCKED_SYMBOL: "cover", LEDGE_SYMBOL: "ledges"} | {
    symbol: f"zone {symbol}" for symbol in ZONE_SYMBOLS
}


def scope_of(kind: str) -> Scope:
    """Say what a sentence may hold on a "figure", an "artifact" or "magic". The skirmish's name no things."""
    return Scope(VOCABULARY, kind, Names())


def spelled_out(magic: Mapping[str, Any]) -> dict[str, Any]:
    """Return a magic card's table with a short form such as `shot = 3` written as its sentence."""
    table: dict[str, Any] = {}
    for key, value in magic.items():
        if key not in MAGIC_SHORT_FORMS:
            table.setdefault(key, value)
        elif value is not None:
            count = whole_number(value) or 0
            text = MAGIC_SHORT_FORMS[key].format(count)
            table["does"] = text.replace("dice", "die").replace("steps", "step") if count == 1 else text
    return in_place_of(magic, table)


def cell_kinds(tables: SkirmishTables) -> Iterator[CellKind]:
    """Yield the designer's kinds of cell, or refuse an id or a symbol that is taken."""
    users, ids = dict(_STANDARD_SYMBOLS), set[str]()
    for heading, table in tables.cells.items():
        own_id, name = thing_id(heading), table.name or capitalised(heading.replace("_", " ").strip())
        if not name or not heading.isprintable() or own_id in ids:
            raise KeyedError(
                f"A kind of cell cannot be called {shown(heading)}. Give it a name of its own.", ("cells", heading)
            )
        if user := users.get(table.symbol.casefold()):
            message = (
                f"The symbol {shown(table.symbol)} of the cell {shown(name)} is in use, for {user}. Choose another."
            )
            raise KeyedError(message, ("cells", heading, "symbol"))
        users[table.symbol.casefold()] = shown(name)
        ids.add(own_id)
        closed = tuple(kind for kind in KINDS if kind in table.closed_to)
        yield CellKind(own_id, name, table.symbol, table.cost, table.armour, table.hides, closed)


class ThingReader:
    """A `ThingReader` reads one file's things. What it cannot understand is left out, and listed in `flaws`."""

    def __init__(self, tables: SkirmishTables, data: Mapping[str, Any], file_format: int) -> None:
        self._tables, self._data, self._format = tables, data, file_format
        self.flaws: list[Flaw] = []
        #: The keys of a file in the first format that meant nothing there, and mean something now.
        self.once_ignored: list[UnknownKey] = []
        #: Each sentence or goal that could not be read, after its thing's key in the file and its id.
        self.unread: list[tuple[str, str, str]] = []

    def profiles(self) -> Iterator[Profile]:
        """Yield the kinds of figure."""
        numbers = {each.name for each in fields(Profile)} - {"does"}
        for index, own_id, table in self._entries("figures"):
            values = table.model_dump(include=numbers)
            ignored = ["hull"] * (table.kind == "warrior" and table.hull != 1)
            ignored += ["flies"] * (table.kind != "gun" and table.flies)
            for key in ignored if self._format == FORMAT else ():
                cause = f"did nothing for a {table.kind} in format 1, and in format 2 it does."
                self.once_ignored.append(UnknownKey(("figures", index, key), values.pop(key), (key,), cause))
            yield Profile(**values, does=self._sentences("figures", index, own_id, table.does))

    def magic(self) -> Iterator[Card]:
        """Yield the magic cards."""
        for index, own_id, table in self._entries("magic"):
            texts, effects = table.does, ("does", *MAGIC_SHORT_FORMS)
            if short := table.model_dump(include=set(MAGIC_SHORT_FORMS), exclude_none=True):
                only_effect(table, effects[not texts :], ("magic", index), self._data, effects)
                texts = [spelled_out(short)["does"]]
            elif not _is_blank_on_purpose(table):
                only_effect(table, effects[1:], ("magic", index), self._data, effects)
            yield Card(table.name, copies=table.copies, does=self._sentences("magic", index, own_id, texts))

    def artifacts(self) -> Iterator[Card]:
        """Yield the artifacts."""
        for index, own_id, table in self._entries("artifacts"):
            bonuses, does = (
                table.model_dump(include=set(_BONUSES)),
                self._sentences("artifacts", index, own_id, table.does),
            )
            yield Card(table.name, copies=table.copies, does=does, bonuses=Bonuses(**bonuses))

    def armies(self, places: Mapping[Cell, str]) -> Iterator[Army]:
        """Yield both armies. One that the file leaves out is empty."""
        names = [table.name for table in self._tables.figures]
        spellings = {folded(thing_id(name)): name for name in names} | {folded(name): name for name in names}

        def figure(typed: str) -> str:
            return spellings.get(folded(typed), typed)

        for side, own_id, table in self._entries("armies"):
            units = (Placement(figure(one.figure), one.at, one.count, one.arrives) for one in table.units)
            allowed = (Allowance(figure(one.figure), one.most) for one in table.allowed)
            goals: list[Goal] = []
            for text in table.goals:
                try:
                    goals.append(read_goal(text, names, places))
                except InputError as error:
                    message = f"The goal {shown(text)} of {shown(table.name)} cannot be read. {error}"
                    self.flaws.append(Flaw(message, ("armies", side, "goals"), ("armies", own_id)))
                    self.unread.append(("armies", own_id, text))
            yield Army(table.name, tuple(units), tuple(goals), tuple(allowed))
        yield from (Army(f"Army {side + 1}") for side in range(len(self._tables.armies), SIDES))

    def _entries(self, key: str) -> Iterator[tuple[int, str, Any]]:
        tables = getattr(self._tables, key)
        return zip(range(len(tables)), thing_ids(table.name for table in tables), tables, strict=True)

    def _sentences(self, key: str, index: int, own_id: str, texts: Sequence[str]) -> tuple[Sentence, ...]:
        results = parse_each(texts, scope_of(SENTENCE_KINDS[key]))
        for text, result in zip(texts, results, strict=True):
            if isinstance(result, SentenceError):
                message = f"{describe((key, index), self._data)} has a sentence that cannot be read. {result}"
                self.flaws.append(Flaw(message, (key, index, "does"), (key, own_id)))
                self.unread.append((key, own_id, text))
        return tuple(result for result in results if isinstance(result, Sentence))


def _is_blank_on_purpose(table: ThingTable) -> bool:
    return "does" in table.model_fields_set or bool(table.for_people)
