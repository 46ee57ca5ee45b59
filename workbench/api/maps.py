"""This module brings in a map that was drawn in another program."""

import warnings
from collections.abc import Iterable, Mapping

from workbench.api.arguments import PathLike, as_path, as_text, as_words, reading_files
from workbench.model.design import Design, default_game

_DEFAULT_GAME = default_game().name


def import_map(
    path: PathLike,
    *,
    game: str = _DEFAULT_GAME,
    tiles: str | Mapping[str, str] | Mapping[int, str] | Mapping[str | int, str] | None = None,
    cells: str | None = None,
    sheet: str | None = None,
    layers: str | Iterable[str] | None = None,
    encoding: str | None = None,
) -> Design:
    """Make a design from a grid (.csv, .txt, .xlsx) or a Tiled map. What was left out or decided gives a warning.

    `tiles` gives symbols to the file's own characters, tile numbers or colours, as in {"@": "1", 7: "#", "*": "."}.
    `cells` crops the map, as in "B2:N14". `sheet` names a workbook's sheet, and `layers` a Tiled map's layers.

    `encoding` is as for `load`.

    >>> from pathlib import Path
    >>> _ = Path("island.txt").write_text("1.$~2")
    >>> workbench.import_map("island.txt").maps[0].rows
    ('1.$~2',)
    """
    from workbench.editing.imported_maps import design_of_map
    from workbench.files.maps.limits import MAX_WORKBOOK_BYTES
    from workbench.files.maps.reading import read_map
    from workbench.files.text import read_bytes

    file, game_name = as_path(path), as_text(game, "game", "the name of a game").lower()
    with reading_files(encoding):
        imported = read_map(
            read_bytes(file, MAX_WORKBOOK_BYTES),
            str(file),
            game_name,
            tiles=_as_tiles(tiles),
            cells=None if cells is None else as_text(cells, "cells", 'two corners, such as "B2:N14"'),
            sheet=None if sheet is None else as_text(sheet, "sheet", "the name of a sheet"),
            layers=None if layers is None else as_words(layers, "layers", "a list of the names of layers"),
        )
    for note in imported.notes:
        warnings.warn(note, stacklevel=2)
    return design_of_map(imported.grid, game_name, str(file))


def _as_tiles(given: object) -> str | dict[str, str] | None:
    if isinstance(given, Mapping):
        return {str(mark): str(symbol) for mark, symbol in given.items()}
    return None if given is None else as_text(given, "tiles", 'a dict such as {7: "#", "*": "."}')
