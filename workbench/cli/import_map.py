"""This module is `workbench import` for a map, from which it makes a design."""

from collections.abc import Sequence
from pathlib import Path

from workbench.cli.options import print_json


def import_map(
    map_file: Path,
    output: Path,
    game: str,
    settings: Sequence[str] | None,
    *,
    tiles: str | None,
    cells: str | None,
    sheet: str | None,
    layers: str | None,
    as_json: bool,
) -> None:
    """Write the design, and print its map and what keeps it from being played."""
    from workbench.editing.imported_maps import design_of_map
    from workbench.files.designs.saving import save_design
    from workbench.files.maps.limits import MAX_WORKBOOK_BYTES
    from workbench.files.maps.reading import read_map
    from workbench.files.text import read_bytes
    from workbench.model.setting_options import parse_settings

    content = read_bytes(map_file, MAX_WORKBOOK_BYTES)
    chosen = [name.strip() for name in layers.split(",")] if layers else None
    imported = read_map(content, str(map_file), game, tiles=tiles, cells=cells, sheet=sheet, layers=chosen)
    grid = imported.grid
    design = design_of_map(grid, game, str(map_file))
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
