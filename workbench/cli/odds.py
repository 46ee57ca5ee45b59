"""`workbench odds`: exact chances that need no board."""

from typing import TYPE_CHECKING, Annotated

import typer

from workbench.cli.options import JsonOption, SetOption, open_design, print_json
from workbench.errors import InputError

if TYPE_CHECKING:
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
    from workbench.games.quest.duels.exact import chance_text, first_wins_exactly

    rules = _rules_of("quest", design, settings)
    chance = first_wins_exactly(rules, *tears)
    if as_json:
        print_json({"first_wins": float(chance), "first_wins_fraction": str(chance), "exact": True})
        return
    print(f"Toe to toe, with contest.ties={rules.rules['contest.ties']} (exact):")
    for who, own, wins in zip(("first", "second"), tears, (chance, 1 - chance), strict=True):
        print(f"  The {who} to shoot, with {own} tear{'s' * (own > 1)}, wins {chance_text(float(wins), 4)}")
    print(f"The first's chance as a fraction: {chance}")


odds = typer.Typer(help="Work out the exact chances of one fight.", no_args_is_help=True, rich_markup_mode=None)
odds.command()(duel)
