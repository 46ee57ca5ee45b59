"""This module is `workbench rank`, which orders the rules by their effect on a figure."""

import sys
from typing import Annotated

import typer

from workbench.cli.long_work import long_work
from workbench.cli.options import (
    BotsOption,
    DesignArgument,
    FigureOption,
    JsonOption,
    SchedulerOption,
    SecondsOption,
    SeedOption,
    SetOption,
    WorkersOption,
    open_design,
    print_json,
)
from workbench.model.run_settings import MAX_GAMES, RANK_GAMES, USUAL_PERCENT

NamesArgument = Annotated[
    list[str] | None, typer.Argument(metavar="[NAME]...", help="The parameters to rank; all of them unless given.")
]
PercentOption = Annotated[int, typer.Option(metavar="N", help="How far each number goes down and up, from 1 to 100.")]


def rank(
    design: DesignArgument,
    names: NamesArgument = None,
    figure: FigureOption = None,
    percent: PercentOption = USUAL_PERCENT,
    games: Annotated[int, typer.Option(metavar="N", help=f"Games for each move, up to {MAX_GAMES:,}.")] = RANK_GAMES,
    seed: SeedOption = 0,
    workers: WorkersOption = None,
    bots: BotsOption = None,
    settings: SetOption = None,
    seconds_per_turn: SecondsOption = None,
    as_json: JsonOption = False,
    scheduler: SchedulerOption = None,
) -> None:
    """Rank the parameters by their effect on a figure.

    Our rulings are marked, to show which gaps in the author's text matter. Ctrl-C shows the finished parameters.
    """
    from workbench.analysis.runs.runner import Runner
    from workbench.analysis.sweep.ranking import Ranking, run_ranking
    from workbench.views.sweep.ranking_tables import narrow_ranking_table

    opened = open_design(design, settings)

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
            print_json(result.summary())
        elif result:
            narrow_ranking_table(result).print()
