"""This module finds which rules and things a quest design really uses."""

from engine.common.grid import MAIN, Cell
from engine.quest.components import ITEM_IDS, WEAPONS
from engine.quest.layout import NOWHERE, OWN_HOME, PORTAL_SYMBOLS, Layout
from engine.quest.rules.arena import starting_cell
from engine.quest.rules.shop import resale_of
from workbench.games.quest.design.parts import quest_of
from workbench.model.design import Design


class InPlay:
    """`InPlay` says what can come up in a design's games, such as trains, duels or weapons.

    Its charts, findings, probes, rulebook and cards speak of nothing else.
    """

    def __init__(self, design: Design) -> None:
        self.design, self.quest = design, quest_of(design)
        self.layout = layout = Layout(self.quest)
        cards = [card for card in self.quest.cards if card.copies]
        found = {card.value for card in cards if card.effect == "item"}
        #: The ids of the items that a hero can come by.
        self.items = [item for item in ITEM_IDS if item in found or self.stock(item)]
        self.weapons = [item for item in self.items if item in ITEM_IDS[:WEAPONS]]
        self.firearms = [item for item in self.weapons if self.is_on(f"items.{item}.firearm")]
        #: A lone station runs no train, but a walk may still stop there early.
        self.stations = self.is_on("rail.enabled") and bool(layout.stations)
        self.railway = self.stations and len(layout.stations) > 1
        self.portals = layout.portals_work and bool(layout.on_main(PORTAL_SYMBOLS))
        self.worlds = layout.portals_work and len(design.maps) > 1
        self.mountains, self.rivers, self.bridges = (bool(layout.in_play(symbol)) for symbol in "#~=")
        self.swimming = self.rivers and self.is_on("river.swim")
        self.jail = layout.jail != NOWHERE
        self.duels = bool(layout.cities)
        self.opponents = bool(self.quest.opponents) and any(card.effect == "arena" for card in cards)
        self.arena = self.duels or self.opponents
        self.harmful_cards = any(card.effect == "tears" and int(card.value) < 0 for card in cards)
        self.knockouts = bool(self.weapons) or self.harmful_cards
        self.elephant_bonus = self.number("move.elephant_bonus") if "elephant" in self.items else 0

    def number(self, rule: str) -> int:
        """Return the value of a rule that is a number."""
        return int(self.quest.rules[rule])

    def is_on(self, rule: str) -> bool:
        """Tell whether a rule that is a switch is on."""
        return bool(self.quest.rules[rule])

    def stock(self, item: str) -> int:
        """Return how many of an item the shop starts with."""
        return int(self.quest.rules.get(f"items.{item}.stock", 0))

    def price(self, item: str) -> int:
        """Return the price in gems of an item, or of a "tear"."""
        return self.number({"ticket": "rail.fare", "tear": "shop.tear_price"}.get(item, f"items.{item}.price"))

    def resale(self, item: str) -> int:
        """Return the gems that the shop pays for an item, or for a "tear"."""
        return resale_of(self.price(item), self.number("shop.sell_percent"))

    def arena_starts(self) -> tuple[Cell, ...]:
        """Return the cells of the arena on which the first and the second fighter start."""
        floor = self.layout.maps[-1]
        return tuple(floor.cells()[starting_cell(side, floor.width, floor.height)] for side in range(2))

    def cell_words(self, cell: Cell) -> str:
        """Name a cell in print: `C7`, or `the Throne (C3 in the world “ice”)` for a named one in a world."""
        where = str(cell._replace(map=MAIN)) + ("" if cell.map == MAIN else f" in the world “{cell.map}”")
        name = self.design.name_at(cell)
        return f"{name} ({where})" if name else where

    def destination_words(self, name: str) -> str | None:
        """Say where a card sends a hero, or return None if that place is out of play."""
        spot = self.layout.card_destination(name)
        if spot in (OWN_HOME, NOWHERE):
            return "your own home" if spot == OWN_HOME else None
        if spot == self.layout.shop:
            return "the shop"
        cell = self.layout.cells[spot]
        if cell.map != MAIN:
            return self.cell_words(cell) if self.worlds else None
        return self.cell_words(cell) + (" on the main board" if self.worlds else "")
