"""Boards as plain SVG, with no filters, style sheets or outside files, so that browsers and PDFs draw them alike."""

import base64
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape

from engine.grid import Map, column_name
from workbench.views.legend import CELL, Symbol
from workbench.views.tiles import draw_cells, icon_definitions, icon_id, tile_definitions, tile_id

__all__ = ["LABEL_MARGIN", "board_svg", "icon_id", "map_svg", "svg_data_uri", "tile_definitions", "tile_id"]

#: The room for row numbers and column letters: a labelled map's first cell starts this far right and down.
LABEL_MARGIN = 26

_PAPER = "#fbf6e8"
_INK = "#33291f"
_FAINT_INK = "#6b5f4d"
_FONTS = "'Trebuchet MS', 'Segoe UI', 'DejaVu Sans', sans-serif"
_PADDING = 14
_GAP = 12
_TITLE_SIZE, _TITLE_HEIGHT = 28, 42
_NAME_SIZE, _NAME_HEIGHT = 18, 20
_KEY_SIZE = 17
_KEY_ROW = CELL + 8
_MIN_WIDTH = 12 * CELL
_NOT_IN_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class _Drawing:
    """A part of a picture, with its top left corner at the origin."""

    content: str
    width: int
    height: int

    def at(self, x: int, y: int) -> str:
        return f'<g transform="translate({x} {y})">{self.content}</g>'


def map_svg(grid: Map, legend: Sequence[Symbol], *, labels: bool = True, muted: bool = False) -> str:
    """One map. Without `labels` the picture covers exactly the cells; `muted` pales it, to lie under a heat map."""
    drawing = _map(grid, legend, labels=labels, muted=muted)
    margin = _PADDING if labels else 0
    page = _Drawing(drawing.content, drawing.width + margin, drawing.height + margin)
    return _document(page, _used([grid], legend), f"Map: {grid.name}", paper=labels)


def board_svg(maps: Sequence[Map], legend: Sequence[Symbol], title: str = "") -> str:
    """The first map, the others beside it under their names, and a key to the symbols that they use."""
    main = _map(maps[0], legend)
    top = _PADDING + (_TITLE_HEIGHT if title else 0)
    parts = [main.at(_PADDING, top)]
    right, bottom = _PADDING + main.width, top + main.height

    worlds = [_world(grid, legend) for grid in maps[1:]]
    column_height = max(main.height, 20 * CELL) + CELL * 2
    x, y = right + _GAP, top
    for world in worlds:
        if y > top and y + world.height > top + column_height:
            x, y = right + _GAP, top
        parts.append(world.at(x, y))
        right, bottom = max(right, x + world.width), max(bottom, y + world.height)
        y += world.height + _GAP

    left = _PADDING + LABEL_MARGIN
    width = max(right - left, _MIN_WIDTH)
    used = _used(maps, legend)
    key = _key(used, width)
    parts.append(key.at(left, bottom + 2 * _GAP))
    if title:
        parts.append(_heading(title, left, _PADDING + _TITLE_SIZE, _TITLE_SIZE, width))
    page = _Drawing("".join(parts), left + width + 2 * _PADDING, bottom + 2 * _GAP + key.height + _PADDING)
    return _document(page, used, title or "Board", paper=True)


def svg_data_uri(svg: str) -> str:
    """The picture as the source of an `<img>` or of a Plotly image."""
    return "data:image/svg+xml;base64," + base64.b64encode(svg.encode("utf-8")).decode("ascii")


def _document(page: _Drawing, symbols: Sequence[Symbol], title: str, *, paper: bool) -> str:
    size = f'width="{page.width}" height="{page.height}"'
    background = f'<rect {size} rx="12" fill="{_PAPER}"/>' if paper else ""
    # Bare cells must stretch with the axes that they lie under.
    stretch = "" if paper else ' preserveAspectRatio="none"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {page.width} {page.height}"{stretch} '
        f'role="img" font-family="{_FONTS}" fill="{_INK}"><title>{_literal(title)}</title>'
        f"<defs>{icon_definitions(symbols)}</defs>{background}{page.content}</svg>"
    )


def _used(maps: Sequence[Map], legend: Sequence[Symbol]) -> list[Symbol]:
    chars = {char for grid in maps for row in grid.rows for char in row}
    return [symbol for symbol in legend if symbol.char in chars]


def _map(grid: Map, legend: Sequence[Symbol], *, labels: bool = True, muted: bool = False) -> _Drawing:
    width, height = grid.width * CELL, grid.height * CELL
    size = f'width="{width}" height="{height}"'
    veil = f'<rect {size} fill="#fff" fill-opacity=".55"/>' if muted else ""
    cells = _Drawing(draw_cells(grid, legend) + veil, width, height)
    if not labels:
        return cells
    frame = f'<rect {size} rx="2" fill="none" stroke="{_FAINT_INK}" stroke-width="2"/>'
    letters = (f'<text x="{x * CELL + CELL // 2}" y="-7">{column_name(x)}</text>' for x in range(grid.width))
    numbers = (f'<text x="-14" y="{y * CELL + CELL // 2 + 5}">{y + 1}</text>' for y in range(grid.height))
    names = f'<g font-size="15" text-anchor="middle" fill="{_FAINT_INK}">{"".join((*letters, *numbers))}</g>'
    labelled = _Drawing(cells.content + frame + names, width, height)
    return _Drawing(labelled.at(LABEL_MARGIN, LABEL_MARGIN), width + LABEL_MARGIN, height + LABEL_MARGIN)


def _world(grid: Map, legend: Sequence[Symbol]) -> _Drawing:
    drawing = _map(grid, legend)
    room = max(grid.width, 6) * CELL
    name = _heading(grid.name, LABEL_MARGIN, _NAME_SIZE, _NAME_SIZE, room)
    return _Drawing(name + drawing.at(0, _NAME_HEIGHT), room + LABEL_MARGIN, drawing.height + _NAME_HEIGHT)


def _key(symbols: Sequence[Symbol], width: int) -> _Drawing:
    entry_width = CELL + 2 * _GAP + max(_text_width(symbol.name, _KEY_SIZE) for symbol in symbols)
    columns = max(1, width // entry_width)
    entries = []
    for index, symbol in enumerate(symbols):
        row, column = divmod(index, columns)
        entry = (
            f"<title>{_literal(symbol.help)}</title>"
            f'<rect width="{CELL}" height="{CELL}" rx="5" fill="{symbol.ground}" stroke="#cfc5aa"/>'
            f'<use href="#{icon_id(symbol)}"/>'
            f'<text x="{CELL + 8}" y="{CELL // 2 + 6}" font-size="{_KEY_SIZE}">{_literal(symbol.name)}</text>'
        )
        entries.append(_Drawing(entry, entry_width, CELL).at(column * (width // columns), row * _KEY_ROW))
    return _Drawing("".join(entries), width, -(-len(symbols) // columns) * _KEY_ROW)


def _heading(text: str, x: int, y: int, size: int, room: int) -> str:
    """Bold text, cut short if it would overrun its room."""
    if _text_width(text, size) > room:
        text = text[: room // size * 2]
        while _text_width(text + "…", size) > room:
            text = text[:-1]
        text += "…"
    return f'<text x="{x}" y="{y}" font-size="{size}" font-weight="bold">{_literal(text)}</text>'


def _text_width(text: str, size: int) -> int:
    """An estimate, since the reader's font is not known."""
    ems = (1.0 if unicodedata.east_asian_width(char) in "WF" else 0.85 if char.isupper() else 0.64 for char in text)
    return round(sum(ems) * size)


def _literal(text: str) -> str:
    return escape(_NOT_IN_XML.sub(" ", text))
