"""A design's spots as designers name them."""

from functools import lru_cache

from engine.common.grid import Cell
from engine.quest.layout import NOWHERE, PLACE_SYMBOLS, Layout, Terrain
from workbench.files.designs.place_names import cell_called, read_cell
from workbench.games.quest.design.parts import quest_of
from workbench.model.design import Design
from workbench.model.errors import InputError, did_you_mean
from workbench.model.keyed_errors import shown
from workbench.model.text import folded


@lru_cache(maxsize=8)
def layout_of(design: Design) -> Layout:
    return Layout(quest_of(design))


def spot_title(design: Design, spot: int) -> str:
    """`C7`, `home 2`, `the shop`, or with a name of the designer's own, `Old Oak (C7)`."""
    layout = layout_of(design)
    name = layout.name(spot)
    plain = "the shop" if name == "shop" else name.replace("home", "home ") if name in PLACE_SYMBOLS else name
    own = design.name_at(layout.cells[spot]) if spot < layout.arena_start else None
    return f"{own} ({plain})" if own else plain


def cells_of(layout: Layout, spot: int) -> list[Cell]:
    return [layout.cells[number] for number in layout.places.get(layout.name(spot), [spot])]


def find_spot(design: Design, name: str, *, arena: bool = False) -> int:
    """The spot of a cell, a place or a name of the designer's own, where a hero can stand."""
    layout = layout_of(design)
    spot = layout.find(name)
    if spot == NOWHERE:
        spot = layout.find(str(read_cell(name, layout.maps) or folded(name)))
    if spot == NOWHERE and (cell := cell_called(design, name)):
        spot = layout.spots[layout.numbers[cell]]
    if spot == NOWHERE:
        raise InputError(_no_such_spot(design, layout, name))
    if spot >= layout.arena_start and not arena:
        raise InputError(f"{layout.name(spot)} is in the arena, which heroes enter only to fight. Name another spot.")
    if layout.terrain[spot] == Terrain.BLOCKED:
        raise InputError(f"{layout.name(spot)} is blocked, so no hero can be there. Name another spot.")
    return spot


def _no_such_spot(design: Design, layout: Layout, name: str) -> str:
    if name.strip().lower() in PLACE_SYMBOLS:
        return f"This board has no {name.strip().lower()}. Paint {PLACE_SYMBOLS[name.strip().lower()]} on the main map."
    cell = read_cell(name, layout.maps)
    if cell is None:
        hint = did_you_mean(name, [*layout.places, *design.names.values()])
        return f"{shown(name)} is not a spot.{hint} Name a cell such as C7 or ice:C3, a home such as home1, or shop."
    for grid in layout.maps:
        if grid.name.casefold() == cell.map.casefold():
            last = Cell(grid.name, grid.width - 1, grid.height - 1)
            return f"{cell} is off the map, which runs from {Cell(grid.name, 0, 0)} to {last}."
    names = [grid.name for grid in design.maps]
    return f"There is no map called {shown(cell.map)}.{did_you_mean(cell.map, names)} The maps are {', '.join(names)}."
