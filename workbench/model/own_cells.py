"""This module makes the map symbol of a kind of cell that a designer has invented, in any game."""

from workbench.model.card_icons import icon_svg
from workbench.model.legend import CELL

#: Kinds that give no colour take these in turn.
SPARE_COLOURS = ("#c9b8e0", "#b5d6a7", "#f2c1a0", "#a9d3df", "#e6b3c1", "#d8cf94", "#b9c2cc", "#d3b896")


def spare_colour(number: int) -> str:
    """Return a colour for the designer's kind of cell of this number, from 0."""
    return SPARE_COLOURS[number % len(SPARE_COLOURS)]


def in_a_cell(icon: str) -> str:
    """Return a card's icon as shapes that fit into a cell."""
    shapes = icon_svg(icon).partition(">")[2].removesuffix("</svg>")
    return f'<g transform="translate(3 3) scale({(CELL - 6) / 64})">{shapes}</g>'
