"""This module screens single edits on few games, races the best on more, and keeps only what wins beyond luck."""

from collections.abc import Callable, Sequence
from itertools import count

import numpy as np

from workbench.analysis.tuning.journal import Reading
from workbench.analysis.tuning.measuring import CandidateMeasurer
from workbench.analysis.tuning.proposals import Proposals, Shift
from workbench.analysis.tuning.request import Candidate, Edit, TuningRequest
from workbench.analysis.tuning.shortfall import Shortfall, figure_values, room_inside, standard_errors

#: In multiples of `TuningRequest.games`: the search for each step of effort, and what is expected after it.
_SEARCHING, _TIDYING, _CONFIRMING = 10, 2, 2
#: A search that is getting somewhere goes on: each gain leaves it its whole budget again, up to this many in all.
_MOST_BUDGETS = 3
#: The sizes of a test, as divisors of `TuningRequest.games`. A test stops at the first size that gives a clear answer.
_RUNGS = (100, 32, 8, 2)
_LEAST_GAMES = 50
#: Standard errors: a clear answer on few games; what an edit must gain; and what it must gain again, to stay.
_CLEAR, _GAIN, _GAIN_AGAIN = 3.3, 2.2, 1.6
#: The standard errors inside its targets at which a design is good enough to end the search.
_SAFE = 2.5
#: The share of the search that one round may spend on bold first steps, and on Optuna's suggestions.
_OPENING_SHARE, _SUGGESTING_SHARE = 0.35, 0.08
_AT_ONCE, _MOST_SUGGESTIONS, _RACERS = 4, 16, 6
#: After a round without a gain, so many old edits are tested again.
_SECOND_LOOKS = 40
_DECIDING_LUCK, _TIDYING_LUCK, _FIRST_ROUND_LUCK = 1, 2, 3

#: Called with what the search is doing, the best design so far, and readings of the original and of that design.
StageHook = Callable[[str, Candidate, Reading | None, Reading | None], object]


class Search:
    """A `Search` improves a design round by round, until it meets its targets or the budget of games is spent.

    The same request always takes the same steps: nothing here depends on the clock or on the workers.
    """

    def __init__(self, request: TuningRequest, measurer: CandidateMeasurer, report: StageHook) -> None:
        self._request, self._measurer, self._on_report = request, measurer, report
        self._targets = [target.smoothed for target in request.targets]
        self._rungs = sorted({max(request.games // divisor, _LEAST_GAMES) for divisor in _RUNGS})
        #: The smallest size only screens.
        self._tests = self._rungs[1:] or self._rungs
        self._budget = self._allowance = _SEARCHING * request.effort * request.games
        self._luck = count(_FIRST_ROUND_LUCK)
        self._start: Reading | None = None
        self._stuck = False
        self.already_met = False

    def run(self, known: Candidate = ()) -> Candidate:
        """Search, leave out the changes that are not needed, and return the best candidate.

        With a `known` candidate there is no search, and that one is made as small as will do.
        """
        self._report("Measuring the design as it is", (), None)
        for games in (*self._rungs[1:], self._request.games):
            self._start = self._playable((), games, _DECIDING_LUCK)
            if room_inside(self._targets, self._start) < -_CLEAR:
                break
        assert self._start
        if room_inside(self._targets, self._start) >= 0:
            self.already_met = True
            self._report("Confirming on fresh games", (), self._start)
            return ()
        self._shortfall = Shortfall(self._targets, self._start, games, self._request.games)
        self._proposals = Proposals(self._request, self._shortfall, figure_values(self._start))
        self._reading, self._games = self._start, games
        self._measurer.spent = 0
        while not known and self._measurer.spent < self._budget and self._round():
            pass
        self._budget = 0
        best = self._tidied(known or self._proposals.best)
        if best != self._proposals.best:
            self._reading = self._playable(best, self._tests[0], _TIDYING_LUCK)
        self._report("Confirming on fresh games", best, self._reading)
        return best

    def _report(self, stage: str, best: Candidate, reading: Reading | None) -> None:
        searching = max(self._budget - self._measurer.spent, 0)
        self._measurer.expect(searching + (_TIDYING + _CONFIRMING) * self._request.games)
        self._on_report(stage, best, self._start, reading)

    def _playable(self, candidate: Candidate, games: int, luck: int) -> Reading:
        reading = self._measurer.read(candidate, games, luck)
        assert reading is not None
        return reading

    def _round(self) -> bool:
        """Play one round of the search, and say whether another is worth playing."""
        proposals, measurer = self._proposals, self._measurer
        # The nearer the targets, the more games it takes to see anything.
        rung = next((at for at in (0, 1) if self._stands_out(at)), 1)
        games, more, most = (self._rungs[min(at, len(self._rungs) - 1)] for at in range(rung, rung + 3))
        self._sharpen(most)
        luck, before = next(self._luck), measurer.spent
        while measurer.spent - before < _OPENING_SHARE * self._allowance and measurer.spent < self._budget:
            if not (edits := [edit for edit, _ in zip(proposals.openings(), range(_AT_ONCE), strict=False)]):
                break
            self._screen(edits, games, luck)
        self._screen(proposals.along_trends(_AT_ONCE), games, luck)
        if self._stuck:
            # A small effect is easily missed by one short test, and more new edits would not bring it back.
            self._screen(proposals.underrated(_SECOND_LOOKS), games, luck)
        self._suggest(games, luck)
        self._stuck = True
        racers = proposals.promising(_RACERS)
        if measurer.spent == before and not racers:
            return False
        self._screen(racers, more, next(self._luck))
        for bundle in proposals.bundles(racers):
            if self._try(bundle):
                return not self._meets(proposals.best, _DECIDING_LUCK, _SAFE)
            if len(bundle) == 1:
                proposals.rule_out(bundle[0])
        return True

    def _sharpen(self, games: int) -> None:
        """Measure the best design's figures on at least so many games."""
        if games > self._games:
            self._reading, self._games = self._playable(self._proposals.best, games, _DECIDING_LUCK), games
            self._proposals.figures = figure_values(self._reading)

    def _stands_out(self, rung: int) -> bool:
        return rung < len(self._rungs) and self._shortfall.stands_out(self._reading, self._games, self._rungs[rung])

    def _suggest(self, games: int, luck: int) -> None:
        proposals, before = self._proposals, self._measurer.spent
        study = proposals.study((self._request.seed + luck) % 2**32)
        for _ in range(_MOST_SUGGESTIONS // _AT_ONCE):
            edits = proposals.ask(study, _AT_ONCE)
            self._screen(edits, games, luck)
            for edit in edits:
                proposals.tell(study, edit)
            if not edits or self._measurer.spent - before > _SUGGESTING_SHARE * _SEARCHING * self._request.games:
                return

    def _screen(self, edits: Sequence[Edit], games: int, luck: int) -> None:
        if not edits:
            return
        proposals = self._proposals
        self._report("Trying changes", proposals.best, self._reading)
        same_luck = self._playable(proposals.best, games, luck)
        luck_shift = np.nan_to_num(figure_values(same_luck) - proposals.figures)
        readings = self._measurer.read_each([proposals.applied([edit]) for edit in edits], games, luck)
        for edit, reading in zip(edits, readings, strict=True):
            if reading is None:
                proposals.rule_out(edit)
                continue
            # The games that the edit left as they were share the best design's luck, which can be taken out.
            shared = float(np.mean(np.equal(reading.trace, same_luck.trace)))
            shift = figure_values(reading) - np.nan_to_num(proposals.figures) - shared * luck_shift
            noise = standard_errors(reading) ** 2 + np.where(
                np.isnan(proposals.figures), 0, standard_errors(self._reading) ** 2
            )
            proposals.note(edit, Shift(shift, noise))

    def _try(self, bundle: Sequence[Edit]) -> bool:
        """Make these edits part of the best design, if they beat it on games that had no part in choosing them."""
        proposals = self._proposals
        self._report("Checking a promising change", proposals.best, self._reading)
        candidate = proposals.applied(bundle)
        if not (games := self._beats(candidate, proposals.best, _DECIDING_LUCK, _GAIN)):
            return False
        self._reading, self._games = self._playable(candidate, games, _DECIDING_LUCK), games
        proposals.accept(bundle, figure_values(self._reading))
        self._stuck = False
        self._budget = min(self._measurer.spent + self._allowance, _MOST_BUDGETS * self._allowance)
        self._report("Checking the best so far", candidate, self._reading)
        return True

    def _beats(self, new: Candidate, old: Candidate, luck: int, gain: float) -> int:
        """Return the number of games that showed the new candidate to be better, or 0 if none did."""
        for games in self._tests:
            before, after = self._measurer.read_each([old, new], games, luck)
            if before is None or after is None:
                return games if after else 0
            if self._shortfall.gain(before, after) >= (gain if games == self._rungs[-1] else _CLEAR):
                return games
            if before == after or self._shortfall.loss(before, after) > (0 if games == self._rungs[-2:][0] else 1):
                break
        return 0

    def _meets(self, candidate: Candidate, luck: int, margin: float = 0) -> bool:
        """Say whether every interval is inside its target, and every figure is so by `margin` standard errors."""
        for games in self._tests:
            reading = self._measurer.read(candidate, games, luck)
            if reading is None:
                return False
            if candidate == self._proposals.best and luck == _DECIDING_LUCK:
                self._sharpen(games)
            if abs(inside := room_inside(self._targets, reading)) > _CLEAR:
                return inside > 0 and self._shortfall.met(reading)
        assert reading
        return inside >= margin and self._shortfall.met(reading)

    def _tidied(self, found: Candidate) -> Candidate:
        """Drop the changes that are not needed, and bring each number as near its old value as will do."""
        if not found:
            return found
        met = self._meets(found, _DECIDING_LUCK)
        best, stage = found, "Leaving out what is not needed"
        for edit in sorted(found, key=lambda edit: -self._request.size((edit,))):
            self._report(stage, found, self._reading)
            without = tuple(other for other in best if other != edit)
            if (
                self._meets(without, _TIDYING_LUCK)
                if met
                else not self._beats(found, without, _TIDYING_LUCK, _GAIN_AGAIN)
            ):
                best = without
        for knob, value in best if met else ():
            steps = self._steps_to(knob, value)
            while steps:
                self._report(stage, found, self._reading)
                middle = len(steps) // 2
                smaller = tuple((other, steps[middle] if other == knob else kept) for other, kept in best)
                if self._meets(smaller, _TIDYING_LUCK, _CLEAR):
                    best, steps = smaller, steps[:middle]
                else:
                    steps = steps[middle + 1 :]
        return best

    def _steps_to(self, index: int, far: object) -> list[int]:
        """Return the values between a number's old one and this, the nearest to the old one first."""
        knob = self._request.knobs[index]
        if not (knob.limits and isinstance(knob.present, int) and isinstance(far, int)):
            return []
        low, high = sorted((knob.present, far))
        return sorted((one for one in knob.options if isinstance(one, int) and low < one < high), key=knob.size)
