"""This module estimates figures from a sample of games, each with its 95% interval."""

import math
from dataclasses import asdict, dataclass, replace
from functools import lru_cache
from statistics import NormalDist
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray
from scipy.special import bdtr, stdtrit

CONFIDENCE = 0.95
Numbers = NDArray[Any]
#: What the round limit leaves known of a length or of its change. "up to the limit": it cut both designs' games short.
Bound = Literal["at least", "at most", "up to the limit"]
#: Where the games show nothing larger, a game that did not come up is taken to be able to move a count by this much.
_UNSEEN_COUNT = 5


@dataclass(frozen=True)
class Estimate:
    """An `Estimate` holds a figure, its interval, and the games it rests on. What the games cannot tell is NaN."""

    value: float
    low: float
    high: float
    games: int
    bound: Bound | None = None

    def times(self, factor: float) -> "Estimate":
        """Scale the figure and its interval by a positive factor."""
        return replace(self, value=self.value * factor, low=self.low * factor, high=self.high * factor)

    def cut_off(self) -> "Estimate":
        """Turn this length into a lower bound, since nobody knows how long the stopped games would have gone on."""
        return replace(self, high=math.nan, bound="at least")

    def as_row(self) -> dict[str, Any]:
        """Return the fields for a pandas frame. `bound` is there only if the round limit bears on the figure."""
        return {key: value for key, value in asdict(self).items() if value is not None}

    def as_json(self) -> dict[str, Any]:
        """Return the fields as plain JSON values, with None for NaN."""
        return {key: None if isinstance(one, float) and math.isnan(one) else one for key, one in self.as_row().items()}


UNKNOWN = Estimate(math.nan, math.nan, math.nan, 0)


@dataclass(frozen=True)
class Change:
    """A `Change` is after minus before. `identical` says that every game compared gave the same value both times."""

    difference: Estimate
    identical: bool

    @property
    def beyond_noise(self) -> bool:
        """This is true if the interval leaves out 0."""
        return self.difference.low > 0 or self.difference.high < 0


@lru_cache
def normal_quantile(confidence: float) -> float:
    """Return the standard errors in half of an interval with this confidence: 1.96 for 95%."""
    return NormalDist().inv_cdf((1 + confidence) / 2)


@lru_cache(maxsize=1024)
def _t_quantile(games: int, confidence: float) -> float:
    return float(stdtrit(games - 1, (1 + confidence) / 2))


def _around(
    value: float, squared_deviations: float, games: int, unseen: tuple[float, float], confidence: float = CONFIDENCE
) -> Estimate:
    """Return Student's interval, with each end allowing for one more game that lies `unseen` beyond the mean.

    When few games carry a mean, luck may have left out the one that matters, and their spread does not show it.
    """
    if games < 2 or squared_deviations < 0:
        return Estimate(value, math.nan, math.nan, games)
    t = _t_quantile(games, confidence)
    down, up = (one / games + t * math.sqrt((squared_deviations + one**2) / (games - 1) / games) for one in unseen)
    return Estimate(value, value - down, value + up, games)


def _unseen_size(seen: float, telling: float, largest: float) -> float:
    """Guess the size of a game that did not come up.

    With no telling game it is the `largest` that is plausible, and with more it tends to the size `seen`.
    """
    # A few sizes drawn from a skewed lot are usually below its typical one, so they count for more.
    return ((telling + 3 * math.sqrt(telling)) * seen + largest) / (telling + 1)


def _around_pulls(value: float, pulls: Numbers, telling: int, largest: float, confidence: float) -> Estimate:
    """Build an interval from each game's pull on the value. Only the `telling` games differ from the usual one."""

    def unseen(side: Numbers) -> float:
        # Weighted by their part in the spread, so that the many games near the mean do not hide the few far from it.
        squares = np.square(side)
        seen = abs(float((squares * side).sum() / squares.sum())) if squares.any() else 0.0
        return _unseen_size(seen, telling, largest)

    sizes = unseen(pulls[pulls < 0]), unseen(pulls[pulls > 0])
    return _around(value, float(np.square(pulls).sum()), len(pulls), sizes, confidence)


def _unusual(counts: Numbers) -> int:
    """Count the games that differ from the middle one."""
    middle = len(counts) // 2
    return int(np.count_nonzero(counts != np.partition(counts, middle)[middle]))


def _largest_pull(parts: Numbers, wholes: Numbers) -> float:
    """Return what one game could plausibly add to a ratio: the largest part seen, all its whole, or a few counts."""
    whole = float(wholes.mean(dtype=np.float64))
    return max(float(np.abs(parts).max()), whole, 1 if parts.dtype == np.bool_ else _UNSEEN_COUNT) / whole


def _not_below_zero(estimate: Estimate) -> Estimate:
    return replace(estimate, low=0.0) if estimate.low < 0 else estimate


def share(hits: int, games: int, confidence: float = CONFIDENCE) -> Estimate:
    """Estimate a share of games with Wilson's interval, which stays honest near 0% and 100%."""
    if games == 0:
        return UNKNOWN
    z = normal_quantile(confidence)
    centre = (hits + z * z / 2) / (games + z * z)
    margin = z * math.sqrt(hits * (games - hits) / games + z * z / 4) / (games + z * z)
    return Estimate(hits / games, centre - margin if hits else 0.0, centre + margin if hits < games else 1.0, games)


def mean_from_sums(total: int, squares: int, touched: int, games: int) -> Estimate:
    """Estimate the mean of a count from its sum, its sum of squares, and the games in which it was not 0."""
    if games == 0:
        return UNKNOWN
    value, deviations = total / games, (squares * games - total * total) / games
    seen, largest = deviations / max(total, 1), max(squares / max(total, 1), _UNSEEN_COUNT)
    # Counts are whole, so about as many games as `deviations` can differ from the usual one, at most.
    telling = max(min(touched, deviations), 0)
    unseen = _unseen_size(min(seen, value), telling, largest), _unseen_size(seen, telling, largest)
    return _not_below_zero(_around(value, deviations, games, unseen))


def mean_of_few(values: Numbers) -> Estimate:
    """Estimate the mean of a few measurements, such as people's ratings, with Student's interval."""
    if not len(values):
        return UNKNOWN
    mean = float(values.mean())
    return _not_below_zero(_around(mean, float(np.square(values - mean).sum()), len(values), (0.0, 0.0)))


def _influence(parts: Numbers, wholes: Numbers) -> tuple[float, Numbers]:
    """Return the ratio of two totals, and each game's pull on it."""
    value = float(parts.sum(dtype=np.float64) / wholes.sum(dtype=np.float64))
    return value, (parts - value * wholes) / wholes.mean(dtype=np.float64)


def ratio(parts: Numbers, wholes: Numbers, confidence: float = CONFIDENCE) -> Estimate:
    """Estimate a total over a total by the delta method, since games are independent but a game's turns are not."""
    if not wholes.any():
        return UNKNOWN
    value, pulls = _influence(parts, wholes)
    telling = min(_unusual(parts), int(np.count_nonzero(parts != wholes)))
    return _not_below_zero(_around_pulls(value, pulls, telling, _largest_pull(parts, wholes), confidence))


def median(values: Numbers, confidence: float = CONFIDENCE) -> Estimate:
    """Estimate a median.

    The interval runs between two of the sorted values, so it assumes nothing about their distribution.
    """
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


def median_length(lengths: Numbers, ended: Numbers, confidence: float = CONFIDENCE) -> Estimate:
    """Estimate the median length, which is cut off if unfinished games could lift it without end.

    A game that has not `ended` may go on for any time.
    """
    as_played = median(lengths, confidence)
    if ended.all():
        return as_played
    at_worst = median(np.where(ended, lengths, math.inf), confidence)
    if math.inf in (at_worst.value, at_worst.high):
        return as_played.cut_off()
    return replace(as_played, high=at_worst.high)


def _difference_of_shares(first: int, second: int, games: int, confidence: float) -> Estimate:
    """Return Bonett and Price's interval for two outcomes that exclude each other, counted in the same games."""
    padded = games + 2
    centre = (first - second) / padded
    margin = normal_quantile(confidence) * math.sqrt(((first + second + 2) / padded - centre**2) / padded)
    value = (first - second) / games
    return Estimate(value, min(value, max(-1.0, centre - margin)), max(value, min(1.0, centre + margin)), games)


def gap(counts: list[int], confidence: float = CONFIDENCE) -> Estimate:
    """Estimate the largest share minus the smallest.

    The interval holds for all pairs at once, so luck alone shows no gap.
    """
    games = sum(counts)
    if games == 0 or len(counts) < 2:
        return UNKNOWN
    pairs = [(max(a, b), min(a, b)) for index, a in enumerate(counts) for b in counts[:index]]
    gaps = [_difference_of_shares(a, b, games, each_of(len(pairs), confidence)) for a, b in pairs]
    return Estimate(
        max(one.value for one in gaps), max(0.0, *(one.low for one in gaps)), max(one.high for one in gaps), games
    )


def paired_shares(before: Numbers, after: Numbers, confidence: float = CONFIDENCE) -> Estimate:
    """Estimate the change in a share. Only the games that came out differently carry any evidence."""
    gained, lost = int(np.count_nonzero(after & ~before)), int(np.count_nonzero(before & ~after))
    return _difference_of_shares(gained, lost, len(before), confidence)


def paired_ratios(
    before: tuple[Numbers, Numbers], after: tuple[Numbers, Numbers], confidence: float = CONFIDENCE
) -> Estimate:
    """Estimate the change in a ratio of totals (a mean is one), with each game compared with itself."""
    if not (before[1].any() and after[1].any()):
        return UNKNOWN
    (old, old_pulls), (new, new_pulls) = _influence(*before), _influence(*after)
    telling = _unusual(np.subtract(after[0], before[0], dtype=np.float64))
    largest = max(_largest_pull(*before), _largest_pull(*after))
    return _around_pulls(new - old, new_pulls - old_pulls, telling, largest, confidence)


def each_of(intervals: int, confidence: float = CONFIDENCE) -> float:
    """Return the confidence that each interval needs for all to hold at once, however they are related (Bonferroni)."""
    return 1 - (1 - confidence) / intervals


def cautious_difference(before: Estimate, after: Estimate, games: int) -> Estimate:
    """Return the change between two estimates that were each made at the confidence `each_of(2)`."""
    bound = bound_of_change(before, after)
    if bound == "up to the limit":
        return replace(UNKNOWN, bound=bound)
    return Estimate(after.value - before.value, after.low - before.high, after.high - before.low, games, bound)


def bound_of_change(before: Estimate, after: Estimate) -> Bound | None:
    """Say what is still known of a change when the round limit cut off one length, or both."""
    if before.bound:
        return "up to the limit" if after.bound else "at most"
    return after.bound


def mean_on_shared_luck(counts: Numbers) -> Estimate:
    """Estimate a mean from `counts`, which has a row for each table of bots.

    Games of one number share their luck, so they count as one.
    """
    by_number = counts.mean(axis=0)
    value = float(by_number.mean())
    largest = max(float(np.abs(counts).max()), _UNSEEN_COUNT)
    estimate = _around_pulls(value, by_number - value, _unusual(by_number), largest, CONFIDENCE)
    estimate = replace(estimate, games=counts.size)
    return _not_below_zero(estimate) if counts.min() >= 0 else estimate


def change_on_shared_luck(changes: Numbers, confidence: float = CONFIDENCE) -> Estimate:
    """Estimate the change in a share from the games' changes of -1, 0 or 1, with a row for each table of bots.

    With one row this is Bonett and Price's interval.
    """
    return _padded_mean(changes, (-1, 1), confidence)


def share_on_shared_luck(hits: Numbers) -> Estimate:
    """Estimate a share from a row of hits for each table of bots. With one row this is Agresti and Coull's interval."""
    return _padded_mean(hits, (0, 0, 1, 1), CONFIDENCE)


def _padded_mean(counts: Numbers, pads: tuple[int, ...], confidence: float) -> Estimate:
    """Estimate a mean with made-up extreme games added, so that games which happen to agree do not look certain."""
    value, padded = float(counts.mean()), np.append(counts.mean(axis=0), pads)
    centre = float(padded.mean())
    margin = normal_quantile(confidence) * float(padded.std()) / math.sqrt(len(padded))
    low, high = max(centre - margin, float(min(pads))), min(centre + margin, 1.0)
    return Estimate(value, min(low, value), max(high, value), counts.size)
