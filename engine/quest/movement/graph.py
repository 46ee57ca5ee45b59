"""This module gives the board as networkx graphs. Their nodes are spots, and their edges come from the move table."""

from collections import Counter
from collections.abc import Iterator

import networkx as nx

from engine.quest.board import Board
from engine.quest.layout import NOWHERE, Layout, Terrain
from engine.quest.movement.arrivals import arrivals_of
from engine.quest.movement.journeys import portal_chances, roll_counts, spots_meant
from engine.quest.movement.movement import PLAIN, Movement, crosses_of, movement_from
from engine.quest.movement.moves import ANY_HOME, Destinations, board_of, has_rides, list_rides, list_walks
from engine.runtime.records import blank

#: A node of `step_graph`: drawing a portal card.
PORTAL_DRAW = -1

Edge = tuple[int, int, dict[str, str | float]]


def standing_spots(layout: Layout) -> list[int]:
    """Return every spot of the maps that some hero may come to be on. A home or the shop counts once."""
    return [spot for spot in range(layout.arena_start) if layout.spots[spot] == spot and layout.may_hold_a_hero(spot)]


def _walks(board: Board, start: int, movement: Movement, roll: int, found: Destinations) -> list[int]:
    """List where anyone's walk may end, but for staying."""
    list_walks(board, start, ANY_HOME, movement, roll, found)
    return found.spots[found.may_stay : found.count]


def ride_chances(board: Board, station: int) -> dict[int, float]:
    """Return, for each stop, the chance that a ride's roll offers it (Q4.2)."""
    rolls: Counter[int] = Counter()
    found = Destinations(0, False, False, 0, 0, [0, 0], [0, 0], [], 0)
    for roll in range(1, board.die + 1) if has_rides(board, station) else ():
        list_rides(board, station, roll, found)
        rolls.update(found.spots[: found.count])
    return {stop: count / board.die for stop, count in rolls.items()}


def jumps(layout: Layout) -> Iterator[Edge]:
    """Yield where each link and each cell's plain `go to` puts a hero. The way "home" leads to every home."""
    ends = {start: ("link", end) for start, end in layout.links.items()}
    for kind, arrival in zip(layout.quest.cell_kinds, arrivals_of(layout), strict=True):
        if arrival.sent_to != NOWHERE:
            ends |= dict.fromkeys(layout.in_play(kind.symbol), ("go to", arrival.sent_to))
    for start, (how, destination) in ends.items():
        for end in spots_meant(layout, destination, None):
            yield start, end, {"kind": how, "chance": 1.0, "needs": ""}


def crossings(layout: Layout) -> dict[str, int]:
    """Return the bits of the painted kinds of cell that each item or hero crosses, by its id, if it crosses any."""
    quest, painted = layout.quest, int(board_of(layout.quest).record["painted_kinds"])
    bonuses = [(item.id, item.bonuses) for item in quest.items] + [(hero.id, hero.bonuses) for hero in quest.heroes]
    return {thing: kinds for thing, each in bonuses if (kinds := crosses_of(movement_from(quest, each)) & painted)}


def turn_edges(layout: Layout) -> Iterator[Edge]:
    """Yield each move that a turn allows a hero who walks just as far as the roll, with the chance of roll or card.

    A walk that takes a crossing names the item or hero that it needs.
    """
    board, found = board_of(layout.quest).plain, blank(Destinations)
    cards, rolls, aids = portal_chances(layout, None), roll_counts(layout), crossings(layout)
    throws = sum(rolls.values())
    for start in standing_spots(layout):
        if layout.terrain[start] == Terrain.WAY_BACK:
            yield start, layout.ways_back[start], {"kind": "portal", "chance": 1.0, "needs": ""}
            continue
        walks: Counter[tuple[int, str]] = Counter()
        for roll, count in rolls.items():
            plain = dict.fromkeys(_walks(board, start, PLAIN, roll, found))
            walks.update({(end, ""): count for end in plain})
            for aid, kinds in aids.items():
                walks.update(
                    {(end, aid): count for end in _walks(board, start, kinds, roll, found) if end not in plain}
                )
        for (end, aid), count in walks.items():
            yield start, end, {"kind": "walk", "chance": count / throws, "needs": aid}
        for stop, chance in ride_chances(board, start).items():
            yield start, stop, {"kind": "railway", "chance": chance, "needs": "fare"}
        for end, chance in cards.items() if layout.terrain[start] == Terrain.PORTAL else ():
            yield start, end, {"kind": "portal", "chance": chance, "needs": ""}
    yield from jumps(layout)


def step_graph(layout: Layout, crosses: int = 0, vehicles: bool = True) -> "nx.DiGraph[int]":
    """Return the graph of single steps, and with `vehicles` rides, portal cards, links and plain `go to`s too.

    It shows which cells walks pass over. `crosses` has a bit for each kind of cell that is plain ground.
    """
    board, found = board_of(layout.quest).plain, blank(Destinations)
    graph: nx.DiGraph[int] = nx.DiGraph()
    spots = [spot for spot in standing_spots(layout) if layout.terrain[spot] != Terrain.WAY_BACK]
    graph.add_nodes_from(spots)
    for start in spots:
        for end in _walks(board, start, crosses, 1, found):
            graph.add_edge(start, PORTAL_DRAW if layout.terrain[end] == Terrain.PORTAL else board.landing[end])
        if vehicles and board.station[start] != NOWHERE:
            graph.add_edges_from((start, stop) for stop in ride_chances(board, start) if stop != start)
    if vehicles:
        graph.add_edges_from((start, end) for start, end, _ in jumps(layout))
        if PORTAL_DRAW in graph:
            graph.add_edges_from((PORTAL_DRAW, spot) for spot in portal_chances(layout, None))
    return graph
