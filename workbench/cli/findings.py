"""`workbench findings`."""

import os
import shlex
import subprocess
import sys
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from workbench.cli.long_work import long_work
from workbench.cli.options import (
    BotsOption,
    DesignArgument,
    JsonOption,
    SecondsOption,
    SeedOption,
    SetOption,
    WorkersOption,
    open_design,
    print_json,
)

if TYPE_CHECKING:
    from workbench.analysis.probes import Example

MainGamesOption = Annotated[
    int | None,
    typer.Option(metavar="N", help="Games of the main run; the other runs are in proportion. Each game has a default."),
]
LookAheadOption = Annotated[
    bool, typer.Option("--look-ahead", help="Then check each finding with better play. This takes minutes.")
]


def findings(
    design: DesignArgument,
    games: MainGamesOption = None,
    seed: SeedOption = 0,
    workers: WorkersOption = None,
    bots: BotsOption = None,
    settings: SetOption = None,
    seconds_per_turn: SecondsOption = None,
    look_ahead: LookAheadOption = False,
    as_json: JsonOption = False,
) -> None:
    """Say what is wrong with a design, the worst first.

    Ctrl-C stops the work and shows what was found so far.
    """
    from workbench.analysis.findings import find
    from workbench.views.findings_text import findings_text

    opened = open_design(design, settings)
    work = partial(
        find, opened, games=games, seed=seed, bots=bots, look_ahead=look_ahead, seconds_per_turn=seconds_per_turn
    )
    with long_work(work, workers) as job:
        found = job.value
        if job.runner.cancelled:
            print("Stopped." + (" These are the findings so far." if found and found.games else ""), file=sys.stderr)
        if found and as_json:
            print_json(found.summary())
        elif found and found.games:
            print(findings_text(found, partial(_record_command, design, settings or ())))


def _record_command(design: str, settings: Sequence[str], game: "Example") -> str:
    bots = game.bots[0] if len(set(game.bots)) == 1 else ",".join(game.bots)
    words = ["workbench", "record", design, "--seed", str(game.seed), "--game", str(game.number), "--bots", bots]
    words += [word for setting in settings for word in ("--set", setting)]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
