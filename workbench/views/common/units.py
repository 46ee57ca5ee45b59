"""This module puts figures in the units that people read, for charts and for the cells of spreadsheets.

A share is a percentage, and a difference of shares is in points.
"""

from workbench.analysis.figures.estimates import Estimate
from workbench.analysis.figures.metrics import Unit

UNIT_NAMES: dict[Unit, str] = {"share": "%", "gap": "points", "count": "", "rounds": "rounds", "minutes": "minutes"}


def with_unit(label: str, unit: Unit) -> str:
    """Add the unit to a label, as in "Wins (%)"."""
    return f"{label} ({UNIT_NAMES[unit]})" if UNIT_NAMES[unit] else label


def bound_note(estimate: Estimate, part: str = "") -> str:
    """Write " (at least)" or " (after: at least)", to follow a label where the number itself cannot say so."""
    return f" ({part and f'{part}: '}{estimate.bound})" if estimate.bound else ""


def unit_of_change(unit: Unit) -> Unit:
    """Return the unit of a figure's change, which for a share is points."""
    return "gap" if unit == "share" else unit


def as_shown(estimate: Estimate, unit: Unit) -> Estimate:
    """Scale a share to percent and a gap to points, and leave other figures as they are."""
    return estimate.times(100) if unit in ("share", "gap") else estimate


#: These are the headings of `unit_and_numbers`.
UNIT_AND_NUMBERS = ("Unit", "Value", "95% low", "95% high", "Games")


def numbers(estimate: Estimate, unit: Unit) -> list[object]:
    """Return a spreadsheet's cells for the value, the ends of its interval, and its games."""
    one = as_shown(estimate, unit)
    return [one.value, one.low, one.high, one.games]


def unit_and_numbers(estimate: Estimate, unit: Unit) -> list[object]:
    """Return a cell for the unit, followed by the cells of `numbers`."""
    return [UNIT_NAMES[unit] + bound_note(estimate), *numbers(estimate, unit)]


def unit_of_parts(unit: Unit, **parts: Estimate) -> str:
    """Write the unit for a row of several estimates, with a note on each that the round limit cut off."""
    return UNIT_NAMES[unit] + "".join(bound_note(one, part) for part, one in parts.items())


def headings_of(*names: str) -> list[str]:
    """Return the headings of `numbers`, for each name."""
    return [name + part for name in names for part in ("", ": 95% low", ": 95% high", ": games")]
