"""This module describes what can be drawn over a board. Games fill these in; the app, exports and reports draw them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from engine.common.grid import Cell


@dataclass(frozen=True)
class Shade:
    """A `Shade` tints one cell: on the overlay's scale by `level`, in the colour of a `group`, or else grey."""

    #: At most four characters, written on the cell.
    label: str = ""
    #: A sentence shown on pointing at the cell.
    tip: str = ""
    #: From 0 (the scale's low end) to 1.
    level: float | None = None
    #: An index into `Overlay.groups`.
    group: int | None = None
    #: The cells on the way here, from the start. Shown on pointing at the cell.
    path: tuple[Cell, ...] = ()


@dataclass(frozen=True)
class Arrow:
    """An `Arrow` joins two cells, perhaps on two maps. A "track" is a plain line, and a "step" joins neighbours."""

    start: Cell
    end: Cell
    label: str = ""
    style: Literal["arrow", "dashed", "track", "step"] = "arrow"


@dataclass(frozen=True)
class Token:
    """A `Token` is a playing piece on the board. Several may share a cell."""

    cell: Cell
    #: One or two characters.
    label: str
    tip: str
    #: Its player, from 0, which gives its colour.
    side: int
    #: Drawn in black and white, as a wanted hero's or a wounded figure's is.
    turned: bool = False
    #: One more character, in a small badge.
    badge: str = ""
    active: bool = False


@dataclass(frozen=True)
class Overlay:
    """An `Overlay` is all that is drawn over a board at once, with its caption and the key to its colours."""

    #: One or two plain sentences: what is shown, and whether it is exact.
    caption: str = ""
    shades: Mapping[Cell, Shade] = field(default_factory=dict)
    #: What the low and the high end of the scale stand for.
    scale: tuple[str, str] | None = None
    groups: tuple[str, ...] = ()
    arrows: tuple[Arrow, ...] = ()
    tokens: tuple[Token, ...] = ()
