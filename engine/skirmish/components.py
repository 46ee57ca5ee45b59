"""This module declares what a Fantasy Skirmish design consists of."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from engine.abilities.sentences import Sentence
from engine.common.grid import Cell, Map, parse_cell
from engine.common.parameters import Values

MAX_MAP_SIDE = 64
MAX_ARMY = 60  # figures on one side
MAX_PROFILES = 64
MAX_CARD_KINDS = 64  # in each of the two decks
MAX_CELL_KINDS = 16  # of a designer's own
MAX_CELL_COST = 9
MAX_GOALS = 4  # of one army
MAX_ROUNDS = 500
SIDES = 2

#: The least and the most that each number of a profile may be.
PROFILE_LIMITS = {
    "cost": (1, 9999),
    "dice": (0, 20),
    "range": (0, 99),
    "armour": (0, 20),
    "melee": (-9, 20),
    "hull": (1, 20),
    "speed": (0, 30),
    "steps": (-9, 30),
    "healing": (-6, 6),
    "blast": (0, 20),
}
CELL_LIMITS = {"cost": (1, MAX_CELL_COST), "armour": (-9, 9)}
MAX_CARD_AMOUNT = 20

BLOCKED_SYMBOL = "#"
LEDGE_SYMBOL = "^"
ZONE_SYMBOLS = "12"  # open cells where each side deploys

KindName = Literal["warrior", "gun", "dinosaur"]


@dataclass(frozen=True)
class Profile:
    """A `Profile` is a line of an army list (S1.3), with every number at the value that is played."""

    name: str
    kind: KindName
    cost: int
    dice: int = 0
    range: int = 0
    armour: int = 0
    melee: int = 0
    hull: int = 1
    #: How far a gun moves. The other kinds roll instead.
    speed: int = 0
    flies: bool = False
    #: Added to its roll to move, or to a gun's speed.
    steps: int = 0
    #: Added to its roll to heal.
    healing: int = 0
    #: It shoots without sight.
    lobs: bool = False
    #: The dice of the shot that each other unit next to its target takes after a hit.
    blast: int = 0
    does: tuple[Sentence, ...] = ()

    @property
    def is_plane(self) -> bool:
        """This is true of a gun that flies, which is never in melee (S8.2)."""
        return self.kind == "gun" and self.flies


@dataclass(frozen=True)
class Placement:
    """A `Placement` puts figures of one profile on one cell. Warriors on the same cell start as a group."""

    figure: str
    at: str
    count: int = 1
    #: The round in which it is placed, as its side's turn begins. With 0 it stands there from the start.
    arrives: int = 0


@dataclass(frozen=True)
class Goal:
    """A `Goal` is one more way for an army to win: "destroy Warlord", or "hold F3 for 3 turns"."""

    kind: Literal["destroy", "hold"]
    #: The name of the enemy's profile, or of the cell.
    subject: str
    turns: int = 0


@dataclass(frozen=True)
class Allowance:
    """An `Allowance` lets an army's list have up to `most` figures of one profile."""

    figure: str
    most: int = MAX_ARMY


@dataclass(frozen=True)
class Army:
    """An `Army` is one side's name, where its figures start, and what else wins the battle for it."""

    name: str
    units: tuple[Placement, ...] = ()
    goals: tuple[Goal, ...] = ()
    #: What its list may be built from. With none, that is any number of every profile. No rule of play reads it.
    allowed: tuple[Allowance, ...] = ()


@dataclass(frozen=True)
class Bonuses:
    """`Bonuses` are what an artifact adds to its bearer's profile."""

    armour: int = 0
    melee: int = 0
    dice: int = 0
    range: int = 0
    steps: int = 0
    healing: int = 0
    #: Added to the hull that is left, and to the most that can be regained.
    hull: int = 0
    blast: int = 0
    flies: bool = False
    lobs: bool = False


@dataclass(frozen=True)
class Card:
    """A `Card` is a magic card (S4.2) or an artifact (S9.2).

    A magic card has sentences with no WHEN, and no bonuses. An artifact's sentences are its bearer's.
    """

    name: str
    copies: int = 1
    does: tuple[Sentence, ...] = ()
    bonuses: Bonuses = Bonuses()


@dataclass(frozen=True)
class CellKind:
    """A `CellKind` is a terrain of the designer's own, such as a forest."""

    id: str
    name: str
    symbol: str
    #: A step into it costs this many times the usual.
    cost: int = 1
    #: Added to the armour of a figure on it.
    armour: int = 0
    #: It stops sight through it, but not into it or out of it.
    hides: bool = False
    closed_to: tuple[KindName, ...] = ()


@dataclass(frozen=True)
class Skirmish:
    """A `Skirmish` is all that the engine needs of a design. `rules` has every parameter of the game itself."""

    table: Map
    rules: Values
    profiles: tuple[Profile, ...]
    armies: tuple[Army, ...]
    magic: tuple[Card, ...] = ()
    artifacts: tuple[Card, ...] = ()
    cell_kinds: tuple[CellKind, ...] = ()

    def cell_number(self, cell: Cell) -> int:
        """Return the number by which the rules know a cell, counted in reading order."""
        return cell.row * self.table.width + cell.column

    def cell(self, number: int) -> Cell:
        """Return the cell that the rules know by this number."""
        return Cell(self.table.name, number % self.table.width, number // self.table.width)


@dataclass(frozen=True)
class Recruit:
    """A `Recruit` is one figure. Its place in `muster`'s list is its number in the game."""

    name: str
    side: int
    profile: int
    cell: Cell
    arrives: int = 0


def muster(skirmish: Skirmish) -> list[Recruit]:
    """List every figure, army by army, named `Orc1`, `Orc2` and so on. One of no known profile or cell is left out."""
    profiles = {profile.name: number for number, profile in enumerate(skirmish.profiles)}
    recruits, so_far = [], Counter[str]()
    for side, army in enumerate(skirmish.armies[:SIDES]):
        for unit in army.units:
            cell = parse_cell(unit.at)
            on_table = cell and cell.map == skirmish.table.name and skirmish.table.contains(cell.column, cell.row)
            for _ in range(unit.count if on_table and unit.figure in profiles else 0):
                assert cell is not None
                stem = "-".join(unit.figure.split()) + ("." if unit.figure[-1].isdigit() else "")
                so_far[stem.casefold()] += 1
                name = f"{stem}{so_far[stem.casefold()]}"
                recruits.append(Recruit(name, side, profiles[unit.figure], cell, unit.arrives))
    return recruits
