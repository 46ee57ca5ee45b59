"""Tunes a design: the search, and then its confirmation on fresh games."""

import os
from dataclasses import replace

from workbench.analysis.ranges import Ranges
from workbench.analysis.runner import Bots, CancelledWorkError, ProgressHook, Runner, keeping_finished
from workbench.analysis.tuning.bench import CONFIRMING, Bench
from workbench.analysis.tuning.brief import Brief, Candidate, Targets, read_brief
from workbench.analysis.tuning.journal import Journal, Reading, journal_in
from workbench.analysis.tuning.outcome import Tuning
from workbench.design import Design


def tune(
    design: Design,
    targets: Targets | None = None,
    changes: Ranges | None = None,
    games: int | None = None,
    effort: int = 1,
    seed: int = 0,
    bots: Bots = None,
    seconds_per_turn: float | None = None,
    resume: str | os.PathLike[str] | None = None,
    workers: int | None = None,
    progress: ProgressHook | None = None,
    scheduler: str | None = None,
) -> Tuning:
    """Find a small change with which the design meets its targets, and confirm it on `games` fresh games.

    `targets` are such as ["rounds=20..35", "fair=1.5"], and `changes` such as ["rulings", "start.gems=5..20"].
    The game suggests those that are left out. `effort` multiplies the length of the search.
    The search is kept in the file `resume`, and goes on from it if it is there.
    Neither `workers` nor `scheduler` changes the result.
    """
    brief = read_brief(design, targets, changes, games, effort, seed, bots, seconds_per_turn)
    journal = None if resume is None else journal_in(brief, resume)
    return keeping_finished(Runner(workers, scheduler, progress), lambda runner: tune_with(runner, brief, journal))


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
