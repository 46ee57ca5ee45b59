"""This module draws boards as plain SVG.

It uses no filters, style sheets or outside files, so that browsers and PDFs draw them alike.
"""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from html import escape

from engine.common.grid import Cell, Map, column_name
from workbench.model.legend import CELL, Symbol, symbols_on, without_backdrops
from workbench.model.text import xml_safe
from workbench.views.board.markings import marking_symbols
from workbench.views.board.tiles import draw_cells, icon_definitions, icon_id

#: The room for row numbers and column letters: a labelled map's first cell starts this far right and down.
LABEL_MARGIN = 26

PAPER = "#fbf6e8"
INK = "#33291f"
FAINT_INK = "#6b5f4d"
_FONTS = "'Trebuchet MS', 'Segoe UI', 'DejaVu Sans', sans-serif"
_PADDING = 14
_GAP = 12
_TITLE_SIZE, _TITLE_HEIGHT = 28, 42
_NAME_SIZE, _NAME_HEIGHT = 18, 26
_KEY_SIZE = 17
_KEY_ROW = CELL + 8
_MIN_WIDTH = 12 * CELL


@dataclass(frozen=True)
class Drawing:
    """A `Drawing` is a part of a picture, with its top left corner at the origin."""

    content: str
    width: int
    height: int

    def at(self, x: int, y: int) -> str:
        """Return the content, moved so that its top left corner is at this point."""
        return f'<g transform="translate({x} {y})">{self.content}</g>'


@dataclass(frozen=True)
class MapArrangement:
    """A `MapArrangement` says where the maps lie in one picture."""

    #: The top left corner of each map's first cell.
    corners: dict[str, tuple[int, int]]
    width: int
    height: int

    def corner(self, cell: Cell) -> tuple[int, int]:
        """Return the top left corner of a cell in the picture."""
        x, y = self.corners[cell.map]
        return x + cell.column * CELL, y + cell.row * CELL

    def middle(self, cell: Cell) -> tuple[int, int]:
        """Return the middle of a cell in the picture."""
        x, y = self.corner(cell)
        return x + CELL // 2, y + CELL // 2


def map_svg(grid: Map, legend: Sequence[Symbol], *, labels: bool = True, muted: bool = False) -> str:
    """Draw one map.

    Without `labels` the picture covers exactly the cells; `muted` pales it, to lie under a heat map.
    """
    drawing = _map(grid, legend, labels=labels, muted=muted)
    margin = _PADDING if labels else 0
    page = Drawing(drawing.content, drawing.width + margin, drawing.height + margin)
    return document(page, used_symbols([grid], legend), f"Map: {grid.name}", paper=labels)


def lay_out(maps: Sequence[Map]) -> MapArrangement:
    """Place the first map at the top left, and the others in columns beside it."""
    main = maps[0]
    corners = {main.name: (LABEL_MARGIN, LABEL_MARGIN)}
    right, bottom = LABEL_MARGIN + main.width * CELL, LABEL_MARGIN + main.height * CELL
    column_height = max(bottom, 20 * CELL) + CELL * 2
    x, y = right + _GAP, 0
    for world in maps[1:]:
        height = _NAME_HEIGHT + LABEL_MARGIN + world.height * CELL
        if y and y + height > column_height:
            x, y = right + _GAP, 0
        corners[world.name] = (x + LABEL_MARGIN, y + _NAME_HEIGHT + LABEL_MARGIN)
        right, bottom = max(right, x + LABEL_MARGIN + _room(world)), max(bottom, y + height)
        y += height + _GAP // 2
    return MapArrangement(corners, right + _PADDING, bottom + _PADDING)


def sheet_svg(maps: Sequence[Map], legend: Sequence[Symbol]) -> str:
    """Draw the maps alone, as `lay_out` places them."""
    return document(_sheet(maps, legend), used_symbols(maps, legend), "Board", paper=True)


def layer_svg(sheet: MapArrangement, content: str) -> str:
    """Wrap some content as a clear picture to lay over `sheet_svg`."""
    return document(Drawing(content, sheet.width, sheet.height), (), "Overlay", paper=False)


def page_svg(
    maps: Sequence[Map],
    legend: Sequence[Symbol],
    title: str,
    over: str = "",
    notes: Callable[[int], Drawing] | None = None,
) -> str:
    """Draw the maps and a key to their symbols.

    `over` lies on the maps, and `notes`, given a width, stand above the key.
    """
    sheet = _sheet(maps, legend)
    top = _PADDING + (_TITLE_HEIGHT if title else 0)
    parts = [Drawing(sheet.content + over, sheet.width, sheet.height).at(_PADDING, top)]
    left, bottom = _PADDING + LABEL_MARGIN, top + sheet.height - _PADDING
    width = max(sheet.width - _PADDING - LABEL_MARGIN, _MIN_WIDTH)
    used = key_symbols(maps, legend)
    for part in (*([notes(width)] if notes else []), _key(used, width)):
        if part.height:
            parts.append(part.at(left, bottom + 2 * _GAP))
            bottom += 2 * _GAP + part.height
    if title:
        parts.append(_heading(title, left, _PADDING + _TITLE_SIZE, _TITLE_SIZE, width))
    page = Drawing("".join(parts), left + width + 2 * _PADDING, bottom + _PADDING)
    return document(page, list(dict.fromkeys((*used_symbols(maps, legend), *used))), title or "Board", paper=True)


def document(page: Drawing, symbols: Sequence[Symbol], title: str, *, paper: bool) -> str:
    """Wrap a drawing as a whole SVG file, with the icons of these symbols, on paper or on a clear ground."""
    size = f'width="{page.width}" height="{page.height}"'
    background = f'<rect {size} rx="12" fill="{PAPER}"/>' if paper else ""
    # Bare cells must stretch with the axes that they lie under.
    stretch = "" if paper else ' preserveAspectRatio="none"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {page.width} {page.height}"{stretch} '
        f'role="img" font-family="{_FONTS}" fill="{INK}"><title>{svg_text(title)}</title>'
        f"<defs>{icon_definitions(symbols)}</defs>{background}{page.content}</svg>"
    )


def used_symbols(maps: Sequence[Map], legend: Sequence[Symbol]) -> list[Symbol]:
    """Return the symbols of the legend that appear on these maps, and then those of any links and goals."""
    chars = {char for grid in maps for row in grid.rows for char in row}
    return [symbol for symbol in legend if symbol.char in chars] + marking_symbols(maps, legend)


def key_symbols(maps: Sequence[Map], legend: Sequence[Symbol]) -> list[Symbol]:
    """Return what a key to these maps shows: each symbol as it is first met, and again in any other shape.

    So a dungeon's walls stand beside the main map's mountains, but snowy mountains do not.
    """
    found: dict[tuple[int, str], Symbol] = {}
    for grid in maps:
        text = grid.text
        for place, symbol in enumerate(symbols_on(grid.name, legend)):
            if symbol.char in text:
                found.setdefault((place, re.sub("#[0-9a-f]{6}", "", symbol.icon)), symbol)
    return [found[key] for key in sorted(found, key=lambda key: key[0])] + marking_symbols(maps, legend)


def _map(grid: Map, legend: Sequence[Symbol], *, labels: bool = True, muted: bool = False) -> Drawing:
    width, height = grid.width * CELL, grid.height * CELL
    size = f'width="{width}" height="{height}"'
    veil = f'<rect {size} fill="#fff" fill-opacity=".55"/>' if muted else ""
    cells = Drawing(draw_cells(grid, without_backdrops(legend) if muted else legend) + veil, width, height)
    if not labels:
        return cells
    frame = f'<rect {size} rx="2" fill="none" stroke="{FAINT_INK}" stroke-width="2"/>'
    letters = (f'<text x="{x * CELL + CELL // 2}" y="-7">{column_name(x)}</text>' for x in range(grid.width))
    numbers = (f'<text x="-14" y="{y * CELL + CELL // 2 + 5}">{y + 1}</text>' for y in range(grid.height))
    names = f'<g font-size="15" text-anchor="middle" fill="{FAINT_INK}">{"".join((*letters, *numbers))}</g>'
    labelled = Drawing(cells.content + frame + names, width, height)
    return Drawing(labelled.at(LABEL_MARGIN, LABEL_MARGIN), width + LABEL_MARGIN, height + LABEL_MARGIN)


def _sheet(maps: Sequence[Map], legend: Sequence[Symbol]) -> Drawing:
    sheet = lay_out(maps)
    parts = []
    for grid in maps:
        x, y = sheet.corners[grid.name]
        parts.append(_map(grid, legend).at(x - LABEL_MARGIN, y - LABEL_MARGIN))
        if grid is not maps[0]:
            parts.append(_heading(grid.name, x, y - LABEL_MARGIN - 2, _NAME_SIZE, _room(grid)))
    return Drawing("".join(parts), sheet.width, sheet.height)


def _room(world: Map) -> int:
    return max(world.width, 6) * CELL


def _key(symbols: Sequence[Symbol], width: int) -> Drawing:
    entry_width = CELL + 2 * _GAP + max(text_width(symbol.name, _KEY_SIZE) for symbol in symbols)
    columns = max(1, width // entry_width)
    entries = []
    for index, symbol in enumerate(symbols):
        row, column = divmod(index, columns)
        entry = (
            f"<title>{svg_text(symbol.help)}</title>"
            f'<rect width="{CELL}" height="{CELL}" rx="5" fill="{symbol.ground}" stroke="#cfc5aa"/>'
            f'<use href="#{icon_id(symbol)}"/>'
            f'<text x="{CELL + 8}" y="{CELL // 2 + 6}" font-size="{_KEY_SIZE}">{svg_text(symbol.name)}</text>'
        )
        entries.append(Drawing(entry, entry_width, CELL).at(column * (width // columns), row * _KEY_ROW))
    return Drawing("".join(entries), width, -(-len(symbols) // columns) * _KEY_ROW)


def _heading(text: str, x: int, y: int, size: int, room: int) -> str:
    """Draw bold text, cut short if it would overrun its room."""
    if text_width(text, size) > room:
        text = text[: room // size * 2]
        while text_width(text + "…", size) > room:
            text = text[:-1]
        text += "…"
    return f'<text x="{x}" y="{y}" font-size="{size}" font-weight="bold">{svg_text(text)}</text>'


def text_width(text: str, size: int) -> int:
    """Estimate how wide some text is, since the reader's font is not known."""
    ems = (1.0 if unicodedata.east_asian_width(char) in "WF" else 0.85 if char.isupper() else 0.64 for char in text)
    return round(sum(ems) * size)


def svg_text(text: str) -> str:
    """Escape a designer's text, so that it stays text inside an SVG element."""
    return escape(xml_safe(text))
