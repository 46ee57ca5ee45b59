"""This module tells the browser's painter what it must know to show a stroke before Python has seen it."""

from collections.abc import Mapping

from engine.common.grid import Map
from workbench.app.workspace.workspace import Workspace
from workbench.editing.declarations import editor_of, kinds_of
from workbench.editing.symmetry import SYMMETRIES
from workbench.files.designs.table_schema import MAX_NAME_LENGTH
from workbench.model.card_icons import ICON_NAMES
from workbench.model.design import Design
from workbench.model.own_cells import SPARE_COLOURS, in_a_cell

_TITLES = {"none": "No symmetry", "left-right": "Mirror left–right", "top-bottom": "Mirror top–bottom"}
_QUARTER_TURNS = ((0, -1, 1, 0), (-1, 0, 0, -1), (0, 1, -1, 0))
_ICONS = {name: in_a_cell(name) for name in ICON_NAMES}


def painter_setup(workspace: Workspace) -> dict[str, object]:
    """Return which design is being painted, what can be done to it, and what each symmetry does."""
    design = workspace.design
    symmetries = [
        {
            "key": symmetry,
            "title": _TITLES.get(symmetry, symmetry.capitalize()),
            "images": [images(design, grid, symmetry) for grid in design.maps],
        }
        for symmetry in SYMMETRIES
    ]
    kinds, used = {kind.key for kind in kinds_of(design)}, {symbol.ground for symbol in design.legend}
    colour = next((each for each in SPARE_COLOURS if each not in used), SPARE_COLOURS[0])
    new_cell = {"colours": SPARE_COLOURS, "colour": colour, "icons": _ICONS, "longestName": MAX_NAME_LENGTH}
    return {
        "canLink": "links" in kinds,
        "newCell": new_cell if "cells" in kinds else None,
        "source": workspace.source.key,
        "canUndo": workspace.can_undo,
        "canRedo": workspace.can_redo,
        "symmetries": symmetries,
    }


def images(design: Design, grid: Map, symmetry: str) -> list[dict[str, object]]:
    """Return each copy that `mirrored` makes: a matrix about the map's middle, and what each symbol becomes."""
    twins = editor_of(design.game).twins

    def image(matrix: tuple[int, ...], *swaps: Mapping[str, str]) -> dict[str, object]:
        becomes = {symbol.char: symbol.char for symbol in design.legend if symbol.char not in twins.single}
        for swap in swaps:
            becomes = {char: swap.get(twin, twin) for char, twin in becomes.items()}
        return {"matrix": matrix, "twins": becomes}

    if symmetry == "four-fold" and grid.width == grid.height:
        return [image(matrix, *[twins.quarter_turn] * turns) for turns, matrix in enumerate(_QUARTER_TURNS, 1)]
    across, down = image((-1, 0, 0, 1), twins.left_right), image((1, 0, 0, -1), twins.top_bottom)
    both = image((-1, 0, 0, -1), twins.left_right, twins.top_bottom)
    return {"left-right": [across], "top-bottom": [down], "four-fold": [across, down, both]}.get(symmetry, [])
