"""The table as a graph, the armies as a network, and what is worth knowing about the lie of the land."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from engine.grid import Cell, patches
from engine.skirmish.board import DIAGONAL, STEP, Gait, Terrain
from engine.skirmish.components import LEDGE_SYMBOL, ZONE_SYMBOLS, Skirmish
from workbench.design import Design
from workbench.errors import Problem
from workbench.games.skirmish.armies import units_of
from workbench.games.skirmish.parts import skirmish_of
from workbench.games.skirmish.terrain import Land, gait_of
from workbench.games.skirmish.wording import distance_words
from workbench.wording import counted

if TYPE_CHECKING:
    import networkx as nx

_KINDS = {Terrain.OPEN: "open", Terrain.BLOCKED: "cover", Terrain.LEDGE: "ledge"}
_LEVEL_SYMBOLS = f".{ZONE_SYMBOLS}"
_CELLS_NAMED = 8


def table_graph(design: Design) -> "nx.MultiDiGraph[str]":
    """A node for each cell, and an edge for each step on the ground. Planes need none."""
    import networkx as nx

    skirmish = skirmish_of(design)
    board, step_cm = Land(skirmish).board, int(skirmish.rules["table.step_cm"])
    graph: nx.MultiDiGraph[str] = nx.MultiDiGraph(name=design.name)
    cells = skirmish.table.cells()
    for number, cell in enumerate(cells):
        kind, symbol = _KINDS[Terrain(board.terrain[number])], design.symbol_at(cell)
        graph.add_node(str(cell), label=design.name_at(cell) or str(cell), kind=kind, symbol=symbol)
        graph.nodes[str(cell)].update(x=cell.column, y=cell.row)
    for unit in units_of(skirmish):
        graph.nodes[str(unit.cell)].update(army=skirmish.armies[unit.side].name, figures=unit.title)
    for number, cell in enumerate(cells):
        climbing, level = (board.exits[number * len(Gait) + gait] for gait in (Gait.CLIMBING, Gait.LEVEL))
        for way, offset in enumerate(board.offsets):
            if board.terrain[number] != Terrain.BLOCKED and climbing >> way & 1:
                steps, needs = (STEP if way < 4 else DIAGONAL) / STEP, "" if level >> way & 1 else "ledge roll"
                cm = round(steps * step_cm, 4)
                graph.add_edge(str(cell), str(cells[number + offset]), kind="step", steps=steps, cm=cm, needs=needs)
    return graph


def army_network(design: Design) -> "nx.MultiDiGraph[str]":
    import networkx as nx

    skirmish = skirmish_of(design)
    land, units = Land(skirmish), units_of(skirmish)
    caption = (
        "Each unit points to its nearest enemy. The numbers are exact steps, round cover and through other figures, "
        f"at {skirmish.rules['table.step_cm']} cm a step."
    )
    network: nx.MultiDiGraph[str] = nx.MultiDiGraph(caption=caption if units else "No figure is on the table yet.")
    names = {unit: f"{unit.side + 1}:{unit.cell}" for unit in units}
    for unit, name in names.items():
        network.add_node(name, label=unit.title, symbol=ZONE_SYMBOLS[unit.side], mark=unit.label)
        network.nodes[name].update(x=unit.cell.column, y=unit.cell.row)
    kinds = {Gait.CLIMBING: "on foot", Gait.LEVEL: "guns, round ledges", Gait.FLYING: "flying"}
    for unit in units:
        if nearest := land.nearest_enemy(unit, units):
            network.add_edge(names[unit], names[nearest[0]], kind=kinds[gait_of(unit)], label=f"{nearest[1]:.1f}")
    return network


def land_notes(design: Design) -> list[Problem]:
    skirmish = skirmish_of(design)
    return [*_first_contact(skirmish), *_closed_ground(skirmish), *_passes(skirmish)]


def _named(cells: list[Cell]) -> str:
    more = len(cells) - _CELLS_NAMED
    return ", ".join(map(str, cells[:_CELLS_NAMED])) + (f" and {more:,} more" if more > 0 else "")


def _first_contact(skirmish: Skirmish) -> Iterator[Problem]:
    land, units = Land(skirmish), units_of(skirmish)
    found = [(unit, *nearest) for unit in units if not unit.flies and (nearest := land.nearest_enemy(unit, units))]
    if found:
        unit, enemy, steps = min(found, key=lambda pair: pair[2])
        words = f"The armies start {distance_words(skirmish, steps)} apart on the ground"
        yield Problem("note", f"{words}, from {unit.cell} to {enemy.cell}.", (unit.cell, enemy.cell))


def _closed_ground(skirmish: Skirmish) -> Iterator[Problem]:
    """No diagonal cuts a blocked corner, but a gun may cut a ledge's, so the engine's steps are followed."""
    land, units = Land(skirmish), [unit for unit in units_of(skirmish) if not unit.flies]
    reached: dict[Gait, set[int]] = {Gait.CLIMBING: set(), Gait.LEVEL: set()}
    for gait, cells in reached.items():
        for unit in units:
            start = skirmish.cell_number(unit.cell)
            if start not in cells and gait in (Gait.CLIMBING, gait_of(unit)):
                cells.update(land.walks(start, gait).steps)
    walked, driven = reached.values()
    for region in patches([skirmish.cell(cell) for cell in land.standable if walked and cell not in walked]):
        size = counted(len(region), "cell")
        yield Problem(
            "note", f"Cover walls in {size} that nobody can walk to: {_named(sorted(region))}.", tuple(region)
        )
    level = (cell for cell in walked - driven if driven and land.board.terrain[cell] == Terrain.OPEN)
    for region in patches([skirmish.cell(cell) for cell in sorted(level)]):
        size = counted(len(region), "open cell")
        yield Problem("note", f"No gun can drive to {size}: {_named(sorted(region))}.", tuple(region))


def _passes(skirmish: Skirmish) -> Iterator[Problem]:
    """The fewest cells that would wall the zones apart. A diagonal needs both cells beside it, so it adds no way."""
    import networkx as nx

    table = skirmish.table
    places = {
        cell: symbol if (symbol := table.rows[cell.row][cell.column]) in ZONE_SYMBOLS else cell
        for cell in table.cells(_LEVEL_SYMBOLS + LEDGE_SYMBOL)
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
            yield Problem("note", f"{words}: {_named(cut)}.", tuple(cut))
