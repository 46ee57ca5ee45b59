"""This module is `workbench simulate`, which plays many games and shows their statistics."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from workbench.cli import options
from workbench.cli.long_work import long_work
from workbench.model.run_settings import DEFAULT_GAMES

CsvOption = Annotated[Path | None, typer.Option(metavar="FILE", help="Also save a row for each game.", readable=False)]


def simulate(
    design: options.DesignArgument,
    games: options.GamesOption = DEFAULT_GAMES,
    seed: options.SeedOption = 0,
    workers: options.WorkersOption = None,
    bots: options.BotsOption = None,
    settings: options.SetOption = None,
    seconds_per_turn: options.SecondsOption = None,
    as_json: options.JsonOption = False,
    csv: CsvOption = None,
    scheduler: options.SchedulerOption = None,
    force: options.ForceOption = False,
) -> None:
    """Let bots play many games, and show the statistics.

    Ctrl-C stops the run and shows the games played so far.
    """
    from rich.console import Console

    from workbench.files.spreadsheets import write_games
    from workbench.files.writing import require_writable
    from workbench.views.statistics.tables import results_table

    opened = options.open_design(design, settings)
    if csv:
        require_writable(csv, ".csv")
        options.protect_design(csv, force)
    with long_work(lambda runner: runner.simulate(opened, games, seed, bots), workers, scheduler) as job:
        results = job.value
        if job.runner.cancelled:
            unsaved = f" {csv} was not written." if csv else ""
            print(f"Stopped after {results.played if results else 0:,} of {games:,} games.{unsaved}", file=sys.stderr)
        if results and as_json:
            options.print_json(results.summary(seconds_per_turn))
        elif results:
            Console(highlight=False).print(results_table(results, seconds_per_turn))
    if results and csv:
        write_games(results.games, csv)
        print(f"Saved a row for each game in {csv}.", file=sys.stderr)
