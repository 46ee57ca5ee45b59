"""This module takes a design's pictures along into the folder that it is saved in. It never replaces a file."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import Any

from workbench.files.designs.reading import design_from_data
from workbench.files.pictures.album import FOLDER_NAME, Album, album_of, place_in, tidy_path
from workbench.files.pictures.stored import PictureInFolder
from workbench.files.toml.written_tables import in_place_of
from workbench.files.writing import unwritable, write_atomically
from workbench.model.design import Design
from workbench.model.errors import InputError
from workbench.model.keyed_errors import is_own
from workbench.model.pictures import PictureError, PictureFile

_LONGEST_STEM, _MARK_LENGTH = 40, 8


def own_path(name: str, suffix: str, file: PictureFile) -> str:
    """Return a path for a picture that no other picture has, as it ends in a mark of its content."""
    stem = "-".join(re.findall(r"\w+", PurePosixPath(tidy_path(name)).stem.lower()))[:_LONGEST_STEM] or "picture"
    mark = f"-{file.digest[:_MARK_LENGTH]}"
    return f"{FOLDER_NAME}/{stem.removesuffix(mark)}{mark}{suffix}"


def fitted_into(design: Design, folder: Path) -> Design:
    """Return the design with another path for each picture whose own is another file's in this folder."""
    moved = {
        path: own_path(path, PurePosixPath(path).suffix, file)
        for path, file in _not_yet_in(design, folder).items()
        if os.path.lexists(folder / path)
    }
    if not moved:
        return design
    album = album_of(design) | {new: album_of(design).held[old] for old, new in moved.items()}
    fitted = design_from_data(_with_paths(design.data(), moved), design.source, design.text, album)
    return replace(fitted, name=design.name, renamings=design.renamings)


def write_pictures(design: Design, folder: Path) -> None:
    """Write those pictures of a `fitted_into` design that the folder lacks, and that can be read."""
    for path, file in _not_yet_in(design, folder).items():
        place = place_in(folder, path)
        if place is None or os.path.lexists(place):
            raise InputError(
                f"{folder / path} is another file, or a link leads from there out of the folder. "
                "Move it away, or save the design in another folder."
            )
        try:
            for parent in reversed(PurePosixPath(path).parents[:-1]):
                (folder / parent).mkdir(exist_ok=True)
        except OSError as error:
            raise unwritable(folder / parent, error) from error
        with suppress(PictureError):
            write_atomically(place, file.content())


def _not_yet_in(design: Design, folder: Path) -> dict[str, PictureFile]:
    def is_there(path: str, file: PictureFile) -> bool:
        is_that_file = isinstance(file, PictureInFolder) and file.place == place_in(folder, path)
        return is_that_file or file == Album(folder).find(path)

    return {path: file for path, file in album_of(design).held.items() if not is_there(path, file) and file.digest}


def _with_paths(value: Any, moved: Mapping[str, str], key: str = "") -> Any:
    if is_own((key,)):
        return value
    if isinstance(value, Mapping):
        return in_place_of(value, {name: _with_paths(each, moved, name) for name, each in value.items()})
    if isinstance(value, list):
        return [_with_paths(each, moved) for each in value]
    return moved.get(tidy_path(value), value) if key == "picture" and isinstance(value, str) else value
