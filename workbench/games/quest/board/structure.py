"""This module finds a board's regions out of reach, its one-way traps and its chokepoints."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property

import networkx as nx

from engine.common.grid import MAIN, Cell, patches
from engine.quest.layout import CARD_DESTINATION_SYMBOLS, NOWHERE, Layout, Terrain
from engine.quest.movement.graph import PORTAL_DRAW, step_graph
from engine.quest.movement.journeys import portal_chances
from engine.quest.movement.moves import travel_key
from engine.runtime.table_cache import cached_tables
from workbench.games.quest.design.legend import OPEN_LAND
from workbench.games.quest.design.spots import layout_of
from workbench.model.design import Design
from workbench.model.errors import Problem
from workbench.model.wording import listed

_MOST_NOTES = 3


class Structure:
    """A `Structure` says how a board hangs together for a hero on foot, who may use the railway and portals."""

    def __init__(self, layout: Layout, card_spots: frozenset[int]) -> None:
        self.layout = layout
        self.graph = step_graph(layout, canoe=False)
        self.homes = [spot for spot in layout.homes if spot != NOWHERE]
        self.hubs = [spot for spot in (layout.shop, *self.homes) if spot != NOWHERE]
        self._entries = {*self.homes, *card_spots, layout.jail} - {NOWHERE}

    def _reached_in(self, graph: "nx.DiGraph[int]") -> set[int]:
        return {spot for layer in nx.bfs_layers(graph, list(self._entries)) for spot in layer}

    @cached_property
    def reached(self) -> set[int]:
        """A hero with no canoe can get to these spots, from a home, the jail or a card's destination."""
        return self._reached_in(self.graph)

    @cached_property
    def _with_canoe(self) -> "nx.DiGraph[int]":
        return step_graph(self.layout, canoe=True) if "~" in self.layout.symbols else self.graph

    @cached_property
    def out_of_reach(self) -> set[int]:
        """No hero ever stands on these dry cells in play, even with a canoe."""
        dry = set(self.layout.in_play(OPEN_LAND)) - self.reached
        return dry - self._reached_in(self._with_canoe) if dry else dry

    @cached_property
    def traps(self) -> set[int]:
        """A hero can get to these spots, and never leave them for the shop or a home."""
        free = {spot for layer in nx.bfs_layers(self.graph.reverse(copy=False), self.hubs) for spot in layer}
        return self.reached - free - {PORTAL_DRAW}

    def needs_only_canoe(self, spot: int) -> bool:
        """Tell whether a canoe would take a hero from this spot to the shop or a home."""
        return any(nx.has_path(self._with_canoe, spot, hub) for hub in self.hubs)

    @cached_property
    def chokepoints(self) -> dict[int, list[int]]:
        """Each key is a cell on every way from the shop to some homes or caches, which are its value."""
        if not self.hubs:
            return {}
        before = nx.immediate_dominators(self.graph, self.hubs[0])
        # Where a portal card lands, every way begins; that is no narrow place.
        landings = {PORTAL_DRAW, *self.hubs, *portal_chances(self.layout, None)}
        guarded = defaultdict(list)
        for goal in (*self.hubs[1:], *self.layout.caches):
            spot = goal
            while (spot := before.get(spot, self.hubs[0])) != self.hubs[0]:
                if spot not in landings:
                    guarded[spot].append(goal)
        return dict(guarded)

    @cached_property
    def traffic(self) -> dict[int, float]:
        """Each cell has its share of the shortest walks from the shop and homes to the caches (betweenness)."""
        walks = step_graph(self.layout, canoe=False, vehicles=False)
        trips = sum(len(nx.descendants(walks, hub).intersection(self.layout.caches)) for hub in self.hubs)
        passes = nx.betweenness_centrality_subset(walks, self.hubs, self.layout.caches) if trips else {}
        return {spot: count / trips for spot, count in passes.items() if count and spot != PORTAL_DRAW}

    def cells(self, spots: Iterable[int]) -> list[Cell]:
        """Return the cells of these spots, in the layout's order."""
        return [self.layout.cells[spot] for spot in sorted(spots)]

    def narrows(self) -> Iterator[tuple[list[int], list[int]]]:
        """Yield the chokepoints that guard the same goals, with those goals, the most goals first."""
        by_goals = defaultdict(list)
        for spot, goals in self.chokepoints.items():
            by_goals[tuple(goals)].append(spot)
        return ((sorted(by_goals[goals]), list(goals)) for goals in sorted(by_goals, key=len, reverse=True))

    def is_vital(self, goals: list[int]) -> bool:
        """Tell whether these goals deserve a warning: a home, or several caches that are over a quarter of all."""
        return any(goal in self.homes for goal in goals) or len(goals) > max(1, len(self.layout.caches) // 4)


@cached_tables(12_000, lambda structure: len(structure.graph), lambda layout, spots: (travel_key(layout.quest), spots))
def _shared_structure(layout: Layout, card_spots: frozenset[int]) -> Structure:
    return Structure(layout, card_spots)


def structure_of(layout: Layout) -> Structure:
    """Return the layout's structure, which is remembered until something that bears on travel changes."""
    sent_to = {
        layout.card_destination(str(card.value)) for card in layout.quest.cards if card.effect == "go" and card.copies
    }
    card_spots = frozenset(sent_to.intersection(layout.in_play(CARD_DESTINATION_SYMBOLS)))
    return _shared_structure(layout, card_spots)


def _region(cells: list[Cell]) -> str:
    return f"the cell {cells[0]}" if len(cells) == 1 else f"the {len(cells)} cells from {min(cells)} to {max(cells)}"


def goal_list(layout: Layout, goals: list[int]) -> str:
    """Name some homes and caches for a sentence, as in "home 2 and the cache at C7"."""
    homes = [f"home {layout.homes.index(goal) + 1}" for goal in goals if goal in layout.homes]
    caches = [layout.cells[goal] for goal in goals if goal not in layout.homes]
    found = [f"the cache{'s' if len(caches) > 1 else ''} at {listed(caches)}"] if caches else []
    return " and ".join(filter(None, [", ".join(homes), *found]))


def _narrow(structure: Structure, spots: list[int], goals: list[int]) -> str:
    layout = structure.layout
    bridges = [spot for spot in spots if layout.symbols[spot] == "="]
    what = f"the {'bridge' if bridges else 'pass'} at {listed(structure.cells(bridges or spots))}"
    return f"Without a canoe, every way from the shop to {goal_list(layout, goals)} leads over {what}."


def structure_warnings(design: Design) -> Iterator[Problem]:
    """Warn of ground that nobody reaches, of one-way traps, and of chokepoints that guard too much."""
    layout = layout_of(design)
    structure = structure_of(layout)
    for cells in patches(structure.cells(structure.out_of_reach)):
        on_main = cells[0].map == MAIN
        remedy = "Open a way in, or paint it as mountain." if on_main else "Add a portal card that leads there."
        yield Problem("warning", f"No hero can ever get to {_region(cells)}. {remedy}", tuple(cells))
    for cells in patches(structure.cells(structure.traps)):
        unless = " without a canoe" if structure.needs_only_canoe(layout.numbers[cells[0]]) else ""
        message = (
            f"A one-way trap: a hero can land in {_region(cells)}, and never get out{unless}. "
            f"Add a {'bridge or a pass' if cells[0].map == MAIN else 'way back (N, E, S or W)'}."
        )
        yield Problem("warning", message, tuple(cells))
    for spots, goals in structure.narrows():
        if structure.is_vital(goals):
            message = f"{_narrow(structure, spots, goals)} Add a second way, unless you want ambushes there."
            yield Problem("warning", message, tuple(structure.cells(spots)))


def structure_notes(design: Design) -> Iterator[Problem]:
    """Note the caches that need a canoe, the lesser chokepoints and the busiest cells."""
    layout = layout_of(design)
    structure = structure_of(layout)
    if afloat := sorted(set(layout.caches) - structure.reached - structure.out_of_reach):
        yield Problem("note", f"Only a canoe leads to {goal_list(layout, afloat)}.", tuple(structure.cells(afloat)))
    minor = [(spots, goals) for spots, goals in structure.narrows() if not structure.is_vital(goals)]
    for spots, goals in minor[:_MOST_NOTES]:
        yield Problem("note", _narrow(structure, spots, goals), tuple(structure.cells(spots)))
    crossings = [spot for spot in structure.traffic if layout.terrain[spot] == Terrain.GROUND]
    if busiest := sorted(crossings, key=lambda spot: -structure.traffic[spot])[:_MOST_NOTES]:
        shares = ", ".join(f"{layout.name(spot)} ({structure.traffic[spot]:.0%})" for spot in busiest)
        message = f"The busiest cells, by their exact share of the shortest walks to the caches: {shares}."
        yield Problem("note", message, tuple(layout.cells[spot] for spot in busiest))
