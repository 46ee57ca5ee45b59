"""`workbench travel`."""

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


def travel(
    design: DesignArgument,
    start: FromOption,
    target: Annotated[str, typer.Option("--to", metavar="SPOT", help="Where a move must leave the hero.")],
    kit: KitOption = "",
    home: HomeOption = None,
    settings: SetOption = None,
    as_json: JsonOption = False,
) -> None:
    """Work out exactly how many turns a journey takes.

    It follows a lone hero who can always pay the fare, never swims, ignores caches and chooses as well as possible.
    """
    from workbench.api import journeys

    answer = journeys.travel(open_design(design, settings), start, target, kit=kit, home=home)
    if as_json:
        print_json(answer.summary())
        return
    print(answer)
    if answer.expected_turns is None and not any(answer.within.values()):
        return
    print("The best chance of arriving (exact):")
    for turns, chance in answer.within.items():
        print(f"  within {turns:2} turn{'s' if turns > 1 else ' '}  {chance:9.4%}")
        if chance > 0.9995:
            break
