"""This module has what the games' `workbench odds` commands share. They need rules, but no board."""

from typing import Annotated

import typer

from workbench.cli.options import open_design
from workbench.model.design import FORMAT, Design
from workbench.model.errors import InputError
from workbench.model.setting_options import parse_settings

DesignOption = Annotated[
    str | None,
    typer.Option("--design", metavar="DESIGN", help="Take the rules from this design. Default: the standard rules."),
]


def design_for_odds(game: str, design: str | None, settings: list[str] | None) -> Design:
    """Return the design that was named, or else an empty one of this game, with its `--set` changes."""
    from workbench.files.designs.reading import design_from_data

    empty = design_from_data({"format": FORMAT, "game": game, "maps": {"main": {"grid": "."}}}, "the standard rules")
    if design is None:
        return empty.with_rules(parse_settings(settings or (), empty))
    opened = open_design(design, settings)
    if opened.game_name != game:
        raise InputError(
            f"{opened.source} is a design of {opened.game.title}, and these odds are {empty.game.title}'s. "
            "Name another design, or leave --design out."
        )
    return opened
