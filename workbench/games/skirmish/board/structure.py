"""This module finds how far apart the armies start, the ground that is closed, and the passes."""

from collections.abc import Iterator

import networkx as nx

from engine.common.grid import Cell, patches
from engine.skirmish.board import Gait, may_stand
from engine.skirmish.components import ZONE_SYMBOLS, Skirmish
from engine.skirmish.state import Kind
from workbench.games.skirmish.board.distances import Land, gait_of
from workbench.games.skirmish.design.armies import objectives_of, units_of
from workbench.games.skirmish.design.ground import closed_symbols
from workbench.games.skirmish.design.parts import skirmish_of
from workbench.games.skirmish.design.tables import KINDS
from workbench.games.skirmish.design.wording import distance_words
from workbench.model.design import Design
from workbench.model.errors import Problem
from workbench.model.wording import counted, listed


def structure_notes(design: Design) -> list[Problem]:
    """Note what is worth knowing about the lie of the land, though it is no fault."""
    skirmish = skirmish_of(design)
    return [*_first_contact(skirmish), *_objectives(skirmish), *_closed_ground(skirmish), *_passes(skirmish)]


def _first_contact(skirmish: Skirmish) -> Iterator[Problem]:
    land, units = Land(skirmish), units_of(skirmish)
    found = [(unit, *nearest) for unit in units if not unit.flies and (nearest := land.nearest_enemy(unit, units))]
    if found:
        unit, enemy, steps = min(found, key=lambda pair: pair[2])
        words = f"The armies start {distance_words(skirmish, steps)} apart on the ground"
        yield Problem("note", f"{words}, from {unit.cell} to {enemy.cell}.", (unit.cell, enemy.cell))


def _objectives(skirmish: Skirmish) -> Iterator[Problem]:
    land, units = Land(skirmish), units_of(skirmish)
    for cell in dict.fromkeys(cell for _, cell, _ in objectives_of(skirmish)):
        ways = [
            f"{distance_words(skirmish, nearest[1])} from {army.name}"
            for side, army in enumerate(skirmish.armies)
            if (nearest := land.nearest_to(cell, [unit for unit in units if unit.side == side]))
        ]
        if ways:
            yield Problem("note", f"The objective {cell} is {listed(ways)}.", (cell,))


def _closed_ground(skirmish: Skirmish) -> Iterator[Problem]:
    """Note the ground that nobody can walk to, and that no gun can drive to.

    No diagonal cuts a blocked corner, but a gun may cut a ledge's, so the engine's steps are followed.
    """
    land, units = Land(skirmish), [unit for unit in units_of(skirmish) if not unit.flies]
    reached: dict[Gait, set[int]] = {Gait.CLIMBING: set(), Gait.STRIDING: set(), Gait.LEVEL: set()}
    for gait, cells in reached.items():
        for unit in units:
            start = skirmish.cell_number(unit.cell)
            if start not in cells and gait in (Gait.CLIMBING, gait_of(unit)):
                cells.update(land.walks(start, gait).steps)
    walked, driven = set[int]().union(*reached.values()), reached[Gait.LEVEL]
    wall = "Terrain" if any(kind.closed_to for kind in skirmish.cell_kinds) else "Cover"
    enterable = (cell for cell in land.standable if may_stand(land.board, cell, Kind.WARRIOR))
    for region in patches([skirmish.cell(cell) for cell in enterable if walked and cell not in walked]):
        message = f"{wall} walls in {counted(len(region), 'cell')} that nobody can walk to: {listed(sorted(region))}."
        yield Problem("note", message, tuple(region))
    level = (cell for cell in walked - driven if driven and may_stand(land.board, cell, Kind.GUN))
    for region in patches([skirmish.cell(cell) for cell in sorted(level)]):
        size = counted(len(region), "open cell")
        yield Problem("note", f"No gun can drive to {size}: {listed(sorted(region))}.", tuple(region))


def _passes(skirmish: Skirmish) -> Iterator[Problem]:
    """Note the fewest cells that would wall the zones apart. A diagonal needs both cells beside it, so adds no way."""
    table = skirmish.table
    places = {
        cell: symbol if (symbol := table.rows[cell.row][cell.column]) in ZONE_SYMBOLS else cell
        for cell in table.cells("".join(set(table.text) - set(closed_symbols(skirmish, *KINDS))))
    }
    ground: nx.Graph[Cell | str] = nx.Graph()
    for cell, place in places.items():
        for neighbour in (cell._replace(column=cell.column + 1), cell._replace(row=cell.row + 1)):
            if places.get(neighbour, place) != place:
                ground.add_edge(place, places[neighbour])
    first, second = tuple(ZONE_SYMBOLS)
    if first in ground and second in ground and not ground.has_edge(first, second):
        cut = sorted(cell for cell in nx.minimum_node_cut(ground, first, second) if isinstance(cell, Cell))
        if cut:
            words = f"At their narrowest, the passes between the zones are {counted(len(cut), 'cell')} wide in all"
            yield Problem("note", f"{words}: {listed(cut)}.", tuple(cut))
