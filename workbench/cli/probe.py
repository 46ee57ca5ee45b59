"""This module is `workbench probe`, which lets bots try to break the rules."""

import sys
from functools import partial
from typing import Annotated

import typer

from workbench.cli.long_work import long_work
from workbench.cli.options import (
    DesignArgument,
    JsonOption,
    SchedulerOption,
    SeedOption,
    SetOption,
    WorkersOption,
    open_design,
    print_json,
    record_command,
)


def probe(
    design: DesignArgument,
    games: Annotated[
        int | None, typer.Option(metavar="N", help="How many games to play for each trick; 4,000 unless given.")
    ] = None,
    seed: SeedOption = 0,
    workers: WorkersOption = None,
    settings: SetOption = None,
    as_json: JsonOption = False,
    scheduler: SchedulerOption = None,
) -> None:
    """Let bots try to break the rules, and show what each trick gains.

    Ctrl-C stops it and shows the probes that were finished.
    """
    from rich.console import Console

    from workbench.analysis.probes import probing
    from workbench.views.findings.terminal import probe_report

    opened, count = open_design(design, settings), probing.PROBE_GAMES if games is None else games
    with long_work(lambda runner: probing.probe_with(runner, opened, count, seed), workers, scheduler) as job:
        results = job.value
        if job.runner.cancelled:
            print("Stopped. Only the probes that were finished are shown.", file=sys.stderr)
        if results and as_json:
            print_json(results.summary())
        elif results:
            command = partial(record_command, design, settings or ())
            Console(highlight=False).print(probe_report(results, command), crop=False)
