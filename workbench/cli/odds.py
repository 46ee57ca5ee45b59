"""`workbench odds`: exact chances that need no board."""

import re
from typing import TYPE_CHECKING, Annotated

import typer

from workbench.cli.options import JsonOption, SetOption, open_design, print_json
from workbench.errors import InputError
from workbench.files.keys import shown
from workbench.wording import counted

if TYPE_CHECKING:
    from workbench.api.odds import Odds
    from workbench.design import Design

DesignOption = Annotated[
    str | None,
    typer.Option("--design", metavar="DESIGN", help="Take the rules from this design. Default: the standard rules."),
]


def _rules_of(game: str, design: str | None, settings: list[str] | None) -> "Design":
    """The design that was named, or else an empty one of this game."""
    from workbench.design import FORMAT
    from workbench.files.design_file import design_from_data
    from workbench.files.rules import parse_settings

    empty = design_from_data({"format": FORMAT, "game": game, "maps": {"main": {"grid": "."}}}, "the standard rules")
    if design is None:
        return empty.with_rules(parse_settings(settings or (), empty.game))
    opened = open_design(design, settings)
    if opened.game_name != game:
        raise InputError(
            f"{opened.source} is a design of {opened.game.title}, and these odds are {empty.game.title}'s. "
            "Name another design, or leave --design out."
        )
    return opened


def duel(
    tears: Annotated[
        tuple[int, int], typer.Option("--tears", metavar="A B", help="Each fighter's tears, 1 to 100. A shoots first.")
    ],
    design: DesignOption = None,
    settings: SetOption = None,
    as_json: JsonOption = False,
) -> None:
    """Who wins a fight in Handbook Quest's arena.

    The fighters stand toe to toe: both always have a shot, and no round limit stops them.
    """
    from workbench.analysis.wording import exact_text
    from workbench.api.odds import duel_odds

    rules = _rules_of("quest", design, settings)
    chances = duel_odds(rules, *tears)
    if as_json:
        print_json(chances.summary())
        return
    chance = chances["first_wins"]
    print(f"Toe to toe, with contest.ties={rules.rules['contest.ties']} (exact):")
    for who, own, wins in zip(("first", "second"), tears, (chance, 1 - chance), strict=True):
        print(f"  The {who} to shoot, with {counted(own, 'tear')}, wins {exact_text(wins, 4)}")
    print(f"The first's chance as a fraction: {chance}")


def shot(
    dice: Annotated[int, typer.Option(metavar="N", help="The shooter's shooting dice, 0 to 100.")],
    armour: Annotated[int, typer.Option("--armour", "--armor", metavar="N", help="The target's armour, 0 to 100.")] = 0,
    design: DesignOption = None,
    settings: SetOption = None,
    as_json: JsonOption = False,
) -> None:
    """What one shot does in Fantasy Skirmish."""
    from workbench.api.odds import shot_odds

    _print_odds(shot_odds(_rules_of("skirmish", design, settings), dice, armour), as_json)


def melee(
    first: Annotated[str, typer.Option(metavar="BONUSES", help="Each figure's melee bonus, as in 1,1,0 or -1.")],
    second: Annotated[str, typer.Option(metavar="BONUSES", help="The same for the other unit.")],
    design: DesignOption = None,
    settings: SetOption = None,
    as_json: JsonOption = False,
) -> None:
    """Who wins one melee in Fantasy Skirmish.

    The chances of dying are for warriors who have room to flee, and count their healing.
    """
    from workbench.api.odds import melee_odds

    rules = _rules_of("skirmish", design, settings)
    _print_odds(melee_odds(rules, _bonuses("--first", first), _bonuses("--second", second)), as_json)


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


odds = typer.Typer(help="Work out the exact chances of one fight.", no_args_is_help=True, rich_markup_mode=None)
for command in (duel, shot, melee):
    odds.command()(command)
