"""This module draws one map's cells: patches of ground with rounded corners, and an icon on each cell or place."""

import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from engine.common.grid import Cell, Map, patches
from workbench.model.legend import CELL, Symbol, symbols_on
from workbench.views.board.markings import draw_markings, draw_railway
from workbench.views.board.own_pictures import backdrop_svg, drawings_of

_CORNER_RADIUS = 9
_OPACITY_OVER_A_PICTURE = 0.75
_LINES = ('stroke="#3c4a1e" stroke-opacity=".17"',)
#: A light line and a dark one, as a picture may be either.
_LINES_OVER_A_PICTURE = (
    'stroke="#fff" stroke-opacity=".3" stroke-width="1.6"',
    'stroke="#000" stroke-opacity=".3" stroke-width=".7"',
)
_Point = tuple[int, int]


def tile_id(symbol: Symbol, variant: int = 0) -> str:
    """Return the id of a whole cell, ground and icon, in `tile_definitions`.

    Ids are shared by all the pictures in a page, and two games may draw one character differently. So the id depends on
    the art as well.
    """
    art = zlib.crc32("".join((symbol.ground, *drawings_of(symbol))).encode())
    return f"t{ord(symbol.char)}-{art % 0x10000:x}" + (f"-{variant}" if variant else "")


def icon_id(symbol: Symbol, variant: int = 0) -> str:
    """Return the id of an icon without its ground."""
    return f"{tile_id(symbol, variant)}i"


def tile_definitions(legend: Sequence[Symbol]) -> str:
    """Return the content of a `<defs>` element: each symbol's tile and icons, `CELL` units square, at the origin."""
    tiles = (
        f'<g id="{tile_id(symbol)}"><rect width="{CELL}" height="{CELL}" fill="{symbol.ground}"/>'
        f'<use href="#{icon_id(symbol)}"/></g>'
        for symbol in legend
    )
    return icon_definitions(legend) + "".join(tiles)


def icon_definitions(legend: Sequence[Symbol]) -> str:
    """Return the content of a `<defs>` element with each symbol's icons, but no ground."""
    return "".join(
        f'<g id="{icon_id(symbol, variant)}" stroke-linecap="round" stroke-linejoin="round">{art}</g>'
        for symbol in legend
        for variant, art in enumerate(drawings_of(symbol))
        if art or not variant
    )


def draw_cells(grid: Map, legend: Sequence[Symbol], backdrop: str | None = None) -> str:
    """Draw a map with its top left corner at the origin. It needs the `icon_definitions` of its symbols.

    `backdrop` is drawn in place of the designer's picture of the map, whose own size is for a screen.
    """
    backdrop = backdrop_svg(grid, legend) if backdrop is None else backdrop
    width, height = grid.width * CELL, grid.height * CELL
    symbols = symbols_on(grid.name, legend)
    by_char = {symbol.char: symbol for symbol in symbols}
    by_colour: dict[str, set[_Point]] = defaultdict(set)
    cells_of: dict[str, list[Cell]] = defaultdict(list)
    for cell in grid.cells():
        symbol = by_char[grid.rows[cell.row][cell.column]]
        by_colour[symbol.ground].add((cell.column, cell.row))
        cells_of[symbol.char].append(cell)

    in_own_look = icon_definitions([by_char[char] for char in cells_of if by_char[char] not in legend])
    parts = [f"<defs>{in_own_look}</defs>"] if in_own_look else []
    parts.append(f'<rect width="{width}" height="{height}" fill="{symbols[0].ground}"/>{backdrop}')
    tint = f' fill-opacity="{_OPACITY_OVER_A_PICTURE}"' if backdrop else ""
    parts += (
        f'<path d="{_outline(points, grid)}" fill="{colour}"{tint}/>'
        for colour, points in by_colour.items()
        if colour != symbols[0].ground
    )
    lines = [f"M{x} 0V{height}" for x in range(CELL, width, CELL)]
    lines += [f"M0 {y}H{width}" for y in range(CELL, height, CELL)]
    strokes = _LINES_OVER_A_PICTURE if backdrop else _LINES
    parts += (f'<path d="{"".join(lines)}" fill="none" {stroke}/>' for stroke in strokes)
    parts.append(draw_railway(grid, legend))
    for char, cells in cells_of.items():
        symbol = by_char[char]
        if symbol.place:
            parts += (_place(symbol, patch) for patch in patches(cells))
        elif not (backdrop and symbol is symbols[0]):
            ids = [art and icon_id(symbol, variant) for variant, art in enumerate(drawings_of(symbol))]
            parts += (_icon(symbol, ids, cell, grid) for cell in cells)
    return "".join(parts) + draw_markings(grid, legend)


def _icon(symbol: Symbol, ids: Sequence[str], cell: Cell, grid: Map) -> str:
    """Draw on a cell one of the icons with these ids, where "" is a bare cell."""
    if not (chosen := ids[zlib.crc32(str(cell[1:]).encode()) // 7 % len(ids)]):
        return ""
    x, y = cell.column * CELL, cell.row * CELL
    turn = ""
    if symbol.crosses and runs_downwards(symbol, cell, grid):
        turn = f' transform="rotate(90 {x + CELL // 2} {y + CELL // 2})"'
    return f'<use href="#{chosen}" x="{x}" y="{y}"{turn}/>'


def runs_downwards(symbol: Symbol, cell: Cell, grid: Map) -> bool:
    """Say whether more of what a bridge crosses lies to its left and right than above and below."""

    def crossed(right: int, down: int) -> bool:
        # Look past the other cells of a long or wide bridge.
        column, row = cell.column, cell.row
        while grid.contains(column, row) and grid.rows[row][column] == symbol.char:
            column, row = column + right, row + down
        return not grid.contains(column, row) or grid.rows[row][column] in symbol.crosses

    return crossed(-1, 0) + crossed(1, 0) > crossed(0, -1) + crossed(0, 1)


def _place(symbol: Symbol, patch: list[Cell]) -> str:
    """Draw one icon on the largest square that fits in the patch, as near its middle as may be."""
    side_ending_at: dict[_Point, int] = {}
    for x, y in sorted((cell.column, cell.row) for cell in patch):
        before = ((x - 1, y), (x, y - 1), (x - 1, y - 1))
        side_ending_at[x, y] = 1 + min(side_ending_at.get(point, 0) for point in before)
    side = max(side_ending_at.values())
    corners = [(x + 1 - side, y + 1 - side) for (x, y), found in side_ending_at.items() if found == side]
    middle_x, middle_y = (sum(values) / len(corners) for values in zip(*corners, strict=True))
    distances = {corner: abs(corner[0] - middle_x) + abs(corner[1] - middle_y) for corner in corners}
    least = min(distances.values())
    nearest = [corner for corner in corners if distances[corner] == least]
    # Between two neighbouring squares, as in a place of 2 by 3 cells, the middle itself fits.
    left, top = (middle_x, middle_y) if len(nearest) == 2 and least == 0.5 else nearest[0]
    return f'<use href="#{icon_id(symbol)}" transform="translate({left * CELL:g} {top * CELL:g}) scale({side})"/>'


def _outline(points: set[_Point], grid: Map) -> str:
    """Return a path round the cells, with its corners rounded except on the map's edge."""
    commands = []
    for corners in _loops(points):
        for index, (x, y) in enumerate(corners):
            radius = _CORNER_RADIUS if 0 < x < grid.width and 0 < y < grid.height else 0
            start, end = (
                f"{x * CELL + radius * _sign(other_x - x)} {y * CELL + radius * _sign(other_y - y)}"
                for other_x, other_y in (corners[index - 1], corners[(index + 1) % len(corners)])
            )
            commands.append(("L" if index else "M") + start + (f"Q{x * CELL} {y * CELL} {end}" if radius else ""))
        commands.append("Z")
    return "".join(commands)


def _loops(points: set[_Point]) -> Iterator[list[_Point]]:
    """Yield the corners of each border of the cells: clockwise round a patch, and the other way round a hole."""
    edges: dict[tuple[_Point, _Point], None] = {}
    for x, y in sorted(points):
        square = ((x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y))
        for start, end in pairwise(square):
            right, down = end[0] - start[0], end[1] - start[1]
            if (x + down, y - right) not in points:
                edges[start, (right, down)] = None
    traced = set()
    for edge in edges:
        corners = []
        while edge not in traced:
            traced.add(edge)
            (x, y), (right, down) = edge
            end = (x + right, y + down)
            # Turning right first keeps apart two cells that touch only at a corner, as they are in play.
            heading = next(way for way in ((-down, right), (right, down), (down, -right)) if (end, way) in edges)
            if heading != (right, down):
                corners.append(end)
            edge = (end, heading)
        if corners:
            yield corners


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)
