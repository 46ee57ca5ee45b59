"""`workbench travel`."""

from typing import Annotated

import typer

from workbench.cli.options import DesignArgument, JsonOption, SetOption, open_design, print_json
from workbench.cli.reach import FromOption, HomeOption, KitOption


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
    from workbench.games.quest.queries import read_kit, travel_of

    answer = travel_of(open_design(design, settings), start, target, read_kit(kit), home)
    if as_json:
        print_json({"expected_turns": answer.expected_turns, "within": answer.within, "exact": True})
        return
    if answer.expected_turns is not None:
        print(f"From {start} to {target}: {answer.expected_turns:.6f} turns on average (exact).")
    elif answer.within[-1] > 0:
        print(f"{target} cannot be reached for certain from {start}: bad luck can keep the hero away for ever.")
    else:
        print(
            f"{target} cannot be reached for certain from {start}, nor by any luck within {len(answer.within)} turns."
        )
        return
    print("The best chance of arriving (exact):")
    for turns, chance in enumerate(answer.within, 1):
        print(f"  within {turns:2} turn{'s' if turns > 1 else ' '}  {chance:9.4%}")
        if chance > 0.9995:
            break
