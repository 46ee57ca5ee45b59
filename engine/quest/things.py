"""This module declares the things that a quest's designer can invent, with every number at the value that is played."""

from dataclasses import dataclass
from typing import Literal

from engine.abilities.sentences import Sentence

MAX_ITEM_KINDS = 64  # of a designer's own; the standard ones are extra
MAX_HEROES = 16
MAX_CELL_KINDS = 16  # of a designer's own
MAX_LINKS = 128
MAX_GOALS = 8
MAX_STOCK = 99
MAX_STEPS = 12  # of one thing, more or fewer
MAX_RANGE = 64
MAX_BONUS = 99  # of one thing's attack, defence, armour or damage, up or down

Direction = Literal["", "north", "east", "south", "west"]


@dataclass(frozen=True)
class Bonuses:
    """`Bonuses` are what an item gives while it is held, or what a hero or an opponent always has."""

    steps: int = 0
    may_add: int = 0
    #: The ids of the kinds of cell that are plain ground to the hero's walks.
    crosses: tuple[str, ...] = ()
    attack: int = 0
    defence: int = 0
    armour: int = 0
    #: Above 0, this makes a weapon. For an opponent, 0 stands for the arena's own range.
    range: int = 0
    damage: int = 0


@dataclass(frozen=True)
class ItemKind:
    """An `ItemKind` is something that heroes can own copies of (Q6.3)."""

    id: str
    name: str
    #: With None, it is never traded.
    price: int | None = None
    stock: int = 0
    #: A robber, or a shooter who knocks the holder out, takes one.
    loot: bool = False
    #: An arrest takes it away.
    firearm: bool = False
    bonuses: Bonuses = Bonuses()
    does: tuple[Sentence, ...] = ()


@dataclass(frozen=True)
class HeroCard:
    """A `HeroCard` is a character that can be dealt to a player (Q1.1)."""

    id: str
    name: str
    #: With None, the hero starts with `start.gems`, or `start.tears`.
    gems: int | None = None
    tears: int | None = None
    #: The ids of the items that the hero starts with, which are extra to the shop's stock.
    items: tuple[str, ...] = ()
    bonuses: Bonuses = Bonuses()
    does: tuple[Sentence, ...] = ()


@dataclass(frozen=True)
class CellKind:
    """A `CellKind` is a terrain that can be painted, such as a river or a swamp."""

    id: str
    name: str
    symbol: str
    #: Entering it ends the walk.
    stops: bool = False
    #: Only a hero who crosses it may enter.
    blocked: bool = False
    #: A shot passes over it though it is blocked, as over a river.
    open_to_shots: bool = False
    #: The only direction in which a walk may leave it.
    exit: Direction = ""
    does: tuple[Sentence, ...] = ()


@dataclass(frozen=True)
class Link:
    """A `Link` is a ladder or a chute: a walk that ends on the spot `start` puts the hero on the spot `end`."""

    start: str
    end: str


@dataclass(frozen=True)
class Goal:
    """A `Goal` is one way to win."""

    #: "bring 3 page home", "have 50 gems", "reach K1" or "have the most gems after 20 rounds".
    kind: Literal["bring", "have_gems", "reach", "most_gems"]
    #: The items to bring, the gems to have, or the rounds to play.
    count: int = 1
    #: The id of the item to bring, or the name of the spot to reach.
    subject: str = ""
