"""This module is `workbench probe`, which lets bots try to break the rules."""

import sys
from functools import partial
from typing import Annotated

import typer

from workbench.cli import options
from workbench.cli.long_work import long_work


def probe(
    design: options.DesignArgument,
    games: Annotated[
        int | None, typer.Option(metavar="N", help="How many games to play for each trick; 4,000 unless given.")
    ] = None,
    seed: options.SeedOption = 0,
    workers: options.WorkersOption = None,
    settings: options.SetOption = None,
    as_json: options.JsonOption = False,
    scheduler: options.SchedulerOption = None,
) -> None:
    """Let bots try to break the rules, and show what each trick gains.

    Ctrl-C stops it and shows the probes that were finished.
    """
    from rich.console import Console

    from workbench.analysis.probes import probing
    from workbench.views.findings.terminal import probe_report

    opened, count = options.open_design(design, settings), probing.PROBE_GAMES if games is None else games
    with long_work(lambda runner: probing.probe_with(runner, opened, count, seed), workers, scheduler) as job:
        results = job.value
        if job.runner.cancelled:
            print("Stopped. Only the probes that were finished are shown.", file=sys.stderr)
        if results and as_json:
            options.print_json(results.summary())
        elif results:
            command = partial(options.record_command, design, settings or ())
            Console(highlight=False).print(probe_report(results, command), crop=False)
