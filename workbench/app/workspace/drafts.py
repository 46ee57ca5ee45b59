"""This module looks after the folder in which each tab's work is kept between saves."""

import re
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from workbench.app.workspace.draft_format import Draft, Version
from workbench.app.workspace.draft_pictures import DraftPictures
from workbench.app.workspace.workspace import Workspace
from workbench.files.writing import unwritable, write_atomically
from workbench.model.errors import InputError

DAYS_FOR_UNSAVED_WORK = 180
#: For drafts with nothing to lose, and for discarded and damaged ones.
DAYS_FOR_THE_REST = 14
MOST_OF_THE_REST = 50
VISITOR_DAYS = DAYS_FOR_UNSAVED_WORK
MOST_DRAFTS_A_VISITOR = 10
MOST_BYTES_A_VISITOR_DRAFT = 4_000_000
MOST_VISITOR_DRAFTS = 500
MOST_VISITOR_BYTES = 200_000_000
MOST_VISITOR_PICTURE_BYTES = 4_000_000_000
_NAME = re.compile("[0-9a-f]{16}")
_NOTHING_UNSAVED = b'"unsaved":[]'
_NO_ROOM = (
    "This server had no room for more of your unsaved work, so the draft of your oldest tab was deleted. "
    "If that tab is still open, download its design."
)
_visitors_writing = threading.Lock()


@dataclass(frozen=True)
class UnsavedWork:
    """An `UnsavedWork` names a draft that can be restored, what it holds and when it was written."""

    name: str
    labels: tuple[str, ...]
    time: float


@dataclass(frozen=True)
class Drafts:
    """A `Drafts` is one person's folder of drafts, with a file for each tab."""

    folder: Path

    @property
    def pictures(self) -> DraftPictures:
        """These are the pictures that the drafts name, and that are in no design's folder."""
        return DraftPictures(self.folder.with_name(f"{self.folder.name}-pictures"), self.folder, "*.*")

    def has(self, name: str) -> bool:
        """Tell whether there is a draft of this name, which may be anything, as it comes from the address bar."""
        with suppress(OSError):
            return bool(_NAME.fullmatch(name)) and self._path(name).is_file()
        return False

    def write(self, name: str, draft: Draft) -> list[str]:
        """Write a draft, and return a message for any work of the same person that had to make room for it."""
        try:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise unwritable(self.folder, error) from error
        write_atomically(self._path(name), draft.model_dump_json().encode())
        return []

    def read(self, name: str) -> Workspace:
        """Return a draft's workspace. A damaged draft is set aside, and raises `InputError`."""
        try:
            return self._draft(name).workspace(self.pictures.album)
        except (OSError, ValueError):
            raise InputError(self._set_aside_as_damaged(name)) from None

    def discard(self, name: str) -> None:
        """Set a draft aside, so that it is no longer offered and is deleted in time."""
        self._set_aside(name, ".discarded")

    def survey(self) -> tuple[list[UnsavedWork], list[str]]:
        """Prune old files, and list the unsaved work, newest first, and a message for each damaged draft."""
        work, messages, rest = [], [], 0
        improved_on: set[Version] = set()
        for changed, path in self._newest_first():
            labels: list[str] = []
            if path.suffix == ".json" and self.has(path.stem):
                try:
                    draft = self._draft(path.stem)
                    labels = draft.unsaved_now(improved_on)
                    improved_on |= draft.improved_on()
                except OSError:
                    continue  # Another tab or app is busy with it.
                except ValueError:
                    messages.append(self._set_aside_as_damaged(path.stem))
                    continue
            elif path.suffix == ".discarded":
                with suppress(OSError, ValueError):
                    improved_on |= Draft.model_validate_json(path.read_bytes()).improved_on()
            rest += not labels
            days = (time.time() - changed) / 86_400
            if labels and days <= DAYS_FOR_UNSAVED_WORK:
                work.append(UnsavedWork(path.stem, tuple(labels), changed))
            elif days > DAYS_FOR_THE_REST or rest > MOST_OF_THE_REST:
                with suppress(OSError):
                    path.unlink()
        self.pictures.prune()
        return work, messages

    def _newest_first(self) -> list[tuple[float, Path]]:
        found = []
        with suppress(OSError):
            for path in self.folder.iterdir():
                with suppress(OSError):
                    found.append((path.stat().st_mtime, path))
        return sorted(found, reverse=True)

    def _path(self, name: str) -> Path:
        return self.folder / f"{name}.json"

    def _draft(self, name: str) -> Draft:
        return Draft.model_validate_json(self._path(name).read_bytes())

    def _set_aside(self, name: str, suffix: str) -> Path:
        aside = self._path(name).with_suffix(suffix)
        with suppress(OSError):
            self._path(name).replace(aside)
            aside.touch()
        return aside

    def _set_aside_as_damaged(self, name: str) -> str:
        return (
            f"A draft of unsaved work is damaged, and was set aside as {self._set_aside(name, '.damaged')}. "
            "Your saved files are not affected."
        )


class VisitorDrafts(Drafts):
    """These are one visitor's drafts on a team server. All the visitors' folders share its limits."""

    @property
    def pictures(self) -> DraftPictures:
        """These are the pictures of all the visitors' drafts, so that those of the team's design are kept once."""
        visitors = self.folder.parent
        return DraftPictures(
            visitors.with_name(f"{visitors.name}-pictures"), visitors, "*/*.*", MOST_VISITOR_PICTURE_BYTES
        )

    def write(self, name: str, draft: Draft) -> list[str]:
        """Write a draft within the server's limits, and say if the visitor's older work had to go for it."""
        if len(draft.model_dump_json().encode()) > MOST_BYTES_A_VISITOR_DRAFT:
            raise InputError(f"This server keeps at most {MOST_BYTES_A_VISITOR_DRAFT // 10**6} MB of work for a tab.")
        lost: list[Path] = []
        with _visitors_writing:
            super().write(name, draft)
            with suppress(OSError):
                lost += _prune(list(self.folder.iterdir()), self._path(name), MOST_DRAFTS_A_VISITOR)
                lost += _prune(list(self.folder.parent.glob("*/*")), self._path(name), MOST_VISITOR_DRAFTS)
        return [_NO_ROOM] if any(path.parent == self.folder for path in lost) else []

    def _set_aside_as_damaged(self, name: str) -> str:
        self._set_aside(name, ".damaged")
        return "A draft of unsaved work is damaged, and was set aside."


def _prune(paths: list[Path], newest: Path, most: int) -> list[Path]:
    """Delete drafts down to the limits, and return those with work that had to go early.

    Those with nothing to lose go first, even the newest, and then the oldest.
    """
    stats = {path: path.stat() for path in paths}
    expired = {path for path in paths if time.time() - stats[path].st_mtime > VISITOR_DAYS * 86_400}
    count, size = len(paths), sum(each.st_size for each in stats.values())
    if not expired and count <= most and size <= MOST_VISITOR_BYTES:
        return []
    work, lost = set(filter(_holds_work, paths)) - expired, []
    for path in sorted(
        paths, key=lambda path: (path not in expired, path in work, path == newest, stats[path].st_mtime)
    ):
        if path in expired or count > most or size > MOST_VISITOR_BYTES:
            if path in work:
                lost.append(path)
            path.unlink()
            count, size = count - 1, size - stats[path].st_size
            with suppress(OSError):
                path.parent.rmdir()  # Only if it is empty.
    return lost


def _holds_work(path: Path) -> bool:
    """Tell from a draft's first bytes whether it has unsaved work, which spares reading them all."""
    with path.open("rb") as file:
        return path.suffix == ".json" and _NOTHING_UNSAVED not in file.read(64)
