"""This module is `workbench import`, which reads a map or a list of cards that was made elsewhere."""

from pathlib import Path
from typing import Annotated

import typer

from workbench.cli import options
from workbench.cli.import_map import import_map
from workbench.cli.import_sheet import import_sheet
from workbench.model.design import GAMES, default_game
from workbench.model.errors import InputError


def import_file(
    file: Annotated[
        Path,
        typer.Argument(
            metavar="FILE", help="A grid or a list (.csv, .txt, .xlsx), or a Tiled map (.tmx, .tmj, .json)."
        ),
    ],
    output: Annotated[
        Path | None,
        typer.Option(
            "-o", "--output", metavar="DESIGN", help="The design to write (.toml). A list needs none for a preview."
        ),
    ] = None,
    kind: Annotated[
        str | None, typer.Option("--as", metavar="KIND", help="Read a list of these, such as cards, items or figures.")
    ] = None,
    into: Annotated[str | None, typer.Option(metavar="DESIGN", help="The design that the list is added to.")] = None,
    replace: Annotated[bool, typer.Option("--replace", help="Take the list as the whole deck.")] = False,
    tiles: Annotated[
        str | None,
        typer.Option(
            metavar="MARK=SYMBOL,...",
            help="Symbols for a map's own characters, tile numbers or colours, and * for the rest: "
            '"30=.,1-8=~,@=1,space=.,#0000FF=~,*=."',
        ),
    ] = None,
    cells: Annotated[
        str | None,
        typer.Option(metavar="B2:N14", help="The corners of the part of a map to read, without any headers."),
    ] = None,
    sheet: Annotated[str | None, typer.Option(metavar="NAME", help="The sheet of a workbook to read.")] = None,
    layers: Annotated[
        str | None, typer.Option(metavar="NAMES", help="The layers of a Tiled map to read, with commas between.")
    ] = None,
    game: Annotated[
        str | None,
        typer.Option(metavar="NAME", help=f"The game that a map is for: {', '.join(GAMES)}. The first unless given."),
    ] = None,
    force: options.ForceOption = False,
    settings: options.SetOption = None,
    as_json: options.JsonOption = False,
) -> None:
    """Make a design from a map, or add a list of cards to one.

    A map is a spreadsheet's grid or a Tiled map. A list has a row for each card, item or figure, and needs --as and
    --into. What keeps the design from being played is listed.
    """
    if output:
        options.require_design_name(output)
        options.protect_design(output, force)
    if kind is None and into is None and not replace:
        if output is None:
            raise InputError(
                "Name the design to write, as in -o island.toml. For a list of cards, add --as and --into."
            )
        game = (game or default_game().name).lower()
        import_map(file, output, game, settings, tiles=tiles, cells=cells, sheet=sheet, layers=layers, as_json=as_json)
        return
    if kind is None or into is None:
        raise InputError("Say what the list holds and which design it is for, as in --as cards --into my.toml.")
    for flag, value in {"--tiles": tiles, "--cells": cells, "--layers": layers, "--game": game}.items():
        if value is not None:
            raise InputError(f"{flag} is only for maps, and --as reads a list. Leave it out.")
    design = options.open_design(into, settings)
    import_sheet(file, design, kind, output, replace=replace, sheet=sheet, as_json=as_json)
