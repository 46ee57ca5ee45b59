"""Figures from a sample of games, with their 95% intervals. docs/statistics.md explains each method."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache
from statistics import NormalDist
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.special import bdtr, stdtrit

CONFIDENCE = 0.95
Numbers = NDArray[Any]


@dataclass(frozen=True)
class Estimate:
    """A figure, its interval, and the games it rests on. What too few games cannot tell is NaN."""

    value: float
    low: float
    high: float
    games: int

    def times(self, factor: float) -> "Estimate":
        return Estimate(self.value * factor, self.low * factor, self.high * factor, self.games)

    def as_json(self) -> dict[str, float | int | None]:
        numbers = {"value": self.value, "low": self.low, "high": self.high}
        return {key: None if math.isnan(number) else number for key, number in numbers.items()} | {"games": self.games}


UNKNOWN = Estimate(math.nan, math.nan, math.nan, 0)


@dataclass(frozen=True)
class Change:
    """After minus before. `identical` says that every game compared gave the same value both times."""

    difference: Estimate
    identical: bool

    @property
    def beyond_noise(self) -> bool:
        return self.difference.low > 0 or self.difference.high < 0


@lru_cache
def normal_quantile(confidence: float) -> float:
    return NormalDist().inv_cdf((1 + confidence) / 2)


@lru_cache(maxsize=1024)
def _t_quantile(games: int, confidence: float) -> float:
    return float(stdtrit(games - 1, (1 + confidence) / 2))


def _around(value: float, squared_deviations: float, games: int, confidence: float = CONFIDENCE) -> Estimate:
    if games < 2 or squared_deviations < 0:
        return Estimate(value, math.nan, math.nan, games)
    margin = _t_quantile(games, confidence) * math.sqrt(squared_deviations / (games - 1) / games)
    return Estimate(value, value - margin, value + margin, games)


def _not_below_zero(estimate: Estimate) -> Estimate:
    return Estimate(estimate.value, 0.0, estimate.high, estimate.games) if estimate.low < 0 else estimate


def share(hits: int, games: int, confidence: float = CONFIDENCE) -> Estimate:
    """Wilson's interval, which stays honest near 0% and 100%."""
    if games == 0:
        return UNKNOWN
    z = normal_quantile(confidence)
    centre = (hits + z * z / 2) / (games + z * z)
    margin = z * math.sqrt(hits * (games - hits) / games + z * z / 4) / (games + z * z)
    return Estimate(hits / games, centre - margin if hits else 0.0, centre + margin if hits < games else 1.0, games)


def mean_from_sums(total: int, squares: int, games: int) -> Estimate:
    """Student's interval for the mean of a count, from its sum and its sum of squares."""
    if games == 0:
        return UNKNOWN
    return _not_below_zero(_around(total / games, (squares * games - total * total) / games, games))


def _influence(parts: Numbers, wholes: Numbers) -> tuple[float, Numbers]:
    """The ratio of two totals, and each game's pull on it."""
    value = float(parts.sum(dtype=np.float64) / wholes.sum(dtype=np.float64))
    return value, (parts - value * wholes) / wholes.mean(dtype=np.float64)


def ratio(parts: Numbers, wholes: Numbers) -> Estimate:
    """Total over total, by the delta method: the games are independent, but the turns of one game are not."""
    if not wholes.any():
        return UNKNOWN
    value, pulls = _influence(parts, wholes)
    return _not_below_zero(_around(value, float(np.square(pulls).sum()), len(pulls)))


def median(values: Numbers, confidence: float = CONFIDENCE) -> Estimate:
    """The interval runs between two of the sorted values, so it assumes nothing about their distribution."""
    games = len(values)
    if games == 0:
        return UNKNOWN
    ordered = np.sort(values)
    value = (float(ordered[(games - 1) // 2]) + float(ordered[games // 2])) / 2
    rank = max(0, int((games - normal_quantile(confidence) * math.sqrt(games)) / 2) + 1)
    while rank >= 0 and bdtr(rank, games, 0.5) > (1 - confidence) / 2:
        rank -= 1
    if rank < 0:
        return Estimate(value, math.nan, math.nan, games)
    return Estimate(value, float(ordered[rank]), float(ordered[games - 1 - rank]), games)


def _difference_of_shares(first: int, second: int, games: int, confidence: float) -> Estimate:
    """Bonett and Price's interval for two outcomes that exclude each other, counted in the same games."""
    padded = games + 2
    centre = (first - second) / padded
    margin = normal_quantile(confidence) * math.sqrt(((first + second + 2) / padded - centre**2) / padded)
    value = (first - second) / games
    return Estimate(value, min(value, max(-1.0, centre - margin)), max(value, min(1.0, centre + margin)), games)


def gap(counts: list[int], confidence: float = CONFIDENCE) -> Estimate:
    """The largest share minus the smallest. The interval holds for all pairs at once, so luck alone shows no gap."""
    games = sum(counts)
    if games == 0:
        return UNKNOWN
    pairs = [(max(a, b), min(a, b)) for index, a in enumerate(counts) for b in counts[:index]]
    gaps = [_difference_of_shares(a, b, games, each_of(len(pairs), confidence)) for a, b in pairs]
    return Estimate(
        max(one.value for one in gaps), max(0.0, *(one.low for one in gaps)), max(one.high for one in gaps), games
    )


def paired_shares(before: Numbers, after: Numbers, confidence: float = CONFIDENCE) -> Estimate:
    """The change in a share. Only the games that came out differently carry any evidence."""
    gained, lost = int(np.count_nonzero(after & ~before)), int(np.count_nonzero(before & ~after))
    return _difference_of_shares(gained, lost, len(before), confidence)


def paired_ratios(
    before: tuple[Numbers, Numbers], after: tuple[Numbers, Numbers], confidence: float = CONFIDENCE
) -> Estimate:
    """The change in a ratio of totals (a mean is one), with each game compared with itself."""
    if not (before[1].any() and after[1].any()):
        return UNKNOWN
    (old, old_pulls), (new, new_pulls) = _influence(*before), _influence(*after)
    return _around(new - old, float(np.square(new_pulls - old_pulls).sum()), len(new_pulls), confidence)


def each_of(intervals: int, confidence: float = CONFIDENCE) -> float:
    """The confidence that each interval needs for all to hold at once, however they are related (Bonferroni)."""
    return 1 - (1 - confidence) / intervals


def cautious_difference(before: Estimate, after: Estimate, games: int) -> Estimate:
    """The change between two estimates made at `each_of(2)`."""
    return Estimate(after.value - before.value, after.low - before.high, after.high - before.low, games)


def mean_on_shared_luck(counts: Numbers) -> Estimate:
    """`counts` has a row for each table of bots. Games of one number share their luck, so they count as one."""
    by_number = counts.mean(axis=0)
    value = float(by_number.mean())
    estimate = replace(_around(value, float(np.square(by_number - value).sum()), len(by_number)), games=counts.size)
    return _not_below_zero(estimate) if counts.min() >= 0 else estimate


def change_on_shared_luck(changes: Numbers, confidence: float = CONFIDENCE) -> Estimate:
    """Of a share, from games' changes of -1, 0 or 1. With one row this is Bonett and Price's interval."""
    return _padded_mean(changes, (-1, 1), confidence)


def share_on_shared_luck(hits: Numbers) -> Estimate:
    """With one row this is Agresti and Coull's interval."""
    return _padded_mean(hits, (0, 0, 1, 1), CONFIDENCE)


def _padded_mean(counts: Numbers, pads: tuple[int, ...], confidence: float) -> Estimate:
    """With made-up extreme games, so that games which happen to agree are not taken for certainty."""
    value, padded = float(counts.mean()), np.append(counts.mean(axis=0), pads)
    centre = float(padded.mean())
    margin = normal_quantile(confidence) * float(padded.std()) / math.sqrt(len(padded))
    low, high = max(centre - margin, float(min(pads))), min(centre + margin, 1.0)
    return Estimate(value, min(low, value), max(high, value), counts.size)
