"""This module is `workbench compare`, which plays two designs on the same luck."""

import sys
from typing import Annotated

import typer

from workbench.cli import options
from workbench.cli.long_work import long_work
from workbench.model.errors import InputError
from workbench.model.run_settings import DEFAULT_GAMES, MAX_GAMES

BeforeArgument = Annotated[
    str, typer.Argument(metavar="BEFORE", help="A design file, such as a snapshot, or the name of a built-in design.")
]
AfterArgument = Annotated[
    str | None, typer.Argument(metavar="[AFTER]", help="The design to compare it with. BEFORE again, unless given.")
]
SetAfterOption = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="NAME=VALUE", help="Change a rule in AFTER only. May be repeated."),
]
SetBothOption = Annotated[
    list[str] | None,
    typer.Option("--set-both", metavar="NAME=VALUE", help="Change a rule in both designs. May be repeated."),
]
PairsOption = Annotated[int, typer.Option(metavar="N", help=f"How many games of each design, up to {MAX_GAMES:,}.")]


def compare(
    before: BeforeArgument,
    after: AfterArgument = None,
    settings: SetAfterOption = None,
    shared_settings: SetBothOption = None,
    games: PairsOption = DEFAULT_GAMES,
    seed: options.SeedOption = 0,
    workers: options.WorkersOption = None,
    bots: options.BotsOption = None,
    seconds_per_turn: options.SecondsOption = None,
    as_json: options.JsonOption = False,
    scheduler: options.SchedulerOption = None,
) -> None:
    """Play two designs on the same luck, and show what changes.

    --set applies to AFTER only, so `workbench compare ooo --set start.gems=15` shows what that one rule does.
    Ctrl-C stops the run and shows the games that both designs have played.
    """
    from rich.console import Console

    from workbench.analysis.compare.comparison import compare_with
    from workbench.analysis.compare.differences import require_same_game
    from workbench.model.setting_options import parse_settings
    from workbench.views.compare.tables import comparison_table

    if after is None and not settings:
        raise InputError(
            f"There is nothing to compare {before} with. Name a second design, or change a rule with --set."
        )
    old = options.open_design(before, None)
    new = old if after is None else options.open_design(after, None)
    require_same_game(old, new)
    of_old, of_new = shared_settings or [], [*(shared_settings or []), *(settings or [])]
    old, new = old.with_rules(parse_settings(of_old, old)), new.with_rules(parse_settings(of_new, new))

    with long_work(
        lambda runner: compare_with(runner, old, new, games, seed, bots, seconds_per_turn), workers, scheduler
    ) as job:
        comparison = job.value
        if job.runner.cancelled:
            pairs = comparison.games if comparison else 0
            print(f"Stopped after {pairs:,} of {games:,} games of each design.", file=sys.stderr)
        if comparison and as_json:
            options.print_json(comparison.summary())
        elif comparison:
            names = _described(before, of_old), _described(after or before, of_new)
            Console(highlight=False).print(comparison_table(comparison, *names))


def _described(name: str, settings: list[str]) -> str:
    return f"{name} with {', '.join(settings)}" if settings else name
