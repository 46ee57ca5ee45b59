"""Results as tables of real numbers, for spreadsheets. Shares are in percent, as on the screen."""

from typing import TYPE_CHECKING

from workbench.analysis.figures.estimates import Estimate
from workbench.analysis.figures.metrics import Unit
from workbench.views.common.units import UNIT_NAMES, as_shown, bound_note

if TYPE_CHECKING:
    pass


#: The headings of `measured`.
MEASURED = ("Unit", "Value", "95% low", "95% high", "Games")


def numbers(estimate: Estimate, unit: Unit) -> list[object]:
    one = as_shown(estimate, unit)
    return [one.value, one.low, one.high, one.games]


def measured(estimate: Estimate, unit: Unit) -> list[object]:
    return [UNIT_NAMES[unit] + bound_note(estimate), *numbers(estimate, unit)]


def unit_of_parts(unit: Unit, **parts: Estimate) -> str:
    return UNIT_NAMES[unit] + "".join(bound_note(one, part) for part, one in parts.items())


def headings_of(*names: str) -> list[str]:
    """The headings of `numbers`, for each name."""
    return [name + part for name in names for part in ("", ": 95% low", ": 95% high", ": games")]
