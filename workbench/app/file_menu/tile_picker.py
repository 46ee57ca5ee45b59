"""Lets the designer give each tile of a Tiled map a symbol, and draws the map while some have none."""

import colorsys
from collections.abc import Sequence

import streamlit as st

from engine.grid import MAIN, Map
from workbench.files.maps.tile_symbols import symbol_rows, tiles_used
from workbench.files.maps.tiled import NO_TILE, TileGrid
from workbench.views.board_picture import map_svg
from workbench.views.legend import CELL, Symbol

#: Rarer tiles than these share one choice.
MOST_TILES = 100
_PRIVATE_USE = 0xE000
_UNLISTED = Symbol(chr(_PRIVATE_USE + MOST_TILES), "Other tiles", "", "#dddddd")


def pick_tiles(grid: TileGrid, legend: Sequence[Symbol], key: str) -> dict[int, str]:
    """The symbols chosen so far, by tile ID."""
    names = {symbol.char: f"{symbol.name} ({symbol.char})" for symbol in legend}
    uses = tiles_used(grid)
    chosen = {}
    with st.container(height=230 if len(uses) > 3 else "content", border=True):
        for use in uses[:MOST_TILES]:
            is_empty = use.tile == NO_TILE
            chosen[use.tile] = st.selectbox(
                f"**{'No tile' if is_empty else f'Tile {use.tile}'}**: {use}",
                names,
                index=0 if is_empty else None,
                format_func=names.__getitem__,
                placeholder="Choose a symbol",
                key=f"{key}-tile-{use.tile}",
            )
    rest = st.selectbox(
        "All other tiles", names, None, names.__getitem__, key=f"{key}-rest", placeholder="Choose a symbol"
    )
    return {use.tile: symbol for use in uses if (symbol := chosen.get(use.tile) or rest)}


def unfinished_svg(grid: TileGrid, chosen: dict[int, str], legend: Sequence[Symbol]) -> str:
    """Tiles without a symbol show their ID, since their own pictures are in files that we never open."""
    tiles = [use.tile for use in tiles_used(grid)]
    stand_ins = {tile: _stand_in(tile, rank) for rank, tile in enumerate(tiles[:MOST_TILES])}
    chars = {tile: chosen.get(tile) or stand_ins.get(tile, _UNLISTED).char for tile in tiles}
    return map_svg(Map(MAIN, symbol_rows(grid, chars)), [*legend, *stand_ins.values(), _UNLISTED])


def _stand_in(tile: int, rank: int) -> Symbol:
    golden_turn = rank * 0.382 % 1
    colour = "#" + "".join(f"{round(255 * part):02x}" for part in colorsys.hls_to_rgb(golden_turn, 0.84, 0.55))
    size = min(18, 48 // len(str(tile)))
    label = f'<text x="{CELL // 2}" y="{CELL // 2 + size // 3}" font-size="{size}" text-anchor="middle">{tile}</text>'
    return Symbol(chr(_PRIVATE_USE + rank), f"Tile {tile}", "", colour, label)
