"""This module is `workbench train`, which lets the bots learn a design and tells how much better they play."""

import sys

from workbench.cli import options
from workbench.cli.long_work import long_work


def train(
    design: options.DesignArgument,
    workers: options.WorkersOption = None,
    settings: options.SetOption = None,
    as_json: options.JsonOption = False,
    scheduler: options.SchedulerOption = None,
) -> None:
    """Let the bots learn a design, and say how much better they play.

    The result is kept for "--bots trained", which would otherwise train by itself.
    """
    from rich.console import Console

    from workbench.files.designs.looks import blank_to_bots
    from workbench.views.statistics.training_table import training_table

    opened = options.open_design(design, settings)
    with long_work(lambda runner: runner.train(opened), workers, scheduler) as job:
        if job.value is None:
            print("Stopped before the bots were trained.", file=sys.stderr)
        elif as_json:
            options.print_json({"design": opened.name} | blank_to_bots(opened) | job.value.summary())
        else:
            Console(highlight=False).print(training_table(opened, job.value))
