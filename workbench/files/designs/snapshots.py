"""This module reads snapshots: named copies of a design, in a folder or a draft, which the history takes in."""

from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from workbench.files.designs.reading import parse_design
from workbench.files.designs.saving import read_content
from workbench.model.design import Design

FOLDER_NAME = "snapshots"


@dataclass(frozen=True)
class Snapshot:
    """A `Snapshot` is a named copy of a design as it was at one time, kept to compare with."""

    name: str
    #: A whole design file.
    content: bytes
    time: float

    @property
    def file_name(self) -> str:
        """This is the name of the snapshot's file in the snapshots folder."""
        return f"{self.name}.toml"

    def design(self) -> Design:
        """Return the design that was copied. Raise `InputError` if its file has been damaged."""
        return _parsed(self.content, self.file_name)


_parsed = lru_cache(maxsize=256)(parse_design)


def read_snapshots(folder: Path) -> list[Snapshot]:
    """List the snapshots in a folder, passing over files that cannot be read."""
    found = []
    with suppress(OSError):
        for path in folder.glob("*.toml"):
            with suppress(OSError):
                if (content := read_content(path)) is not None:
                    found.append(Snapshot(path.stem, content, path.stat().st_mtime))
    return found
