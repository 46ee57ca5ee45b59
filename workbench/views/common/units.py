"""Figures in the units that people read: a share is a percentage, and a difference of shares is in points."""

from workbench.analysis.figures.estimates import Estimate
from workbench.analysis.figures.metrics import Unit

UNIT_NAMES: dict[Unit, str] = {"share": "%", "gap": "points", "count": "", "rounds": "rounds", "minutes": "minutes"}


def with_unit(label: str, unit: Unit) -> str:
    return f"{label} ({UNIT_NAMES[unit]})" if UNIT_NAMES[unit] else label


def bound_note(estimate: Estimate, part: str = "") -> str:
    """Such as " (at least)" or " (after: at least)", to follow a label where the number itself cannot say so."""
    return f" ({part and f'{part}: '}{estimate.bound})" if estimate.bound else ""


def unit_of_change(unit: Unit) -> Unit:
    return "gap" if unit == "share" else unit


def as_shown(estimate: Estimate, unit: Unit) -> Estimate:
    return estimate.times(100) if unit in ("share", "gap") else estimate
