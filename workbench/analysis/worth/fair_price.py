"""This module searches for the price that cancels a thing's gain, and says how sure it is."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import pairwise, takewhile
from typing import Literal

from workbench.analysis.figures.estimates import Estimate

#: "useless" and "priceless" say that no price would do. With "unclear", the games could not tell.
PriceVerdict = Literal["found", "useless", "priceless", "unclear"]

_FIRST_PRICE, _LEAP = 4, 2.5


@dataclass(frozen=True)
class FairPrice:
    """A `FairPrice` is where a buyer neither gains nor loses.

    Its interval runs from the highest price at which buying clearly pays to the lowest at which it clearly does not.
    So it assumes only that a higher price is never better, and not that each coin counts the same.
    """

    verdict: PriceVerdict
    estimate: Estimate
    #: The buyer's gain at each price that was tried, the lowest first.
    gains: Mapping[int, Estimate]

    @property
    def rounded(self) -> int | None:
        """This is the price to print, or None if no price was found."""
        return round(self.estimate.value) if self.verdict == "found" else None

    def judge(self, price: int) -> Literal["too cheap", "too dear", ""]:
        """Say whether the games show this price to be wrong."""
        if self.verdict == "useless":
            return "too dear" if price else ""
        if price == self.rounded:  # It may be a little off, but no whole price is nearer.
            return ""
        if price >= self.estimate.high:
            return "too dear"
        return "too cheap" if price <= self.estimate.low and self.gains[0].low > 0 else ""


def no_price_for(gain: Estimate) -> FairPrice:
    """Return the answer for a thing that does not help even when it is free."""
    return FairPrice("useless", Estimate(0.0, 0.0, 0.0, gain.games), {0: gain})


def find_fair_price(gain_at: Callable[[int], Estimate], most: int, tries: int) -> FairPrice:
    """Raise the price in leaps until buying clearly does not pay, and then try prices in between."""
    gains, price = {0: gain_at(0)}, 0
    if gains[0].high < 0:
        return no_price_for(gains[0])
    while price < most and not gains[price].high < 0:
        price = min(max(round(price * _LEAP), _FIRST_PRICE), most)
        gains[price] = gain_at(price)
    for _ in range(tries):
        if (between := _next_to_try(gains)) is None:
            break
        gains[between] = gain_at(between)
    gains = dict(sorted(gains.items()))
    low, high = _ends(gains)
    value = _crossing(gains)
    if not math.isnan(value):
        value = max(value, low) if math.isnan(high) else min(max(value, low), high)
    verdict: PriceVerdict = "priceless" if low == most else "unclear" if math.isnan(high) else "found"
    return FairPrice(verdict, Estimate(value, low, high, gains[0].games), gains)


def _ends(gains: Mapping[int, Estimate]) -> tuple[float, float]:
    """Return the interval's ends. A price counts as clear only if all beyond it are, so that no one fluke does."""
    paying = takewhile(lambda price: gains[price].low > 0, sorted(gains))
    losing = takewhile(lambda price: gains[price].high < 0, sorted(gains, reverse=True))
    return float(max(paying, default=0)), float(min(losing, default=math.nan))


def _crossing(gains: Mapping[int, Estimate]) -> float:
    """Return where a falling curve through the gains reaches 0, or NaN if it does not."""
    from scipy.optimize import isotonic_regression  # It is slow to load.

    prices = sorted(gains)
    falling = isotonic_regression([gains[price].value for price in prices], increasing=False).x
    if falling[0] <= 0:
        return 0.0
    for (price, gain), (next_price, next_gain) in pairwise(zip(prices, falling, strict=True)):
        if next_gain <= 0:
            return float(price + (next_price - price) * gain / (gain - next_gain))
    return math.nan


def _next_to_try(gains: Mapping[int, Estimate]) -> int | None:
    """Halve the widest of the gaps that hold the answer and the two ends of its interval."""
    (low, high), value = _ends(gains), _crossing(gains)
    gaps = [
        (start, end)
        for start, end in pairwise(sorted(gains))
        if end - start > 1 and (start < value < end or end == high or (start == low and gains[start].low > 0))
    ]
    return sum(max(gaps, key=lambda gap: (gap[1] - gap[0]) / (gap[1] + _FIRST_PRICE))) // 2 if gaps else None
