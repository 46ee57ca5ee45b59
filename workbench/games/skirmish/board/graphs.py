"""This module turns the table into a graph, and the armies into a network."""

import networkx as nx

from engine.skirmish.board import DIAGONAL, STEP, Gait, Terrain, exits_from, may_stand
from engine.skirmish.components import ZONE_SYMBOLS
from engine.skirmish.state import Kind
from workbench.games.skirmish.board.distances import Land, gait_of
from workbench.games.skirmish.design.armies import objectives_of, units_of
from workbench.games.skirmish.design.goals import goal_text
from workbench.games.skirmish.design.parts import skirmish_of
from workbench.games.skirmish.design.tables import KINDS
from workbench.model.design import Design
from workbench.model.wording import listed

_KINDS = {Terrain.OPEN: "open", Terrain.BLOCKED: "cover", Terrain.LEDGE: "ledge"}


def board_graph(design: Design) -> "nx.MultiDiGraph[str]":
    """Build a graph with a node for each cell, and an edge for each step on the ground. Planes need none."""
    skirmish = skirmish_of(design)
    board, step_cm = Land(skirmish).board, int(skirmish.rules["table.step_cm"])
    graph: nx.MultiDiGraph[str] = nx.MultiDiGraph(name=design.name)
    cells, own = skirmish.table.cells(), {kind.symbol: kind for kind in skirmish.cell_kinds}
    for number, cell in enumerate(cells):
        symbol = skirmish.table.rows[cell.row][cell.column]
        kind = own[symbol].id if symbol in own else _KINDS[Terrain(board.terrain[number])]
        graph.add_node(str(cell), label=design.name_at(cell) or str(cell), kind=kind, symbol=symbol)
        graph.nodes[str(cell)].update(x=cell.column, y=cell.row)
    for unit in units_of(skirmish):
        graph.nodes[str(unit.cell)].update(army=skirmish.armies[unit.side].name, figures=unit.title)
    for side, cell, goal in objectives_of(skirmish):
        earlier = graph.nodes[str(cell)].get("objective")
        words = f"{skirmish.armies[side].name}: {goal_text(goal)}"
        graph.nodes[str(cell)]["objective"] = f"{earlier}; {words}" if earlier else words
    for number, cell in enumerate(cells):
        exits = {kind: exits_from(board, number, Kind[kind.upper()]) for kind in KINDS}
        for way, offset in enumerate(board.offsets):
            barred = [kind for kind in KINDS if not exits[kind] >> way & 1]
            if len(barred) < len(KINDS) and any(may_stand(board, number, kind) for kind in Kind):
                length, there = (STEP if way < 4 else DIAGONAL) / STEP, number + offset
                needs = f"no {listed(barred, last='or')}" * bool(barred)
                needs = "ledge roll" if board.terrain[there] == Terrain.LEDGE else needs
                steps, cm = length * int(board.cost[there]), round(length * step_cm, 4)
                graph.add_edge(str(cell), str(cells[there]), kind="step", steps=steps, cm=cm, needs=needs)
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
    kinds = {
        Gait.CLIMBING: "on foot",
        Gait.STRIDING: "on foot",
        Gait.LEVEL: "guns, round ledges",
        Gait.FLYING: "flying",
    }
    for unit in units:
        if nearest := land.nearest_enemy(unit, units):
            network.add_edge(names[unit], names[nearest[0]], kind=kinds[gait_of(unit)], label=f"{nearest[1]:.1f}")
    for side, cell, goal in objectives_of(skirmish):
        name = f"{side + 1}:hold {cell}"
        network.add_node(name, label=goal_text(goal), symbol=ZONE_SYMBOLS[side], mark="★", x=cell.column, y=cell.row)
        if nearest := land.nearest_to(cell, [unit for unit in units if unit.side == side]):
            network.add_edge(names[nearest[0]], name, kind="to the objective", label=f"{nearest[1]:.1f}")
    return network
