"""This module draws a piece of a map, and the plan that shows how the pieces go together."""

from collections.abc import Iterator, Mapping

from engine.common.grid import Cell, Map, column_name
from workbench.model.language.voice import Voice
from workbench.printing.components import Board, Mark
from workbench.printing.map_art import MapArt
from workbench.printing.page_items import (
    FAINT_INK,
    INK,
    POINTS_PER_MM,
    WHITE,
    Cutting,
    Item,
    box,
    group,
    line,
    picture,
    words,
)
from workbench.printing.tiling import HEADING, NAMES, Piece
from workbench.views.board.picture import PAPER

_VEIL = "#ffffffa0"
_TARGET = 1.6
_NARROW_PIECE = 14


def draw_piece(say: Voice, board: Board, art: MapArt, piece: Piece, of: int, names: Mapping[Cell, str]) -> Cutting:
    """Draw a piece with its heading, cell names and seams.

    `of` is the map's number of pieces, and `names` are the designer's own, for places.
    """
    cell, (outer_width, outer_height) = piece.cell, piece.size
    width, height = len(piece.columns) * cell, len(piece.rows) * cell
    drawn_width, drawn_height = width + piece.right_overlap, height + piece.lower_overlap
    window = art.window(piece.columns.start, piece.rows.start, drawn_width / cell, drawn_height / cell)
    heading = board.title
    if of > 1:
        first, last = (f"{column_name(piece.columns[end])}{piece.rows[end] + 1}" for end in (0, -1))
        heading += " · " + say(
            "piece {number} of {count} · {first} to {last}", number=piece.number, count=of, first=first, last=last
        )
    on_cells = [
        picture(window, 0, 0, drawn_width, drawn_height),
        *_marks_and_names(board, piece, names),
        *_seams(say, piece, width, height),
        *_cell_names(piece, width, height),
    ]
    length = outer_height if piece.sideways else outer_width
    title = words(heading, NAMES, 0, length - NAMES, HEADING - 0.5, 10, bold=True, align="left")
    items = [
        group([title], 0, 0, length, HEADING, turn="left" if piece.sideways else None),
        group(on_cells, *piece.corner, drawn_width, drawn_height),
    ]
    return Cutting(outer_width, outer_height, items)


def draw_whole(board: Board, art: MapArt, cell: float, names: Mapping[Cell, str]) -> Cutting:
    """Draw a map in one piece, within a border that is one cell wide and bears the names of the columns and rows."""
    columns, rows = board.grid.width, board.grid.height
    width, height, size = columns * cell, rows * cell, cell * POINTS_PER_MM * 0.45
    items = [
        box(-cell, -cell, width + 2 * cell, height + 2 * cell, fill=PAPER),
        picture(art.window(0, 0, columns, rows), 0, 0, width, height),
        *_marks_and_names(board, Piece(1, range(columns), range(rows), 0, 0, cell, False), names),
        box(0, 0, width, height, edge=INK, thickness=cell * 0.03),
        *(words(column_name(x), x * cell, y, cell, cell, size) for x in range(columns) for y in (-cell, height)),
        *(words(str(y + 1), x, y * cell, cell, cell, size) for y in range(rows) for x in (-cell, width)),
    ]
    return Cutting(width + 2 * cell, height + 2 * cell, [group(items, cell, cell, width, height)])


def draw_plan(say: Voice, grid: Map, art: MapArt, pages: Mapping[Piece, int], width: float, height: float) -> Item:
    """Draw the whole map, as large as fits, with the number and the page of each piece that is printed."""
    columns, rows = grid.width, grid.height
    cell = min(width / columns, height / rows)
    items = [picture(art.window(0, 0, columns, rows), 0, 0, columns * cell, rows * cell)]
    for piece, page in pages.items():
        x, y = piece.columns.start * cell, piece.rows.start * cell
        across, down = len(piece.columns) * cell, len(piece.rows) * cell
        label = say("page {page}", page=page).replace(" ", "\N{NO-BREAK SPACE}")
        if (len(piece.columns), len(piece.rows)) != (columns, rows):
            label = f"{piece.number} · {label}"
        items.append(box(x, y, across, down, fill="#ffffff50", edge=INK, thickness=0.4))
        # The label runs along a narrow piece.
        is_narrow = across < min(down, _NARROW_PIECE)
        length, breadth = (down, across) if is_narrow else (across, down)
        text = words(label, length * 0.08, breadth * 0.1, length * 0.84, breadth * 0.8, 10, ground=WHITE)
        items.append(group([text], x, y, length, breadth, turn="left" if is_narrow else None))
    return group(items, 0, 0, columns * cell, rows * cell)


def _marks_and_names(board: Board, piece: Piece, names: Mapping[Cell, str]) -> Iterator[Item]:
    for mark in board.marks:
        yield from _on_cell(piece, mark.cell, _mark(mark, piece.cell))
    for at, name in names.items():
        if at.map == board.grid.name:
            yield from _on_cell(piece, at, [_name(name, piece.cell)])


def _on_cell(piece: Piece, at: Cell, items: list[Item]) -> Iterator[Item]:
    if at.column in piece.columns and at.row in piece.rows:
        x, y = (at.column - piece.columns.start) * piece.cell, (at.row - piece.rows.start) * piece.cell
        yield group(items, x, y, piece.cell, piece.cell)


def _mark(mark: Mark, cell: float) -> list[Item]:
    side = cell * (0.3 if mark.corner else 0.72)
    start = cell * 0.02 if mark.corner else (cell - side) / 2
    inner, size = start + side * 0.14, side * POINTS_PER_MM * (0.75 if mark.corner else 0.36)
    return [
        box(start, start, side, side, fill=WHITE, edge=mark.colour, thickness=side * 0.05, radius=side / 2),
        words(mark.text, inner, inner, side * 0.72, side * 0.72, size, bold=True),
    ]


def _name(name: str, cell: float) -> Item:
    return words(name, cell * 0.06, cell * 0.64, cell * 0.88, cell * 0.32, cell * 0.38, bold=True, ground="#ffffffdd")


def _seams(say: Voice, piece: Piece, width: float, height: float) -> Iterator[Item]:
    """Mark where to cut and where to glue. Each seam bears the same targets on both of its pieces."""
    right, lower = piece.right_overlap, piece.lower_overlap
    if right:
        yield box(width, 0, right, height + lower, fill=_VEIL)
        glue = say("glue piece {number} here", number=piece.number + 1)
        hint = words(glue, 0, 0, height * 0.6, right, 7, colour=FAINT_INK)
        yield group([hint], width, height * 0.2, height * 0.6, right, turn="left")
    if lower:
        yield box(0, height, width, lower, fill=_VEIL)
        yield words(say("glue the next row here"), width * 0.2, height, width * 0.6, lower, 7, colour=FAINT_INK)
    inset = min(piece.cell / 2, 8)
    for x, is_seam, is_cut in ((0, piece.columns.start, True), (width, right, False)):
        yield line(x, 0, 0, height, thickness=0.15 if is_seam else 0.5)
        if is_seam:
            yield from (part for y in (inset, height - inset) for part in _target(x, y))
        if is_seam and is_cut:
            yield line(x, -NAMES, 0, height + 2 * NAMES, dashed=True, thickness=0.3)
    for y, is_seam, is_cut in ((0, piece.rows.start, True), (height, lower, False)):
        yield line(0, y, width, 0, thickness=0.15 if is_seam else 0.5)
        if is_seam:
            yield from (part for x in (inset, width - inset) for part in _target(x, y))
        if is_seam and is_cut:
            yield line(-NAMES + 0.2, y, width + 2 * NAMES - 0.4, 0, dashed=True, thickness=0.3)


def _target(x: float, y: float) -> Iterator[Item]:
    yield box(x - _TARGET / 2, y - _TARGET / 2, _TARGET, _TARGET, edge=INK, radius=_TARGET / 2)
    yield line(x - _TARGET, y, 2 * _TARGET, 0)
    yield line(x, y - _TARGET, 0, 2 * _TARGET)


def _cell_names(piece: Piece, width: float, height: float) -> Iterator[Item]:
    for y in (-NAMES, *([] if piece.lower_overlap else [height])):
        for index, column in enumerate(piece.columns):
            yield words(column_name(column), index * piece.cell, y, piece.cell, NAMES, 9)
    for x in (-NAMES, *([] if piece.right_overlap else [width])):
        for index, row in enumerate(piece.rows):
            yield words(str(row + 1), x, index * piece.cell, NAMES, piece.cell, 9)
