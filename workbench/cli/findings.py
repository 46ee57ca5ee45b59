"""This module is `workbench findings`, which says what is wrong with how a design plays."""

import sys
from functools import partial
from typing import Annotated

import typer

from workbench.cli.long_work import long_work
from workbench.cli.options import (
    BotsOption,
    DesignArgument,
    JsonOption,
    MainGamesOption,
    SchedulerOption,
    SecondsOption,
    SeedOption,
    SetOption,
    WorkersOption,
    open_design,
    print_json,
    record_command,
)

LookAheadOption = Annotated[
    bool, typer.Option("--look-ahead", help="Then check each finding with better play. This takes minutes.")
]


def findings(
    design: DesignArgument,
    games: MainGamesOption = None,
    seed: SeedOption = 0,
    workers: WorkersOption = None,
    bots: BotsOption = None,
    settings: SetOption = None,
    seconds_per_turn: SecondsOption = None,
    look_ahead: LookAheadOption = False,
    as_json: JsonOption = False,
    scheduler: SchedulerOption = None,
) -> None:
    """Say what is wrong with a design, the worst first.

    Ctrl-C stops the work and shows what was found so far.
    """
    from workbench.analysis.findings.search import find
    from workbench.views.findings.terminal import findings_text

    opened = open_design(design, settings)
    work = partial(
        find, opened, games=games, seed=seed, bots=bots, look_ahead=look_ahead, seconds_per_turn=seconds_per_turn
    )
    with long_work(work, workers, scheduler) as job:
        found = job.value
        if job.runner.cancelled:
            print("Stopped." + (" These are the findings so far." if found and found.games else ""), file=sys.stderr)
        if found and as_json:
            print_json(found.summary())
        elif found and found.games:
            print(findings_text(found, partial(record_command, design, settings or ())))
