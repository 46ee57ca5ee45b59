"""This module draws the art of the quest's maps, as plain SVG shapes in a square of 32 units."""

from workbench.model.glyphs import GLYPHS
from workbench.model.map_looks import PEAK, ROCK, ROCK_SHADE

INK = "#33291f"
_WHITE = "#fffdf6"


def _shape(path: str, fill: str, outline: float = 1.1) -> str:
    edge = f' stroke="{INK}" stroke-width="{outline}"' if outline else ""
    return f'<path d="{path}" fill="{fill}"{edge}/>'


def _line(path: str, colour: str, width: float) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"/>'


def _disc(x: float, y: float, radius: float, fill: str, outline: float = 0) -> str:
    edge = f' stroke="{INK}" stroke-width="{outline}"' if outline else ""
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"{edge}/>'


def _placed(shapes: str, x: float, y: float, scale: float = 1) -> str:
    return f'<g transform="translate({x} {y}) scale({scale})">{shapes}</g>'


_PEAK = (
    _shape("M-13 0 0-24 13 0Z", ROCK, 0)
    + _shape("M0-24 13 0H3L5-7 1-13Z", ROCK_SHADE, 0)
    + _shape("M0-24 5-14.8 2-16.3 0-13-2.2-16.2-5-14.8Z", PEAK, 0)
    + _line("M-13 0 0-24 13 0Z", INK, 1.1)
)
MOUNTAINS = (
    _placed(_PEAK, 16, 29, 1.08),
    _placed(_PEAK, 19, 26, 0.9) + _placed(_PEAK, 10, 29.5, 0.64),
    _placed(_PEAK, 13.5, 27, 0.95) + _placed(_PEAK, 23, 29.5, 0.58),
)

WAVES = (
    _line("M6 12q2.5 3 5 0q2.5 3 5 0M15 21q2.5 3 5 0q2.5 3 5 0", _WHITE, 1.5),
    _line("M15 11q2.5 3 5 0q2.5 3 5 0M7 20q2.5 3 5 0q2.5 3 5 0", _WHITE, 1.5),
)

GRASS = ("",) * 6 + (
    _line("M8 24 6.5 20.5M10 24V19.5M12 24 13.5 20.5", "#b3c47e", 1.2),
    _line("M20 13 18.5 10M22 13V9M24 13 25.5 10", "#b3c47e", 1.2),
)

BRIDGE = (
    _shape("M0 8H32V24H0Z", "#fbe0a8", 0)
    + _line("M5 8V24M10.5 8V24M16 8V24M21.5 8V24M27 8V24", "#bd8a48", 1)
    + _line("M1.5 7.5Q16 5 30.5 7.5M1.5 24.5Q16 27 30.5 24.5", "#5d3a1a", 2.8)
)

CACHE = _line("M9 9Q17 15 23.5 23.5M23 8.5Q15 15 8.5 23.5", _WHITE, 8.5) + _line(
    "M9 9Q17 15 23.5 23.5M23 8.5Q15 15 8.5 23.5", "#c9211e", 5
)

SHOP = (
    _shape("M4 8H28V28H4Z", "#6b4a33", 0.6)
    # The Goose, behind the counter.
    + _shape(
        "M8 19.5Q11 21.5 14.5 20.5Q16 19.5 15.3 16.5C14.3 12 20.3 11.5 20.3 15"
        "Q20.3 16.3 18.6 17Q18.5 18.5 20 20.5Q21.5 22.5 20.5 25H10Q8 23 8 19.5Z",
        _WHITE,
        0.45,
    )
    + _shape("M19.9 14 23.7 15.5 19.8 16.3Z", "#f5981f", 0.4)
    + _disc(18.2, 14.4, 0.5, INK)
    + _line("M11 22.3Q13.5 24 16.5 22.3", "#b9b0a0", 0.5)
    + _shape("M3 24.5H29V29.5H3Z", "#d9a25c", 0.6)
    + _line("M3.5 27H28.5", "#a87435", 0.4)
    + _shape("M23 21.8 24 20.5H26L27 21.8 25 24.4Z", "#6fdbe3", 0.4)
    + _shape("M5 2.5H27L30 8.5a2.8 2.6 0 0 1-5.6 0" + "a2.8 2.6 0 0 1-5.6 0" * 4 + "Z", "#d1453b", 0)
    + _shape("M9.4 2.5H13.8L13.2 8.5a2.8 2.6 0 0 1-5.6 0Z", _WHITE, 0)
    + _shape("M18.2 2.5H22.6L24.4 8.5a2.8 2.6 0 0 1-5.6 0Z", _WHITE, 0)
    + _line("M5 2.5H27L30 8.5" + "a2.8 2.6 0 0 1-5.6 0" * 5 + "Z", INK, 0.6)
)

STATION = (
    _line("M3 28.5H29", INK, 1.4)
    + _shape("M20.5 14 19.3 6.5H26L24.8 14Z", INK, 0)
    + _shape("M14 13.5H25Q28 13.5 28 18T25 22.5H14Z", "#1f6b52")
    + _shape("M5.5 8H15V22.5H5.5Z", "#1f6b52")
    + _line("M4 7.5H16.5", INK, 2.4)
    + _shape("M7.8 10.5H12.7V15.5H7.8Z", "#ffe9a0", 0)
    + _disc(10.5, 23.3, 4, "#d1453b", 1.3)
    + _disc(19, 24.8, 2.6, "#d1453b", 1.3)
    + _disc(25, 24.8, 2.6, "#d1453b", 1.3)
)

CITY = (
    _shape("M4 29V16H11V19H21V16H28V29Z", "#fff1dc")
    + _shape("M11.5 29V12H20.5V29Z", _WHITE)
    + _shape("M10 12 16 2.5 22 12Z", "#c2477f")
    + _shape("M2.8 16 7.3 8.5 11.5 16ZM20.5 16 24.7 8.5 29.2 16Z", "#e07aa5")
    + _shape("M13.8 29V24a2.2 2.2 0 0 1 4.4 0V29Z", INK, 0)
    + _line("M7.6 20V22M24.4 20V22M16 15.5V17.5", INK, 1.8)
)

JAIL = (
    _shape("M4 29V4H8.8V7H13.6V4H18.4V7H23.2V4H28V29Z", "#77777f")
    + _shape("M8 26V16Q8 10.5 16 10.5T24 16V26Z", "#1d1b22", 0)
    + _line("M11.7 12V25.5M16 11V25.5M20.3 12V25.5M8.5 19H23.5", _WHITE, 1.5)
)


def house(number: str, roof: str) -> str:
    """Draw a cottage that bears its number, so that colour is never the only clue."""
    return (
        _shape("M21.5 4.5H25V12H21.5Z", "#b9a48c", 0.8)
        + _shape("M6.5 14H25.5V29H6.5Z", _WHITE, 0.8)
        + _shape("M2.5 15.5 16 3 29.5 15.5Z", roof, 0.8)
        + _disc(16, 10.6, 1.9, "#ffe9a0", 0.6)
        + _placed(_line(GLYPHS[number], INK, 2.1), 16, 22.3, 0.95)
    )


def exit_arrow(way: str, alone: bool) -> str:
    """Draw the arrow of a one-way cell: in its middle if it is `alone` there, and else small at its edge."""
    if alone:
        arrow = f'<g opacity=".5">{_line("M10.5 16H21M17 11.5 21.5 16 17 20.5", _WHITE, 4)}'
        arrow += f"{_line('M10.5 16H21M17 11.5 21.5 16 17 20.5', INK, 1.8)}</g>"
    else:
        arrow = f'<path d="M24.5 10.5 31 16 24.5 21.5Z" fill="{INK}" stroke="{_WHITE}" stroke-width="1"/>'
    return f'<g transform="rotate({90 * ("east", "south", "west", "north").index(way)} 16 16)">{arrow}</g>'


def portal(letter: str) -> str:
    """Draw a portal that bears its letter."""
    return (
        _disc(16, 16, 14, "#b78cf0", 1.1)
        + _line("M5 13A11.5 11.5 0 0 1 17 4.5M27 19A11.5 11.5 0 0 1 15 27.5", _WHITE, 1.3)
        + _disc(16, 16, 10, "#46237d")
        + _placed(_line(GLYPHS[letter], _WHITE, 2), 16, 16, 1.15)
    )
