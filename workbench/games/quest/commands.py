"""This module has the commands that only Handbook Quest has: `reach`, `travel` and `odds duel`.

Their docstrings are their `--help`. Every command loads this file, so slow imports wait inside the functions.
"""

from typing import Annotated

import typer

from workbench.cli.odds import DesignOption, design_for_odds
from workbench.cli.options import DesignArgument, JsonOption, SetOption, open_design, print_json
from workbench.model.wording import counted

FromOption = Annotated[str, typer.Option("--from", metavar="SPOT", help="A cell such as C7 or ice:C3, home1, or shop.")]
KitOption = Annotated[
    str, typer.Option(metavar="ITEMS", help="The items held, such as elephant,canoe.", show_default=False)
]
HeroOption = Annotated[
    str | None, typer.Option(metavar="NAME", help="One of the design's heroes, with their starting items.")
]
HomeOption = Annotated[
    int | None, typer.Option(metavar="N", help="Whose home may be entered. Default: the one in --to or --from, else 1.")
]


def reach(
    design: DesignArgument,
    start: FromOption,
    roll: Annotated[int, typer.Option(metavar="N", help="What the die shows, or the sum of the dice.")],
    kit: KitOption = "",
    hero: HeroOption = None,
    home: HomeOption = None,
    settings: SetOption = None,
    as_json: JsonOption = False,
) -> None:
    """List where a walk may end with one roll."""
    from workbench.games.quest import api

    cells = api.reach(open_design(design, settings), start, roll, kit=kit, hero=hero, home=home)
    if as_json:
        print_json({"cells": cells})
    else:
        print(" ".join(cells))


def travel(
    design: DesignArgument,
    start: FromOption,
    target: Annotated[str, typer.Option("--to", metavar="SPOT", help="Where a move must leave the hero.")],
    kit: KitOption = "",
    hero: HeroOption = None,
    home: HomeOption = None,
    settings: SetOption = None,
    as_json: JsonOption = False,
) -> None:
    """Work out exactly how many turns a journey takes.

    It follows a lone hero who can always pay the fare, never swims, ignores caches and chooses as well as possible.
    It follows links and a cell's plain `go to` and `skip`, and says which other sentences it leaves out.
    """
    from workbench.games.quest import api

    answer = api.travel(open_design(design, settings), start, target, kit=kit, hero=hero, home=home)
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


def duel(
    tears: Annotated[
        tuple[int, int], typer.Option("--tears", metavar="A B", help="Each fighter's tears, 1 to 100. A shoots first.")
    ],
    fighters: Annotated[
        tuple[str, str] | None,
        typer.Option(metavar="A B", help="The design's heroes or opponents, whose bonuses count; or plain."),
    ] = None,
    design: DesignOption = None,
    settings: SetOption = None,
    as_json: JsonOption = False,
) -> None:
    """Work out who wins a fight in Handbook Quest's arena.

    The fighters stand toe to toe: both always have a shot, and no round limit stops them.
    """
    from workbench.analysis.figures.estimate_text import exact_text
    from workbench.games.quest import api

    opened = design_for_odds("quest", design, settings)
    chances = api.duel_odds(opened, *tears, fighters=fighters)
    if as_json:
        print_json(chances.summary())
        return
    chance = chances["first_wins"]
    print(f"Toe to toe, with contest.ties={opened.rules['contest.ties']} (exact):")
    never = chances.get("never_ends", 0)
    names = [f" ({name})" for name in fighters] if fighters else ["", ""]
    for who, name, own, wins in zip(("first", "second"), names, tears, (chance, 1 - chance - never), strict=True):
        print(f"  The {who} to shoot{name}, with {counted(own, 'tear')}, wins {exact_text(wins, 4)}")
    if never:
        print("  Neither can wound the other, so the fight never ends.")
    print(f"The first's chance as a fraction: {chance}")
