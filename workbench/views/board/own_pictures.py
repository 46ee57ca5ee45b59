"""This module draws a designer's own pictures on the board. One that cannot be drawn leaves the standard look."""

import math
from collections.abc import Sequence

from engine.common.grid import Map
from workbench.model.legend import CELL, Symbol, symbols_on

#: A place has one picture, usually over this many cells each way.
_CELLS_A_PLACE = 2
#: The maps' pictures go to the browser with every stroke, so together they have at most one square of this side.
_SCREEN_PIXELS_A_CELL, _MOST_SCREEN_PIXELS = 48, 1200
#: A picture hides the grid, by which players count cells.
_EDGE = '<path d="M.3 .3H31.7V31.7H.3Z" fill="none" stroke="#555" stroke-opacity=".55" stroke-width=".6"/>'
_WAYS = ("east", "south", "west", "north")


def drawings_of(symbol: Symbol) -> tuple[str, ...]:
    """Return the shapes that are drawn on a symbol's ground: its picture, or else its icon and the icon's variants."""
    side = symbol.picture_pixels * (_CELLS_A_PLACE if symbol.place else 1)
    if not symbol.picture or not (uri := symbol.picture.drawn(side, side).uri):
        return (symbol.icon, *symbol.variants)
    arrow = symbol.exit and (
        f'<path transform="rotate({90 * _WAYS.index(symbol.exit)} 16 16)" d="M24.5 10.5 31 16 24.5 21.5Z" '
        'fill="#33291f" stroke="#ffffff"/>'
    )
    return (image_svg(uri, 0, 0, 1, 1) + ("" if symbol.place else _EDGE) + arrow,)


def backdrop_uri(grid: Map, legend: Sequence[Symbol], pixels_a_cell: int, most_pixels: int) -> str:
    """Return the designer's picture of a whole map, with at most so many pixels on its longer side, or ""."""
    picture = next((each for each in legend[0].backdrops if each.id == grid.name), None)
    cell = min(pixels_a_cell, most_pixels // max(grid.width, grid.height))
    ground = symbols_on(grid.name, legend)[0].ground
    return picture.drawn(cell * grid.width, cell * grid.height, ground).uri if picture else ""


def backdrop_svg(grid: Map, legend: Sequence[Symbol]) -> str:
    """Draw the designer's picture of a whole map for a screen, if there is one."""
    most = round(_MOST_SCREEN_PIXELS / math.sqrt(len(legend[0].backdrops) or 1))
    uri = backdrop_uri(grid, legend, _SCREEN_PIXELS_A_CELL, most)
    return uri and image_svg(uri, 0, 0, grid.width, grid.height)


def image_svg(uri: str, left: int, top: int, columns: int, rows: int) -> str:
    """Draw a picture over some cells."""
    return (
        f'<image x="{left * CELL}" y="{top * CELL}" width="{columns * CELL}" height="{rows * CELL}" '
        f'preserveAspectRatio="none" href="{uri}"/>'
    )
