"""This module finds the pictures that are there but cannot be drawn. That takes reading each of them."""

from workbench.files.pictures.stored import trouble_with
from workbench.model.design import Design
from workbench.model.errors import Problem


def damaged_pictures(design: Design) -> list[Problem]:
    """Return a warning for each picture that is damaged or too large. `Design.problems` has the missing ones."""
    present = (each for each in design.pictures if not each.file.absence)
    return [each.problem(trouble) for each in present if (trouble := trouble_with(each.file))]
