"""The arguments that commands share, and what every command does with them."""

import json
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from workbench.analysis.settings import MAX_GAMES, MAX_SEED

if TYPE_CHECKING:
    from workbench.design import Design

DesignArgument = Annotated[
    str, typer.Argument(metavar="DESIGN", help="A design file, or the name of a built-in design.")
]
SetOption = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="NAME=VALUE", help="Change a rule, as in --set start.gems=15. May be repeated."),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object, for other programs.")]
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
SchedulerOption = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on the Dask cluster whose scheduler is at this address.")
]


def open_design(name: str, settings: Sequence[str] | None, *, warn: bool = True) -> "Design":
    """The design with its `--set` changes. Keys of the file that have no effect are reported on standard error."""
    from workbench.files.design_file import load_design
    from workbench.files.rules import parse_settings

    design = load_design(name)
    design = design.with_rules(parse_settings(settings or (), design.game))
    for problem in design.ignored if warn else ():
        print(f"warning: {problem.message}", file=sys.stderr)
    return design


def print_json(result: object) -> None:
    """In ASCII, so that it survives any console's encoding."""
    print(json.dumps(result, indent=2, allow_nan=False))
