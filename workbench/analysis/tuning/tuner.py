"""Tunes a design: the search, and then its confirmation on fresh games."""

from dataclasses import replace

from workbench.analysis.runner import CancelledWorkError, Runner
from workbench.analysis.tuning.bench import CONFIRMING, Bench
from workbench.analysis.tuning.brief import Brief, Candidate
from workbench.analysis.tuning.journal import Journal, Reading
from workbench.analysis.tuning.outcome import Tuning


def tune_with(runner: Runner, brief: Brief, journal: Journal | None = None) -> Tuning:
    """Cancelling gives the best so far, unconfirmed. With the same journal, another call goes on from there."""
    from workbench.analysis.tuning.search import Search

    journal = journal or Journal(brief)
    bench, tuning = Bench(brief, runner, journal), Tuning(brief)

    def counted(tuning: Tuning) -> Tuning:
        return replace(tuning, tried=len(bench.tried), skipped=len(bench.skipped), games=bench.games)

    def report(stage: str, best: Candidate, before: Reading | None, after: Reading | None) -> None:
        nonlocal tuning
        runner.stage = stage
        runner.so_far = tuning = counted(Tuning(brief, best, before, after))

    try:
        search = Search(brief, bench, report)
        best = search.run()
        bench.expect(brief.games * len({(), best}))
        before, after = bench.read_each([(), best], brief.games, CONFIRMING)
        return counted(Tuning(brief, best, before, after, confirmed=True, already_met=search.already_met))
    except CancelledWorkError:
        return counted(tuning)
    finally:
        journal.keep()
