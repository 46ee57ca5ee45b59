"""This module turns the table into a graph, and the armies into a network."""

import networkx as nx

from engine.skirmish.board import DIAGONAL, STEP, Gait, Terrain, exits_from
from engine.skirmish.components import ZONE_SYMBOLS
from workbench.games.skirmish.board.distances import Land, gait_of
from workbench.games.skirmish.design.armies import units_of
from workbench.games.skirmish.design.parts import skirmish_of
from workbench.model.design import Design

_KINDS = {Terrain.OPEN: "open", Terrain.BLOCKED: "cover", Terrain.LEDGE: "ledge"}


def board_graph(design: Design) -> "nx.MultiDiGraph[str]":
    """Build a graph with a node for each cell, and an edge for each step on the ground. Planes need none."""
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
        climbing, level = (exits_from(board, number, gait) for gait in (Gait.CLIMBING, Gait.LEVEL))
        for way, offset in enumerate(board.offsets):
            if board.terrain[number] != Terrain.BLOCKED and climbing >> way & 1:
                steps, needs = (STEP if way < 4 else DIAGONAL) / STEP, "" if level >> way & 1 else "ledge roll"
                cm = round(steps * step_cm, 4)
                graph.add_edge(str(cell), str(cells[number + offset]), kind="step", steps=steps, cm=cm, needs=needs)
    return graph


def army_network(design: Design) -> "nx.MultiDiGraph[str]":
    """Build a network in which each unit points to its nearest enemy, with the steps between them."""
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
