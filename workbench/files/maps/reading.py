"""Reads a map file of any kind that can be imported."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import PurePath

from engine.grid import MAIN, Map
from workbench.design import FORMAT, Design
from workbench.errors import InputError
from workbench.files.design_file import design_from_data
from workbench.files.maps.sheet import Sheet
from workbench.files.maps.symbols import Symbols
from workbench.files.maps.text_table import split_cells
from workbench.files.maps.tile_symbols import choose_symbols, symbol_rows
from workbench.files.maps.tiled import TileGrid, read_tiled
from workbench.files.maps.workbook import read_workbook
from workbench.files.tables import MAX_NAME_LENGTH
from workbench.files.text import decode_text
from workbench.games import game_named
from workbench.views.legend import Symbol

TEXT_SUFFIXES = (".csv", ".tsv", ".txt")
WORKBOOK_SUFFIXES = (".xlsx",)
TILED_SUFFIXES = (".tmx", ".tmj", ".json", ".xml")
SUFFIXES = TEXT_SUFFIXES + WORKBOOK_SUFFIXES + TILED_SUFFIXES


@dataclass(frozen=True)
class ImportedMap:
    grid: Map
    #: What was left out or decided on the way.
    notes: tuple[str, ...]


def is_tiled(source: str) -> bool:
    return PurePath(source).suffix.lower() in TILED_SUFFIXES


def read_map(
    content: bytes,
    source: str,
    legend: Sequence[Symbol],
    *,
    tiles: str | None = None,
    cells: str | None = None,
    sheet: str | None = None,
) -> ImportedMap:
    """The map in a file's content. The ending of the name `source` tells the kind of file."""
    suffix = PurePath(source).suffix.lower()
    if suffix not in SUFFIXES:
        raise InputError(
            f"{source} is not a kind of file that can be imported. "
            "Save it as a grid (.csv, .txt, .xlsx) or a Tiled map (.tmx, .tmj, .json)."
        )
    for flag, value, applies, kind in (
        ("--tiles", tiles, is_tiled(source), "Tiled maps"),
        ("--cells", cells, not is_tiled(source), "grids"),
        ("--sheet", sheet, suffix in WORKBOOK_SUFFIXES, ".xlsx workbooks"),
    ):
        if value and not applies:
            raise InputError(f"{flag} is only for {kind}, and {source} is not one. Leave it out.")

    symbols = Symbols(legend)
    if is_tiled(source):
        grid = read_tile_grid(content, source)
        with _naming(source):
            chosen, notes = choose_symbols(grid, tiles or "", symbols)
        return ImportedMap(Map(MAIN, symbol_rows(grid, chosen)), (*grid.notes, *notes))
    text = None if suffix in WORKBOOK_SUFFIXES else decode_text(content, source)
    with _naming(source):
        rows, notes = read_workbook(content, sheet) if text is None else (split_cells(text, symbols), [])
        table = Sheet(rows, symbols)
        return ImportedMap(Map(MAIN, table.read(cells)), (*table.notes, *notes))


def read_tile_grid(content: bytes, source: str) -> TileGrid:
    text = decode_text(content, source)
    with _naming(source):
        return read_tiled(text)


def design_of_map(grid: Map, game_name: str, source: str) -> Design:
    """A new design with the standard rules, named after the file that its map came from."""
    name = "".join(filter(str.isprintable, PurePath(source).stem))[:MAX_NAME_LENGTH].strip() or "Imported map"
    maps = {MAIN: {"grid": "\n".join(grid.rows)}}
    blank = game_named(game_name).editor().blank
    return design_from_data({"format": FORMAT, "game": game_name, "name": name, "maps": maps, **blank}, source)


@contextmanager
def _naming(source: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        error.args = (f"{source}: {error}",)
        raise
