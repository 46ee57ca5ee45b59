"""This module finds the files that a design's pictures name. No path leads out of the design's folder."""

import os
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath

from workbench.files.pictures.limits import MAX_PATH_LENGTH
from workbench.files.pictures.stored import FROM_AN_IPHONE, OTHER_FORMAT, PictureInFolder
from workbench.files.writing import FORBIDDEN_SIGNS, is_portable
from workbench.model.design import Design
from workbench.model.pictures import NO_FILE, PictureFile

FOLDER_NAME = "pictures"
SUFFIXES = (".png", ".jpg", ".jpeg", ".svg")
_OUTSIDE = f'is outside the design\'s folder. Copy it into a folder "{FOLDER_NAME}" there, and name it from there.'


@dataclass(frozen=True)
class Album:
    """An `Album` is where a design's pictures are looked for: among the files that it holds, and then in a folder."""

    folder: Path | None = None
    #: By their paths in a design.
    held: Mapping[str, PictureFile] = field(default_factory=dict)

    def __or__(self, held: Mapping[str, PictureFile]) -> "Album":
        return Album(self.folder, {**self.held, **held})

    def find(self, path: str) -> PictureFile:
        """Return the file of this path, or one that says why it is not there."""
        if flaw := path_flaw(path):
            return PictureFile(flaw)
        if path in self.held:
            return self.held[path]
        if self.folder is None:
            # Windows and macOS take a name in either case, and macOS writes й as two characters.
            return next((file for name, file in self.held.items() if loosely(name) == loosely(path)), NO_FILE)
        if (place := place_in(self.folder, path)) is None:
            return PictureFile(_OUTSIDE)
        if not os.path.isfile(place):  # noqa: PTH113 (never raises)
            return PictureFile("is missing. Put it back beside the design, or drop another picture in its place.")
        return PictureInFolder(place)


NO_ALBUM = Album()


def album_beside(design_file: Path) -> Album:
    """Return the album of a design file on this computer."""
    return Album(design_file.absolute().parent)


def album_of(design: Design) -> Album:
    """Return the album in which an edited copy of a design finds the same pictures."""
    return Album(design.picture_folder, {each.path: each.file for each in design.pictures if not each.file.absence})


def pictures_outside_its_folder(design: Design) -> dict[str, PictureFile]:
    """Return by path the files that the design's folder would not give back, such as those only just dropped."""
    held = album_of(design).held.items()
    return {path: file for path, file in held if not (design.picture_folder and isinstance(file, PictureInFolder))}


def with_album(design: Design, album: Album) -> Design:
    """Return the design with the files that this album has for its pictures."""
    if not design.pictures and design.picture_folder == album.folder:
        return design
    files = {path: album.find(path) for path in {each.path for each in design.pictures}}
    pictures = tuple(replace(each, file=files[each.path]) for each in design.pictures)
    return replace(design, pictures=pictures, picture_folder=album.folder)


def with_fresh_pictures(design: Design) -> Design:
    """Return the design with its pictures as its folder has them by now: this very design, if none has changed."""
    if design.picture_folder is None:
        return design
    folder = Album(design.picture_folder)
    fresh = {
        each.path: found
        for each in design.pictures
        if each.file.absence or (isinstance(each.file, PictureInFolder) and each.file.has_changed)
        if not ((found := folder.find(each.path)).absence and each.file.absence)
    }
    return with_album(design, album_of(design) | fresh) if fresh else design


def tidy_path(written: str) -> str:
    """Return a path as every system reads it, whichever it was typed on."""
    return str(PurePosixPath(unicodedata.normalize("NFC", written.strip()).replace("\\", "/")))


def loosely(path: str) -> str:
    """Return one form for all the spellings of a path that some system takes for the same file."""
    return tidy_path(path).casefold()


def leaves_its_folder(path: str) -> bool:
    """Tell whether a tidy path starts from a drive or the root, or goes up. Windows drops a name's last spaces."""
    return path.startswith("/") or path[1:2] == ":" or any(not part.strip(". ") for part in path.split("/"))


def path_flaw(path: str) -> str:
    """Say why no picture may have this tidy path, as the rest of a sentence, or return ""."""
    if leaves_its_folder(path) or path.startswith(("http:", "https:", "file:", "~")):
        return _OUTSIDE
    if len(path) > MAX_PATH_LENGTH or not all(map(is_portable, path.split("/"))):
        return (
            f"has a name that not every computer takes. Rename it, with up to {MAX_PATH_LENGTH} characters "
            f"and none of {' '.join(FORBIDDEN_SIGNS)}"
        )
    suffix = PurePosixPath(path).suffix.lower()
    return "" if suffix in SUFFIXES else FROM_AN_IPHONE if suffix in (".heic", ".heif") else OTHER_FORMAT


def place_in(folder: Path, path: str) -> Path | None:
    """Return where a path leads from a folder, or None if a link on the way leads out of it."""
    place = Path(os.path.realpath(folder / path))
    return place if place.is_relative_to(os.path.realpath(folder)) else None
