"""This module lets a game declare what the tuner may change, and the targets to start from."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from math import dist
from typing import Any, Protocol, cast

from engine.common.grid import Cell
from engine.common.parameters import Parameter, Value
from workbench.analysis.sweep.ranges import choices_of, is_number
from workbench.editing.declarations import kind_of
from workbench.editing.edits import move_block
from workbench.editing.routes import keeping_order
from workbench.editing.things import change_thing, things_of
from workbench.model.design import Design
from workbench.model.errors import InputError
from workbench.model.wording import value_words

#: The most steps, along rows and columns, that a cache or the like is moved.
REACH = 6
_LEAST_STRIDE = 3

Setting = Value | Cell


@dataclass(frozen=True)
class Knob:
    """A `Knob` is one thing that the tuner may change: a rule, a number in a table, or a place on the board."""

    #: Its name on the command line.
    name: str
    label: str
    present: Setting
    #: What it may become, unless the designer names other values.
    options: tuple[Setting, ...]
    #: Returns the design with the knob at a value, and may raise InputError.
    apply: Callable[[Design, Any], Design]
    #: The numbers that a designer may name for it. None if it is no number.
    limits: tuple[int, int] | None = None
    #: Gives a sentence on what else a value brings with it.
    remark: Callable[[Any], str] = lambda _: ""
    #: The rule parameter that is the same number, if the knob goes by another name.
    rule: str = ""

    def point(self, value: Setting) -> tuple[int, ...]:
        """Return a value's place on the knob's axes, on which near values should play alike."""
        if isinstance(value, Cell):
            return value.column, value.row
        return ((self.present, *self.options).index(value) if isinstance(value, str) else int(value),)

    def size(self, value: Setting) -> float:
        """Return how big a change this is: 1 for touching the knob at all, and about 1 more for doubling it."""
        if isinstance(self.present, bool | str):
            return 2.0
        stride = REACH if isinstance(self.present, Cell) else max(abs(self.present), _LEAST_STRIDE)
        return 1 + dist(self.point(value), self.point(self.present)) / stride

    def words(self, value: Setting) -> str:
        """Write a value as the designer reads it."""
        return str(value) if isinstance(value, Cell) else value_words(value)


@dataclass(frozen=True)
class Group:
    """A `Group` holds knobs that one word names together, such as "caches"."""

    name: str
    label: str
    knobs: tuple[Knob, ...]


@dataclass(frozen=True, kw_only=True)
class Tunables:
    """`Tunables` holds what a game offers to the tuner for one design."""

    #: The game's own knobs. Every rule parameter is a knob as well.
    groups: tuple[Group, ...]
    #: The suggested targets and changes, written as on the command line.
    targets: tuple[str, ...]
    changes: tuple[str, ...]
    #: The games that confirm a result. The search is measured in these too, so they set how long it takes.
    games: int
    #: The key of a seat's share of the wins, with {} for its number.
    seat_figure: str
    #: The parameter that gives the number of players, if that can vary.
    players: str | None = None
    #: For a figure, the parameter that it cannot exceed.
    ceilings: Mapping[str, str] = field(default_factory=dict)
    #: Rulings that change only when they are named: they would cut games short, or remove a part of the game.
    drastic: Collection[str] = ()


def slug(name: str) -> str:
    """Turn a designer's name into a word that no shell needs quoted."""
    return re.sub(r"\W+", "_", re.sub("['’]", "", name.casefold())).strip("_") or "unnamed"


def with_own_names(knobs: Iterable[Knob]) -> tuple[Knob, ...]:
    """Add a number to each name that an earlier knob has already."""
    named: dict[str, Knob] = {}
    for knob in knobs:
        name, number = knob.name, 1
        while name in named:
            number += 1
            name = f"{knob.name}_{number}"
        named[name] = replace(knob, name=name)
    return tuple(named.values())


def nearby(present: int, low: int, high: int, least: int = _LEAST_STRIDE) -> tuple[int, ...]:
    """Return the other numbers within two thirds of the present one, or within `least` of a small one."""
    stride = max(least, 2 * abs(present) // 3)
    return tuple(
        value for value in range(max(low, present - stride), min(high, present + stride) + 1) if value != present
    )


def parameter_knob(design: Design, parameter: Parameter) -> Knob:
    """Make a knob for a rule parameter."""

    def apply(design: Design, value: Value) -> Design:
        return design.with_rules({parameter.name: value})

    present = design.rules[parameter.name]
    if is_number(parameter):
        limits = parameter.low, parameter.high
        return Knob(parameter.name, parameter.label, present, nearby(int(present), *limits), apply, limits)
    values = choices_of(parameter)
    return Knob(parameter.name, parameter.label, present, tuple(one for one in values if one != present), apply)


def table_knob(design: Design, table: str, row: int, column: str, name: str, label: str, least: int) -> Knob:
    """Make a knob for a number of one of the design's things."""
    limits = next((each.low, each.high) for each in kind_of(design, table).fields if each.key == column)
    thing = things_of(design, table)[row]

    def apply(design: Design, value: int) -> Design:
        return change_thing(design, table, thing.id, {column: value})

    present = thing.values[column]
    return Knob(
        name, label, present, nearby(present, *limits, least), apply, limits, rule=f"{table}.{thing.id}.{column}"
    )


def copies_knob(design: Design, table: str, row: int, word: str, card: str) -> Knob:
    """Make a knob for the copies of a card. The card goes from the deck only if the designer's range says so."""
    label = f"Copies of the {word.replace('_', ' ')} “{card}”"
    knob = table_knob(design, table, row, "copies", f"{word}.{slug(card)}", label, _LEAST_STRIDE)
    return replace(knob, options=tuple(copies for copies in knob.options if copies))


def place_knobs(design: Design, symbol: str, word: str, taken: Collection[Cell]) -> tuple[Knob, ...]:
    """Make a knob for each cell with this symbol, which may move to plain ground nearby that is not `taken`."""
    knobs = []
    for grid in design.maps:
        free = [cell for cell in grid.cells(design.legend[0].char) if cell not in taken]
        for cell in grid.cells(symbol):
            near = tuple(to for to in free if abs(to.column - cell.column) + abs(to.row - cell.row) <= REACH)
            label = f"The {word} “{design.name_at(cell)}”" if design.name_at(cell) else f"The {word} at {cell}"
            name = f"{word}.{cell}".replace(" ", "_")
            knobs.append(Knob(name, label, cell, near, partial(_moved, cell)))
    return with_own_names(knobs)


def _moved(start: Cell, design: Design, end: Cell) -> Design:
    if design.symbol_at(end) != design.legend[0].char:
        raise InputError(f"{end} is taken.")
    moved = move_block(design, start.map, (start.column, start.row, start.column, start.row), end)
    return keeping_order(design, moved, lambda cell: end if cell == start else cell)


class HasTunables(Protocol):
    """A game implements this to declare what the tuner may change in a design, and its first targets."""

    def tunables(self, design: Design) -> Tunables:
        """Return what the tuner may change in this design, and its first targets."""


def tunables_of(design: Design) -> Tunables:
    """Ask the design's game what the tuner may change in the design, and its first targets."""
    return cast(HasTunables, design.game).tunables(design)
