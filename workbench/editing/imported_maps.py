"""This module puts a map that was read from a file into an open design."""

from pathlib import PurePath

from engine.common.grid import MAIN, Map
from workbench.editing.declarations import editor_of
from workbench.editing.edits import add_world, paint, resize
from workbench.files.designs.reading import design_from_data
from workbench.files.designs.table_schema import MAX_NAME_LENGTH
from workbench.model.design import FORMAT, GAMES, Design


def with_main_map(design: Design, grid: Map) -> Design:
    """Return the design with its main map resized and repainted to match the imported one."""
    return _drawn_over(resize(design, MAIN, grid.width, grid.height), Map(MAIN, grid.rows))


def with_new_world(design: Design, name: str, grid: Map) -> Design:
    """Return the design with the imported map added as another world."""
    grown = add_world(design, name, grid.width, grid.height)
    return _drawn_over(grown, Map(grown.maps[-1].name, grid.rows))


def _drawn_over(design: Design, grid: Map) -> Design:
    return paint(design, {cell: grid.rows[cell.row][cell.column] for cell in grid.cells()})


def design_of_map(grid: Map, game_name: str, source: str) -> Design:
    """Return a new design with the standard rules, named after the file that its map came from."""
    name = "".join(filter(str.isprintable, PurePath(source).stem))[:MAX_NAME_LENGTH].strip() or "Imported map"
    maps = {MAIN: {"grid": "\n".join(grid.rows)}}
    blank = editor_of(GAMES[game_name]).blank
    return design_from_data({"format": FORMAT, "game": game_name, "name": name, "maps": maps, **blank}, source)
