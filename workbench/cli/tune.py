"""This module is `workbench tune`, which looks for a small change that meets the designer's targets."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from workbench.cli import options
from workbench.cli.long_work import long_work
from workbench.model.errors import InputError

if TYPE_CHECKING:
    from workbench.analysis.tuning.journal import Journal
    from workbench.analysis.tuning.request import TuningRequest

TargetOption = Annotated[
    list[str] | None,
    typer.Option(
        "--target",
        metavar="FIGURE=RANGE",
        help="Such as rounds=20..35, with_rides=15%.. or fair=1.5 (every seat within 1.5 points of even). "
        "Add @2,3 for those numbers of players. May be repeated.",
    ),
]
ChangeOption = Annotated[
    list[str] | None,
    typer.Option(
        "--change",
        metavar="NAME",
        help="What may change: a rule, perhaps with a range (start.gems=5..20), or rulings, cards, caches, "
        "stations, costs or figures. May be repeated.",
    ),
]
ConfirmingGamesOption = Annotated[
    int | None,
    typer.Option(metavar="N", help="Games that confirm the result. More show finer effects, and take longer."),
]
EffortOption = Annotated[int, typer.Option(metavar="N", help="Search N times as long.")]
OutputOption = Annotated[
    Path | None, typer.Option("--output", "-o", metavar="FILE", help="Save the tuned design.", readable=False)
]
ResumeOption = Annotated[
    Path | None,
    typer.Option(
        metavar="FILE", help="Keep the search in this file, and go on from it if it is there.", readable=False
    ),
]


def tune(
    design: options.DesignArgument,
    targets: TargetOption = None,
    changes: ChangeOption = None,
    output: OutputOption = None,
    force: options.ForceOption = False,
    effort: EffortOption = 1,
    games: ConfirmingGamesOption = None,
    resume: ResumeOption = None,
    seed: options.SeedOption = 0,
    workers: options.WorkersOption = None,
    bots: options.BotsOption = None,
    settings: options.SetOption = None,
    seconds_per_turn: options.SecondsOption = None,
    train: options.TrainOption = None,
    as_json: options.JsonOption = False,
    scheduler: options.SchedulerOption = None,
) -> None:
    """Find a small change that makes a design meet your targets.

    The game suggests targets and changes if you give none. Ctrl-C shows the best so far, and the same command goes on.
    """
    from rich.console import Console

    from workbench.analysis.tuning.request import read_tuning_request
    from workbench.analysis.tuning.tuner import tune_with
    from workbench.files.designs.saving import save_design
    from workbench.views.tuning.tables import tuning_table

    opened = options.open_design(design, settings)
    request = read_tuning_request(opened, targets or None, changes or None, games, effort, seed, bots, seconds_per_turn)
    if output and resume and os.path.realpath(resume) == os.path.realpath(output):
        raise InputError(f"{output} cannot hold both the design and the search. Name two files.")
    present = options.design_to_replace(output, force) if output else None
    journal = _journal(request, resume)
    asked = request.arguments
    print(f"Targets: {' '.join(asked['targets'])}\nMay change: {' '.join(asked['changes'])}", file=sys.stderr)
    if journal.notice or journal.readings:
        print(journal.notice or "Going on from an earlier run of this search.", file=sys.stderr)
    with long_work(lambda runner: tune_with(runner, request, journal, train), workers, scheduler) as job:
        tuning = job.value
        if tuning and as_json:
            options.print_json(tuning.summary())
        elif tuning:
            Console(highlight=False).print(tuning_table(tuning))
        if not (tuning and tuning.confirmed):
            unsaved = f" {output} was not written." if output else ""
            again = f" {journal.trouble or 'Run the same command to go on.'}" if journal.path else ""
            print(f"Stopped.{unsaved}{again}", file=sys.stderr)
            return
        if tuning.awaits_training(train):
            print("Stopped before trained bots had tried it. Run the same command to go on.", file=sys.stderr)
        if output:
            save_design(tuning.design, output, expected=present or b"")
            print(f"Saved the design in {output}.", file=sys.stderr)
        elif tuning.changes:
            print("Nothing was saved. To keep the design, run the same command with -o FILE.", file=sys.stderr)


def _journal(request: "TuningRequest", resume: Path | None) -> "Journal":
    from workbench.analysis.tuning.journal import cached_journal, journal_in

    return journal_in(request, resume) if resume else cached_journal(request)
