"""This module keeps the pictures that are in no design's folder yet, so that they outlive a restart as drafts do."""

import os
import re
import threading
import time
from collections.abc import Container, Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field

from workbench.files.pictures.album import Album, pictures_outside_its_folder
from workbench.files.pictures.stored import StoredPicture, read_picture
from workbench.files.writing import unwritable, write_atomically
from workbench.model.design import Design
from workbench.model.errors import InputError
from workbench.model.pictures import PictureError

#: A picture that no draft names any longer may still be in a tab's undo history.
DAYS_UNNAMED = 14
_DIGEST = "[0-9a-f]{64}"
_keeping = threading.Lock()


class DraftAlbum(BaseModel, frozen=True):
    """A `DraftAlbum` says where one design in a draft has its pictures."""

    folder: str | None = None
    #: Of those that are kept beside the drafts, by their paths in the design.
    digests: dict[str, Annotated[str, Field(pattern=f"^{_DIGEST}$")]] = Field(default_factory=dict)

    @classmethod
    def of(cls, design: Design) -> "DraftAlbum":
        """Describe the pictures of a design."""
        digests = {path: file.digest for path, file in pictures_outside_its_folder(design).items() if file.digest}
        return cls(folder=str(design.picture_folder) if design.picture_folder else None, digests=digests)

    def album(self) -> Album:
        """Return the album of the design's own folder."""
        return Album(Path(self.folder) if self.folder else None)

    def is_all_in(self, album: Album) -> bool:
        """Tell whether an album has every picture that is kept for this design."""
        return all(album.find(path).digest == digest for path, digest in self.digests.items())


@dataclass(frozen=True)
class DraftPictures:
    """`DraftPictures` is a folder of pictures, each named by its digest."""

    folder: Path
    #: The drafts that may name them are the files that match `pattern` in this folder.
    drafts: Path
    pattern: str
    most_bytes: int | None = None

    def album(self, kept: DraftAlbum) -> Album:
        """Return the album that a draft describes."""
        places = {path: self.folder / digest for path, digest in kept.digests.items()}
        held = {
            path: StoredPicture(partial(read_picture, place), place.name)
            for path, place in places.items()
            if place.is_file()
        }
        return kept.album() | held

    def keep(self, designs: Iterable[Design], digests: Container[str]) -> None:
        """Write those pictures of these designs that have these digests, and have the designs read them from here."""
        files = (file for design in designs for file in pictures_outside_its_folder(design).values())
        with _keeping:
            for file in files:
                if isinstance(file, StoredPicture) and file.digest in digests:
                    with suppress(PictureError):
                        self._write(file)

    def prune(self, days: float = DAYS_UNNAMED) -> None:
        """Delete the pictures that no draft has been seen to name for so many days."""
        with suppress(OSError):
            if not (pictures := list(self.folder.iterdir())):
                return
            drafts = (path.read_bytes() for path in self.drafts.glob(self.pattern))
            named = {digest.decode() for draft in drafts for digest in re.findall(f'"({_DIGEST})"'.encode(), draft)}
            for path in pictures:
                if path.name in named:
                    os.utime(path)
                elif time.time() - path.stat().st_mtime >= days * 86_400:
                    path.unlink()

    def _write(self, file: StoredPicture) -> None:
        place = self.folder / file.digest
        try:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not place.exists():
                content = file.content()
                self._make_room(len(content))
                write_atomically(place, content)
            os.utime(place)
        except OSError as error:
            raise unwritable(self.folder, error) from error
        file.move_to(place)

    def _make_room(self, size: int) -> None:
        def is_full(most: int) -> bool:
            return size + sum(path.stat().st_size for path in self.folder.iterdir()) > most

        if self.most_bytes is not None and is_full(self.most_bytes):
            self.prune(days=0)
            if is_full(self.most_bytes):
                raise InputError("This server has no room for more unsaved pictures.")
