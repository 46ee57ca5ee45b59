"""This module lets a game declare the symbols of its maps, for the file reader, the pictures and the painter."""

from dataclasses import dataclass

#: The side of a cell, in the units that icons are drawn in.
CELL = 32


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
