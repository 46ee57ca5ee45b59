"""This module numbers the cells of a design's maps, and finds its places, stations, portals and caches.

A *spot* is where a hero can stand: a cell's number, or for a place (a home, the shop) that of its first cell.
A half-painted board has a layout too; what is missing or names nothing is left out.
"""

import math
from enum import IntEnum
from functools import cached_property

from engine.common.grid import MAIN, Cell, Map, parse_cell, patches
from engine.quest.components import MAX_PLAYERS, Quest

ARENA = "arena"
HOME_SYMBOLS = "1234"
PORTAL_SYMBOLS = "NESW"
PLACE_SYMBOLS = {f"home{symbol}": symbol for symbol in HOME_SYMBOLS} | {"shop": "$"}
CARD_DESTINATION_SYMBOLS = ".=CT"  # Q5.1
NOWHERE = -1
OWN_HOME = -2


class Terrain(IntEnum):
    """`Terrain` is what a cell is to a walking hero."""

    GROUND = 0
    BLOCKED = 1
    RIVER = 2
    STATION = 3
    PORTAL = 4
    WAY_BACK = 5
    HOME = 6
    SHOP = 7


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
        return spot if spot == self.shop or self.symbols[spot] in CARD_DESTINATION_SYMBOLS else NOWHERE

    @cached_property
    def homes(self) -> list[int]:
        """These are the spots of the homes by seat, with NOWHERE for one that is not painted."""
        return [self.find(f"home{seat + 1}") for seat in range(MAX_PLAYERS)]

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
        natural = {"#": Terrain.BLOCKED, "~": Terrain.RIVER}
        terrain = [natural.get(symbol, Terrain.GROUND) for symbol in self.symbols]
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
