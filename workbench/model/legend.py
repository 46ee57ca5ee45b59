"""This module lets a game declare the symbols of its maps, for the file reader, the pictures and the painter."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.common.grid import Cell
from workbench.model.pictures import SYMBOLS, Picture

#: The side of a cell, in the units that icons are drawn in.
CELL = 32


class Link(NamedTuple):
    """A `Link` is a ladder or a chute. It ends on a cell, or on the place that some symbols are `called`."""

    start: Cell
    end: Cell | str


@dataclass(frozen=True)
class Markings:
    """`Markings` are what every picture of a design's maps shows besides the cells."""

    links: tuple[Link, ...] = ()
    #: The cells that a hero wins by reaching.
    goals: tuple[Cell, ...] = ()
    #: The stations that a track joins, in their order round its ring.
    railway: tuple[Cell, ...] = ()
    #: The name of each map whose look is not the main map's, with the legend in that look.
    worlds: tuple[tuple[str, tuple["Symbol", ...]], ...] = ()


@dataclass(frozen=True)
class Symbol:
    """A `Symbol` is one character of a map. A legend is a tuple of these, with plain ground first."""

    char: str
    name: str
    help: str
    #: The colour under the icon. Neighbouring cells of one colour are drawn as one shape.
    ground: str
    #: Plain SVG shapes within a square of `CELL` units.
    icon: str = ""
    #: A patch of these cells is one place, drawn with one big icon.
    place: bool = False
    #: Symbols that this one leads across. Its icon runs left to right, and is turned where it must run downwards.
    crosses: str = ""
    #: Other drawings of the icon, mixed in so that a wide stretch of it does not look stamped.
    variants: tuple[str, ...] = ()
    #: What a link that leads to this place calls it, such as "home".
    called: str = ""
    #: The only way out of it, such as "east".
    exit: str = ""
    #: An overlay may cover the icon, which is only the arrow of its exit.
    icon_is_faint: bool = False
    #: The id of the design's kind of cell that it stands for, if it does.
    kind: str = ""
    #: Plain ground has those of the whole design, which so reach every picture that is drawn with the legend.
    markings: Markings = Markings()
    #: The designer's own, which takes the icon's place if it can be drawn.
    picture: Picture | None = None
    #: The pixels across that picture in one cell. These are enough for a screen, and paper takes more.
    picture_pixels: int = 96
    #: Plain ground has the designer's pictures of whole maps, which take its place.
    backdrops: tuple[Picture, ...] = ()


def symbols_on(map_name: str, legend: Sequence[Symbol]) -> Sequence[Symbol]:
    """Return the legend in the look of one map. Only the whole design's legend has the markings."""
    return next((symbols for name, symbols in legend[0].markings.worlds if name == map_name), legend)


def with_markings(legend: Sequence[Symbol], markings: Markings) -> tuple[Symbol, ...]:
    """Return a legend with other markings."""
    return (replace(legend[0], markings=markings), *legend[1:])


def redrawn(legend: Sequence[Symbol], change: Callable[[Symbol], Symbol]) -> tuple[Symbol, ...]:
    """Return a legend with each symbol changed, in the look of every map."""
    markings = legend[0].markings
    worlds = tuple((name, tuple(map(change, symbols))) for name, symbols in markings.worlds)
    return with_markings(tuple(map(change, legend)), replace(markings, worlds=worlds))


def symbol_id(symbol: Symbol) -> str:
    """Return what a design file calls one of a game's standard symbols, such as `home_1`."""
    return "_".join(symbol.name.lower().split())


def picture_place(symbol: Symbol, standard: Sequence[Symbol]) -> tuple[str, str]:
    """Return the kind and the id under which a symbol has its picture. `standard` is its game's standard legend."""
    if symbol.kind:
        return "cells", symbol.kind
    return SYMBOLS, next((symbol_id(each) for each in standard if each.char == symbol.char), "")


def without_backdrops(legend: Sequence[Symbol]) -> tuple[Symbol, ...]:
    """Return a legend that draws plain ground in place of the maps' pictures, for a chart to be read against."""
    return (replace(legend[0], backdrops=()), *legend[1:])
