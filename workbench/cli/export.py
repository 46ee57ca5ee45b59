"""This module is `workbench export`, which writes the board for other programs."""

from pathlib import Path
from typing import Annotated

import typer

from workbench.cli import options
from workbench.model.errors import InputError


def export(
    design: options.DesignArgument,
    output: Annotated[Path, typer.Option("-o", "--output", metavar="FILE", help="A .csv, .graphml or .svg file.")],
    map_name: Annotated[
        str | None,
        typer.Option("--map", metavar="NAME", help="One world. Without it a grid has the main map, a picture has all."),
    ] = None,
    force: options.ForceOption = False,
    settings: options.SetOption = None,
    as_json: options.JsonOption = False,
) -> None:
    """Write the board as a grid, a graph or a picture."""
    from workbench.files.writing import write_atomically
    from workbench.views.board.exports import EXPORTS

    kind = EXPORTS.get(output.suffix.lower())
    if kind is None:
        endings = ", ".join(f"{suffix} ({each.title.lower()})" for suffix, each in EXPORTS.items())
        raise InputError(f"{output} does not say what to export. End its name with one of: {endings}.")
    options.protect_design(output, force)
    opened = options.open_design(design, settings)
    write_atomically(output, kind.build(opened, map_name))
    if as_json:
        options.print_json({"file": str(output)})
        return
    print(f"Wrote {output}.")
    if output.suffix.lower() == ".csv" and not map_name and len(opened.maps) > 1:
        others = ", ".join(grid.name for grid in opened.maps[1:])
        print(f"It holds the main map. For another world, add --map and its name: {others}.")
