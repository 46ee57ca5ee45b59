"""This module sets the tuner on one finding, and tests what it finds on fresh games and with trained bots."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace

from workbench.analysis.figures.estimates import CONFIDENCE, UNKNOWN
from workbench.analysis.findings.asking_again import Answers, Inquiry
from workbench.analysis.findings.judging import faults_of
from workbench.analysis.findings.results import Finding, Findings
from workbench.analysis.findings.stages import EXACT, MAIN, stage_of, usual_games
from workbench.analysis.fixes.knobs import knob_rounds
from workbench.analysis.fixes.measuring import FixMeasurer, Gauge, guard_target, questions_of, target_of
from workbench.analysis.fixes.result import Fix, has_improved
from workbench.analysis.runs.headlines import Headline, headlines
from workbench.analysis.runs.runner import CancelledWorkError, Runner
from workbench.analysis.training.policy import is_worth_training
from workbench.analysis.tuning.journal import Reading
from workbench.analysis.tuning.knobs import Knob, tunables_of
from workbench.analysis.tuning.measuring import WITH_TRAINED_BOTS
from workbench.analysis.tuning.request import Candidate, TuningRequest
from workbench.analysis.tuning.tuner import TargetResult, Tuning
from workbench.model.design import Design
from workbench.model.run_settings import other_seed

#: Fewer games could not show that a rare fault, such as a stall, has gone.
_FEWEST_GAMES = 2_000
#: So many of a finding's rules are tried one at a time.
_MOST_ALONE = 8
#: The search's seed is from this stream of `other_seed`, far from those that made the finding.
_STREAM = 10_000
#: The luck on which the gauge is set, and on which the results of the rounds are weighed against each other.
_SETTING_STREAM, _WEIGHING_LUCK = 500, 1


@dataclass(frozen=True)
class _Attempt:
    """An `_Attempt` is the best candidate of one round of knobs."""

    request: TuningRequest
    candidate: Candidate = ()
    #: How many of the finding's figures it seems to mend without harm.
    mended: int = 0


def fix_chosen(runner: Runner, found: Findings, choice: int | str, train: bool | None = None) -> Fix:
    """Search for a fix for the finding of this rank or kind. Findings that were cut short raise CancelledWorkError."""
    runner.so_far = None
    if runner.cancelled:
        raise CancelledWorkError
    return fix_with(runner, found, found.chosen(choice), is_worth_training(found.design, found.games, train))


def fix_with(runner: Runner, found: Findings, finding: Finding, train: bool = False) -> Fix:
    """Search for the smallest change that mends one of these findings.

    Cancelling raises CancelledWorkError, unless only the trial with trained bots is left.
    """
    search = _FixSearch(runner, found, finding)
    runner.so_far = fix = search.tested(search.best_attempt())
    if train and fix.changes and not finding.exact:
        with suppress(CancelledWorkError):
            return replace(fix, tuning=replace(fix.tuning, trained=search.with_trained_bots(fix.design)))
    return fix


class _FixSearch:
    def __init__(self, runner: Runner, found: Findings, finding: Finding) -> None:
        self.runner, self.found, self.finding, self.design = runner, found, finding, found.design
        self.tunables = tunables_of(self.design)
        self.games = min(max(found.games, _FEWEST_GAMES), self.tunables.games)
        self.seed = other_seed(found.seed, _STREAM)
        self.tried, self.played = set[object](), 0
        runner.stage = "Measuring the design as it is"
        gauge, luck = Gauge(found, finding), other_seed(self.seed, _SETTING_STREAM)
        start = self._ask(gauge.inquiry(self.games // 2), self.design, luck)
        self.gauge, self._strict_gauge = (gauge.set_by(start, is_strict) for is_strict in (False, True))

    def best_attempt(self) -> _Attempt:
        """Try the finding's own rules one at a time, then together, and then with all the rest."""
        own, *wider = knob_rounds(self.design, self.tunables, self.finding)
        if single := self._single_change(own):
            return single
        attempts = [_Attempt(self._request((), self.gauge))]
        for knobs in filter(None, (own, *wider)):
            attempts.append(self._attempt(knobs))
            if attempts[-1].mended:
                return attempts[-1]
        # Of two changes that only lessen a finding, the first is the likelier to make sense.
        return next((one for one in attempts if one.candidate), attempts[-1])

    def tested(self, attempt: _Attempt) -> Fix:
        """Play the design with and without a change on fresh games. A change that does nothing there is dropped."""
        self.runner.stage = "Confirming on fresh games"
        own, players = self.gauge.inquiry(self.games), len(self.found.bots)
        request = replace(attempt.request, targets=attempt.request.targets[:-1])
        designs = [self.design, request.changed(attempt.candidate)][: 1 + bool(attempt.candidate)]
        every = replace(own, games=usual_games(self.design, self.games), keys=None)
        # The check of everything has a whole main run, but too few games of the other stages.
        inquiries = [every] if stage_of(self.finding) in (MAIN, EXACT) else [own, every]
        inquiries = inquiries if attempt.candidate else [own]
        self.runner.replan(sum(one.cost(design) for one in inquiries for design in designs))
        answers = [[one.ask(design, self.runner, self.seed) for design in designs] for one in inquiries]
        before, after = (Reading(self.gauge.estimates(answers[0][side]), ()) for side in (0, -1))
        tuning = Tuning(request, attempt.candidate, before, after, True, tried=len(self.tried), games=self.played)
        if not any(has_improved(row) or row.verdict == "met" != row.target.verdict(row.before) for row in tuning.rows):
            return Fix(self.finding, replace(tuning, candidate=(), after=before))
        old, new = answers[-1]
        own_keys = {one.key for one in self.gauge.questions}
        worse = tuple(row for row in _worse(old, new, players) if row.target.figure not in own_keys)
        return Fix(self.finding, tuning, worse, _moved(old, new, self.found.seconds_per_turn))

    def with_trained_bots(self, fixed: Design) -> Reading:
        """Ask the finding's questions of the fixed design, as bots that were trained on it play it."""
        bot = self.runner.train(fixed).bot
        self.runner.stage = WITH_TRAINED_BOTS
        inquiry = self.gauge.inquiry(self.games, bot)
        return Reading(self.gauge.estimates(self._ask(inquiry, fixed, self.seed)), ())

    def _ask(self, inquiry: Inquiry, design: Design, seed: int) -> Answers:
        self.runner.replan(inquiry.cost(design))
        return inquiry.ask(design, self.runner, seed)

    def _request(self, knobs: tuple[Knob, ...], gauge: Gauge) -> TuningRequest:
        bots = self.found.bots
        targets = (*(target_of(one, len(bots)) for one in gauge.questions), guard_target(len(bots)))
        return TuningRequest(
            *(self.design, self.tunables, targets, knobs, self.games, 1, self.seed, {len(bots): bots}),
            seconds_per_turn=self.found.seconds_per_turn,
            arguments={"bots": list(bots)},
        )

    def _single_change(self, knobs: tuple[Knob, ...]) -> _Attempt | None:
        """Return the first change of one knob that mends it all and breaks nothing, or else the least harmful one."""
        request, mending = self._request(knobs, self.gauge), dict[Candidate, float]()
        with self._measuring(request, self.gauge) as measurer, self._measuring(request, self._strict_gauge) as strict:
            for index, knob in enumerate(knobs[:_MOST_ALONE]):
                self.runner.stage = f"Trying “{knob.label}”"
                measurer.expect(self.games * (min(len(knobs), _MOST_ALONE) - index))
                ends = dict.fromkeys((knob.options[0], knob.options[-1]) if knob.limits else knob.options)
                bold = next((one for end in ends if self._mends(request, measurer, one := ((index, end),))), None)
                if bold and (least := self._search(request, measurer, bold)):
                    mending[least] = self._reading(strict, least).estimates[-1].value
                    if not mending[least]:
                        break
        best = min(mending, key=lambda one: (mending[one], request.size(one)), default=None)
        return _Attempt(request, best, len(self.gauge.questions)) if best else None

    def _mends(self, request: TuningRequest, measurer: FixMeasurer, candidate: Candidate) -> bool:
        """Say whether a candidate meets every target. A few games are enough for one that plainly does not."""
        for games in (self.games // 8, self.games // 2):
            reading = measurer.read(candidate, games, _WEIGHING_LUCK)
            verdicts = set(_verdicts(request, reading)) if reading else {"not met"}
            if verdicts == {"met"} or "not met" in verdicts:
                break
        return verdicts == {"met"}

    def _attempt(self, knobs: tuple[Knob, ...]) -> _Attempt:
        request = self._request(knobs, self.gauge)
        with self._measuring(request, self.gauge) as measurer:
            candidate = self._search(request, measurer)
            *met, is_harmless = (one == "met" for one in _verdicts(request, self._reading(measurer, candidate)))
        if candidate and any(met) and not all(met):
            # What only moves the other parts a little is no part of the smallest change.
            kept = tuple(one for one, is_met in zip(self.gauge.questions, met, strict=True) if is_met)
            gauge = replace(self.gauge, questions=kept)
            with self._measuring(narrowed := self._request(knobs, gauge), gauge) as measurer:
                candidate = self._search(narrowed, measurer, candidate) or candidate
        return _Attempt(request, candidate, sum(met) if is_harmless else 0)

    @contextmanager
    def _measuring(self, request: TuningRequest, gauge: Gauge) -> Iterator[FixMeasurer]:
        """Lend a measurer, and count what it tried."""
        measurer = FixMeasurer(request, self.runner, gauge)
        yield measurer
        self.tried |= {tuple((request.knobs[knob].name, value) for knob, value in one) for one in measurer.tried}
        self.played += measurer.games

    def _search(self, request: TuningRequest, measurer: FixMeasurer, known: Candidate = ()) -> Candidate:
        from workbench.analysis.tuning.search import Search  # It needs Optuna, which is slow to load.

        def report(stage: str, *_: object) -> None:
            self.runner.stage = "Making the change as small as will do" if known else stage

        return Search(request, measurer, report).run(known)

    def _reading(self, measurer: FixMeasurer, candidate: Candidate) -> Reading:
        reading = measurer.read(candidate, self.games // 2, _WEIGHING_LUCK)
        assert reading
        return reading


def _verdicts(request: TuningRequest, reading: Reading) -> list[str]:
    return [target.verdict(one) for target, one in zip(request.targets, reading.estimates, strict=True)]


def _worse(before: Answers, after: Answers, players: int) -> Iterator[TargetResult]:
    """Yield each figure that is a fault after the change, and was fine before or better by more than luck."""
    earlier, faults = questions_of(before), {one.key for one in faults_of(after.topics)}
    for key, new in questions_of(after).items():
        old, least = earlier.get(key), min(new.excess_interval(CONFIDENCE))
        is_fault = least > 0 if new.exact else key in faults
        if is_fault and (old is None or max(old.excess_interval(CONFIDENCE)) < max(least, 0)):
            was, label = (
                old.evidence.estimate if old else UNKNOWN,
                f"{new.label}. {new.name}" if new.exact else new.label,
            )
            yield TargetResult(target_of(new, players), label, was, new.evidence.estimate, "not met")


def _moved(before: Answers, after: Answers, seconds_per_turn: float) -> tuple[Headline, ...]:
    assert before.main and after.main
    return tuple(
        one for one in headlines(after.main.runs[0], before.main.runs[0], seconds_per_turn) if one.beyond_noise
    )
