"""This module finds the built-in designs and the app's pages, in a checkout as in an installed wheel."""

from pathlib import Path
from typing import Literal

DEFAULT_DESIGN = "ooo"

_PACKAGE = Path(__file__).resolve().parents[2]


def resource_folder(name: Literal["boards", "pages"]) -> Path:
    """Return the folder of the built-in designs or of the app's pages."""
    installed = _PACKAGE / f"_{name}"
    return installed if installed.is_dir() else _PACKAGE.parent / name


def builtin_names() -> tuple[str, ...]:
    """List the names of the built-in designs, the default one first."""
    names = (path.stem for path in resource_folder("boards").glob("*.toml"))
    return tuple(sorted(names, key=lambda name: (name != DEFAULT_DESIGN, name)))


def builtin_path(name: str) -> Path | None:
    """Return the file of the built-in design with this name, in any letter case, or None."""
    return resource_folder("boards") / f"{name.lower()}.toml" if name.lower() in builtin_names() else None
