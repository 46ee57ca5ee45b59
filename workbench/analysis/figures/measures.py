"""This module has the kinds of figure that a game can declare.

Each estimates itself, and knows which games lie behind it.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from workbench.analysis.figures import estimates
from workbench.analysis.figures.estimates import CONFIDENCE, UNKNOWN, Change, Estimate, Numbers
from workbench.analysis.figures.sample import Sample

#: Gives a count, or a yes or no, for each game.
PerGame = Callable[[Sample], Numbers]


def column(name: str) -> PerGame:
    """Return a function that reads one of the simulator's columns for each game."""
    return lambda sample: sample[name]


def equals(name: str, value: int) -> PerGame:
    """Return a function that tells for each game whether a column has this value."""
    return lambda sample: sample[name] == value


def _same(before: tuple[Numbers, ...], after: tuple[Numbers, ...]) -> bool:
    return all(map(np.array_equal, before, after))


@dataclass(frozen=True)
class Share:
    """A `Share` is the share of games in which `happened` is not zero, split between `seats`.

    With `among`, only the games in which that is not zero are counted.
    """

    happened: PerGame
    among: PerGame | None = None
    seats: int = 1

    def counts(self, sample: Sample) -> tuple[Numbers, Numbers]:
        """Tell for each game whether it is a hit, and whether it is counted at all."""
        counted = self.among(sample).astype(np.bool_) if self.among else np.ones(len(sample), dtype=np.bool_)
        return self.happened(sample).astype(np.bool_) & counted, counted

    def select(self, sample: Sample) -> Numbers:
        """Mark the games in which it happened."""
        return self.counts(sample)[0]

    def estimate(self, sample: Sample, confidence: float = CONFIDENCE) -> Estimate:
        """Estimate the share, with its interval."""
        hits, games = (int(np.count_nonzero(mask)) for mask in self.counts(sample))
        return estimates.share(hits, games, confidence).times(1 / self.seats)


@dataclass(frozen=True)
class Mean:
    """A `Mean` is the mean of a count for each game or, with `per`, its total over the total of another count."""

    count: PerGame
    per: PerGame | None = None
    #: For a length: whether a game ended before the round limit. If over a share `tolerated` did not, it is cut off.
    ended: PerGame | None = None
    tolerated: float = 0.0

    def counts(self, sample: Sample) -> tuple[Numbers, Numbers]:
        """Return each game's count, and what the game adds to the divisor."""
        return self.count(sample), self.per(sample) if self.per else np.ones(len(sample), dtype=np.bool_)

    def select(self, sample: Sample) -> Numbers:
        """Mark the games in which the count is not 0."""
        return self.count(sample).astype(np.bool_)

    def estimate(self, sample: Sample, confidence: float = CONFIDENCE) -> Estimate:
        """Estimate the mean, which is only a lower bound if the round limit stopped too many games."""
        as_played = estimates.ratio(*self.counts(sample), confidence)
        return as_played.cut_off() if self.stopped(sample).sum() > self.tolerated * len(sample) else as_played

    def stopped(self, sample: Sample) -> Numbers:
        """Mark the games that the round limit stopped. There are none unless this is a length."""
        return self.ended(sample) == 0 if self.ended else np.zeros(len(sample), dtype=np.bool_)


@dataclass(frozen=True)
class Median:
    """A `Median` is a count's value in the typical game."""

    count: PerGame
    #: For a length: whether a game ended before the round limit.
    ended: PerGame | None = None

    def select(self, sample: Sample) -> Numbers:
        """Mark the games that have the middle value."""
        counts = self.count(sample)
        typical: Numbers = counts == np.sort(counts)[len(counts) // 2]
        return typical

    def estimate(self, sample: Sample, confidence: float = CONFIDENCE) -> Estimate:
        """Estimate the median, allowing for games that the round limit stopped."""
        if self.ended:
            return estimates.median_length(self.count(sample), self.ended(sample) != 0, confidence)
        return estimates.median(self.count(sample), confidence)


@dataclass(frozen=True)
class Gap:
    """A `Gap` is how far the commonest of the outcomes 1 to `outcomes` is ahead of the rarest.

    Outcome 0 is left out.
    """

    outcome: PerGame
    outcomes: int

    def counts(self, sample: Sample) -> list[int]:
        """Count the games with each outcome."""
        return [int(count) for count in np.bincount(self.outcome(sample), minlength=self.outcomes + 1)[1:]]

    def select(self, sample: Sample) -> Numbers:
        """Mark the games that have the commonest outcome."""
        commonest: Numbers = self.outcome(sample) == np.argmax(self.counts(sample)) + 1
        return commonest

    def estimate(self, sample: Sample, confidence: float = CONFIDENCE) -> Estimate:
        """Estimate the gap, with an interval that holds for all pairs of outcomes."""
        return estimates.gap(self.counts(sample), confidence)


@dataclass(frozen=True)
class TallyShare:
    """A `TallyShare` is the share of games that touched one slot of a tally.

    It counts all games, or only those that touched the same slot of the tally `among`.
    """

    tally: str
    slot: int
    among: str | None = None

    def estimate(self, sample: Sample, confidence: float = CONFIDENCE) -> Estimate:
        """Estimate the share, with its interval."""
        games = int(sample.tallies[self.among][self.slot, 2]) if self.among else len(sample)
        return estimates.share(int(sample.tallies[self.tally][self.slot, 2]), games, confidence)


@dataclass(frozen=True)
class TallyMean:
    """A `TallyMean` is a slot's mean count, divided by `per`, over all games or only those that touched it."""

    tally: str
    slot: int
    per: int = 1
    touched_only: bool = False
    #: Whether the rules give every game the same count, as they do at the start.
    certain: bool = False

    def estimate(self, sample: Sample) -> Estimate:
        """Estimate the mean. The interval has no width if the count is `certain`."""
        total, squares, touched = sample.tallies[self.tally][self.slot].tolist()
        games = touched if self.touched_only else len(sample)
        mean = estimates.mean_from_sums(total, squares, touched, games).times(1 / self.per)
        return replace(mean, low=mean.value, high=mean.value) if self.certain else mean


@dataclass(frozen=True)
class Traffic:
    """`Traffic` is the mean count a game in several slots of a tally together, such as the cells of a region."""

    tally: str
    slots: tuple[int, ...]

    def estimate(self, sample: Sample, confidence: float = CONFIDENCE) -> Estimate:
        """Estimate the traffic.

        Tallies do not say how their slots vary together, so assume the worst: that their spreads add up.
        """
        games, slots = len(sample), sample.tallies[self.tally][list(self.slots)]
        means = slots[:, 0] / games
        spread = float(np.sqrt(np.maximum(slots[:, 1] / games - means**2, 0)).sum())
        value, margin = float(means.sum()), estimates.normal_quantile(confidence) * spread / games**0.5
        # What was never seen has no spread, but may still happen.
        unseen = estimates.share(0, games, confidence).high
        return Estimate(value, max(value - margin, 0.0), value + max(margin, unseen), games)


#: These are known for each game, so two runs can be compared game by game.
GameMeasure = Share | Mean | Median | Gap
TallyMeasure = TallyShare | TallyMean | Traffic
Measure = GameMeasure | TallyMeasure


def paired_change(
    before: GameMeasure, old: Sample, after: GameMeasure, new: Sample, confidence: float = CONFIDENCE
) -> Change:
    """Estimate the change in a figure over the games that both runs have.

    Each design has its own declaration of the figure.
    """
    games = min(len(old), len(new))
    old, new = old.head(games), new.head(games)
    match before, after:
        case Share(), Share():
            return _share_change(before, old, after, new, confidence)
        case Mean(), Mean():
            return _mean_change(before, old, after, new, confidence)
        case Median(), Median():
            identical = np.array_equal(before.count(old), after.count(new))
        case Gap(), Gap():
            identical = before.outcomes == after.outcomes and np.array_equal(before.outcome(old), after.outcome(new))
        case _:
            raise TypeError("only figures of one kind can be compared")
    difference = _cautious_change(before, old, after, new, confidence)
    if difference.low == difference.high:
        # A median moves in steps, which hide a smaller change.
        difference = replace(difference, low=difference.low - 0.5, high=difference.high + 0.5)
    return Change(difference, identical)


def _mean_change(before: Mean, old: Sample, after: Mean, new: Sample, confidence: float) -> Change:
    (was, old_wholes), (now, new_wholes) = counts = before.counts(old), after.counts(new)
    change = Change(estimates.paired_ratios(*counts, confidence), _same(*counts))
    bound = after.ended and estimates.bound_of_change(before.estimate(old), after.estimate(new))
    if not bound:
        return change
    # A stopped game is not known to be the shorter of its pair. A change that needs it to be is the limit's doing.
    longer = np.maximum(was, now)
    known = estimates.paired_ratios(
        (np.where(before.stopped(old), longer, was), old_wholes),
        (np.where(after.stopped(new), longer, now), new_wholes),
        confidence,
    )
    hidden = change.difference.low > 0 >= known.low or change.difference.high < 0 <= known.high
    return Change(replace(UNKNOWN if hidden else change.difference, bound=bound), change.identical)


def _cautious_change(
    before: Share | Median | Gap, old: Sample, after: Share | Median | Gap, new: Sample, confidence: float
) -> Estimate:
    each = estimates.each_of(2, confidence)
    return estimates.cautious_difference(before.estimate(old, each), after.estimate(new, each), len(new))


def _share_change(before: Share, old: Sample, after: Share, new: Sample, confidence: float) -> Change:
    (old_hits, old_counted), (new_hits, new_counted) = counts = before.counts(old), after.counts(new)
    # A share of none or all shows no spread, which the delta method would take for certainty.
    extreme = any(np.count_nonzero(hits) in (0, np.count_nonzero(counted)) for hits, counted in counts)
    if before.seats == after.seats and old_counted.any() and np.array_equal(old_counted, new_counted):
        difference = estimates.paired_shares(old_hits[old_counted], new_hits[new_counted], confidence)
        difference = difference.times(1 / after.seats)
    elif extreme:
        difference = _cautious_change(before, old, after, new, confidence)
    else:
        difference = estimates.paired_ratios(
            (old_hits, old_counted * before.seats), (new_hits, new_counted * after.seats), confidence
        )
    return Change(difference, before.seats == after.seats and _same(*counts))
