"""This module is `workbench rank`, which orders the rules by their effect on a figure."""

import sys
from typing import Annotated

import typer

from workbench.cli import options
from workbench.cli.long_work import long_work
from workbench.model.run_settings import MAX_GAMES, RANK_GAMES, USUAL_PERCENT

NamesArgument = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="[NAME]...",
        help="The parameters to rank, or the start of their names, such as cards or items.boots. "
        "Unless given: the rules, and the numbers of your own things.",
    ),
]
PercentOption = Annotated[int, typer.Option(metavar="N", help="How far each number goes down and up, from 1 to 100.")]


def rank(
    design: options.DesignArgument,
    names: NamesArgument = None,
    figure: options.FigureOption = None,
    percent: PercentOption = USUAL_PERCENT,
    games: Annotated[int, typer.Option(metavar="N", help=f"Games for each move, up to {MAX_GAMES:,}.")] = RANK_GAMES,
    seed: options.SeedOption = 0,
    workers: options.WorkersOption = None,
    bots: options.BotsOption = None,
    settings: options.SetOption = None,
    seconds_per_turn: options.SecondsOption = None,
    as_json: options.JsonOption = False,
    scheduler: options.SchedulerOption = None,
) -> None:
    """Rank the parameters by their effect on a figure.

    Our rulings are marked, to show which gaps in the author's text matter. Ctrl-C shows the finished parameters.
    """
    from workbench.analysis.runs.runner import Runner
    from workbench.analysis.sweep.ranking import Ranking, run_ranking
    from workbench.views.sweep.ranking_tables import narrow_ranking_table

    opened = options.open_design(design, settings)

    def work(runner: Runner) -> Ranking:
        return run_ranking(
            runner,
            opened,
            figure,
            games,
            seed,
            bots,
            percent=percent,
            parameters=names or None,
            seconds_per_turn=seconds_per_turn,
        )

    with long_work(work, workers, scheduler) as job:
        result = job.value
        if job.runner.cancelled:
            done = f"after {len(result.moves)} of {result.planned} moves" if result else "before the first parameter"
            print(f"Stopped {done}.", file=sys.stderr)
        if result and as_json:
            options.print_json(result.summary())
        elif result:
            narrow_ranking_table(result).print()
