"""Gives each tile of a Tiled map its symbol."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from engine.grid import MAIN, Cell
from workbench.errors import InputError
from workbench.files.keys import shown
from workbench.files.maps.symbols import Symbols
from workbench.files.maps.tiled import NO_TILE, TileGrid

_EXAMPLE = '--tiles "30=.,46=#,1-8=~,*=."'
_ENTRY = re.compile(r"[\s,;]*+(?:\*|([0-9]{1,9})(?:\s*-\s*([0-9]{1,9}))?)\s*=\s*(\S)(?=[\s,;]|$)")
_MOST_LISTED = 60


class TileUse(NamedTuple):
    tile: int
    count_of_cells: int
    first_cell: Cell

    def __str__(self) -> str:
        cells = f"{self.count_of_cells:,} cells, such as " if self.count_of_cells > 1 else "at "
        return f"{cells}{self.first_cell}"


def tiles_used(grid: TileGrid) -> list[TileUse]:
    """The commonest first. Cells without a tile count as `NO_TILE`."""
    cells = [tile for row in grid.rows for tile in row]
    first = {tile: divmod(index, len(grid.rows[0])) for index, tile in reversed(list(enumerate(cells)))}
    return [TileUse(tile, count, Cell(MAIN, *first[tile][::-1])) for tile, count in Counter(cells).most_common()]


def choose_symbols(grid: TileGrid, text: str, symbols: Symbols) -> tuple[dict[int, str], list[str]]:
    """The symbol that `text` gives to every tile in use, and notes on that."""
    uses = tiles_used(grid)
    in_use = [use.tile for use in uses]
    chosen: dict[int, str] = {}
    rest, notes = None, []
    for ids, symbol in _entries(text, symbols):
        if ids is None:
            if rest not in (None, symbol):
                raise InputError("--tiles gives * two symbols. Keep one.")
            rest = symbol
            continue
        tiles = [tile for tile in in_use if tile in ids]
        if not tiles:
            named = f"{ids[0]}" if len(ids) == 1 else f"{ids[0]}-{ids[-1]}"
            notes.append(f"No cell shows tile {named}. A global ID is Tiled's own ID plus the tile set's firstgid.")
        for tile in tiles:
            if chosen.setdefault(tile, symbol) != symbol:
                raise InputError(f"--tiles gives tile {tile} two symbols, {chosen[tile]} and {symbol}. Keep one.")
    if NO_TILE in in_use and NO_TILE not in chosen:
        chosen[NO_TILE] = symbols.ground
        notes.append(f"Cells without a tile became ground. For another symbol, add {NO_TILE}=SYMBOL to --tiles.")
    missing = [use for use in uses if use.tile not in chosen]
    if rest is None and missing:
        listed = "".join(f"\n  tile {use.tile}: {use}" for use in missing[:_MOST_LISTED])
        more = f"\n  and {len(missing) - _MOST_LISTED:,} more" if len(missing) > _MOST_LISTED else ""
        raise InputError(
            f"These tiles have no symbol yet:{listed}{more}\n"
            f"Give each one, as in {_EXAMPLE}, where * stands for the rest. The symbols are: {symbols.listed}."
        )
    return {tile: chosen.get(tile, rest or symbols.ground) for tile in in_use}, notes


def symbol_rows(grid: TileGrid, chosen: Mapping[int, str]) -> tuple[str, ...]:
    return tuple("".join(chosen[tile] for tile in row) for row in grid.rows)


def _entries(text: str, symbols: Symbols) -> list[tuple[range | None, str]]:
    # Some shells pass quotes on, and documents curl them.
    text = text.strip().strip("\"'“”‘’«»")
    entries: list[tuple[range | None, str]] = []
    position = 0
    while found := _ENTRY.match(text, position):
        first, last, symbol = found.groups()
        if symbol not in symbols:
            raise InputError(f"{shown(symbol)} in --tiles is not a map symbol. Use one of: {symbols.listed}.")
        ends = sorted((int(first), int(last or first))) if first else None
        entries.append((range(ends[0], ends[1] + 1) if ends else None, symbols[symbol]))
        position = found.end()
    if unread := text[position:].strip(" ,;\n\t"):
        raise InputError(f"--tiles cannot be read from {shown(unread)} on. Write ID=SYMBOL, as in {_EXAMPLE}.")
    return entries
