"""This module has the commands that only Fantasy Skirmish has: `odds shot` and `odds melee`.

Their docstrings are their `--help`. Every command loads this file, so slow imports wait inside the functions.
"""

import re
from typing import TYPE_CHECKING, Annotated

import typer

from workbench.cli.odds import DesignOption, design_for_odds
from workbench.cli.options import JsonOption, SetOption, print_json
from workbench.model.errors import InputError
from workbench.model.keyed_errors import shown

if TYPE_CHECKING:
    from workbench.api.odds import Odds


def shot(
    dice: Annotated[int, typer.Option(metavar="N", help="The shooter's shooting dice, 0 to 100.")],
    armour: Annotated[int, typer.Option("--armour", "--armor", metavar="N", help="The target's armour, 0 to 100.")] = 0,
    design: DesignOption = None,
    settings: SetOption = None,
    as_json: JsonOption = False,
) -> None:
    """Work out what one shot does in Fantasy Skirmish."""
    from workbench.games.skirmish import api

    _print_odds(api.shot_odds(design_for_odds("skirmish", design, settings), dice, armour), as_json)


def melee(
    first: Annotated[str, typer.Option(metavar="BONUSES", help="Each figure's melee bonus, as in 1,1,0 or -1.")],
    second: Annotated[str, typer.Option(metavar="BONUSES", help="The same for the other unit.")],
    design: DesignOption = None,
    settings: SetOption = None,
    as_json: JsonOption = False,
) -> None:
    """Work out who wins one melee in Fantasy Skirmish.

    The chances of dying are for warriors who have room to flee, and count their healing.
    """
    from workbench.games.skirmish import api

    opened = design_for_odds("skirmish", design, settings)
    _print_odds(api.melee_odds(opened, _bonuses("--first", first), _bonuses("--second", second)), as_json)


def _bonuses(option: str, text: str) -> list[int]:
    words = [word.strip() for word in text.replace("−", "-").split(",")]
    if not all(re.fullmatch(r"[+-]?[0-9]{1,9}", word) for word in words):
        raise InputError(
            f"{option} takes a whole melee bonus for each figure, with commas between, as in 1,0,-1; not {shown(text)}."
        )
    return [int(word) for word in words]


def _print_odds(chances: "Odds", as_json: bool) -> None:
    if as_json:
        print_json(chances.summary())
    else:
        print(chances)
