"""Saves a row a game for spreadsheets."""

from pathlib import Path
from typing import TYPE_CHECKING

from workbench.files.writing import replacing

if TYPE_CHECKING:
    import pandas as pd

_FORMULA_STARTS = ("=", "+", "-", "@")


def write_games(games: "pd.DataFrame", path: Path) -> None:
    """An older file is replaced only once the new one is whole."""
    texts = games.select_dtypes("category")
    games = games.assign(**{name: texts[name].cat.rename_categories(_as_text) for name in texts.columns})
    with replacing(path) as file:
        games.to_csv(file, index=False, encoding="utf-8", lineterminator="\n", compression=None)


def _as_text(cell: str) -> str:
    """Spreadsheets take what follows an apostrophe as text, never as a formula."""
    return f"'{cell}" if cell.lstrip().startswith(_FORMULA_STARTS) else cell
