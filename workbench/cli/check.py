"""This module is `workbench check`, which lists a design's problems."""

import typer

from workbench.analysis.board_survey import survey_of
from workbench.cli.options import DesignArgument, JsonOption, SetOption, open_design, print_json
from workbench.model.errors import Problem
from workbench.model.wording import counted


def check(design: DesignArgument, settings: SetOption = None, as_json: JsonOption = False) -> None:
    """List what is wrong with a design, and the crossings that its board depends on.

    The exit status is 1 if it has an error, which keeps it from being played.
    """
    from workbench.files.pictures.checking import damaged_pictures
    from workbench.play.replay import script_problems

    opened = open_design(design, settings, warn=False)
    problems = [*opened.problems(), *damaged_pictures(opened)]
    errors = sum(problem.severity == "error" for problem in problems)
    problems += [] if errors else script_problems(opened)
    notes = [] if errors else survey_of(opened.game).notes(opened)
    if as_json:
        print_json({"problems": list(map(_as_json, problems)), "notes": list(map(_as_json, notes))})
    else:
        for problem in problems + notes:
            print(f"{problem.severity}: {problem.message}")
        if errors:
            print(f"{opened.source} cannot be played yet: {counted(errors, 'error')}.")
        else:
            print(f"{opened.source} is ready to play.")
    if errors:
        raise typer.Exit(1)


def _as_json(problem: Problem) -> dict[str, object]:
    return {"severity": problem.severity, "message": problem.message, "cells": [str(cell) for cell in problem.cells]}
