"""This module reads `[names]`, the designer's own names for cells and places."""

from collections.abc import Iterator, Mapping, Sequence

from engine.common.grid import Cell, Map, parse_cell
from workbench.model.design import Design
from workbench.model.errors import InputError
from workbench.model.keyed_errors import KeyedError, shown
from workbench.model.text import folded, latin_twins


def read_cell(text: str, maps: Sequence[Map]) -> Cell | None:
    """Return the cell that a designer wrote, on a map or off it, with its map's name as the map spells it."""
    world, colon, name = text.rpartition(":")
    cell = parse_cell(world.strip() + colon + latin_twins(name.strip()))
    if cell is None:
        return None
    for spelling in (str.casefold, folded):
        for grid in maps:
            if spelling(grid.name) == spelling(cell.map):
                return cell._replace(map=grid.name)
    return cell


def cell_called(design: Design, name: str) -> Cell | None:
    """Return a cell of the one place to which the designer gave this name, or None."""
    named = [cell for cell, own in design.names.items() if folded(own) == folded(name) and design.symbol_at(cell)]
    cells = list({design.place_of(cell): cell for cell in named}.values())
    if len(cells) > 1:
        raise InputError(f"{shown(name)} could be {cells[0]} or {cells[1]}, which have the same name. Write the cell.")
    return cells[0] if cells else None


def read_names(table: Mapping[str, str], maps: Sequence[Map]) -> tuple[tuple[Cell, str], ...]:
    """Return the names by cell, and refuse a cell that has two. A key that is no cell is passed over."""
    names: dict[Cell, str] = {}
    for key, name in table.items():
        cell = read_cell(key, maps)
        if cell and names.setdefault(cell, name) != name:
            raise KeyedError(
                f"{cell} is named twice, {shown(names[cell])} and {shown(name)}. Keep one.", ("names", key)
            )
    return tuple(sorted(names.items()))


def idle_names(table: Mapping[str, str], design: Design) -> Iterator[tuple[str, str]]:
    """Yield the key of each name that is never shown, and a sentence on why."""
    for key, name in table.items():
        cell = read_cell(key, design.maps)
        if cell is None:
            why = f"{shown(key)} is not a cell's name. Write a cell of the place, such as C7"
        elif design.symbol_at(cell) is None:
            why = f"{cell} is not on any map. Give it another cell, or delete it"
        elif design.name_at(cell) != name:
            why = f"the place at {cell} is already called {shown(design.name_at(cell))}. Keep one"
        else:
            continue
        yield key, f"The name {shown(name)} has no effect: {why}."
