"""This module is the app's only way to the files of its computer. Without it, designs come and go by upload."""

import json
import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from workbench.app.workspace.sources import file_source
from workbench.app.workspace.workspace import Saved, Workspace
from workbench.files.designs.picture_saving import fitted_into
from workbench.files.designs.saving import read_content, refuse_builtin, save_design
from workbench.files.pictures.album import album_beside, with_album
from workbench.files.pictures.zips import is_zip, lists_a_design
from workbench.files.writing import write_atomically
from workbench.model.errors import InputError

RECENT_FILES = 10
#: These stand beside designs in a project's folder.
_NOT_DESIGNS = ("pyproject.toml", "uv.toml", "ruff.toml")


class AlreadyThereError(InputError):
    """This error says that saving would replace another file."""


@dataclass(frozen=True)
class HostFiles:
    """A `HostFiles` opens and saves designs on the computer that runs the app, and remembers recent files."""

    #: Where the app was started. Typed names count from here.
    folder: Path
    recent_list: Path

    def path_of(self, typed: str) -> Path:
        """Return the path that the designer typed, counted from the app's folder."""
        # Windows copies a path with quotes round it.
        name = typed.strip().strip('"')
        if not name:
            raise InputError("Type the name of a file.")
        return self.folder / os.path.expanduser(name)  # noqa: PTH111 (pathlib's refuses a name such as ~draft)

    def shown(self, path: Path) -> str:
        """Write a path for the screen, without the app's folder if it is inside it."""
        return str(path.relative_to(self.folder) if path.is_relative_to(self.folder) else path)

    def designs(self) -> list[Path]:
        """List the recent design files, and then the others in the folder."""
        nearby: list[Path] = []
        with suppress(OSError):
            nearby = sorted(filter(_looks_like_a_design, self.folder.iterdir()))
        paths = dict.fromkeys([*self._recent(), *nearby])
        return [path for path in paths if path.name not in _NOT_DESIGNS and os.path.isfile(path)]  # noqa: PTH113

    def open(self, workspace: Workspace, path: Path, encoding: str | None = None) -> None:
        """Open a design file in the workspace, and add it to the recent files."""
        workspace.open(file_source(path, encoding))
        self._remember(path)

    def reload(self, workspace: Workspace, path: Path) -> None:
        """Open the present design's file again, in the encoding that was chosen for it."""
        self.open(workspace, path, workspace.saved.encoding if workspace.saved else None)

    def changed_on_disk(self, saved: Saved) -> bool:
        """Tell whether something else has written to the file since it was read or saved."""
        return saved.path is not None and read_content(saved.path) not in (None, saved.content)

    def is_gone(self, saved: Saved) -> bool:
        """Tell whether the design had a file that can no longer be read."""
        return saved.path is not None and read_content(saved.path) is None

    def save(self, workspace: Workspace, path: Path, *, overwrite: bool = False) -> None:
        """Save the design. Without `overwrite`, refuse another file, or its own if something else changed it."""
        refuse_builtin(path)
        design, saved = fitted_into(workspace.design, path.parent), workspace.saved
        expected = saved.content if saved and saved.path == path else None
        if expected is None and not overwrite and os.path.isfile(path):  # noqa: PTH113 (never raises)
            raise AlreadyThereError(f"There is already a file called {self.shown(path)}.")
        content = save_design(design, path, None if overwrite else expected, saved.content if saved else None)
        workspace.change(design)
        workspace.mark_saved(Saved(with_album(design, album_beside(path)), content, path, written_here=True))
        self._remember(path)

    def _recent(self) -> list[Path]:
        try:
            return [Path(name) for name in json.loads(self.recent_list.read_bytes())]
        except (OSError, ValueError, TypeError):
            return []

    def _remember(self, path: Path) -> None:
        names = [str(each) for each in dict.fromkeys([path, *self._recent()])]
        with suppress(OSError, InputError):  # The list is only a convenience.
            self.recent_list.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self.recent_list, json.dumps(names[:RECENT_FILES]).encode())


def _looks_like_a_design(path: Path) -> bool:
    return path.suffix.lower() == ".toml" or (is_zip(path) and path.is_file() and lists_a_design(path))
