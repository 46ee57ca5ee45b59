"""This module makes the things at fixed places on a page, which `typst/items.typ` draws.

Places are in millimetres, and type in points.
"""

from dataclasses import dataclass
from typing import Any, Literal

from workbench.model.pictures import Picture

Item = dict[str, Any]
Turn = Literal["left", "right"] | None

#: Nothing is printed nearer than this to the paper's edge.
MARGIN = 10
#: The top right corner of most pages names the version, in a line of this height.
VERSION_HEIGHT = 3.5
INK, FAINT_INK, WHITE = "#2b2118", "#6b6257", "#ffffff"
POINTS_PER_MM = 72 / 25.4
#: Type smaller than this many points gets a warning.
SMALLEST_READABLE = 5


@dataclass(frozen=True)
class Cutting:
    """A `Cutting` is something to cut out, with its top left corner at the origin.

    It may lie either way on its page.
    """

    width: float
    height: float
    items: list[Item]


@dataclass(frozen=True)
class Framed:
    """A `Framed` is a designer's picture in a frame of so many millimetres. It is drawn only when it is typeset."""

    picture: Picture
    width: float
    height: float


def framed(own: Picture | None, width: float, height: float) -> Framed | None:
    """Return a picture in a frame of this size, if there is one."""
    return Framed(own, width, height) if own else None


def item(kind: str, x: float, y: float, width: float, height: float, **details: Any) -> Item:
    """Return a thing to draw in this box. `kind` tells the Typst document which `details` to expect."""
    return {"kind": kind, "x": x, "y": y, "width": width, "height": height, **details}


def picture(svg: str, x: float, y: float, width: float, height: float) -> Item:
    """Return an SVG document as a picture in this box."""
    return item("picture", x, y, width, height, svg=svg)


def words(
    text: str,
    x: float,
    y: float,
    width: float,
    height: float,
    size: float,
    *,
    bold: bool = False,
    colour: str = INK,
    align: str = "center",
    ground: str | None = None,
) -> Item:
    """Return text that wraps, and then shrinks, to stay in its box."""
    return item("words", x, y, width, height, text=text, size=size, bold=bold, colour=colour, align=align, fill=ground)


def line(x: float, y: float, right: float, down: float, *, dashed: bool = False, thickness: float = 0.15) -> Item:
    """Return a straight line from a point, going so far right and down."""
    return item("line", x, y, right, down, dashed=dashed, thickness=thickness, colour=INK)


def box(
    x: float,
    y: float,
    width: float,
    height: float,
    *,
    fill: str | None = None,
    edge: str | None = None,
    thickness: float = 0.15,
    radius: float = 0,
) -> Item:
    """Return a rectangle with a fill, an edge or both. `radius` rounds its corners."""
    return item("box", x, y, width, height, fill=fill, edge=edge, thickness=thickness, radius=radius)


def group(items: list[Item], x: float, y: float, width: float, height: float, *, turn: Turn = None) -> Item:
    """Return items that are placed, and perhaps turned, as one. A turned group is `height` wide on the page."""
    return item("group", x, y, width, height, items=items, turn=turn)


def paler(colour: str, share: float) -> str:
    """Mix this share of white into a `#rrggbb` colour."""
    return "#" + "".join(f"{round(part + (255 - part) * share):02x}" for part in bytes.fromhex(colour[1:]))


def lightness(colour: str) -> float:
    """Return how light a `#rrggbb` colour looks, from 0 for black to 1 for white."""
    red, green, blue = bytes.fromhex(colour[1:])
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255
