"""This module is `workbench print`, which writes the game as a PDF."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from workbench.cli import options
from workbench.model.wording import counted


def print_game(
    design: options.DesignArgument,
    output: Annotated[Path, typer.Option("-o", "--output", metavar="FILE", help="The PDF to write.")],
    paper: Annotated[str, typer.Option(metavar="SIZE", help="a4 or letter.")] = "a4",
    cell_mm: Annotated[
        float | None, typer.Option(metavar="MM", help="The side of a cell, in millimetres. Each game has a default.")
    ] = None,
    low_ink: Annotated[bool, typer.Option("--low-ink", help="Outlines on white, in place of coloured areas.")] = False,
    parts: Annotated[
        str | None,
        typer.Option(
            metavar="NAMES",
            help="Only some of boards, cards, tokens, rules and playtests, with commas. Or alignment, a sheet that "
            "measures --back-offset.",
        ),
    ] = None,
    full_size: Annotated[
        bool, typer.Option("--full-size", help="A big table to play on, in place of a one-page map of its scenery.")
    ] = False,
    card_size: Annotated[
        str, typer.Option(metavar="SIZE", help="compact (57 × 78 mm), poker, bridge or mini.")
    ] = "compact",
    cut_lines: Annotated[
        bool, typer.Option("--cut-lines", help="Lines across each sheet of cards, in place of marks at its edges.")
    ] = False,
    back_offset: Annotated[
        str, typer.Option(metavar="RIGHT,DOWN", help="Millimetres to move the backs by, if your printer's drift.")
    ] = "0,0",
    fold_over: Annotated[
        bool,
        typer.Option("--fold-over", help="Backs beside their fronts, to fold and glue. Needs no two-sided printing."),
    ] = False,
    since: Annotated[
        str | None, typer.Option(metavar="DESIGN", help="Only what has changed since this earlier version.")
    ] = None,
    force: options.ForceOption = False,
    settings: options.SetOption = None,
    as_json: options.JsonOption = False,
) -> None:
    """Write the game as a PDF to print and play: boards, cards, tokens and rules."""
    from workbench.files.writing import require_writable
    from workbench.printing import printout
    from workbench.printing.booklet import page_list

    require_writable(output, ".pdf")
    options.protect_design(output, force)
    opened = options.open_design(design, settings)
    made = printout.print_game(
        opened,
        output,
        paper=paper,
        cell_mm=cell_mm,
        low_ink=low_ink,
        parts=parts,
        full_size=full_size,
        card_size=card_size,
        cut_lines=cut_lines,
        back_offset=back_offset,
        fold_over=fold_over,
        since=None if since is None else options.open_design(since, None),
    )
    for warning in made.warnings:
        print(f"warning: {warning}", file=sys.stderr)
    if as_json:
        facts = {"pages": made.pages, "two_sided": list(made.two_sided), "cell_mm": made.cell_mm}
        options.print_json({"file": str(output), **facts, "warnings": made.warnings})
        return
    print(f"Wrote {output}: {counted(made.pages, 'page')}. Print it at actual size.")
    if since is not None:
        print("Its first page says what to take out of the box.")
    if made.two_sided:
        print(f"Print pages {page_list(made.two_sided)} on both sides, flipping on the long edge.")
