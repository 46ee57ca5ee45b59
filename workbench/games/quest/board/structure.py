"""This module finds a board's regions out of reach, its one-way traps and its chokepoints."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property

import networkx as nx

from engine.common.grid import MAIN, Cell, patches
from engine.quest.layout import NOWHERE, Layout, Terrain
from engine.quest.movement.arrivals import travel_key
from engine.quest.movement.graph import PORTAL_DRAW, crossings, step_graph
from engine.quest.movement.journeys import portal_chances
from engine.quest.movement.movement import RIVER, all_joined
from engine.runtime.table_cache import cached_tables
from workbench.games.quest.design.legend import OPEN_LAND
from workbench.games.quest.design.reachability import named_by, other_sentences
from workbench.games.quest.design.spots import layout_of
from workbench.model.design import Design
from workbench.model.errors import Problem
from workbench.model.wording import listed

_MOST_NOTES = 3


class Structure:
    """A `Structure` says how a board hangs together for a hero on foot, who may use the railway, portals and links."""

    def __init__(self, layout: Layout, card_spots: frozenset[int], crosses: int) -> None:
        """Take the spots that sentences send heroes to, and the bits of all the kinds of cell that anybody crosses."""
        self.layout, self._crosses = layout, crosses
        self.graph = step_graph(layout)
        self.homes = list(layout.painted_homes.values())
        self.targets = [spot for spot in dict.fromkeys(layout.targets) if spot in self.graph and spot != NOWHERE]
        #: Messages call the first of the hubs by this name.
        self.origin = "the shop" if layout.shop != NOWHERE else f"home {next(iter(layout.painted_homes), 0) + 1}"
        self.hubs = [spot for spot in (layout.shop, *self.homes) if spot != NOWHERE]
        self._entries = {*self.homes, *card_spots, layout.jail} - {NOWHERE}

    def _reached_in(self, graph: "nx.DiGraph[int]") -> set[int]:
        return {spot for layer in nx.bfs_layers(graph, list(self._entries)) for spot in layer}

    @cached_property
    def reached(self) -> set[int]:
        """A hero who crosses nothing can get to these spots, from a home, the jail or a card's destination."""
        return self._reached_in(self.graph)

    @cached_property
    def _with_crossings(self) -> "nx.DiGraph[int]":
        return step_graph(self.layout, self._crosses) if self._crosses else self.graph

    @cached_property
    def out_of_reach(self) -> set[int]:
        """No hero ever stands on these open cells in play, whatever they cross."""
        own = "".join(kind.symbol for kind in self.layout.quest.cell_kinds[RIVER + 1 :] if not kind.blocked)
        dry = set(self.layout.in_play(OPEN_LAND + own)) - self.reached
        return dry - self._reached_in(self._with_crossings) if dry else dry

    @cached_property
    def traps(self) -> set[int]:
        """A hero can get to these spots, and never leave them for the shop, a home or a goal."""
        exits = list({*self.hubs, *self.targets})
        free = {spot for layer in nx.bfs_layers(self.graph.reverse(copy=False), exits) for spot in layer}
        return self.reached - free - {PORTAL_DRAW}

    def needs_only_crossing(self, spot: int) -> bool:
        """Tell whether a crossing would take a hero from this spot to the shop, a home or a goal."""
        return any(nx.has_path(self._with_crossings, spot, hub) for hub in (*self.hubs, *self.targets))

    @cached_property
    def chokepoints(self) -> dict[int, list[int]]:
        """Each key is a cell on every way from the `origin` to some homes or caches, which are its value."""
        if not self.hubs:
            return {}
        before = nx.immediate_dominators(self.graph, self.hubs[0])
        # Where a portal card lands, every way begins; that is no narrow place.
        landings = {PORTAL_DRAW, *self.hubs, *portal_chances(self.layout, None)}
        guarded = defaultdict(list)
        for goal in (*(self.homes if self.layout.shop != NOWHERE else ()), *self.layout.caches):
            spot = goal
            while (spot := before.get(spot, self.hubs[0])) != self.hubs[0]:
                if spot not in landings:
                    guarded[spot].append(goal)
        return dict(guarded)

    @cached_property
    def traffic(self) -> dict[int, float]:
        """Each cell has its share of the shortest walks from the shop and homes to the caches and goals."""
        walks, ends = step_graph(self.layout, vehicles=False), list({*self.layout.caches, *self.targets})
        trips = sum(len(nx.descendants(walks, hub).intersection(ends)) for hub in self.hubs)
        passes = nx.betweenness_centrality_subset(walks, self.hubs, ends) if trips else {}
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


@cached_tables(
    12_000,
    lambda structure: len(structure.graph),
    lambda layout, *others: (travel_key(layout), tuple(layout.targets), *others),
)
def _shared_structure(layout: Layout, card_spots: frozenset[int], crosses: int) -> Structure:
    return Structure(layout, card_spots, crosses)


def structure_of(layout: Layout) -> Structure:
    """Return the layout's structure, which is remembered until something that bears on travel changes."""
    quest = layout.quest
    sentences = [sentence for card in quest.cards if card.copies for sentence in card.does] + other_sentences(quest)
    sentences += [sentence for kind in quest.cell_kinds if kind.symbol in layout.symbols for sentence in kind.does]
    sent_to = frozenset(spot for spot in map(layout.destination_in_play, named_by("go_to", sentences)) if spot >= 0)
    crosses = all_joined(crossings(layout).values()) | bool(quest.rules["river.swim"]) << RIVER
    return _shared_structure(layout, sent_to - {layout.shop}, crosses)


def _region(cells: list[Cell]) -> str:
    return f"the cell {cells[0]}" if len(cells) == 1 else f"the {len(cells)} cells from {min(cells)} to {max(cells)}"


def goal_list(layout: Layout, goals: list[int]) -> str:
    """Name some homes and caches for a sentence, as in "home 2 and the cache at C7"."""
    homes = [f"home {layout.homes.index(goal) + 1}" for goal in goals if goal in layout.homes]
    caches = [layout.cells[goal] for goal in goals if goal not in layout.homes]
    found = [f"the cache{'s' if len(caches) > 1 else ''} at {listed(caches)}"] if caches else []
    return " and ".join(filter(None, [", ".join(homes), *found]))


def _crossing_aids(layout: Layout) -> str:
    """Name what crosses closed cells for a sentence, as in "a canoe or Wings". It is empty if nothing does."""
    ids = crossings(layout)
    names = [item.name for item in layout.quest.items if item.id in ids]
    names = [f"a {name}" if name[0].islower() else name for name in names]
    return " or ".join(names + [f"{hero.name}'s power" for hero in layout.quest.heroes if hero.id in ids])


def _narrow(layout: Layout, structure: Structure, spots: list[int], goals: list[int]) -> str:
    bridges = [spot for spot in spots if layout.symbols[spot] == "="]
    what = f"the {'bridge' if bridges else 'pass'} at {listed(structure.cells(bridges or spots))}"
    every = f"Without {aids}, every" if (aids := _crossing_aids(layout)) else "Every"
    return f"{every} way from {structure.origin} to {goal_list(layout, goals)} leads over {what}."


def structure_warnings(design: Design) -> Iterator[Problem]:
    """Warn of ground that nobody reaches, of one-way traps, and of chokepoints that guard too much."""
    layout = layout_of(design)
    structure = structure_of(layout)
    for cells in patches(structure.cells(structure.out_of_reach)):
        on_main = cells[0].map == MAIN
        remedy = "Open a way in, or paint it as mountain." if on_main else "Add a portal card that leads there."
        yield Problem("warning", f"No hero can ever get to {_region(cells)}. {remedy}", tuple(cells))
    for cells in patches(structure.cells(structure.traps)):
        unless = (
            f" without {_crossing_aids(layout) or 'swimming'}"
            if structure.needs_only_crossing(layout.numbers[cells[0]])
            else ""
        )
        message = (
            f"A one-way trap: a hero can land in {_region(cells)}, and never get out{unless}. "
            f"Add a {'bridge or a pass' if cells[0].map == MAIN else 'way back (N, E, S or W)'}."
        )
        yield Problem("warning", message, tuple(cells))
    for spots, goals in structure.narrows():
        if structure.is_vital(goals):
            message = f"{_narrow(layout, structure, spots, goals)} Add a second way, unless you want ambushes there."
            yield Problem("warning", message, tuple(structure.cells(spots)))


def structure_notes(design: Design) -> Iterator[Problem]:
    """Note the caches that need a crossing, the lesser chokepoints and the busiest cells."""
    layout = layout_of(design)
    structure = structure_of(layout)
    if afloat := sorted(set(layout.caches) - structure.reached - structure.out_of_reach):
        message = f"Only {_crossing_aids(layout) or 'swimming'} leads to {goal_list(layout, afloat)}."
        yield Problem("note", message, tuple(structure.cells(afloat)))
    minor = [(spots, goals) for spots, goals in structure.narrows() if not structure.is_vital(goals)]
    for spots, goals in minor[:_MOST_NOTES]:
        yield Problem("note", _narrow(layout, structure, spots, goals), tuple(structure.cells(spots)))
    passed = [spot for spot in structure.traffic if layout.terrain[spot] == Terrain.GROUND and layout.caches]
    if busiest := sorted(passed, key=lambda spot: -structure.traffic[spot])[:_MOST_NOTES]:
        shares = ", ".join(f"{layout.name(spot)} ({structure.traffic[spot]:.0%})" for spot in busiest)
        message = f"The busiest cells, by their exact share of the shortest walks to the caches: {shares}."
        yield Problem("note", message, tuple(layout.cells[spot] for spot in busiest))
