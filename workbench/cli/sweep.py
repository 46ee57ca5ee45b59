"""This module is `workbench sweep`, which shows how a figure follows one or two rules."""

import sys
from typing import Annotated

import typer

from workbench.cli import options
from workbench.cli.long_work import long_work
from workbench.model.run_settings import MAX_GAMES, SWEEP_GAMES

RangesArgument = Annotated[
    list[str],
    typer.Argument(
        metavar="NAME[=VALUES]...",
        help="One parameter or two. VALUES is 10..50, 10..50:5 with a step, or a list such as 2,3,4. "
        "A name alone gives a spread.",
    ),
]


def sweep(
    design: options.DesignArgument,
    ranges: RangesArgument,
    figure: options.FigureOption = None,
    games: Annotated[int, typer.Option(metavar="N", help=f"Games at each point, up to {MAX_GAMES:,}.")] = SWEEP_GAMES,
    seed: options.SeedOption = 0,
    workers: options.WorkersOption = None,
    bots: options.BotsOption = None,
    settings: options.SetOption = None,
    seconds_per_turn: options.SecondsOption = None,
    as_json: options.JsonOption = False,
    scheduler: options.SchedulerOption = None,
) -> None:
    """Show how a figure follows one or two parameters.

    Ctrl-C stops the sweep and shows the finished points.
    """
    from workbench.analysis.sweep.sweep import run_sweep
    from workbench.views.sweep.sweep_tables import sweep_table

    opened = options.open_design(design, settings)
    with long_work(
        lambda runner: run_sweep(
            runner, opened, ranges, games, seed, bots, figure=figure, seconds_per_turn=seconds_per_turn
        ),
        workers,
        scheduler,
    ) as job:
        result = job.value
        if job.runner.cancelled:
            done = f"after {len(result.points)} of {result.planned} points" if result else "before the first point"
            print(f"Stopped {done}.", file=sys.stderr)
        if result and as_json:
            options.print_json(result.summary())
        elif result:
            sweep_table(result, result.figure_named()).print()
