"""This module is `workbench fix`, which looks for the smallest change that mends a finding."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from workbench.cli import options
from workbench.cli.long_work import long_work

if TYPE_CHECKING:
    from workbench.analysis.runs.runner import Runner

FindingArgument = Annotated[
    str,
    typer.Argument(
        metavar="[FINDING]",
        help="Its number in `workbench findings` with the same options, or its kind, such as stall.",
    ),
]
OutputOption = Annotated[
    Path | None, typer.Option("--output", "-o", metavar="FILE", help="Save the fixed design.", readable=False)
]


def fix(
    design: options.DesignArgument,
    finding: FindingArgument = "1",
    output: OutputOption = None,
    force: options.ForceOption = False,
    games: options.MainGamesOption = None,
    seed: options.SeedOption = 0,
    workers: options.WorkersOption = None,
    bots: options.BotsOption = None,
    settings: options.SetOption = None,
    seconds_per_turn: options.SecondsOption = None,
    train: options.TrainOption = None,
    as_json: options.JsonOption = False,
    scheduler: options.SchedulerOption = None,
) -> None:
    """Find the smallest change that mends a finding, and say what else it does.

    Without FINDING, it takes the most serious.
    """
    from rich.console import Console

    from workbench.analysis.findings.results import read_choice
    from workbench.analysis.findings.search import find
    from workbench.analysis.fixes.result import Fix
    from workbench.analysis.fixes.search import fix_chosen
    from workbench.files.designs.saving import save_design
    from workbench.views.tuning.tables import fix_table

    opened, choice = options.open_design(design, settings), read_choice(finding)
    present = options.design_to_replace(output, force) if output else None

    def work(runner: "Runner") -> Fix:
        found = find(opened, runner, games, seed, bots, seconds_per_turn=seconds_per_turn, train=train)
        return fix_chosen(runner, found, choice, train)

    with long_work(work, workers, scheduler) as job:
        made = job.value
        if not isinstance(made, Fix):
            print("Stopped before a fix was found.", file=sys.stderr)
            return
        if as_json:
            options.print_json(made.summary())
        else:
            Console(highlight=False).print(fix_table(made))
        if job.runner.cancelled:
            print("Stopped before trained bots had tried it.", file=sys.stderr)
        if output and made.changes:
            save_design(made.design, output, expected=present or b"")
            print(f"Saved the design in {output}.", file=sys.stderr)
        elif output:
            print(f"There is no change, so {output} was not written.", file=sys.stderr)
        elif made.changes:
            print("Nothing was saved. To keep the design, run the same command with -o FILE.", file=sys.stderr)
