"""Things at fixed places on a page, which `typst/items.typ` draws. Places are in millimetres, and type in points."""

from dataclasses import dataclass
from typing import Any, Literal

Item = dict[str, Any]
Turn = Literal["left", "right"] | None

#: Nothing is printed nearer than this to the paper's edge.
MARGIN = 10
INK, FAINT_INK, WHITE = "#2b2118", "#6b6257", "#ffffff"
POINTS_PER_MM = 72 / 25.4
#: In points. Smaller type gets a warning.
SMALLEST_READABLE = 5


@dataclass(frozen=True)
class Cutting:
    """Something to cut out, with its top left corner at the origin. It may lie either way on its page."""

    width: float
    height: float
    items: list[Item]


def item(kind: str, x: float, y: float, width: float, height: float, **details: Any) -> Item:
    return {"kind": kind, "x": x, "y": y, "width": width, "height": height, **details}


def picture(svg: str, x: float, y: float, width: float, height: float) -> Item:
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
    """Text that wraps, and then shrinks, to stay in its box."""
    return item("words", x, y, width, height, text=text, size=size, bold=bold, colour=colour, align=align, fill=ground)


def line(x: float, y: float, right: float, down: float, *, dashed: bool = False, thickness: float = 0.15) -> Item:
    return item("line", x, y, right, down, dashed=dashed, thickness=thickness)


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
    return item("box", x, y, width, height, fill=fill, edge=edge, thickness=thickness, radius=radius)


def group(items: list[Item], x: float, y: float, width: float, height: float, *, turn: Turn = None) -> Item:
    """A turned group is `height` wide on the page."""
    return item("group", x, y, width, height, items=items, turn=turn)


def paler(colour: str, share: float) -> str:
    """`#rrggbb` with this share of white."""
    return "#" + "".join(f"{round(part + (255 - part) * share):02x}" for part in bytes.fromhex(colour[1:]))


def lightness(colour: str) -> float:
    red, green, blue = bytes.fromhex(colour[1:])
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255
