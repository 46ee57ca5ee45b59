"""`workbench simulate`."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from workbench.analysis.settings import DEFAULT_GAMES, MAX_GAMES, MAX_SEED
from workbench.cli import INTERRUPTED
from workbench.cli.options import DesignArgument, JsonOption, SetOption, open_design, print_json

if TYPE_CHECKING:
    from workbench.analysis.batches import Run

GamesOption = Annotated[int, typer.Option(metavar="N", help=f"How many games to play, up to {MAX_GAMES:,}.")]
SeedOption = Annotated[int, typer.Option(metavar="N", help=f"The same seed gives the same games. 0 to {MAX_SEED}.")]
WorkersOption = Annotated[
    int | None, typer.Option(metavar="N", help="Threads to play on; one a core unless given. Never changes the games.")
]
BotsOption = Annotated[
    str | None, typer.Option(metavar="NAMES", help="One bot for all seats, or one for each with commas between.")
]
SecondsOption = Annotated[
    int | None,
    typer.Option(min=1, max=3600, metavar="N", help="How long a turn takes at the table. Each game has a default."),
]
CsvOption = Annotated[Path | None, typer.Option(metavar="FILE", help="Also save a row for each game.", readable=False)]

_COMPILING = "Compiling the rules. This takes about a minute, and happens only once."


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
) -> None:
    """Let bots play many games, and show the statistics.

    Ctrl-C stops the run and shows the games played so far.
    """
    from rich.console import Console

    from workbench.analysis.batches import Run
    from workbench.files.games_csv import require_writable, write_games
    from workbench.views.results_table import results_table

    run = Run(open_design(design, settings), games, seed, bots, workers)
    if csv:
        require_writable(csv)
    interrupted = not _play(run)
    run.raise_failure()
    results = run.results()
    if interrupted:
        unsaved = f" {csv} was not written." if csv else ""
        print(f"Stopped after {results.played if results else 0:,} of {games:,} games.{unsaved}", file=sys.stderr)
    if results and as_json:
        print_json(results.summary(seconds_per_turn))
    elif results:
        Console(highlight=False).print(results_table(results, seconds_per_turn))
    if interrupted:
        # An ordinary exit is slow to unload the compiler, and can crash if a thread is still inside it.
        sys.stdout.flush()
        sys.stderr.flush()
        os._exit(INTERRUPTED)
    if results and csv:
        write_games(results.games, csv)
        print(f"Saved a row for each game in {csv}.", file=sys.stderr)


def _play(run: "Run") -> bool:
    """Show the run's progress on standard error until it ends. False if Ctrl-C ended it."""
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn

    console = Console(stderr=True, highlight=False)
    columns = BarColumn(), TextColumn("{task.completed:,} of {task.total:,} games"), TimeRemainingColumn()
    announced = False
    try:
        with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
            task = progress.add_task("", total=run.games)
            run.start()
            while not run.wait(0.1):
                if run.compiling and not announced:
                    announced = True
                    console.print(_COMPILING, soft_wrap=True)
                progress.update(task, completed=run.played)
    except KeyboardInterrupt:
        run.cancel()
        run.wait(0.15)
        return False
    return True
