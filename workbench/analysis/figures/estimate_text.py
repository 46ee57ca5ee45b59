"""This module writes estimates, intervals and changes as a designer reads them."""

import math
from fractions import Fraction

from workbench.analysis.figures.estimates import Change, Estimate
from workbench.analysis.figures.metrics import Unit
from workbench.model.wording import counted

COMPILING = "Compiling the rules. This takes about a minute, and happens only once."
UNIT_SUFFIXES: dict[Unit, str] = {"share": "%", "gap": " points", "count": "", "rounds": " rounds", "minutes": " min"}


def _number(value: float, unit: Unit, sign: str = "", finer: int = 0) -> str:
    if unit in ("share", "gap"):
        value, decimals = value * 100, 1
    elif unit == "count":
        decimals = 2 if abs(value) < 10 else 1
    else:
        decimals = 0 if value == round(value) or (unit == "minutes" and abs(value) >= 10) else 1
    # Something rare must not read as never, nor something nearly certain as always.
    limits = (0, 100) if unit == "share" else (0,)
    while decimals < 5 and round(value, decimals) in limits and round(value, 9) not in limits:
        decimals += 1
    return format(value, f"{sign if value else ''},.{decimals + finer}f")


def _ends(estimate: Estimate, unit: Unit, sign: str = "") -> str:
    """Write an interval's ends with enough decimals that a narrow one does not read as none."""
    if math.isnan(estimate.high) or estimate.bound == "at least":
        return f"{_number(estimate.low, unit, sign)} or more"
    if math.isnan(estimate.low) or estimate.bound == "at most":
        return f"{_number(estimate.high, unit, sign)} or less"
    for finer in range(3):
        low, high = (_number(end, unit, sign, finer) for end in (estimate.low, estimate.high))
        if low != high or estimate.low == estimate.high:
            break
    return f"{low} to {high}"


def _with_unit(value: float, unit: Unit, sign: str = "") -> str:
    if math.isnan(value):
        return "–"
    return _number(value, unit, sign) + (" round" if unit == "rounds" and abs(value) == 1 else UNIT_SUFFIXES[unit])


def _within_bound(estimate: Estimate, unit: Unit, sign: str = "") -> str:
    words = _with_unit(estimate.value, unit, sign)
    if not estimate.bound or math.isnan(estimate.value):
        return words
    return f"{words} {estimate.bound}" if estimate.bound == "up to the limit" else f"{estimate.bound} {words}"


def value_text(estimate: Estimate, unit: Unit) -> str:
    """Write a figure with its unit, as in "29 rounds", or "at least 300 rounds" if the round limit cut games off."""
    return _within_bound(estimate, unit)


def interval_text(estimate: Estimate, unit: Unit) -> str:
    """Write a figure's interval, as in "24.1 to 25.9%", or say why it has none."""
    if estimate.bound and math.isnan(estimate.value):
        return "unknown (cut off)"
    if math.isnan(estimate.low):
        return "too few games"
    if math.isnan(estimate.high):
        return f"{_with_unit(estimate.low, unit)} or more"
    if unit == "gap" and estimate.low == 0 < estimate.value:  # Some seat is always the luckiest.
        return f"0 (all luck) to {_with_unit(estimate.high, unit)}"
    return _ends(estimate, unit) + UNIT_SUFFIXES[unit]


def estimate_cells(estimate: Estimate, unit: Unit) -> tuple[str, str, str]:
    """Write a table's cells for the estimate, its interval and its games."""
    return value_text(estimate, unit), interval_text(estimate, unit), f"{estimate.games:,}"


def exact_text(chance: Fraction | float, decimals: int = 1) -> str:
    """Write an exact chance in percent.

    Only what is impossible reads as 0%, and only what is certain as 100%. A float may be either by rounding.
    """
    least = Fraction(1, 10 ** (decimals + 2))
    if isinstance(chance, Fraction) and chance in (0, 1):
        return f"{chance * 100}%"
    if chance < least:
        return f"under {float(least):.{decimals}%}"
    return f"over {float(1 - least):.{decimals}%}" if chance > 1 - least else f"{float(chance):.{decimals}%}"


def games_text(games: int) -> str:
    """Write a number of games, as in "10,000 games"."""
    return counted(games, "game")


def seconds_text(seconds: float) -> str:
    """Write a time, as in "20 seconds"."""
    return "1 second" if seconds == 1 else f"{seconds:,g} seconds"


def change_text(change: Change, unit: Unit) -> str | None:
    """Write a change, as in "+1.2 points (+0.3 to +2.1)", or return None if there is nothing to compare."""
    difference = change.difference
    if math.isnan(difference.value):
        return None
    if change.identical:
        return "no change"
    return f"{difference_text(difference, unit)} ({difference_interval_text(difference, unit)})"


def difference_text(difference: Estimate, unit: Unit) -> str:
    """Write a difference with its sign, as in "+1.2 points"."""
    return _within_bound(difference, "gap" if unit == "share" else unit, "+")


def difference_interval_text(difference: Estimate, unit: Unit) -> str:
    """Write a difference's interval, as in "+0.3 to +2.1"."""
    if math.isnan(difference.low) and math.isnan(difference.high):
        return "too few games"
    return _ends(difference, "gap" if unit == "share" else unit, "+")
