"""This module defines a design and the game that it is a design of. They share a file as each refers to the other."""

import copy
import hashlib
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from engine.common.grid import Cell, Map, patches
from engine.common.parameters import Parameter, Value, Values
from workbench.model.errors import InputError, Problem
from workbench.model.keyed_errors import Flaw, KeyPath, Slip, shown, value_at
from workbench.model.legend import Symbol, picture_place, redrawn, with_markings
from workbench.model.map_looks import dressed
from workbench.model.own_words import OwnWords
from workbench.model.pictures import MAPS, NO_FILE, Picture
from workbench.model.rule_values import read_rules, set_rule, whole_number
from workbench.model.text import clean_text
from workbench.model.thing_numbers import ThingNumber

if TYPE_CHECKING:
    from engine.common.batch import Simulator
    from workbench.model.sentences.words import Scope


#: A new design starts in the first format, and moves on once it uses something that the first does not have.
FORMAT, NEWEST_FORMAT = 1, 2
MAX_ENTRIES = 1000  # in any one table or list
MAX_NOTES_LENGTH = 20_000
_MOST_SLIPS_TOLD = 20

#: What one edit renamed: for each kind of word in a script, such as "cell" or "card", the new word for each old one.
Renaming = Mapping[str, Mapping[str, str]]


@dataclass(frozen=True)
class Bot:
    """A `Bot` names and describes a computer player that the designer can put in a seat."""

    name: str
    description: str


@dataclass(frozen=True)
class Page:
    """A `Page` is one page of the app, shared or a game's own."""

    #: The script that draws it. Its name is also the page's address.
    file: Path
    title: str
    icon: str


class Game(ABC):
    """A `Game` answers what every layer may ask of a game. Each higher layer declares a protocol for what it adds."""

    #: As a design file gives it, such as "race".
    name: str
    title: str
    default_bot: str
    #: The app shows them after the shared pages, while a design of this game is open.
    pages: tuple[Page, ...] = ()
    #: Keys that every design has, such as "names" or "format", which `read_parts` is given besides `keys`.
    also_reads: tuple[str, ...] = ()

    @property
    @abstractmethod
    def standard_parameters(self) -> tuple[Parameter, ...]:
        """These are the rules that need no thing of a designer's own. A design has `Design.parameters`."""

    @property
    @abstractmethod
    def standard_legend(self) -> tuple[Symbol, ...]:
        """These are the symbols that every design has, with plain ground first. A design has `Design.legend`."""

    @property
    @abstractmethod
    def max_map_side(self) -> int:
        """This is the most columns or rows that a map may have."""

    @property
    @abstractmethod
    def bots(self) -> tuple[Bot, ...]:
        """These are the bots that can take a seat."""

    @property
    @abstractmethod
    def keys(self) -> tuple[str, ...]:
        """These are the top-level keys of a design file that belong to this game."""

    @abstractmethod
    def read_parts(self, tables: Mapping[str, Any], maps: tuple[Map, ...]) -> Any:
        """Check the values of `keys` against the maps, and return them in an immutable form, for `Design.parts`.

        The result's `unknown_keys` are the keys in those tables that the game does not know.
        """

    def own_symbols(self, tables: Mapping[str, Any]) -> Iterable[Symbol]:
        """Give the symbols that the values of `keys` add to the legend. The maps are read with them, before `parts`."""
        return ()

    def legend_of(self, parts: Any) -> tuple[Symbol, ...]:
        """Give the symbols of a design with these parts, with plain ground first."""
        return self.standard_legend

    def railway_of(self, design: "Design") -> tuple[Cell, ...]:
        """Give the stations between which a track is drawn, in their order round its ring."""
        return ()

    def parameters_of(self, parts: Any) -> tuple[Parameter, ...]:
        """Give the rules of a design with these parts: the game's own, and the numbers of its things."""
        return self.standard_parameters

    def idle_rules(self, design: "Design") -> Collection[str]:
        """Name the rules that have no bearing on a design, as it lacks the part that they are about."""
        return ()

    def flaws_of(self, parts: Any) -> Iterable[Flaw]:
        """Give the values in its tables that `read_parts` could not understand, and left out."""
        return ()

    def rules_among(self, tables: Mapping[str, Any]) -> Iterable[KeyPath]:
        """Give the places in the values of `keys` that are short for a line under [rules], and no part of a thing."""
        return ()

    def sentence_scope(self, design: "Design", kind: str) -> "Scope":
        """Say what a sentence may hold on a kind of thing of the game's vocabulary, such as "card"."""
        raise InputError(f"{self.title} has no sentences.")

    def tables_of(self, design: "Design", key: str) -> Mapping[str, dict[str, Any]]:
        """Give each thing's table under one of `keys`, by id, as it is played: standard ones too, sliders applied."""
        return {}

    def format_of(self, design: "Design") -> int:
        """Give the oldest format of file that can hold this design."""
        standard = {parameter.name for parameter in self.standard_parameters}
        return FORMAT if standard.issuperset(design.changes) else NEWEST_FORMAT

    @abstractmethod
    def problems(self, design: "Design") -> list[Problem]:
        """Find what keeps a design from being played, and what its designer probably did not mean."""

    def doubts(self, design: "Design") -> Iterable[Problem]:
        """Find the warnings about a playable design that take time, so that its games need not wait for them."""
        return ()

    @abstractmethod
    def seats(self, design: "Design") -> tuple[str, ...]:
        """Give a label for each player, such as "Home 1"."""

    @abstractmethod
    def simulator(self, design: "Design", bots: Sequence[str]) -> "Simulator":
        """Set a playable design up for whole games, with a bot's name for each seat."""

    @abstractmethod
    def is_compiled(self) -> bool:
        """Tell whether the next games can start at once, with no compilation ahead of them."""


#: The games by name, the default one first. `workbench.games` fills it, so that no lower layer imports a game.
GAMES: dict[str, Game] = {}


def default_game() -> Game:
    """Return the game that is meant where none is named."""
    return next(iter(GAMES.values()))


@dataclass(frozen=True, repr=False)
class Design:
    """A `Design` is one version of a game: its maps, rules, cards or armies, and scripts. It never changes.

    Methods such as `with_rules` return a changed copy. Designs with the same content are equal, whatever their source.
    `workbench.files.designs.reading` makes them.

    >>> design = workbench.load("ooo").with_rules({"start.gems": 15})
    >>> design.rules["start.gems"]
    15
    """

    game_name: str
    name: str
    #: The main map comes first.
    maps: tuple[Map, ...]
    #: What `Game.read_parts` made of the game's own tables.
    parts: Any
    _changes: tuple[tuple[str, Value], ...]
    _scripts: tuple[tuple[str, str], ...]
    _names: tuple[tuple[Cell, str], ...]
    #: The file's keys as they were read, so that `data` also gives back those that we do not know.
    _data: dict[str, Any] = field(compare=False)
    #: What messages call this design: a path, or a built-in design's name.
    source: str = field(compare=False)
    #: The TOML that the design came from, with its comments. Later changes are not in it.
    text: str = field(default="", compare=False)
    #: A warning for each of the designer's names that is never shown.
    ignored: tuple[Problem, ...] = field(default=(), compare=False)
    #: The keys that the workbench does not know.
    slips: tuple[Slip, ...] = field(default=(), compare=False)
    #: What equality sees of them: a message's line is no part of a design.
    _unknown: tuple[tuple[str, ...], ...] = ()
    #: Those of the edits since the file was read, for scripts that are kept outside the design.
    renamings: tuple[Renaming, ...] = field(default=(), compare=False)
    #: The designer's own words, which lead a report. They have no effect on play.
    notes: str = ""
    #: The language, terms, author, story, house rules and titles. They have no effect on play.
    own_words: OwnWords = field(default_factory=OwnWords)
    #: An error for each value in the file that could not be understood.
    flaws: tuple[Problem, ...] = field(default=(), compare=False)
    #: The rules that the file sets outside [rules], each with its place.
    _shorthand: tuple[tuple[str, KeyPath], ...] = field(default=(), compare=False)
    #: The oldest format that it can have, by its file's `format` and the keys that all games share.
    _least_format: int = field(default=FORMAT, compare=False)
    #: The format that the design is saved in: that of its file, or a newer one if it now needs it.
    format: int = FORMAT
    #: The folder of its file, in which an edit finds a new picture. One that was uploaded has none.
    picture_folder: Path | None = field(default=None, compare=False)
    #: They have no effect on play. They are compared last, as that may take reading their files.
    pictures: tuple[Picture, ...] = ()

    def __repr__(self) -> str:
        return f"<Design {self.name!r} of {self.game_name}, changes {dict(self._changes)}>"

    @property
    def game(self) -> Game:
        """This is the game that the design is for."""
        return GAMES[self.game_name]

    @cached_property
    def settable(self) -> tuple[Parameter, ...]:
        """These are `parameters`, and also the numbers that a thing could have but does not, such as a pie's range."""
        return self.game.parameters_of(self.parts)

    @cached_property
    def parameters(self) -> tuple[Parameter, ...]:
        """These are the design's rules: those of the game, and the numbers of its things."""
        changes = self.changes
        return tuple(
            one for one in self.settable if not isinstance(one, ThingNumber) or one.in_use or one.name in changes
        )

    @cached_property
    def legend(self) -> tuple[Symbol, ...]:
        """These are the symbols that its maps can be painted with. The first is plain ground."""
        symbols = self.game.legend_of(self.parts)
        main, *looks = (self.own_words.look_of(grid.name) for grid in self.maps)
        others = {look: dressed(symbols, look) for look in set(looks) - {main}}
        worlds = tuple(
            (grid.name, others[look]) for grid, look in zip(self.maps[1:], looks, strict=True) if look != main
        )
        markings = replace(symbols[0].markings, railway=self.game.railway_of(self), worlds=worlds)
        legend = with_markings(dressed(symbols, main), markings)
        return self._with_pictures(legend) if self.pictures else legend

    def _with_pictures(self, legend: Sequence[Symbol]) -> tuple[Symbol, ...]:
        def pictured(symbol: Symbol) -> Symbol:
            # A mountain is both a kind of cell and a standard symbol.
            places = (picture_place(each, self.game.standard_legend) for each in (symbol, replace(symbol, kind="")))
            return replace(symbol, picture=next(filter(None, (self.picture(*place) for place in places)), None))

        plain, *others = redrawn(legend, pictured)
        return (replace(plain, backdrops=tuple(each for each in self.pictures if each.kind == MAPS)), *others)

    @property
    def changes(self) -> Values:
        """These are the rules that differ from their defaults, by dotted name."""
        return MappingProxyType(dict(self._changes))

    @property
    def rules(self) -> Values:
        """These are the values of all the rules, changed or not, by dotted name."""
        return MappingProxyType(self._values)

    @cached_property
    def _values(self) -> "_RuleValues":
        values = _RuleValues({parameter.name: parameter.default for parameter in self.parameters}, **self.changes)
        values.unlisted = {parameter.name: parameter.default for parameter in self.settable}
        return values

    @property
    def scripts(self) -> Mapping[str, str]:
        """These are the texts of the scripts that are saved in the design, by name."""
        return MappingProxyType(dict(self._scripts))

    @property
    def names(self) -> Mapping[Cell, str]:
        """These are the designer's own names for places, by the cell that the file gives for each."""
        return MappingProxyType(dict(self._names))

    def picture(self, kind: str, own_id: str) -> Picture | None:
        """Return the designer's own picture for a thing, or for one of the "backs", "maps" or "symbols"."""
        return next((each for each in self.pictures if each.id == own_id and each.kind == kind), None)

    def without_picture_files(self) -> "Design":
        """Return the design as its text alone gives it: its pictures are named, but are not there."""
        return replace(self, pictures=tuple(replace(each, file=NO_FILE) for each in self.pictures))

    def name_at(self, cell: Cell) -> str | None:
        """Return the designer's name for this cell, or for the place that it is part of."""
        return self._names_by_cell.get(cell)

    @cached_property
    def _names_by_cell(self) -> dict[Cell, str]:
        return {cell: name for named, name in reversed(self._names) for cell in self.place_of(named)}

    def map_named(self, name: str) -> Map | None:
        """Return the map of this name, in any letter case, or None."""
        return next((grid for grid in self.maps if grid.name.casefold() == name.casefold()), None)

    def symbol_at(self, cell: Cell) -> str | None:
        """Return the map symbol in a cell, or None for a cell that is on no map."""
        grid = self.map_named(cell.map)
        return grid.rows[cell.row][cell.column] if grid and grid.contains(cell.column, cell.row) else None

    def place_of(self, cell: Cell) -> tuple[Cell, ...]:
        """Return all the cells of this cell's place; else the cell alone, or nothing if it is on no map."""
        return self._places.get(cell) or ((cell,) if self.symbol_at(cell) else ())

    @cached_property
    def _places(self) -> dict[Cell, tuple[Cell, ...]]:
        chars = [symbol.char for symbol in self.legend if symbol.place]
        places = (tuple(patch) for grid in self.maps for char in chars for patch in patches(grid.cells(char)))
        return {cell: place for place in places for cell in place}

    @cached_property
    def fingerprint(self) -> str:
        """This hash covers all that affects play, and is the same in every process."""
        content = (self.game_name, self.maps, sorted(self.rules.items()), self.parts, *self._unknown)
        return hashlib.sha256(ascii(content).encode()).hexdigest()[:16]

    def with_rules(self, rules: Mapping[str, Any]) -> "Design":
        """Return this design with these rules changed too. A rule set to its default is no longer a change."""
        parameters = self.settable
        if not hasattr(rules, "items"):
            example = {parameters[0].name: parameters[0].default}
            raise InputError(f"with_rules takes a dict such as {example}, not {shown(rules)}.")
        return self._with_values({**self.changes, **read_rules(rules, parameters)})

    def without_rules(self, names: Iterable[str]) -> "Design":
        """Return this design with these rules back at their defaults."""
        dropped = set(names)
        return self._with_values({name: value for name, value in self._changes if name not in dropped})

    def without_overrides(self, kind: str, own_id: str | None = None) -> "Design":
        """Return this design with the numbers of one thing, or of all things of a kind, as their tables give them."""
        numbers = (one for one in self.settable if isinstance(one, ThingNumber) and one.kind == kind)
        return self.without_rules(one.name for one in numbers if own_id in (None, one.id))

    def with_changes_of(self, other: "Design", names: Iterable[str] | None = None) -> "Design":
        """Return this design with the other's changes in place of its own: to these rules, or else to all.

        A change to a number that this design does not have, or cannot take, is passed over.
        """
        chosen = {*self.changes, *other.changes} if names is None else set(names)
        design = self.without_rules(chosen)
        for name in chosen.intersection(other.changes):
            with suppress(InputError):
                design = design.with_rules({name: other.changes[name]})
        return design

    def _with_values(self, values: Values) -> "Design":
        changes = tuple(
            (one.name, values[one.name])
            for one in self.settable
            if one.name in values and (values[one.name] != one.default or (isinstance(one, ThingNumber) and one.blank))
        )
        changed = replace(self, _changes=changes)
        return replace(changed, format=max(self._least_format, self.game.format_of(changed)))

    @property
    def written_format(self) -> int:
        """This is the format that the design's file gave when it was read."""
        return whole_number(self._data["format"]) or FORMAT

    def with_notes(self, notes: str) -> "Design":
        """Return this design with these notes in place of its own. Empty notes are left out of the file."""
        _require_text("The notes", notes)
        if len(notes) > MAX_NOTES_LENGTH:
            raise InputError(f"The notes have {len(notes):,} characters. Shorten them to {MAX_NOTES_LENGTH:,}.")
        notes = clean_text(notes, "The text of the notes").strip()
        data = self._data | {"notes": notes}
        if not notes:
            del data["notes"]
        return self if notes == self.notes else replace(self, notes=notes, _data=data)

    def with_script(self, name: str, text: str) -> "Design":
        """Return this design with a new script, or with another text for the script of this name."""
        _require_text("A script's name", name)
        _require_text("A script", text)
        if not name.strip() or not name.isprintable():
            raise InputError(f"A script cannot be called {shown(name)}. Give it a name of visible characters.")
        tables = self._data.get("scripts", {})
        return self._with_scripts({**tables, name: tables.get(name, {}) | {"text": text}})

    def without_script(self, name: str) -> "Design":
        """Return this design without the script of this name."""
        return self._with_scripts({key: table for key, table in self._data.get("scripts", {}).items() if key != name})

    def _with_scripts(self, tables: dict[str, Any]) -> "Design":
        if len(tables) > MAX_ENTRIES:
            raise InputError(f"A design holds at most {MAX_ENTRIES:,} scripts. Delete one first.")
        data = self._data | {"scripts": tables}
        if not tables:
            del data["scripts"]
        return replace(self, _scripts=tuple((name, table["text"]) for name, table in tables.items()), _data=data)

    def problems(self) -> list[Problem]:
        """List what is wrong or doubtful in the design, errors first."""
        found = self.quick_problems()
        return found if any(problem.severity == "error" for problem in found) else [*found, *self.game.doubts(self)]

    def quick_problems(self) -> list[Problem]:
        """List every error, and the warnings that take no time to find."""
        absent = (each.problem(each.file.absence) for each in self.pictures if each.file.absence)
        found = [*self._slip_errors(), *self.game.problems(self), *self.ignored, *absent]
        return sorted(found, key=lambda problem: problem.severity != "error")

    def require_playable(self) -> None:
        """Raise `InputError`, with every error listed, if the design cannot be played."""
        if not self._is_playable:
            self._refuse(self.quick_problems(), "cannot be played yet")

    @cached_property
    def _is_playable(self) -> bool:
        """This is kept, since every run asks, and the check takes as long as a hundred games."""
        return all(problem.severity != "error" for problem in self.quick_problems())

    def require_known_keys(self) -> None:
        """Raise `InputError` if the file has unknown keys or flaws. Figures such as odds need only this check."""
        self._refuse(self._slip_errors(), "gives no figures until it is mended")

    def _refuse(self, problems: list[Problem], verdict: str) -> None:
        if errors := "".join(f"\n- {problem.message}" for problem in problems if problem.severity == "error"):
            raise InputError(f"{self.source} {verdict}:{errors}")

    def _slip_errors(self) -> list[Problem]:
        messages = [slip.message for slip in self.slips]
        if len(messages) > _MOST_SLIPS_TOLD:
            messages[_MOST_SLIPS_TOLD - 1 :] = [f"{len(messages) - _MOST_SLIPS_TOLD + 1:,} more keys are unknown."]
        return [*(Problem("error", message) for message in messages), *self.flaws]

    def data(self) -> dict[str, Any]:
        """Return a fresh copy of the design as plain data, in the file's shape. `design_from_data` reads it back.

        Its `format` is the written one, so that an edit which is taken back leaves no trace.
        """
        data = copy.deepcopy(self._data)
        for grid in self.maps:
            data["maps"][grid.name]["grid"] = grid.text
        changes = dict(self._changes)
        for name, (*tables, last) in self._shorthand:
            changes.pop(name, None)
            value_at(data, tables)[last] = self.rules[name]
        for name, value in changes.items():
            set_rule(data.setdefault("rules", {}), name, value)
        return data


class _RuleValues(dict[str, Value]):
    """These are a design's rules. A number that its thing does not use is not listed, but can be looked up."""

    unlisted: dict[str, Value]

    def __missing__(self, name: str) -> Value:
        return self.unlisted[name]


def _require_text(what: str, given: object) -> None:
    if not isinstance(given, str):
        raise InputError(f"{what} must be text, not {shown(given)}.")
