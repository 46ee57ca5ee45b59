"""Puts a map that was read from a file into an open design."""

from engine.grid import MAIN, Map
from workbench.design import Design
from workbench.editing.edits import add_world, paint, resize


def with_main_map(design: Design, grid: Map) -> Design:
    return _drawn_over(resize(design, MAIN, grid.width, grid.height), Map(MAIN, grid.rows))


def with_new_world(design: Design, name: str, grid: Map) -> Design:
    grown = add_world(design, name, grid.width, grid.height)
    return _drawn_over(grown, Map(grown.maps[-1].name, grid.rows))


def _drawn_over(design: Design, grid: Map) -> Design:
    return paint(design, {cell: grid.rows[cell.row][cell.column] for cell in grid.cells()})
