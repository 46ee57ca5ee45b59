"""This module is `workbench import`, which makes a design from a map that was drawn elsewhere."""

from pathlib import Path
from typing import Annotated

import typer

from workbench.cli.options import ForceOption, JsonOption, SetOption, print_json, protect_design, require_design_name
from workbench.model.design import GAMES, default_game


def import_map(
    map_file: Annotated[
        Path,
        typer.Argument(metavar="MAP", help="A grid (.csv, .txt, .xlsx) or a Tiled map (.tmx, .tmj, .json)."),
    ],
    output: Annotated[Path, typer.Option("-o", "--output", metavar="DESIGN", help="The design file to write (.toml).")],
    tiles: Annotated[
        str | None,
        typer.Option(
            metavar="MARK=SYMBOL,...",
            help="Symbols for the file's own characters, tile numbers or colours, and * for the rest: "
            '"30=.,1-8=~,@=1,space=.,#0000FF=~,*=."',
        ),
    ] = None,
    cells: Annotated[
        str | None, typer.Option(metavar="B2:N14", help="The corners of the part to read, without any headers.")
    ] = None,
    sheet: Annotated[str | None, typer.Option(metavar="NAME", help="The sheet of a workbook to read.")] = None,
    layers: Annotated[
        str | None,
        typer.Option(metavar="NAMES", help="The layers of a Tiled map to read, with commas between."),
    ] = None,
    game: Annotated[
        str, typer.Option(metavar="NAME", help=f"The game that the map is for: {', '.join(GAMES)}.")
    ] = default_game().name,
    force: ForceOption = False,
    settings: SetOption = None,
    as_json: JsonOption = False,
) -> None:
    """Make a design from a spreadsheet's grid or a Tiled map.

    The map need not be finished: what keeps it from being played is listed.
    """
    from workbench.editing.imported_maps import design_of_map
    from workbench.files.designs.saving import save_design
    from workbench.files.maps.limits import MAX_WORKBOOK_BYTES
    from workbench.files.maps.reading import read_map
    from workbench.files.text import read_bytes
    from workbench.model.setting_options import parse_settings

    require_design_name(output)
    protect_design(output, force)
    content = read_bytes(map_file, MAX_WORKBOOK_BYTES)
    chosen = [name.strip() for name in layers.split(",")] if layers else None
    imported = read_map(content, str(map_file), game.lower(), tiles=tiles, cells=cells, sheet=sheet, layers=chosen)
    grid = imported.grid
    design = design_of_map(grid, game.lower(), str(map_file))
    design = design.with_rules(parse_settings(settings or (), design))
    problems = design.problems()
    save_design(design, output)

    if as_json:
        listed = [{"severity": problem.severity, "message": problem.message} for problem in problems]
        print_json({"design": str(output), "grid": grid.rows, "notes": imported.notes, "problems": listed})
        return
    print(f"Read a map {grid.width} cells wide and {grid.height} high:\n")
    print("".join(f"  {row}\n" for row in grid.rows))
    for note in imported.notes:
        print(f"note: {note}")
    for problem in problems:
        print(f"{problem.severity}: {problem.message}")
    unfinished = any(problem.severity == "error" for problem in problems)
    print(f"Wrote {output}. " + ("Open it in the app to finish the board." if unfinished else "It is ready to play."))
