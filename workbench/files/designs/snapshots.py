"""This module keeps named copies of a design. On disk each is an ordinary design file, so every command opens it."""

import os
import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from unicodedata import normalize

from workbench.files.designs.reading import design_from_data, parse_design
from workbench.files.designs.saving import design_bytes, read_content
from workbench.files.writing import FORBIDDEN_SIGNS, is_portable, unwritable, write_atomically
from workbench.model.design import Design
from workbench.model.errors import InputError
from workbench.model.keyed_errors import shown

FOLDER_NAME = "snapshots"
MAX_NAME_LENGTH = 60


@dataclass(frozen=True)
class Snapshot:
    """A `Snapshot` is a named copy of a design as it was at one time, kept to compare with."""

    name: str
    #: A whole design file.
    content: bytes
    time: float
    #: None for one that is in no file.
    path: Path | None = None

    @property
    def file_name(self) -> str:
        """This is the name of the snapshot's file in the snapshots folder."""
        return f"{self.name}.toml"

    def design(self) -> Design:
        """Return the design that was copied. Raise `InputError` if its file has been damaged."""
        return _parsed(self.content, self.file_name)


_parsed = lru_cache(maxsize=256)(parse_design)


def take_snapshot(name: str, design: Design, others: Iterable[Snapshot]) -> Snapshot:
    """Copy a design under a name that a file can have, and that none of the `others` has."""
    name = normalize("NFC", " ".join(name.split()))
    if not name:
        raise InputError("Give the snapshot a name, such as “cheaper secret”.")
    if len(name) > MAX_NAME_LENGTH or name.startswith(".") or not is_portable(name):
        raise InputError(
            f"A snapshot cannot be called {shown(name)}, because a file cannot. Use up to {MAX_NAME_LENGTH} "
            f"characters, with no dot at the start and none of {' '.join(FORBIDDEN_SIGNS)}"
        )
    if any(normalize("NFC", other.name).casefold() == name.casefold() for other in others):
        raise InputError(f"There is already a snapshot called {shown(name)}. Choose another name, or delete that one.")
    # A design without a name of its own would take the snapshot's.
    named = design_from_data({**design.data(), "name": design.name}, design.source, design.text)
    return Snapshot(name, design_bytes(named), time.time())


def read_snapshots(folder: Path) -> list[Snapshot]:
    """List the snapshots in a folder, passing over files that cannot be read."""
    found = []
    with suppress(OSError):
        for path in folder.glob("*.toml"):
            with suppress(OSError):
                if (content := read_content(path)) is not None:
                    found.append(Snapshot(path.stem, content, path.stat().st_mtime, path))
    return found


def write_snapshot(snapshot: Snapshot, folder: Path) -> None:
    """Write a snapshot into a folder, never in place of another file."""
    path = folder / snapshot.file_name
    try:
        folder.mkdir(exist_ok=True)
    except OSError as error:
        raise unwritable(folder, error) from error
    if os.path.lexists(path):
        raise InputError(f"{path} is in the way.")
    write_atomically(path, snapshot.content)


def delete_snapshot(path: Path) -> None:
    """Delete a snapshot's file, if it is still there."""
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"{path} cannot be deleted: {error.strerror or error}.") from error
