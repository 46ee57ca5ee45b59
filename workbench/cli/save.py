"""This module is `workbench save`, which packs a design and its pictures into a zip, or unpacks them."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from workbench.cli import options
from workbench.model.errors import InputError


def save(
    design: options.DesignArgument,
    output: Annotated[
        Path,
        typer.Option("-o", "--output", metavar="FILE", help="A .zip, or a .toml with the pictures in a folder beside."),
    ],
    force: options.ForceOption = False,
    settings: options.SetOption = None,
    as_json: options.JsonOption = False,
) -> None:
    """Write a design with its pictures, as one zip to send or as files to edit."""
    from workbench.files.designs.saving import save_file_or_zip
    from workbench.files.pictures.stored import trouble_with
    from workbench.files.writing import require_writable

    if output.suffix.lower() not in (".toml", ".zip"):
        raise InputError(f"{output} would hold a design. Give it a name that ends in .toml or .zip.")
    require_writable(output, ".toml")
    options.protect_design(output, force)
    opened = options.open_design(design, settings)
    save_file_or_zip(opened, output)
    for picture in (each for each in opened.pictures if not each.file.digest):
        print(f"warning: {picture.problem(trouble_with(picture.file)).message} It is left out.", file=sys.stderr)
    if as_json:
        options.print_json({"file": str(output)})
    else:
        print(f"Wrote {output}.")
