"""This module names the pictures that are left out of the print, and those that would look blurred in it."""

from workbench.model.design import Design
from workbench.model.pictures import BACKS, CARD_SHAPE, MAPS, SYMBOLS, Picture

#: Below this many pixels an inch, the blur shows at arm's length.
LEAST_PPI = 100
_MM_PER_INCH = 25.4
#: The width and height of the picture on a card's face, and of a card's back.
_FACE_MM, _BACK_MM = (48, 48 / CARD_SHAPE), (63, 88)
#: Enough to learn a picture's size, and to keep its frame's shape.
_TRIAL_PIXELS = 96


def picture_warnings(design: Design, cell_mm: float) -> list[str]:
    """Return a warning for each picture that is missing, damaged or too coarse, where a cell is printed this large."""
    warnings = []
    for picture in design.pictures:
        width, height = _printed_mm(design, picture, cell_mm)
        scale = _TRIAL_PIXELS / max(width, height)
        drawn = picture.drawn(max(1, round(width * scale)), max(1, round(height * scale)))
        if drawn.trouble:
            warnings.append(f"{picture.problem(drawn.trouble).message} The game is printed without it.")
        elif (ppi := drawn.pixels_across / width * _MM_PER_INCH) < LEAST_PPI:
            coarse = f"is too coarse to print well: {int(ppi)} pixels an inch, where {LEAST_PPI} are needed."
            warnings.append(f"{picture.problem(coarse).message} Use a larger one, or zoom in less.")
    return warnings


def _printed_mm(design: Design, picture: Picture, cell_mm: float) -> tuple[float, float]:
    if picture.kind == MAPS and (grid := design.map_named(picture.id)):
        return grid.width * cell_mm, grid.height * cell_mm
    if picture.kind in (SYMBOLS, "cells"):
        return cell_mm, cell_mm
    return _BACK_MM if picture.kind == BACKS else _FACE_MM
