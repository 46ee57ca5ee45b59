"""This module adds a design's own kinds of cell to the skirmish's legend."""

from functools import lru_cache

from workbench.games.skirmish.design.legend import LEGEND
from workbench.games.skirmish.design.parts import Parts
from workbench.games.skirmish.design.wording import cell_words
from workbench.model.legend import Symbol
from workbench.model.own_cells import in_a_cell, spare_colour


@lru_cache(maxsize=32)
def legend_of(parts: Parts) -> tuple[Symbol, ...]:
    """Return the standard symbols, and then those of the design's own kinds of cell."""
    own = []
    for number, (kind, colour) in enumerate(zip(parts.cell_kinds, parts.colours, strict=True)):
        icon = parts.looks.of("cells", kind.id).icon
        ground, art = colour or spare_colour(number), icon and in_a_cell(icon)
        own.append(Symbol(kind.symbol, kind.name, cell_words(kind), ground, art, kind=kind.id))
    return (*LEGEND, *own)
