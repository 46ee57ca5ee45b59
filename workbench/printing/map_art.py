"""This module turns the app's own tiles into pictures for paper."""

import re
from collections.abc import Sequence
from dataclasses import replace

from engine.common.grid import Map
from workbench.model.legend import CELL, Symbol, redrawn
from workbench.printing.page_items import WHITE, lightness, paler
from workbench.printing.printed_backdrop import PrintedBackdrop
from workbench.views.board.tiles import draw_cells, icon_definitions, icon_id

_FILL = re.compile(r'fill="(#[0-9a-f]{6})"')
_STROKE = re.compile(r'stroke="(#[0-9a-f]{6})"(?: stroke-width="([\d.]+)")?')
_ICON_ON_A_CELL = re.compile(r'<use href="[^"]*" x="(\d+)" y="(\d+)"[^>]*/>')
_HALO_WIDTH = 6
#: Across a designer's picture of a cell: 300 an inch, at 20 mm.
_PICTURE_PIXELS = 240
#: Stands for the piece of the map's picture that each part gets.
_BACKDROP = "<backdrop/>"


def low_ink_symbol(symbol: Symbol, legend: Sequence[Symbol]) -> Symbol:
    """Return a symbol of this legend in pale colours.

    Plain ground is bare paper, and other ground keeps a tint, since it may be all that marks a zone. The pictures
    of whole maps are left out.
    """
    plain = {legend[0].ground, *(symbols[0].ground for _, symbols in legend[0].markings.worlds)}
    ground = WHITE if symbol.ground in plain else paler(symbol.ground, 0.6 if not symbol.icon else 0.82)
    return replace(
        symbol,
        ground=ground,
        icon=_outlined(symbol.icon),
        variants=tuple(map(_outlined, symbol.variants)),
        backdrops=(),
    )


def _for_paper(symbol: Symbol) -> Symbol:
    return replace(symbol, picture_pixels=_PICTURE_PIXELS)


def _outlined(art: str) -> str:
    def stroke(found: re.Match[str]) -> str:
        # A white line would vanish from a pale ground.
        vanishes = lightness(found[1]) > 0.9 and float(found[2] or 1) < _HALO_WIDTH
        return found[0].replace(found[1], "#555555") if vanishes else found[0]

    return _STROKE.sub(stroke, _FILL.sub(lambda found: f'fill="{paler(found[1], 0.82)}"', art))


def symbol_svg(symbol: Symbol) -> str:
    """Draw one symbol on its ground, for the rulebook's legend."""
    ground = f'<rect x=".3" y=".3" width="31.4" height="31.4" rx="3" fill="{symbol.ground}" stroke="#999" '
    return _document(f'{ground}stroke-width=".6"/><use href="#{icon_id(symbol)}"/>', [symbol], 0, 0, 1, 1)


class MapArt:
    """`MapArt` draws a map once, with ruled cells, so that any part of it can be cut out as a picture."""

    def __init__(self, grid: Map, legend: Sequence[Symbol]) -> None:
        legend = redrawn(legend, _for_paper)
        chars = set("".join(grid.rows))
        # Each part carries the icons that it may need, and a picture is too heavy to carry unused.
        self._legend = [each for each in legend if not each.picture or each.char in chars]
        self._backdrop = PrintedBackdrop(grid, legend)
        lines = [f"M{x * CELL} 0V{grid.height * CELL}" for x in range(grid.width + 1)]
        lines += [f"M0 {y * CELL}H{grid.width * CELL}" for y in range(grid.height + 1)]
        # On paper, players count cells by eye, so the lines are stronger than on the screen.
        ruled = f'<path d="{"".join(lines)}" fill="none" stroke="#333" stroke-opacity=".4" stroke-width=".4"/>'
        cells = draw_cells(grid, legend, _BACKDROP if self._backdrop.is_there else "")
        ground, use, icons = cells.partition("<use")
        self._content = ground + ruled + use + icons

    def window(self, left: float, top: float, width: float, height: float) -> str:
        """Return a part of the map, measured in cells, as an SVG document."""

        def if_inside(icon: re.Match[str]) -> str:
            column, row = int(icon[1]) / CELL, int(icon[2]) / CELL
            return icon[0] if left - 1 < column < left + width and top - 1 < row < top + height else ""

        content = _ICON_ON_A_CELL.sub(if_inside, self._content).replace(
            _BACKDROP, self._backdrop.piece(left, top, width, height)
        )
        return _document(content, self._legend, left, top, width, height)


def _document(content: str, legend: Sequence[Symbol], *window: float) -> str:
    view = " ".join(f"{each * CELL:.4f}" for each in window)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">'
        f"<defs>{icon_definitions(legend)}</defs>{content}</svg>"
    )
