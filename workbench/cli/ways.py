"""This module is `workbench ways`, which shows how much each figure rests on the bots."""

import sys

from workbench.cli import options
from workbench.cli.long_work import long_work
from workbench.model.run_settings import DEFAULT_GAMES


def ways(
    design: options.DesignArgument,
    games: options.GamesOption = DEFAULT_GAMES,
    seed: options.SeedOption = 0,
    workers: options.WorkersOption = None,
    settings: options.SetOption = None,
    seconds_per_turn: options.SecondsOption = None,
    as_json: options.JsonOption = False,
    scheduler: options.SchedulerOption = None,
) -> None:
    """Show each figure's range over several good ways of playing.

    It first trains bots on the design, which takes up to a minute, once.
    """
    from rich.console import Console

    from workbench.analysis.runs.ways_of_play import play_ways
    from workbench.views.statistics.ways_of_play import ways_table

    opened = options.open_design(design, settings)
    with long_work(lambda runner: play_ways(runner, opened, games, seed, seconds_per_turn), workers, scheduler) as job:
        if job.value is None:
            print("Stopped. Nothing was finished.", file=sys.stderr)
        elif as_json:
            options.print_json(job.value.summary())
        else:
            Console(highlight=False).print(ways_table(job.value))
