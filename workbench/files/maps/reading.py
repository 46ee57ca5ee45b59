"""This module reads a map file of any kind that can be imported: first into marks, and then into a game's symbols."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import PurePath

from engine.common.grid import Map
from workbench.files.maps.marks import COLOUR, Area, Marks
from workbench.files.maps.sheet import Sheet
from workbench.files.maps.symbols import Symbols
from workbench.files.maps.text_cells import split_cells
from workbench.files.maps.tile_symbols import GivenSymbols, choose_symbols, missing_symbols, plain_meanings, symbol_map
from workbench.files.maps.tiled import TiledMap
from workbench.files.text import decode_text
from workbench.model.design import GAMES
from workbench.model.errors import InputError
from workbench.model.keyed_errors import shown

TEXT_SUFFIXES = (".csv", ".tsv", ".txt")
WORKBOOK_SUFFIXES = (".xlsx",)
TILED_SUFFIXES = (".tmx", ".tmj", ".json", ".xml")
SUFFIXES = TEXT_SUFFIXES + WORKBOOK_SUFFIXES + TILED_SUFFIXES


@dataclass(frozen=True)
class ImportedMap:
    """An `ImportedMap` is a map in a game's symbols, with notes on how it was read."""

    grid: Map
    #: What was left out or decided on the way.
    notes: tuple[str, ...]


def read_map(
    content: bytes,
    source: str,
    game_name: str,
    *,
    tiles: str | Mapping[str, str] | None = None,
    cells: str | None = None,
    sheet: str | None = None,
    layers: Sequence[str] | None = None,
) -> ImportedMap:
    """Return the map in a file's content. The ending of the name `source` tells the kind of file."""
    if game_name not in GAMES:
        raise InputError(f"There is no game called {shown(game_name)}. Choose one of: {', '.join(GAMES)}.")
    symbols = Symbols(GAMES[game_name].standard_legend)
    with _naming(source):
        given = GivenSymbols.parse(tiles or "", symbols)
    file = open_map(content, source, game_name, named=given.named, sheet=sheet, layers=layers)
    with _naming(source):
        marks = read_marks(file, game_name, cells)
        chosen, notes = choose_symbols(marks, given, symbols)
        if missing := [mark for mark in marks.uses() if mark not in chosen]:
            other = fitting_game(marks, game_name)
            hint = f" If the map is for {GAMES[other].title}, add --game {other}." if other != game_name else ""
            raise InputError(missing_symbols(marks, missing, symbols) + hint)
    return ImportedMap(symbol_map(marks, chosen), (*marks.notes, *notes))


def open_map(
    content: bytes,
    source: str,
    game_name: str,
    *,
    named: Collection[str] = (),
    sheet: str | None = None,
    layers: Sequence[str] | None = None,
) -> Sheet | TiledMap:
    """Open a file's content as a sheet or a Tiled map. `named` are the marks that the designer gave a symbol."""
    suffix = PurePath(source).suffix.lower()
    if suffix not in SUFFIXES:
        raise InputError(
            f"{source} is not a kind of file that can be imported. "
            "Save it as a grid (.csv, .txt, .xlsx) or a Tiled map (.tmx, .tmj, .json)."
        )
    for flag, value, suffixes, kind in (
        ("--layers", layers, TILED_SUFFIXES, "Tiled maps"),
        ("--sheet", sheet, WORKBOOK_SUFFIXES, ".xlsx workbooks"),
    ):
        if value and suffix not in suffixes:
            raise InputError(f"{flag} is only for {kind}, and {source} is not one. Leave it out.")
    symbols = Symbols(GAMES[game_name].standard_legend)
    text = None if suffix in WORKBOOK_SUFFIXES else decode_text(content, source)
    with _naming(source):
        if text is None:
            from workbench.files.maps.workbook import read_workbook  # openpyxl is slow to load.

            return read_workbook(content, sheet, symbols)
        return TiledMap(text, layers) if suffix in TILED_SUFFIXES else Sheet(split_cells(text, symbols, named), symbols)


def read_marks(file: Sheet | TiledMap, game_name: str, cells: str | None) -> Marks:
    """Return the marks in the area `cells`, or without one, those of the map that is found in the file."""
    return file.marks(Area.parse(cells) if cells else None, GAMES[game_name].max_map_side)


def fitting_game(marks: Marks, preferred: str) -> str:
    """Return the game whose symbols the map is written in. If that is none or several, it is `preferred`."""
    texts = {mark for mark in marks.uses() if not COLOUR.fullmatch(mark)}
    fitting = (
        name
        for name in (preferred, *GAMES)
        if texts <= plain_meanings(marks, Symbols(GAMES[name].standard_legend)).keys()
    )
    return next(fitting, preferred)


@contextmanager
def _naming(source: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        error.args = (f"{source}: {error}",)
        raise
