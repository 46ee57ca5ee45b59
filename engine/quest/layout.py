"""This module numbers the cells of a design's maps, and finds its places, stations, portals, links and caches.

A *spot* is where a hero can stand: a cell's number, or for a place (a home, the shop) that of its first cell.
A half-painted board has a layout too; what is missing or names nothing is left out.
"""

import math
from enum import IntEnum
from functools import cached_property

from engine.common.grid import MAIN, Cell, Map, parse_cell, patches
from engine.quest.components import MAX_PLAYERS, Quest
from engine.quest.things import CellKind

ARENA = "arena"
HOME_SYMBOLS = "123456"
PORTAL_SYMBOLS = "NESW"
PLACE_SYMBOLS = {f"home{symbol}": symbol for symbol in HOME_SYMBOLS} | {"shop": "$"}
CARD_DESTINATION_SYMBOLS = ".=CT"  # Q5.1
NOWHERE = -1
OWN_HOME = -2
_STANDARD_KINDS = 2  # the mountain, and then the river


class Terrain(IntEnum):
    """`Terrain` is the part that a cell has in the rules. A cell of some kind, such as a river, is GROUND."""

    GROUND = 0
    STATION = 1
    PORTAL = 2
    WAY_BACK = 3
    HOME = 4
    SHOP = 5


def painted_kinds(quest: Quest) -> int:
    """Return a bit for each kind of cell that is on some map."""
    symbols = "".join(row for grid in quest.maps for row in grid.rows)
    return sum(1 << number for number, kind in enumerate(quest.cell_kinds) if kind.symbol in symbols)


class Layout:
    """A `Layout` numbers the cells of the maps in file order, and then the arena's, as one row."""

    def __init__(self, quest: Quest) -> None:
        self.quest = quest
        floor = Map(ARENA, ("." * int(quest.rules["arena.width"]),) * int(quest.rules["arena.height"]))
        self.maps = (*quest.maps, floor)
        self.cells = [cell for grid in self.maps for cell in grid.cells()]
        self.symbols = "".join(row for grid in self.maps for row in grid.rows)
        self.numbers = {cell: number for number, cell in enumerate(self.cells)}
        self.arena_start = len(self.cells) - floor.width * floor.height
        self.portals_work = bool(quest.rules["portals.enabled"]) and any(card.copies for card in quest.portal_cards)
        self.places = {name: self.on_main(symbol) for name, symbol in PLACE_SYMBOLS.items() if self.on_main(symbol)}
        self.spots = list(range(len(self.cells)))
        for numbers in self.places.values():
            for number in numbers:
                self.spots[number] = numbers[0]
        self._place_names = {numbers[0]: name for name, numbers in self.places.items()}

    def on_main(self, symbols: str) -> list[int]:
        """Return the numbers of the main map's cells that bear one of these symbols."""
        return [self.numbers[cell] for cell in self.maps[0].cells(symbols)]

    def in_play(self, symbols: str) -> list[int]:
        """Return the cells with one of these symbols, without the other worlds if no portal works (Q5.4)."""
        maps = self.quest.maps if self.portals_work else self.maps[:1]
        return [self.numbers[cell] for grid in maps for cell in grid.cells(symbols)]

    def find(self, name: str) -> int:
        """Return the spot called `home2`, `shop`, `C7`, `ice:C3` or `arena:A5`, in any letter case; else NOWHERE."""
        if numbers := self.places.get(name.strip().lower()):
            return numbers[0]
        cell = parse_cell(name)
        if cell is None:
            return NOWHERE
        names = [grid.name for grid in self.maps if grid.name.casefold() == cell.map.casefold()]
        if names and cell.map not in names:
            cell = cell._replace(map=names[0])
        return self.spots[self.numbers[cell]] if cell in self.numbers else NOWHERE

    def name(self, spot: int) -> str:
        """Return what scripts and messages call a spot, such as `shop` or `C7`."""
        return self._place_names.get(self.spots[spot]) or str(self.cells[spot])

    def card_destination(self, name: str) -> int:
        """Return the spot where a card sends a hero, OWN_HOME, or NOWHERE if a card may not name it (Q5.1)."""
        if name.strip().lower() == "home":
            return OWN_HOME
        spot = self.find(name)
        if spot == NOWHERE or spot >= self.arena_start:
            return NOWHERE
        is_open = spot == self.shop or self.symbols[spot] in CARD_DESTINATION_SYMBOLS or self.own_kind(spot) is not None
        return spot if is_open else NOWHERE

    def is_in_play(self, spot: int) -> bool:
        """Return whether a spot is on a map that is used: the main one, or another if portals work (Q5.4)."""
        return self.portals_work or self.cells[spot].map == MAIN

    def destination_in_play(self, name: str) -> int:
        """Return a card's destination, or NOWHERE if it is in another world that is out of play (Q5.4)."""
        spot = self.card_destination(name)
        return spot if spot < 0 or self.is_in_play(spot) else NOWHERE

    def may_start_link(self, spot: int) -> bool:
        """Return whether a spot is ground, or a designer's cell that has no sentence."""
        if spot == NOWHERE or spot >= self.arena_start:
            return False
        kind = self.own_kind(spot)
        return self.symbols[spot] in ".=" if kind is None else not kind.does

    def own_kind(self, spot: int) -> CellKind | None:
        """Return a spot's kind of cell if it is one of the designer's, and not the mountain or the river."""
        return self.quest.cell_kinds[self.kinds[spot]] if self.kinds[spot] >= _STANDARD_KINDS else None

    def is_closed(self, spot: int, crosses: int = 0) -> bool:
        """Return whether a spot is blocked to a hero who crosses the kinds of cell with these bits."""
        kind = self.kinds[spot]
        return kind != NOWHERE and self.quest.cell_kinds[kind].blocked and not crosses >> kind & 1

    def may_hold_a_hero(self, spot: int) -> bool:
        """Return whether anybody can ever be on a spot. A mountain takes some hero or item that crosses it."""
        return self.symbols[spot] != self.quest.cell_kinds[0].symbol or self.mountains_are_entered

    @cached_property
    def mountains_are_entered(self) -> bool:
        """This is true if a hero or an item crosses mountains, or the design has opened them to all."""
        mountain, quest = self.quest.cell_kinds[0], self.quest
        bonuses = [item.bonuses for item in quest.items] + [hero.bonuses for hero in quest.heroes]
        return not mountain.blocked or any(mountain.id in each.crosses for each in bonuses)

    @cached_property
    def kinds(self) -> list[int]:
        """This is each cell's number in `Quest.cell_kinds`, or NOWHERE."""
        numbers = {kind.symbol: number for number, kind in enumerate(self.quest.cell_kinds)}
        return [numbers.get(symbol, NOWHERE) for symbol in self.symbols]

    @cached_property
    def links(self) -> dict[int, int]:
        """This maps the start of each link in play to its end, which is a spot or OWN_HOME."""
        ends = {self.find(link.start): self.destination_in_play(link.end) for link in self.quest.links}
        return {
            start: end
            for start, end in ends.items()
            if self.may_start_link(start) and self.is_in_play(start) and end != NOWHERE
        }

    @cached_property
    def homes(self) -> list[int]:
        """These are the spots of the homes by seat, with NOWHERE for one that is not painted."""
        is_shared = self.quest.rules["start.shared_home"]
        return [self.find("home1" if is_shared else f"home{seat + 1}") for seat in range(MAX_PLAYERS)]

    @cached_property
    def painted_homes(self) -> dict[int, int]:
        """This maps the number of each different home that heroes may have, counted from 0, to its spot."""
        return {self.homes.index(spot): spot for spot in self.homes if spot != NOWHERE}

    @cached_property
    def targets(self) -> list[int]:
        """These are the spots that the design's goals ask a hero to reach, with NOWHERE for any other goal."""
        return [self.find(goal.subject) if goal.kind == "reach" else NOWHERE for goal in self.quest.goals]

    @cached_property
    def brings_handbook(self) -> bool:
        """This is true if a hero can win by bringing the handbook home, which is the goal unless others are given."""
        goals = self.quest.goals
        return not goals or any((goal.kind, goal.subject) == ("bring", "handbook") for goal in goals)

    @cached_property
    def shop(self) -> int:
        """This is the shop's spot, or NOWHERE."""
        return self.find("shop")

    @cached_property
    def jail(self) -> int:
        """This is the spot of the first jail in play, or NOWHERE."""
        return next(iter(self.in_play("J")), NOWHERE)

    @cached_property
    def caches(self) -> list[int]:
        """These are the spots of the caches in play. A cache's number is its place in the list."""
        return self.in_play("x")

    @cached_property
    def cities(self) -> list[list[int]]:
        """These are the cells of each city, which is a patch of city cells that touch along their sides."""
        cells = [self.cells[number] for number in self.in_play("C")]
        return [[self.numbers[cell] for cell in patch] for patch in patches(cells)]

    @cached_property
    def stations(self) -> list[int]:
        """This is the railway ring: in the design's order if it gives one, else clockwise round the map's centre."""
        painted = self.on_main("T")
        if self.quest.railway is not None:
            return list(dict.fromkeys(spot for spot in map(self.find, self.quest.railway) if spot in painted))
        return sorted(painted, key=lambda spot: self._bearing(self.cells[spot]))

    def _bearing(self, cell: Cell) -> tuple[float, float]:
        east, south = cell.column - (self.maps[0].width - 1) / 2, cell.row - (self.maps[0].height - 1) / 2
        return round(math.atan2(east, -south) % math.tau, 9), math.hypot(east, south)

    @cached_property
    def ways_back(self) -> dict[int, int]:
        """This maps each way out of another world to the main map's portal of the same letter (Q5.2)."""
        portals = {self.symbols[spot]: spot for spot in reversed(self.on_main(PORTAL_SYMBOLS))}
        return {
            spot: portals[self.symbols[spot]]
            for spot in self.in_play(PORTAL_SYMBOLS)
            if self.cells[spot].map != MAIN and self.symbols[spot] in portals
        }

    @cached_property
    def terrain(self) -> list[Terrain]:
        """This is each cell's terrain. Stations and portals that the rules switch off are plain ground."""
        terrain = [Terrain.GROUND] * len(self.cells)
        for kind, numbers in (
            (Terrain.HOME, self.on_main(HOME_SYMBOLS)),
            (Terrain.SHOP, self.on_main("$")),
            (Terrain.STATION, self.on_main("T") if self.quest.rules["rail.enabled"] else []),
            (Terrain.PORTAL, self.on_main(PORTAL_SYMBOLS) if self.portals_work else []),
            (Terrain.WAY_BACK, list(self.ways_back)),
        ):
            for number in numbers:
                terrain[number] = kind
        return terrain
