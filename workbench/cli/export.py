"""This module is `workbench export`, which writes the board, a list of cards or the whole game for other programs."""

import sys
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from workbench.cli import options
from workbench.model.errors import InputError

if TYPE_CHECKING:
    from workbench.model.design import Design


def export(
    design: options.DesignArgument,
    output: Annotated[
        Path,
        typer.Option(
            "-o",
            "--output",
            metavar="FILE",
            help="A .csv, .graphml or .svg file; .zip for a virtual tabletop; for a list, .csv or .xlsx.",
        ),
    ],
    things: Annotated[
        str | None, typer.Option("--as", metavar="KIND", help="Write a list of these, such as cards, items or figures.")
    ] = None,
    map_name: Annotated[
        str | None,
        typer.Option("--map", metavar="NAME", help="One world. Without it a grid has the main map, a picture has all."),
    ] = None,
    force: options.ForceOption = False,
    settings: options.SetOption = None,
    as_json: options.JsonOption = False,
) -> None:
    """Write the board as a grid, a graph or a picture, a deck as a spreadsheet, or the game as pictures."""
    from workbench.editing.sheets.columns import sheet_kind
    from workbench.editing.sheets.exporting import sheet_bytes
    from workbench.files.writing import write_atomically
    from workbench.views.board.exports import EXPORTS

    suffix = output.suffix.lower()
    if things is None and suffix == ".zip":
        if map_name:
            raise InputError("A zip for a virtual tabletop holds the whole game. Leave out --map.")
        options.protect_design(output, force)
        _export_game(options.open_design(design, settings), output, as_json)
        return
    if things is None and suffix not in EXPORTS:
        endings = ", ".join(f"{ending} ({each.title.lower()})" for ending, each in EXPORTS.items())
        raise InputError(
            f"{output} does not say what to export. End its name with one of: {endings}, .zip (virtual tabletop). "
            "For a list, add --as cards."
        )
    if things is not None and map_name:
        raise InputError("--map is only for the board, and --as writes a list. Leave one of them out.")
    options.protect_design(output, force)
    opened = options.open_design(design, settings)
    if things is None:
        write_atomically(output, EXPORTS[suffix].build(opened, map_name))
    else:
        write_atomically(output, sheet_bytes(opened, sheet_kind(opened, things), str(output)))
    if as_json:
        options.print_json({"file": str(output)})
        return
    print(f"Wrote {output}.")
    if suffix == ".csv" and things is None and not map_name and len(opened.maps) > 1:
        others = ", ".join(grid.name for grid in opened.maps[1:])
        print(f"It holds the main map. For another world, add --map and its name: {others}.")


def _export_game(design: "Design", output: Path, as_json: bool) -> None:
    from workbench.printing.virtual_tabletop import export_game

    made = export_game(design, output)
    for warning in made.warnings:
        print(f"warning: {warning}", file=sys.stderr)
    if as_json:
        sheets = [asdict(sheet) for sheet in made.sheets]
        options.print_json({"file": str(output), "files": made.files, "sheets": sheets, "warnings": made.warnings})
    else:
        print(
            f"Wrote {output}: {len(made.files)} files. Its README.txt has the numbers that a virtual tabletop asks for."
        )
