"""This module is `workbench findings`, which says what is wrong with how a design plays."""

import sys
from functools import partial
from typing import Annotated

import typer

from workbench.cli import options
from workbench.cli.long_work import long_work

LookAheadOption = Annotated[
    bool, typer.Option("--look-ahead", help="Then check each finding with better play. This takes minutes.")
]


def findings(
    design: options.DesignArgument,
    games: options.MainGamesOption = None,
    seed: options.SeedOption = 0,
    workers: options.WorkersOption = None,
    bots: options.BotsOption = None,
    settings: options.SetOption = None,
    seconds_per_turn: options.SecondsOption = None,
    train: options.TrainOption = None,
    look_ahead: LookAheadOption = False,
    as_json: options.JsonOption = False,
    scheduler: options.SchedulerOption = None,
) -> None:
    """Say what is wrong with a design, the worst first.

    Ctrl-C stops the work and shows what was found so far.
    """
    from workbench.analysis.findings.search import find
    from workbench.views.findings.terminal import findings_text

    opened = options.open_design(design, settings)
    work = partial(
        find,
        opened,
        games=games,
        seed=seed,
        bots=bots,
        look_ahead=look_ahead,
        seconds_per_turn=seconds_per_turn,
        train=train,
    )
    with long_work(work, workers, scheduler) as job:
        found = job.value
        if job.runner.cancelled:
            print("Stopped." + (" These are the findings so far." if found and found.games else ""), file=sys.stderr)
        if found and as_json:
            options.print_json(found.summary())
        elif found and found.games:
            print(findings_text(found, partial(options.record_command, design, settings or ())))
