"""This module turns a board into graphs with readable nodes: the whole of it, or only its landmarks."""

import math
from dataclasses import replace

import networkx as nx

from engine.quest.layout import NOWHERE, PORTAL_SYMBOLS, Layout
from engine.quest.movement.graph import turn_edges
from engine.quest.movement.journeys import Kit, portal_chances
from workbench.games.quest.board.reach_and_travel import playable_layout
from workbench.games.quest.board.travel_times import turns_to
from workbench.games.quest.design.spots import cells_of, spot_title
from workbench.model.design import Design

_KINDS = {".": "ground", "#": "blocked", "~": "river", "=": "bridge", "x": "cache", "$": "shop", "T": "station"}
_KINDS |= {"C": "city", "J": "jail"} | dict.fromkeys("1234", "home") | dict.fromkeys(PORTAL_SYMBOLS, "portal")
_DECK = "portal deck"


def _middle(layout: Layout, spot: int) -> tuple[float, float]:
    cells = cells_of(layout, spot)
    return sum(cell.column for cell in cells) / len(cells), sum(cell.row for cell in cells) / len(cells)


def board_graph(design: Design) -> "nx.MultiDiGraph[str]":
    """Build a graph with a node for each cell or place, and an edge for each move of one turn."""
    layout = playable_layout(design)
    graph: nx.MultiDiGraph[str] = nx.MultiDiGraph(name=design.name)
    names = {spot: layout.name(spot) for spot in sorted(set(layout.spots[: layout.arena_start]))}
    for spot, name in names.items():
        cell, symbol, (x, y) = layout.cells[spot], layout.symbols[spot], _middle(layout, spot)
        label = design.name_at(cell) or name
        graph.add_node(name, kind=_KINDS[symbol], symbol=symbol, map=cell.map, x=x, y=y, label=label)
    for key, (start, end, attributes) in enumerate(turn_edges(layout)):
        graph.add_edge(names[start], names[end], key, **attributes)
    return graph


def landmark_network(design: Design) -> "nx.MultiDiGraph[str]":
    """Build the network of homes, shop, stations, portals and worlds, with the ways between them."""
    layout = playable_layout(design)
    caption = "Walks show the exact expected turns on foot, without train or portal. Portal cards show their chances."
    graph: nx.MultiDiGraph[str] = nx.MultiDiGraph(caption=caption)
    hubs = [spot for spot in (*layout.homes, layout.shop) if spot != NOWHERE]
    stations = layout.stations if design.rules["rail.enabled"] else []
    portals = layout.on_main(PORTAL_SYMBOLS) if layout.portals_work else []
    for spot in (*hubs, *stations, *portals):
        _add_spot(graph, design, spot)
    if len(stations) > 1:
        for start, end in zip(stations, [*stations[1:], stations[0]], strict=True):
            graph.add_edge(layout.name(start), layout.name(end), kind="railway", label="")
    _add_walks(graph, design, stations, portals)
    if portals:
        _add_worlds(graph, design, portals)
    return graph


def _add_spot(graph: "nx.MultiDiGraph[str]", design: Design, spot: int) -> None:
    layout = playable_layout(design)
    x, y = _middle(layout, spot)
    label = design.name_at(layout.cells[spot]) or spot_title(design, spot).removeprefix("the ")
    graph.add_node(layout.name(spot), label=label, symbol=layout.symbols[spot], x=x, y=y)


def _add_walks(graph: "nx.MultiDiGraph[str]", design: Design, stations: list[int], portals: list[int]) -> None:
    """Link each home to the shop and to its nearest station and portal, and the shop to its nearest."""
    layout = playable_layout(design)
    main = design.maps[0]
    # Repainted as stations off the railway, portals still need no exact roll, but lead nowhere.
    repaint = str.maketrans({"T": "T" if stations else "."} | dict.fromkeys(PORTAL_SYMBOLS, "T" if portals else "."))
    maps = (replace(main, rows=tuple(row.translate(repaint) for row in main.rows)),)
    rules = {**design.rules, "rail.enabled": True}
    on_foot = Layout(replace(layout.quest, maps=maps, rules=rules, railway=(), portal_cards=()))
    shop = [layout.shop] if layout.shop != NOWHERE else []
    for home, start in (*enumerate(layout.homes), (0, layout.shop)):
        for goals in (shop, stations, portals) if start != NOWHERE else ():
            if goals and start not in goals:
                turns = turns_to(on_foot, Kit(), home, goals)[start]
                if math.isfinite(turns.min()):
                    end = layout.name(goals[int(turns.argmin())])
                    graph.add_edge(layout.name(start), end, kind="walk", label=f"{turns.min():.1f} turns")


def _add_worlds(graph: "nx.MultiDiGraph[str]", design: Design, portals: list[int]) -> None:
    layout = playable_layout(design)
    main, *worlds = design.maps
    graph.add_node(_DECK, label="portal cards", symbol="N", x=main.width * 1.2, y=(main.height - 1) * 0.3)
    for portal in portals:
        graph.add_edge(layout.name(portal), _DECK, kind="portal", label="")
    for number, world in enumerate(worlds):
        y = (main.height - 1) * (number + 0.5) / len(worlds)
        symbol = "x" if world.cells("x") else "."
        graph.add_node(f"{world.name}:", label=world.name, symbol=symbol, x=main.width * 1.55, y=y)
    chances: dict[str, float] = {}
    for spot, chance in portal_chances(layout, None).items():
        cell = layout.cells[spot]
        if cell.map == main.name and layout.name(spot) not in graph:
            _add_spot(graph, design, spot)
        node = layout.name(spot) if cell.map == main.name else f"{cell.map}:"
        chances[node] = chances.get(node, 0.0) + chance
    for node, chance in chances.items():
        graph.add_edge(_DECK, node, kind="portal", label=f"{chance:.0%}")
    for world_name, portal in sorted({(layout.cells[way].map, portal) for way, portal in layout.ways_back.items()}):
        graph.add_edge(f"{world_name}:", layout.name(portal), kind="way back", label="")
