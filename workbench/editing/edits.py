"""This module edits maps and names.

Every edit takes a design and returns another; a refusal raises `InputError`, and changes nothing.
"""

from collections.abc import Mapping

from engine.common.grid import MAIN, Cell, Map
from workbench.editing.declarations import editor_of
from workbench.editing.mentions import CELL, Mention, rewrite_mentions
from workbench.editing.rebuild import rebuilt, with_key
from workbench.editing.references import with_maps
from workbench.editing.routes import keeping_order
from workbench.editing.script_renaming import with_scripts_following
from workbench.editing.symmetry import mirrored
from workbench.files.designs.place_names import read_cell
from workbench.files.designs.reading import design_from_data, require_map_name
from workbench.model.design import FORMAT, GAMES, Design, Game
from workbench.model.errors import InputError
from workbench.model.keyed_errors import shown
from workbench.model.spellings import keyword
from workbench.model.text import folded

#: The part of a map that stays put in a resize, in reading order.
ANCHORS = ("top-left", "top", "top-right", "left", "centre", "right", "bottom-left", "bottom", "bottom-right")
_BLANK_NAME = "New board"


def blank_design(game_name: str, width: int, height: int) -> Design:
    """Return a new design of this game, whose one map is all plain ground."""
    game = GAMES[game_name]
    grid = Map(MAIN, _blank_rows(game, width, height)).text
    data = {"format": FORMAT, "game": game.name, "name": _BLANK_NAME, **editor_of(game).blank}
    return design_from_data(data | {"maps": {MAIN: {"grid": grid}}}, _BLANK_NAME)


def paint(design: Design, changes: Mapping[Cell, str], symmetry: str = "none") -> Design:
    """Put symbols on cells. Cells past a map's edge are left out."""
    if strangers := set(changes.values()) - {symbol.char for symbol in design.legend}:
        raise InputError(f"{shown(min(strangers))} is not a map symbol of {design.game.title}.")
    maps = _painted(design, mirrored(design, changes, symmetry))
    return design if maps == design.maps else with_maps(design, maps)


def move_block(design: Design, map_name: str, box: tuple[int, int, int, int], to_cell: Cell) -> Design:
    """Move the cells from (left, top) to (right, bottom), the first of them to `to_cell`, leaving plain ground.

    What lands past the edge is cut off.
    """
    source, target = _map(design, map_name), _map(design, to_cell.map)
    left, top, right, bottom = box
    moves = {
        cell: Cell(target.name, cell.column - left + to_cell.column, cell.row - top + to_cell.row)
        for cell in source.cells()
        if left <= cell.column <= right and top <= cell.row <= bottom
    }
    changes = dict.fromkeys(moves, design.legend[0].char)
    changes |= {new: source.rows[old.row][old.column] for old, new in moves.items()}

    def where(cell: Cell) -> Cell | None:
        moved = moves.get(cell, cell)
        return moved if design.symbol_at(moved) else None

    return with_maps(design, _painted(design, changes), where)


def resize(design: Design, map_name: str, width: int, height: int, anchor: str = "top-left") -> Design:
    """Add plain ground, or cut cells off, on the sides away from the anchor."""
    if keyword(anchor) not in ANCHORS:
        raise InputError(f"There is no anchor called {shown(anchor)}. Choose one of: {', '.join(ANCHORS)}.")
    old = _map(design, map_name)
    blank = Map(old.name, _blank_rows(design.game, width, height))
    halves_down, halves_right = divmod(ANCHORS.index(keyword(anchor)), 3)
    # Rounding towards zero lets a shrink take back just what a growth added.
    right, down = int((width - old.width) * halves_right / 2), int((height - old.height) * halves_down / 2)

    def where(cell: Cell) -> Cell | None:
        if cell.map != old.name:
            return cell
        moved = Cell(old.name, cell.column + right, cell.row + down)
        return moved if blank.contains(moved.column, moved.row) else None

    new = _with_symbols(
        blank, {moved: old.rows[cell.row][cell.column] for cell in old.cells() if (moved := where(cell))}
    )
    resized = with_maps(design, [new if grid is old else grid for grid in design.maps], where)
    return keeping_order(design, resized, where)


def add_world(design: Design, name: str, width: int, height: int) -> Design:
    """Add a map of plain ground beside the main one, in a game that has other worlds."""
    if not editor_of(design.game).has_worlds:
        raise InputError(f"{design.game.title} is played on one map.")
    world = Map(_free_name(design, name), _blank_rows(design.game, width, height))
    return with_maps(design, [*design.maps, world])


def rename_world(design: Design, old_name: str, new_name: str) -> Design:
    """Rename another world, also in the cards, names and scripts that mention its cells."""
    world = _world(design, old_name, "renamed")
    name = _free_name(design, new_name, world)
    data = design.data()
    data["maps"] = {name if key == world.name else key: table for key, table in data["maps"].items()}
    maps = [Map(name, grid.rows) if grid is world else grid for grid in design.maps]
    return with_maps(design, maps, lambda cell: cell._replace(map=name) if cell.map == world.name else cell, data)


def delete_world(design: Design, name: str) -> Design:
    """Delete another world. Cards and scripts that name its cells are marked as needing others."""
    world = _world(design, name, "deleted")
    maps = [grid for grid in design.maps if grid is not world]
    return with_maps(design, maps, lambda cell: None if cell.map == world.name else cell)


def rename_design(design: Design, name: str) -> Design:
    """Give the design another name, which may not be blank."""
    if not name.strip():
        raise InputError("The design needs a name. Type one.")
    return with_key(design, "name", " ".join(name.split()))


def name_place(design: Design, cell: Cell, name: str | None) -> Design:
    """Name a cell, or the whole place that it is part of. An empty name takes the old one away."""
    name = " ".join((name or "").split())
    if name and design.symbol_at(cell) is None:
        raise InputError(f"{cell} is not on any map, so it cannot be named.")
    data = design.data()
    names = data.get("names", {})
    place = {cell, *design.place_of(cell)}
    key, *others = [key for key in names if read_cell(key, design.maps) in place] or [str(cell)]
    names[key] = name
    kept = {key: name for key, name in names.items() if name != "" and key not in others}
    old = design.name_at(cell)
    # What used the old name gets the new one, or else the cell. A name that two places share is used by nothing.
    is_alone = len({design.place_of(each) for each, own in design.names.items() if own == old}) == 1
    words = {old: name or str(cell)} if old and old != name and is_alone else {}

    def new_name(mention: Mention) -> str | None:
        return words[old] if old and words and (mention.kind, folded(mention.name)) == (CELL, folded(old)) else None

    rewrite_mentions(data, editor_of(design.game).all_references, new_name)
    data["names"] = kept
    if not kept:
        del data["names"]
    return with_scripts_following(design, rebuilt(design, data), {CELL: words})


def _map(design: Design, name: str) -> Map:
    grid = design.map_named(name)
    if grid is None:
        raise InputError(f"There is no map called {shown(name)}.")
    return grid


def _world(design: Design, name: str, fate: str) -> Map:
    grid = _map(design, name)
    if grid.name == MAIN:
        raise InputError(f"The main map cannot be {fate}: play starts there.")
    return grid


def _free_name(design: Design, typed: str, owner: Map | None = None) -> str:
    name = " ".join(typed.split())
    require_map_name(name)
    if (taken := design.map_named(name)) and taken is not owner:
        raise InputError(f"There is already a map called {shown(taken.name)}. Choose another name.")
    return name


def _blank_rows(game: Game, width: int, height: int) -> tuple[str, ...]:
    most = game.max_map_side
    if not (1 <= width <= most and 1 <= height <= most):
        raise InputError(f"A map cannot be {width} by {height} cells. Give it 1 to {most} columns and rows.")
    return (game.standard_legend[0].char * width,) * height


def _painted(design: Design, changes: Mapping[Cell, str]) -> tuple[Map, ...]:
    touched = {_map(design, name).name for name in {cell.map for cell in changes}}
    return tuple(_with_symbols(grid, changes) if grid.name in touched else grid for grid in design.maps)


def _with_symbols(grid: Map, changes: Mapping[Cell, str]) -> Map:
    rows = [list(row) for row in grid.rows]
    for cell, symbol in changes.items():
        if cell.map.casefold() == grid.name.casefold() and grid.contains(cell.column, cell.row):
            rows[cell.row][cell.column] = symbol
    return Map(grid.name, tuple(map("".join, rows)))
