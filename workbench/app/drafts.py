"""The folder in which each tab's work is kept between saves."""

import re
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from workbench.app.draft_format import Draft
from workbench.app.workspace import Workspace
from workbench.errors import InputError
from workbench.files.writing import unwritable, write_atomically

DAYS_FOR_UNSAVED_WORK = 180
#: For drafts with nothing to lose, and for discarded and damaged ones.
DAYS_FOR_THE_REST = 14
MOST_OF_THE_REST = 50
_NAME = re.compile("[0-9a-f]{16}")


@dataclass(frozen=True)
class LeftWork:
    name: str
    labels: tuple[str, ...]
    time: float


@dataclass(frozen=True)
class Drafts:
    folder: Path

    def has(self, name: str) -> bool:
        """The name may be anything: it comes from the address bar."""
        with suppress(OSError):
            return bool(_NAME.fullmatch(name)) and self._path(name).is_file()
        return False

    def write(self, name: str, draft: Draft) -> None:
        try:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise unwritable(self.folder, error) from error
        write_atomically(self._path(name), draft.model_dump_json().encode())

    def read(self, name: str) -> Workspace:
        try:
            return self._draft(name).workspace()
        except (OSError, ValueError):
            raise InputError(self._set_aside_as_damaged(name)) from None

    def discard(self, name: str) -> None:
        self._set_aside(name, ".discarded")

    def survey(self) -> tuple[list[LeftWork], list[str]]:
        """The drafts that hold unsaved work, newest first, and a message for each damaged one. Prunes old files."""
        work, messages, rest = [], [], 0
        for changed, path in self._newest_first():
            labels: list[str] = []
            if path.suffix == ".json" and self.has(path.stem):
                try:
                    labels = self._draft(path.stem).unsaved
                except OSError:
                    continue  # Another tab or app is busy with it.
                except ValueError:
                    messages.append(self._set_aside_as_damaged(path.stem))
                    continue
            rest += not labels
            days = (time.time() - changed) / 86_400
            if labels and days <= DAYS_FOR_UNSAVED_WORK:
                work.append(LeftWork(path.stem, tuple(labels), changed))
            elif days > DAYS_FOR_THE_REST or rest > MOST_OF_THE_REST:
                with suppress(OSError):
                    path.unlink()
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
