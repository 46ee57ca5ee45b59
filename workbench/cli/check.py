"""`workbench check`."""

import typer

from workbench.cli.options import DesignArgument, JsonOption, SetOption, open_design, print_json


def check(design: DesignArgument, settings: SetOption = None, as_json: JsonOption = False) -> None:
    """List what is wrong with a design.

    The exit status is 1 if it has an error, which keeps it from being played.
    """
    opened = open_design(design, settings, warn=False)
    problems = opened.problems()
    errors = sum(problem.severity == "error" for problem in problems)
    if as_json:
        listed = [
            {"severity": problem.severity, "message": problem.message, "cells": [str(cell) for cell in problem.cells]}
            for problem in problems
        ]
        print_json({"problems": listed})
    else:
        for problem in problems:
            print(f"{problem.severity}: {problem.message}")
        if errors:
            print(f"{opened.source} cannot be played yet: {errors} error{'s' if errors > 1 else ''}.")
        else:
            print(f"{opened.source} is ready to play.")
    if errors:
        raise typer.Exit(1)
