"""`workbench reach`."""

from typing import Annotated

import typer

from workbench.cli.options import (
    DesignArgument,
    FromOption,
    HomeOption,
    JsonOption,
    KitOption,
    SetOption,
    open_design,
    print_json,
)


def reach(
    design: DesignArgument,
    start: FromOption,
    roll: Annotated[int, typer.Option(metavar="N", help="What the die shows.")],
    kit: KitOption = "",
    home: HomeOption = None,
    settings: SetOption = None,
    as_json: JsonOption = False,
) -> None:
    """List where a walk may end with one roll."""
    from workbench.api import journeys

    cells = journeys.reach(open_design(design, settings), start, roll, kit=kit, home=home)
    if as_json:
        print_json({"cells": cells})
    else:
        print(" ".join(cells))
