"""This module is `workbench report`, which writes the analysis as one HTML file."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from workbench.cli import options
from workbench.cli.long_work import long_work
from workbench.model.errors import InputError

OutputOption = Annotated[
    Path | None,
    typer.Option("--output", "-o", metavar="FILE", readable=False, help="Named after the design, unless given."),
]
NotesOption = Annotated[
    Path | None, typer.Option(metavar="FILE", readable=False, help="A text file, in place of the design's own notes.")
]
CompareOption = Annotated[
    str | None, typer.Option(metavar="DESIGN", help="Compare with this earlier design. --set does not change it.")
]
ReplayOption = Annotated[
    str | None,
    typer.Option(metavar="SCRIPT", help="A text file or a script in the design, in place of a typical game."),
]
NumbersOption = Annotated[
    bool, typer.Option("--json", help="Print the report's numbers as JSON. A file is then written only with -o.")
]


def report(
    design: options.DesignArgument,
    output: OutputOption = None,
    notes: NotesOption = None,
    compare: CompareOption = None,
    replay: ReplayOption = None,
    games: options.MainGamesOption = None,
    seed: options.SeedOption = 0,
    workers: options.WorkersOption = None,
    bots: options.BotsOption = None,
    settings: options.SetOption = None,
    seconds_per_turn: options.SecondsOption = None,
    train: options.TrainOption = None,
    as_json: NumbersOption = False,
    scheduler: options.SchedulerOption = None,
    force: options.ForceOption = False,
) -> None:
    """Write the analysis as one HTML file, which opens anywhere.

    Ctrl-C stops the work, and writes nothing.
    """
    from workbench.files.text import read_text
    from workbench.files.writing import require_writable
    from workbench.reporting.report import Report, report_with
    from workbench.reporting.request import read_report_request

    opened = options.open_design(design, settings)
    if notes:
        opened = opened.with_notes(read_text(notes))
    before = None if compare is None else options.open_design(compare, None)
    request = read_report_request(opened, games, seed, bots, before, replay, seconds_per_turn, train)
    path = output or (None if as_json else Path(request.report_file))
    if path:
        require_writable(path, ".html")
        for source in (design, notes, compare, replay):
            if source and path.exists() and Path(source).exists() and path.samefile(source):
                raise InputError(f"The report is made from {path}, and would replace it. Choose another name.")
        options.protect_design(path, force)
    with long_work(lambda runner: report_with(runner, request), workers, scheduler) as job:
        made = job.value
        if not isinstance(made, Report):
            print("Stopped. No report was written.", file=sys.stderr)
            return
        if as_json:
            options.print_json(made.summary())
        if path:
            made.save(path)
            print(f"Saved the report in {path}. {made.verdict.sentence}", file=sys.stderr if as_json else sys.stdout)
