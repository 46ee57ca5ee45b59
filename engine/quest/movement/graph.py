"""This module gives the board as networkx graphs. Their nodes are spots, and their edges come from the move table."""

from collections import Counter
from collections.abc import Iterator

import networkx as nx

from engine.quest.board import Board
from engine.quest.layout import NOWHERE, Layout, Terrain
from engine.quest.movement.journeys import portal_chances
from engine.quest.movement.moves import ANY_HOME, NEEDS_WATER, Destinations, board_of, has_rides, list_rides, list_walks
from engine.runtime.records import blank

#: A node of `step_graph`: drawing a portal card.
PORTAL_DRAW = -1

Edge = tuple[int, int, dict[str, str | float]]


def standing_spots(layout: Layout) -> list[int]:
    """Return every spot of the maps that is not blocked. A home or the shop counts once."""
    return [
        spot
        for spot in range(layout.arena_start)
        if layout.spots[spot] == spot and layout.terrain[spot] != Terrain.BLOCKED
    ]


def _walks(board: Board, start: int, roll: int, found: Destinations) -> Iterator[tuple[int, bool]]:
    """Yield where anyone's walk may end, and whether it needs a canoe."""
    list_walks(board, start, ANY_HOME, 0, True, roll, found)
    for index in range(found.may_stay, found.count):
        yield found.spots[index], bool(found.needs[index] & NEEDS_WATER)


def ride_chances(board: Board, station: int) -> dict[int, float]:
    """Return, for each stop, the chance that a ride's roll offers it (Q4.2)."""
    rolls: Counter[int] = Counter()
    found = Destinations(0, False, [0, 0], [0, 0])
    for roll in range(1, board.die + 1) if has_rides(board, station) else ():
        list_rides(board, station, roll, found)
        rolls.update(found.spots[: found.count])
    return {stop: count / board.die for stop, count in rolls.items()}


def turn_edges(layout: Layout) -> Iterator[Edge]:
    """Yield each move that a turn allows a hero without elephant or handbook, with the chance of its roll or card."""
    board, found = board_of(layout.quest).plain, blank(Destinations)
    cards = portal_chances(layout, None)
    for start in standing_spots(layout):
        if layout.terrain[start] == Terrain.WAY_BACK:
            yield start, layout.ways_back[start], {"kind": "portal", "chance": 1.0, "needs": ""}
            continue
        rolls = Counter(walk for roll in range(1, board.die + 1) for walk in _walks(board, start, roll, found))
        for (end, wet), count in rolls.items():
            yield start, end, {"kind": "walk", "chance": count / board.die, "needs": "canoe" if wet else ""}
        for stop, chance in ride_chances(board, start).items():
            yield start, stop, {"kind": "railway", "chance": chance, "needs": "fare"}
        for end, chance in cards.items() if layout.terrain[start] == Terrain.PORTAL else ():
            yield start, end, {"kind": "portal", "chance": chance, "needs": ""}


def step_graph(layout: Layout, canoe: bool, vehicles: bool = True) -> "nx.DiGraph[int]":
    """Return the graph of single steps, and with `vehicles` rides and portal cards too.

    Any roll may be a 1, so this joins exactly the spots that turns do, and shows which cells they pass over.
    """
    board, found = board_of(layout.quest).plain, blank(Destinations)
    graph: nx.DiGraph[int] = nx.DiGraph()
    unused = (Terrain.WAY_BACK,) if canoe else (Terrain.WAY_BACK, Terrain.RIVER)
    spots = [spot for spot in standing_spots(layout) if layout.terrain[spot] not in unused]
    graph.add_nodes_from(spots)
    for start in spots:
        for end, wet in _walks(board, start, 1, found):
            if canoe or not wet:
                graph.add_edge(start, PORTAL_DRAW if layout.terrain[end] == Terrain.PORTAL else board.landing[end])
        if vehicles and board.station[start] != NOWHERE:
            graph.add_edges_from((start, stop) for stop in ride_chances(board, start) if stop != start)
    if vehicles and PORTAL_DRAW in graph:
        graph.add_edges_from((PORTAL_DRAW, spot) for spot in portal_chances(layout, None))
    return graph
