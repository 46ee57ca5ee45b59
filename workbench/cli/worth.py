"""This module is `workbench worth`, which measures what each thing adds to its holder's chance of winning."""

import sys
from typing import Annotated

import typer

from workbench.cli import options
from workbench.cli.long_work import long_work


def worth(
    design: options.DesignArgument,
    things: Annotated[
        list[str] | None,
        typer.Argument(metavar="[THING...]", help="Ids, names, or whole kinds such as items. All unless given."),
    ] = None,
    games: Annotated[
        int | None,
        typer.Option(metavar="N", help="Games for each thing and each price tried. Each game has a default."),
    ] = None,
    seed: options.SeedOption = 0,
    bots: options.BotsOption = None,
    workers: options.WorkersOption = None,
    settings: options.SetOption = None,
    as_json: options.JsonOption = False,
    scheduler: options.SchedulerOption = None,
) -> None:
    """Show what each thing is worth, and its fair price.

    One player has it, and the same luck is played without it. Ctrl-C stops it and shows the things that were finished.
    """
    from rich.console import Console

    from workbench.analysis.worth.measuring import measure_worth
    from workbench.views.worth.tables import worth_report

    opened, names = options.open_design(design, settings), things or None
    with long_work(lambda runner: measure_worth(runner, opened, games, seed, bots, names), workers, scheduler) as job:
        if job.runner.cancelled:
            print("Stopped. Only the things that were finished are shown.", file=sys.stderr)
        if job.value and as_json:
            options.print_json(job.value.summary())
        elif job.value:
            Console(highlight=False).print(worth_report(job.value))
