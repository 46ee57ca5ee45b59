"""This module translates between the engine's spots and the names that designers use.

A spot is the number of somewhere that a hero can stand: one cell, or a whole home or shop.
"""

from functools import lru_cache

from engine.common.grid import Cell
from engine.quest.layout import NOWHERE, PLACE_SYMBOLS, Layout
from workbench.files.designs.place_names import cell_called, read_cell
from workbench.games.quest.design.parts import quest_of
from workbench.model.design import Design
from workbench.model.errors import InputError, did_you_mean
from workbench.model.keyed_errors import shown
from workbench.model.text import folded


@lru_cache(maxsize=8)
def layout_of(design: Design) -> Layout:
    """Return the design's maps as the engine numbers them. The latest few are remembered."""
    return Layout(quest_of(design))


def railway_of(design: Design) -> tuple[Cell, ...]:
    """List the stations in the order in which the train calls at them. There are none if it does not run."""
    if not design.rules["rail.enabled"] or design.maps[0].text.count("T") < 2:
        return ()
    layout = layout_of(design)
    return tuple(layout.cells[spot] for spot in layout.stations)


def spot_title(design: Design, spot: int) -> str:
    """Name a spot for a reader: `C7`, `home 2`, `the shop`, or by the designer's name, `Old Oak (C7)`."""
    layout = layout_of(design)
    name = layout.name(spot)
    plain = "the shop" if name == "shop" else name.replace("home", "home ") if name in PLACE_SYMBOLS else name
    own = design.name_at(layout.cells[spot]) if spot < layout.arena_start else None
    return f"{own} ({plain})" if own else plain


def cells_of(layout: Layout, spot: int) -> list[Cell]:
    """List the cells of a spot, which are several for a large home or shop."""
    return [layout.cells[number] for number in layout.places.get(layout.name(spot), [spot])]


def find_spot(design: Design, name: str, *, arena: bool = False) -> int:
    """Find the spot of a cell, a place or a designer's own name, or refuse it if no hero can stand there."""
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
    if not layout.may_hold_a_hero(spot):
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
            return f"{cell} is off the map, which runs from {grid.cells()[0]} to {grid.cells()[-1]}."
    names = [grid.name for grid in design.maps]
    return f"There is no map called {shown(cell.map)}.{did_you_mean(cell.map, names)} The maps are {', '.join(names)}."
