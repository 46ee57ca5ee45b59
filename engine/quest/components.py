"""This module declares what a Handbook Quest design consists of, and the standard items, cards and opponents."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Literal

from engine.abilities.sentences import Sentence
from engine.common.grid import Map
from engine.common.parameters import Values
from engine.quest.things import Bonuses, CellKind, Goal, HeroCard, ItemKind, Link

MAX_MAP_SIDE = 64
MAX_MAPS = 16
MAX_CELLS = 12_000
MAX_CACHES = 128
MAX_STATIONS = 64
MAX_CARD_KINDS = 128  # in each of the three decks
MAX_CARD_AMOUNT = 999  # gems, tears or turns on a card, and an opponent's tears
MAX_PLAYERS = 6

HERO_NAMES = ("Finn", "Jake", "Marceline", "Bubblegum", "BMO", "Ice King", "Lumpy", "Flame")


class Item(IntEnum):
    """An `Item` is a thing that a hero can own (Q6.3). A member's name in lower case is its id in files and scripts."""

    FINN_SWORD = 0
    KING_SWORD = 1
    FIRE_SWORD = 2
    BILLY_GAUNTLET = 3
    SPACE_GAUNTLET = 4
    ELEPHANT = 5
    CANOE = 6
    TICKET = 7
    CROWN = 8
    HANDBOOK = 9


WEAPONS = 5  # the items before this number
ITEMS = len(Item)
TEAR = ITEMS  # traded like an item
ITEM_IDS = tuple(item.name.lower() for item in Item)
ITEM_NAMES = (
    "Finn's sword",
    "War King's sword",
    "fire sword",
    "Billy's gauntlet",
    "space gauntlet",
    "war elephant",
    "canoe",
    "train ticket",
    "crown",
    "hero's handbook",
)
#: The names with a capital, to start a sentence or a label.
ITEM_TITLES = tuple(name[0].upper() + name[1:] for name in ITEM_NAMES)

EffectName = Literal["item", "gems", "tears", "skip", "go", "lose", "arena"]


@dataclass(frozen=True)
class CacheCard:
    """A `CacheCard` is drawn by a hero who opens a cache (Q7.4).

    `value` is an item's id for item and lose, a spot's name for go, True for arena, and else a number.
    """

    name: str
    effect: EffectName
    value: int | str
    copies: int = 1
    #: The id of the item that the card is, if it is kept.
    item: str = ""
    does: tuple[Sentence, ...] = ()

    @property
    def is_handbook(self) -> bool:
        """This is true of the card that gives the handbook, which wins the game when it is carried home."""
        return self.item == "handbook" or (self.effect, self.value) == ("item", "handbook")


@dataclass(frozen=True)
class PortalCard:
    """A `PortalCard` says where a portal sends a hero (Q5.1). `to` is a cell, "shop" or "home"."""

    name: str
    to: str
    copies: int = 1


@dataclass(frozen=True)
class Opponent:
    """An `Opponent` fights for the War King in the arena (Q11.1)."""

    name: str
    tears: int
    bonuses: Bonuses = Bonuses()
    #: The reward of the hero who beats it.
    does: tuple[Sentence, ...] = ()


STANDARD_CARDS = (
    CacheCard("The handbook", "item", "handbook"),
    CacheCard("Crown", "item", "crown"),
    CacheCard("Old sword", "item", "king_sword"),
    CacheCard("Burning blade", "item", "fire_sword"),
    CacheCard("Stray elephant", "item", "elephant"),
    CacheCard("Beached canoe", "item", "canoe"),
    CacheCard("Lost ticket", "item", "ticket", 2),
    CacheCard("Pouch of gems", "gems", 3, 6),
    CacheCard("Chest of gems", "gems", 8, 3),
    CacheCard("Hole in the pocket", "gems", -3, 2),
    CacheCard("Healing spring", "tears", 3, 2),
    CacheCard("Wolf pack", "tears", -3, 3),
    CacheCard("Quicksand", "skip", 1, 2),
    CacheCard("Goose calls", "go", "shop"),
    CacheCard("Homesick", "go", "home"),
    CacheCard("Stampede", "lose", "elephant"),
    CacheCard("War King", "arena", True, 3),
)

STANDARD_OPPONENTS = (
    Opponent("Goblin", 4),
    Opponent("Ogre", 8),
    Opponent("Troll", 10),
    Opponent("Golem", 12),
    Opponent("Dragon", 16),
)


@dataclass(frozen=True)
class Quest:
    """A `Quest` is all that the engine needs of a design. The main map comes first, and `rules` has every parameter."""

    maps: tuple[Map, ...]
    rules: Values
    railway: tuple[str, ...] | None = None
    portal_cards: tuple[PortalCard, ...] = ()
    cards: tuple[CacheCard, ...] = STANDARD_CARDS
    opponents: tuple[Opponent, ...] = STANDARD_OPPONENTS
    items: tuple[ItemKind, ...] = ()
    heroes: tuple[HeroCard, ...] = ()
    #: The mountain and the river come first.
    cell_kinds: tuple[CellKind, ...] = ()
    links: tuple[Link, ...] = ()
    goals: tuple[Goal, ...] = ()
