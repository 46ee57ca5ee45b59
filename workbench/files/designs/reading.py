"""This module reads design files. Whatever can be held opens, however unfinished; `Design.problems` judges it."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path, PurePath
from typing import Any

from pydantic import Field

from engine.common.grid import MAIN, Map
from engine.common.parameters import Parameter
from workbench.files.designs.builtin import builtin_names, builtin_path
from workbench.files.designs.grid_text import read_grid
from workbench.files.designs.looks import Looks
from workbench.files.designs.own_words import MapWordsTable, NameOrBlank, OwnWordsTable, read_own_words
from workbench.files.designs.picture_keys import PicturedTable, read_pictures
from workbench.files.designs.place_names import idle_names, read_names
from workbench.files.designs.table_schema import MAX_NAME_LENGTH, Name, TableSchema, UnknownKey, read_table
from workbench.files.designs.unknown_keys import belongs_at_top, slips_in
from workbench.files.pictures.album import NO_ALBUM, Album, album_beside, with_album
from workbench.files.pictures.zips import is_zip, open_zip, read_zip
from workbench.files.text import decode_text, read_text
from workbench.files.toml.parsing import TomlText
from workbench.files.toml.written_tables import as_read, in_place_of, without_leaves
from workbench.model.design import FORMAT, GAMES, MAX_ENTRIES, MAX_NOTES_LENGTH, NEWEST_FORMAT, Design, Game
from workbench.model.errors import InputError, Problem, did_you_mean
from workbench.model.keyed_errors import KeyedError, KeyPath, is_own, leaves, refuse_misspelt, shown, value_at
from workbench.model.legend import Symbol
from workbench.model.pictures import BACKS, MAPS, SYMBOLS
from workbench.model.rule_values import read_rules, rule_spellings, whole_number
from workbench.model.spellings import keyword
from workbench.model.text import folded

_MAX_WARNINGS = 20
_MAX_FLAWS = 200


class _MapTable(PicturedTable, MapWordsTable):
    grid: str


class _ScriptTable(TableSchema):
    text: str


class _File(OwnWordsTable):
    """This schema has the keys that every game shares."""

    format: Any
    game: str
    name: NameOrBlank = None
    notes: str = ""
    rules: dict[str, Any] = Field(default_factory=dict)
    maps: dict[str, _MapTable]
    names: dict[str, Name] = Field(default_factory=dict)
    scripts: dict[str, _ScriptTable] = Field(default_factory=dict)
    backs: dict[str, PicturedTable] = Field(default_factory=dict)
    symbols: dict[str, PicturedTable] = Field(default_factory=dict)


def load_design(design: str | os.PathLike[str]) -> Design:
    """Open a design file or its zip, or a built-in design by its name. A file called `ooo` is reached as `./ooo`."""
    if isinstance(design, str):
        if builtin := builtin_path(design):
            return parse_design(builtin.read_text(encoding="utf-8"), builtin.stem)
        if not design or (design == PurePath(design).stem and not os.path.lexists(design)):
            raise InputError(_no_such_design(design))
    path = Path(design)
    if is_zip(path):
        content, album = open_zip(read_zip(path), str(design))
        return parse_design(content, str(design), album)
    return parse_design(read_text(path), str(design), album_beside(path))


def parse_design(content: str | bytes, source: str, album: Album = NO_ALBUM) -> Design:
    """Return the design in a file's content, with its pictures from `album`. Messages call it `source`."""
    toml = TomlText(decode_text(content, source), source)
    return with_album(replace(_placing_errors(as_read(toml.parse(), from_text=True), toml), text=toml.text), album)


def design_from_data(data: Mapping[str, Any], source: str, text: str = "", album: Album = NO_ALBUM) -> Design:
    """Make a design from what `Design.data` gives. `text` is the TOML that it came from, kept for saving."""
    return with_album(replace(_placing_errors(as_read(data, from_text=False), TomlText("", source)), text=text), album)


def _no_such_design(name: str) -> str:
    nearby = [*builtin_names(), *(path.name for path in Path().glob("*.toml"))]
    hint = f' Did you mean "{name}.toml"?' if f"{name}.toml" in nearby else did_you_mean(name, nearby)
    return (
        f"There is no design called {shown(name)}.{hint} "
        f"Give the path of a design file, or the name of a built-in design: {', '.join(builtin_names())}."
    )


def _placing_errors(data: dict[str, Any], toml: TomlText) -> Design:
    try:
        return _read(data, toml)
    except KeyedError as error:
        raise InputError(f"{toml.place(error.path, error.text_line)}: {error}") from None


def _read(data: dict[str, Any], toml: TomlText) -> Design:
    for key in data:
        refuse_misspelt((key,), {"format", "game", "maps"} - set(data))
    _require_format(data)
    _refuse_long_tables(data)
    game = _game_of(data)
    if not data.get("maps"):
        raise KeyedError(f'The file has no map. Add a [maps.{MAIN}] heading, and under it grid = """...""".', ("maps",))
    _refuse_strays_among_names(data, game)
    names = data.get("names", {})
    if isinstance(names, dict):
        names = {key: name for key, name in names.items() if not is_own((key,))}
    file = read_table(_File, data | {"names": names}, forgiving=False)
    if len(file.notes) > MAX_NOTES_LENGTH:
        raise KeyedError(f"notes has {len(file.notes):,} characters. Shorten it to {MAX_NOTES_LENGTH:,}.", ("notes",))
    tables = {key: data[key] for key in (*game.keys, *game.also_reads) if key in data}
    maps = _read_maps(file.maps, (*game.standard_legend, *game.own_symbols(tables)))
    shorthand = {path: value_at(data, path) for path in game.rules_among(tables)}
    parts = game.read_parts(without_leaves(tables, shorthand), maps)
    parameters = game.parameters_of(parts)
    unknown = [key for key in file.unknown_keys() if key.path[0] not in game.keys] + list(parts.unknown_keys)
    values: dict[KeyPath, Any] = dict([*leaves({"rules": file.rules}), *shorthand.items()])
    rules = _rule_names(values, parameters)
    others = {path: value for path, value in values.items() if path not in rules}
    unknown += [UnknownKey(path, value, ()) for path, value in others.items() if not is_own(path)]

    def fits(key: str, value: Any) -> bool:
        try:
            return not game.read_parts({key: value}, maps).unknown_keys
        except KeyedError:
            return False

    slips = slips_in(unknown, data, game, parameters, toml, fits)
    unknown_rules = _nested({path: value for path, value in others.items() if path not in shorthand})
    kept = in_place_of(data, {key: value for key, value in data.items() if key != "rules"} | unknown_rules)
    kept["maps"] = {MAIN if folded(name) == MAIN else name: table for name, table in data["maps"].items()}
    looks = getattr(parts, "looks", Looks())
    pictured: dict[str, Mapping[str, PicturedTable]] = {MAPS: file.maps, BACKS: file.backs, SYMBOLS: file.symbols}
    pictures = read_pictures(game.standard_legend, looks.pictures, looks.decks, pictured)
    design = Design(
        game_name=game.name,
        name=file.name or PurePath(toml.source).stem,
        maps=maps,
        parts=parts,
        _changes=(),
        _scripts=tuple((name, script.text) for name, script in file.scripts.items()),
        _names=read_names(file.names, maps),
        _data=kept,
        source=toml.source,
        slips=slips,
        _unknown=tuple(sorted(slip.identity for slip in slips)),
        notes=file.notes.strip(),
        own_words=read_own_words(file, file.maps),
        pictures=pictures,
        _least_format=NEWEST_FORMAT
        if pictures or _has_own_words(file, tables)
        else whole_number(file.format) or FORMAT,
        flaws=tuple(
            Problem("error", f"{toml.place(flaw.path)}: {flaw.message}", thing=flaw.thing)
            for flaw in islice(game.flaws_of(parts), _MAX_FLAWS)
        ),
        _shorthand=tuple((name, path) for path, name in rules.items() if path in shorthand),
    )
    idle = (Problem("warning", f"{toml.place(('names', key))}: {why}") for key, why in idle_names(file.names, design))
    design = replace(design, ignored=tuple(islice(idle, _MAX_WARNINGS)))
    return design.with_rules(_read_rules({path: values[path] for path in rules}, parameters))


def _has_own_words(file: _File, tables: Mapping[str, Any]) -> bool:
    """Tell whether a file has words for its players that the first format has no place for."""
    entries = (each for value in tables.values() if isinstance(value, list) for each in value)
    return (
        not file.model_fields_set.isdisjoint(OwnWordsTable.model_fields)
        or any(not table.model_fields_set.isdisjoint(MapWordsTable.model_fields) for table in file.maps.values())
        or any(isinstance(entry, dict) and "for_people" in entry for entry in entries)
    )


def _require_format(data: Mapping[str, Any]) -> None:
    """Check the format before all else, since a newer file may differ in any other way."""
    if "format" not in data:
        raise KeyedError(f"This does not look like a design file, which starts with the line: format = {FORMAT}")
    version = whole_number(data["format"])
    if version is not None and version > NEWEST_FORMAT:
        raise KeyedError(
            f"This design is in format {version}, and this workbench reads up to format {NEWEST_FORMAT}. "
            "Update the workbench to open it.",
            ("format",),
        )
    if version not in (FORMAT, NEWEST_FORMAT):
        raise KeyedError(f"format must be {FORMAT} or {NEWEST_FORMAT}, not {shown(data['format'])}.", ("format",))


def _refuse_long_tables(data: Mapping[str, Any]) -> None:
    for key, value in data.items():
        if isinstance(value, list | dict) and len(value) > MAX_ENTRIES:
            raise KeyedError(f"{shown(key)} has {len(value):,} entries. The most is {MAX_ENTRIES:,}.", (key,))


def _refuse_strays_among_names(data: Mapping[str, Any], game: Game) -> None:
    for key in game.keys:
        if isinstance(data.get("names"), dict) and key in data["names"]:
            raise KeyedError(belongs_at_top(key), ("names", key))


def _game_of(data: Mapping[str, Any]) -> Game:
    name = data.get("game")
    if isinstance(name, str) and folded(name) in GAMES:
        return GAMES[folded(name)]
    cause = "The file does not name its game." if name is None else f"There is no game called {shown(name)}."
    choices = " or ".join(f'game = "{each}"' for each in GAMES)
    raise KeyedError(f"{cause} Write {choices} at the top of the file.", ("game",))


def require_map_name(name: str) -> None:
    """Refuse a name that a map cannot have, such as one with the colon that parts it from a cell."""
    if not 0 < len(name) <= MAX_NAME_LENGTH or ":" in name or name != name.strip() or not name.isprintable():
        raise KeyedError(
            f"A map cannot be called {shown(name)}. Give it a name of 1 to {MAX_NAME_LENGTH} characters, "
            "with no colon, and no space at either end.",
            ("maps", name),
        )


def _read_maps(tables: Mapping[str, _MapTable], legend: Sequence[Symbol]) -> tuple[Map, ...]:
    maps: dict[str, Map] = {}
    for name, table in tables.items():
        key = MAIN if folded(name) == MAIN else name.casefold()
        require_map_name(name)
        if key in maps:
            raise KeyedError(
                f"The maps {shown(maps[key].name)} and {shown(name)} differ only in letter case. Rename one.",
                ("maps", name),
            )
        maps[key] = read_grid(MAIN if key == MAIN else name, table.grid, legend)
    if MAIN not in maps:
        raise KeyedError(f"No map is called {MAIN}. Head the map where play starts with [maps.{MAIN}].", ("maps",))
    return (maps.pop(MAIN), *maps.values())


def _rule_names(paths: Iterable[KeyPath], parameters: Sequence[Parameter]) -> dict[KeyPath, str]:
    """Return the rule that each of these places sets. A place that sets none is left out."""
    names = rule_spellings(parameters)
    written = {path: keyword(".".join(map(str, path))).removeprefix("rules.") for path in paths}
    return {path: names[name] for path, name in written.items() if name in names}


def _nested(values: Mapping[KeyPath, Any]) -> dict[str, Any]:
    tables: dict[Any, Any] = {}
    for (*parents, key), value in values.items():
        table = tables
        for parent in parents:
            table = table.setdefault(parent, {})
        table[key] = value
    return tables


def _read_rules(values: Mapping[KeyPath, Any], parameters: Sequence[Parameter]) -> Mapping[str, Any]:
    tables = _nested(values)
    try:
        rules = read_rules(tables.pop("rules", {}), parameters)
    except KeyedError as error:
        raise KeyedError(str(error), ("rules", *error.path)) from None
    # Read together, so that a rule set in both places is noticed.
    return read_rules({**rules, **tables}, parameters)
