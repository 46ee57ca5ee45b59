"""This module is `workbench playtests`, which sets a sheet of people's games beside the bots'."""

import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from workbench.cli import options
from workbench.cli.long_work import long_work
from workbench.model.run_settings import DEFAULT_GAMES

FileArgument = Annotated[
    Path,
    typer.Argument(metavar="FILE", help="A .csv or .xlsx sheet: date, players, winner, rounds, minutes, fun, remark."),
]
DatesOption = Annotated[
    Literal["day-first", "month-first"] | None, typer.Option(help="How to read a date such as 3/4/2026.")
]
SheetOption = Annotated[str | None, typer.Option(metavar="NAME", help="The workbook's sheet, if several hold games.")]


def playtests(
    design: options.DesignArgument,
    file: FileArgument,
    settings: options.SetOption = None,
    dates: DatesOption = None,
    sheet: SheetOption = None,
    games: options.GamesOption = DEFAULT_GAMES,
    seed: options.SeedOption = 0,
    workers: options.WorkersOption = None,
    bots: options.BotsOption = None,
    seconds_per_turn: options.SecondsOption = None,
    as_json: options.JsonOption = False,
    scheduler: options.SchedulerOption = None,
) -> None:
    """Set people's games beside the bots', and say where they differ by more than luck."""
    from rich.console import Console

    from workbench.analysis.playtests.comparison import people_and_bots
    from workbench.files.playtest_sheet import read_playtests
    from workbench.files.text import MAX_TEXT_BYTES, read_bytes
    from workbench.views.playtests.tables import playtests_text

    opened = options.open_design(design, settings)
    found = read_playtests(read_bytes(file, MAX_TEXT_BYTES), str(file), opened, dates, sheet)
    for note in found.notes:
        print(f"note: {note}", file=sys.stderr)
    played = [(opened, game) for game in found.games]
    with long_work(
        lambda runner: people_and_bots(runner, played, games, seed, bots, seconds_per_turn), workers, scheduler
    ) as job:
        if job.value and as_json:
            options.print_json(job.value.summary())
        elif job.value:
            Console(highlight=False).print(playtests_text(job.value))
