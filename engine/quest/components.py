"""This module declares what a Handbook Quest design consists of, as the engine takes it."""

from dataclasses import dataclass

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


@dataclass(frozen=True)
class CacheCard:
    """A `CacheCard` is drawn by a hero who opens a cache (Q7.4)."""

    name: str
    copies: int = 1
    #: The id of the item that the card is, if it is kept.
    item: str = ""
    does: tuple[Sentence, ...] = ()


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


@dataclass(frozen=True)
class Quest:
    """A `Quest` is all that the engine needs of a design. The main map comes first, and `rules` has every parameter."""

    maps: tuple[Map, ...]
    rules: Values
    railway: tuple[str, ...] | None = None
    portal_cards: tuple[PortalCard, ...] = ()
    cards: tuple[CacheCard, ...] = ()
    opponents: tuple[Opponent, ...] = ()
    items: tuple[ItemKind, ...] = ()
    heroes: tuple[HeroCard, ...] = ()
    #: The mountain and the river come first.
    cell_kinds: tuple[CellKind, ...] = ()
    links: tuple[Link, ...] = ()
    goals: tuple[Goal, ...] = ()
