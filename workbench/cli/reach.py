"""`workbench reach`."""

from typing import Annotated

import typer

from workbench.cli.options import DesignArgument, JsonOption, SetOption, open_design, print_json

FromOption = Annotated[str, typer.Option("--from", metavar="SPOT", help="A cell such as C7 or ice:C3, home1, or shop.")]
KitOption = Annotated[str, typer.Option(metavar="ITEMS", help="Any of elephant,canoe,handbook.", show_default=False)]
HomeOption = Annotated[
    int | None, typer.Option(metavar="N", help="Whose home may be entered. Default: the one in --to or --from, else 1.")
]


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
