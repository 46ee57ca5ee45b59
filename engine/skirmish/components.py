"""This module declares what a Fantasy Skirmish design consists of."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from engine.common.grid import Cell, Map, parse_cell
from engine.common.parameters import Values

MAX_MAP_SIDE = 64
MAX_ARMY = 60  # figures on one side
MAX_PROFILES = 64
MAX_CARD_KINDS = 64  # in each of the two decks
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
}
MAX_CARD_AMOUNT = 20

BLOCKED_SYMBOL = "#"
LEDGE_SYMBOL = "^"
ZONE_SYMBOLS = "12"  # open cells where each side deploys

KindName = Literal["warrior", "gun", "dinosaur"]
EffectName = Literal["armour", "melee", "dice", "steps", "shot"]
ARTIFACT_EFFECTS = ("armour", "melee", "dice")


@dataclass(frozen=True)
class Profile:
    """A `Profile` is a line of an army list (S1.3). `hull` is for machines, and `speed` and `flies` for guns."""

    name: str
    kind: KindName
    cost: int
    dice: int = 0
    range: int = 0
    armour: int = 0
    melee: int = 0
    hull: int = 1
    speed: int = 0
    flies: bool = False

    @property
    def is_plane(self) -> bool:
        """This is true of a gun that flies; no other kind can (S8.2)."""
        return self.kind == "gun" and self.flies


@dataclass(frozen=True)
class Placement:
    """A `Placement` puts figures of one profile on one cell. Warriors on the same cell start as a group."""

    figure: str
    at: str
    count: int = 1


@dataclass(frozen=True)
class Army:
    """An `Army` is one side's name, and where its figures start."""

    name: str
    units: tuple[Placement, ...] = ()


@dataclass(frozen=True)
class Card:
    """A `Card` is a magic card or an artifact (S4.2, S9.2)."""

    name: str
    effect: EffectName
    amount: int
    copies: int = 1


@dataclass(frozen=True)
class Skirmish:
    """A `Skirmish` is all that the engine needs of a design. `rules` has every parameter."""

    table: Map
    rules: Values
    profiles: tuple[Profile, ...]
    armies: tuple[Army, ...]
    magic: tuple[Card, ...] = ()
    artifacts: tuple[Card, ...] = ()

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
                recruits.append(Recruit(f"{stem}{so_far[stem.casefold()]}", side, profiles[unit.figure], cell))
    return recruits
