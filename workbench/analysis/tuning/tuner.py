"""Tunes a design: the search, and then its confirmation on fresh games."""

from dataclasses import replace

from workbench.analysis.runs.runner import CancelledWorkError, Runner
from workbench.analysis.tuning.journal import Journal, Reading
from workbench.analysis.tuning.measuring import CONFIRMING, CandidateMeasurer
from workbench.analysis.tuning.outcome import Tuning
from workbench.analysis.tuning.request import Candidate, TuningRequest


def tune_with(runner: Runner, request: TuningRequest, journal: Journal | None = None) -> Tuning:
    """Cancelling gives the best so far, unconfirmed. With the same journal, another call goes on from there."""
    from workbench.analysis.tuning.search import Search

    journal = journal or Journal(request)
    measurer, tuning = CandidateMeasurer(request, runner, journal), Tuning(request)

    def counted(tuning: Tuning) -> Tuning:
        return replace(tuning, tried=len(measurer.tried), skipped=len(measurer.skipped), games=measurer.games)

    def report(stage: str, best: Candidate, before: Reading | None, after: Reading | None) -> None:
        nonlocal tuning
        runner.stage = stage
        runner.so_far = tuning = counted(Tuning(request, best, before, after))

    try:
        search = Search(request, measurer, report)
        best = search.run()
        measurer.expect(request.games * len({(), best}))
        before, after = measurer.read_each([(), best], request.games, CONFIRMING)
        return counted(Tuning(request, best, before, after, confirmed=True, already_met=search.already_met))
    except CancelledWorkError:
        return counted(tuning)
    finally:
        journal.keep()
