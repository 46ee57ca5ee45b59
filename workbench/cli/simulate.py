"""This module is `workbench simulate`, which plays many games and shows their statistics."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from workbench.cli.long_work import long_work
from workbench.cli.options import (
    BotsOption,
    DesignArgument,
    ForceOption,
    GamesOption,
    JsonOption,
    SchedulerOption,
    SecondsOption,
    SeedOption,
    SetOption,
    WorkersOption,
    open_design,
    print_json,
    protect_design,
)
from workbench.model.run_settings import DEFAULT_GAMES

CsvOption = Annotated[Path | None, typer.Option(metavar="FILE", help="Also save a row for each game.", readable=False)]


def simulate(
    design: DesignArgument,
    games: GamesOption = DEFAULT_GAMES,
    seed: SeedOption = 0,
    workers: WorkersOption = None,
    bots: BotsOption = None,
    settings: SetOption = None,
    seconds_per_turn: SecondsOption = None,
    as_json: JsonOption = False,
    csv: CsvOption = None,
    scheduler: SchedulerOption = None,
    force: ForceOption = False,
) -> None:
    """Let bots play many games, and show the statistics.

    Ctrl-C stops the run and shows the games played so far.
    """
    from rich.console import Console

    from workbench.files.spreadsheets import write_games
    from workbench.files.writing import require_writable
    from workbench.views.statistics.tables import results_table

    opened = open_design(design, settings)
    if csv:
        require_writable(csv, ".csv")
        protect_design(csv, force)
    with long_work(lambda runner: runner.simulate(opened, games, seed, bots), workers, scheduler) as job:
        results = job.value
        if job.runner.cancelled:
            unsaved = f" {csv} was not written." if csv else ""
            print(f"Stopped after {results.played if results else 0:,} of {games:,} games.{unsaved}", file=sys.stderr)
        if results and as_json:
            print_json(results.summary(seconds_per_turn))
        elif results:
            Console(highlight=False).print(results_table(results, seconds_per_turn))
    if results and csv:
        write_games(results.games, csv)
        print(f"Saved a row for each game in {csv}.", file=sys.stderr)
