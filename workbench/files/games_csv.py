"""Saves a row a game for spreadsheets."""

from pathlib import Path
from tempfile import TemporaryFile
from typing import TYPE_CHECKING

from workbench.errors import InputError
from workbench.files.writing import replacing, unwritable

if TYPE_CHECKING:
    import pandas as pd

_FORMULA_STARTS = ("=", "+", "-", "@")


def require_writable(path: Path) -> None:
    """Refuse a file that could not be saved, before any time is spent on its contents. It is left as it was."""
    if path.suffix.lower() in (".toml", ".xlsx", ".xls"):
        raise InputError(f"{path} would hold CSV, which its name denies. Give it a name that ends in .csv.")
    try:
        if path.is_dir():
            raise InputError(f"{path} is a folder. Name a file, such as {path / 'games.csv'}.")
        if not path.parent.is_dir():
            raise InputError(f"{path} cannot be written: there is no folder {path.parent}. Create it first.")
        if path.is_file():
            path.open("a").close()
        if path.is_file() or not path.exists():
            TemporaryFile(dir=path.resolve().parent).close()
    except OSError as error:
        raise unwritable(path, error) from error


def write_games(games: "pd.DataFrame", path: Path) -> None:
    """An older file is replaced only once the new one is whole."""
    texts = games.select_dtypes("category")
    games = games.assign(**{name: texts[name].cat.rename_categories(_as_text) for name in texts.columns})
    with replacing(path) as file:
        games.to_csv(file, index=False, encoding="utf-8", lineterminator="\n", compression=None)


def _as_text(cell: str) -> str:
    """Spreadsheets take what follows an apostrophe as text, never as a formula."""
    return f"'{cell}" if cell.lstrip().startswith(_FORMULA_STARTS) else cell
