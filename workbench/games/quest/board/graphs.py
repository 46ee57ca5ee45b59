"""This module turns a board into graphs with readable nodes: the whole of it, or only its landmarks."""

import math
from dataclasses import replace

import networkx as nx

from engine.quest.layout import HOME_SYMBOLS, NOWHERE, PORTAL_SYMBOLS, Layout
from engine.quest.movement.graph import jumps, turn_edges
from engine.quest.movement.journeys import portal_chances
from engine.quest.movement.movement import RIDES
from workbench.games.quest.board.reach_and_travel import playable_layout
from workbench.games.quest.board.travel_times import turns_to
from workbench.games.quest.board.traveller import Traveller, left_out_text
from workbench.games.quest.design.spots import cells_of, spot_title
from workbench.model.design import Design

_KINDS = {".": "ground", "#": "blocked", "~": "river", "=": "bridge", "x": "cache", "$": "shop", "T": "station"}
_KINDS |= {"C": "city", "J": "jail"} | dict.fromkeys(HOME_SYMBOLS, "home") | dict.fromkeys(PORTAL_SYMBOLS, "portal")
_DECK = "portal deck"


def _middle(layout: Layout, spot: int) -> tuple[float, float]:
    cells = cells_of(layout, spot)
    return sum(cell.column for cell in cells) / len(cells), sum(cell.row for cell in cells) / len(cells)


def board_graph(design: Design) -> "nx.MultiDiGraph[str]":
    """Build a graph with a node for each cell or place, and an edge for each move of one turn."""
    layout = playable_layout(design)
    graph: nx.MultiDiGraph[str] = nx.MultiDiGraph(name=design.name)
    if left_out := Traveller(layout).left_out():
        graph.graph["ignored"] = "\n".join(left_out)
    kinds = {kind.symbol: kind.id for kind in layout.quest.cell_kinds} | _KINDS
    names = {spot: layout.name(spot) for spot in sorted(set(layout.spots[: layout.arena_start]))}
    for spot, name in names.items():
        cell, symbol, (x, y) = layout.cells[spot], layout.symbols[spot], _middle(layout, spot)
        label = design.name_at(cell) or name
        graph.add_node(name, kind=kinds[symbol], symbol=symbol, map=cell.map, x=x, y=y, label=label)
    for key, (start, end, attributes) in enumerate(turn_edges(layout)):
        graph.add_edge(names[start], names[end], key, **attributes)
    return graph


def landmark_network(design: Design) -> "nx.MultiDiGraph[str]":
    """Build the network of homes, shop, goals, stations, portals, links and worlds, with the ways between them."""
    layout = playable_layout(design)
    caption = "Walks show the exact expected turns on foot, without train or portal. Portal cards show their chances."
    graph: nx.MultiDiGraph[str] = nx.MultiDiGraph(
        caption=f"{caption} {left_out_text(Traveller(layout).left_out())}".rstrip()
    )
    hubs = [spot for spot in (*layout.homes, layout.shop, *layout.targets) if spot != NOWHERE]
    stations = layout.stations if design.rules["rail.enabled"] else []
    portals = layout.on_main(PORTAL_SYMBOLS) if layout.portals_work else []
    for spot in (*hubs, *stations, *portals):
        _add_spot(graph, design, spot)
    if len(stations) > 1:
        for start, end in zip(stations, [*stations[1:], stations[0]], strict=True):
            graph.add_edge(layout.name(start), layout.name(end), kind="railway", label="")
    _add_walks(graph, design, stations, portals)
    if portals or (layout.portals_work and layout.links):
        _add_worlds(graph, design, portals)
    for start, end, _ in (jump for jump in jumps(layout) if jump[2]["kind"] == "link"):
        graph.add_edge(_node_of(graph, design, start), _node_of(graph, design, end), kind="link", label="")
    return graph


def _node_of(graph: "nx.MultiDiGraph[str]", design: Design, spot: int) -> str:
    """Return the node of a spot on the main map, which is added if need be, or else that of the spot's world."""
    layout = playable_layout(design)
    if layout.cells[spot].map != design.maps[0].name:
        return f"{layout.cells[spot].map}:"
    _add_spot(graph, design, spot)
    return layout.name(spot)


def _add_spot(graph: "nx.MultiDiGraph[str]", design: Design, spot: int) -> None:
    layout = playable_layout(design)
    x, y = _middle(layout, spot)
    label = design.name_at(layout.cells[spot]) or spot_title(design, spot).removeprefix("the ")
    graph.add_node(layout.name(spot), label=label, symbol=layout.symbols[spot], x=x, y=y)


def _add_walks(graph: "nx.MultiDiGraph[str]", design: Design, stations: list[int], portals: list[int]) -> None:
    """Join each home to the shop, to each goal and to its nearest station and portal, and the shop to its nearest."""
    layout = playable_layout(design)
    main = design.maps[0]
    # Repainted as stations off the railway, portals still need no exact roll, but lead nowhere.
    repaint = str.maketrans({"T": "T" if stations else "."} | dict.fromkeys(PORTAL_SYMBOLS, "T" if portals else "."))
    maps = (replace(main, rows=tuple(row.translate(repaint) for row in main.rows)),)
    rules = {**design.rules, "rail.enabled": True}
    on_foot = Layout(replace(layout.quest, maps=maps, rules=rules, railway=(), portal_cards=()))
    shop = [layout.shop] if layout.shop != NOWHERE else []
    targets = [[spot] for spot in set(layout.targets) - {NOWHERE, layout.shop} if spot < main.width * main.height]
    for home, start in (*layout.painted_homes.items(), (0, layout.shop)):
        for goals in (shop, *targets, stations, portals) if start != NOWHERE else ():
            if goals and start not in goals:
                turns = turns_to(on_foot, RIDES, home, goals)[start]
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
        node = _node_of(graph, design, spot)
        chances[node] = chances.get(node, 0.0) + chance
    for node, chance in chances.items():
        graph.add_edge(_DECK, node, kind="portal", label=f"{chance:.0%}")
    for world_name, portal in sorted({(layout.cells[way].map, portal) for way, portal in layout.ways_back.items()}):
        graph.add_edge(f"{world_name}:", layout.name(portal), kind="way back", label="")
