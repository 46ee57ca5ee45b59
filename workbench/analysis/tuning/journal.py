"""This module keeps all that a search has measured. A search depends on nothing else, so it resumes from this."""

import hashlib
import json
import os
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from workbench.analysis.figures.estimates import Estimate
from workbench.analysis.runs.engine_version import engine_version
from workbench.analysis.tuning.request import TuningRequest
from workbench.files.writing import write_atomically
from workbench.model.design import Design
from workbench.model.errors import InputError
from workbench.model.keyed_errors import shown

_KIND = "tabletop-workbench search"
_FORMAT = 1
#: Raise it when figures or their intervals come to be worked out otherwise, so that old readings are not used.
_MEASURING = 3
_MOST_BYTES = 200_000_000
_SAVE_SECONDS = 2.0
_CACHED_SEARCHES = 20
_ARGUMENT_WORDS = {
    "targets": "other targets",
    "changes": "other things that may change",
    "games": "another number of games",
    "effort": "another effort",
    "seed": "another seed",
    "bots": "other bots",
    "seconds_per_turn": "other seconds a turn",
}


@dataclass(frozen=True)
class Reading:
    """A `Reading` is what some games of one candidate came to."""

    #: An estimate of each target's figure.
    estimates: tuple[Estimate, ...]
    #: The decisions in its first games, which show how many went just as another candidate's did.
    trace: tuple[int, ...]


class Journal:
    """A `Journal` holds the readings of one search. With a `path`, it is kept in that file while the search runs."""

    def __init__(self, request: TuningRequest, path: Path | None = None) -> None:
        self.path = path
        #: Is given the content every few seconds and at the end, for whoever keeps it elsewhere.
        self.on_save: Callable[[bytes], object] | None = None
        #: Why the file could not be written the last time.
        self.trouble = ""
        #: What to tell of a saved search whose games have to be played again.
        self.notice = ""
        self._design = request.design
        #: None stands for a candidate that cannot be played.
        self.readings: dict[str, Reading | None] = {}
        self._heading = {
            "kind": _KIND,
            "format": _FORMAT,
            "design": request.design.name,
            "fingerprint": request.design.fingerprint,
            "engine": _version(),
            "arguments": request.arguments,
        }
        self._saved_at = time.monotonic()

    @property
    def key(self) -> str:
        """This short digest is the same for the same search."""
        return _digest(self._heading)[:16]

    def enter(self, key: str, reading: Reading | None) -> None:
        """Record a reading, and save the journal if that was last done some seconds ago."""
        self.readings[key] = reading
        if time.monotonic() - self._saved_at > _SAVE_SECONDS:
            self.keep()

    def content(self) -> bytes:
        """Return the journal as the bytes of its file, with a checksum."""
        readings = {key: reading and astuple(reading) for key, reading in self.readings.copy().items()}
        # As text, because JSON has no NaN for a figure that no game gave.
        body = self._heading | {"readings": json.dumps(readings, separators=(",", ":"))}
        return json.dumps(body | {"checksum": _digest(body)}, indent=1).encode()

    def save(self) -> None:
        """Hand the content to `on_save`, and write the file. A file that cannot be written raises InputError."""
        if self.on_save:
            self.on_save(self.content())
        if self.path:
            write_atomically(self.path, self.content())

    def keep(self) -> None:
        """Save if that is possible. A full disk must not cost the search."""
        self._saved_at, self.trouble = time.monotonic(), ""
        try:
            self.save()
        except InputError as error:
            self.trouble = str(error)

    def restore(self, content: bytes, source: str) -> None:
        """Take over a saved journal of the same search. Messages call it `source`."""
        saved = read_saved(content, source, self._design)
        asked: Any = self._heading["arguments"]
        for name, words in _ARGUMENT_WORDS.items():
            if (was := saved["arguments"][name]) != asked[name]:
                listed = ", ".join(map(shown, was if isinstance(was, list) else [was]))
                raise InputError(
                    f"{source} holds a search with {words}: {listed}. Ask for the same again, or use a new file."
                )
        if saved["engine"] != _version():
            self.notice = (
                f"{source} is from another version of the workbench, whose figures may differ. "
                "The search keeps its targets and options, and plays its games again."
            )
            return
        for key, entry in json.loads(saved["readings"]).items():
            self.readings[key] = entry and Reading(tuple(Estimate(*one) for one in entry[0]), tuple(entry[1]))


def read_saved(content: bytes, source: str, design: Design) -> dict[str, Any]:
    """Read a saved journal, and refuse all but a whole search on this design."""
    saved = _undamaged(content, source)
    # Fingerprints include every rule, so only those of the same version can be compared.
    comparable = saved["engine"] == _version()
    if saved["fingerprint"] != design.fingerprint and (comparable or saved["design"] != design.name):
        which = "another version of" if saved["design"] == design.name else "another design,"
        raise InputError(
            f"{source} holds a search on {which} {shown(saved['design'])}. "
            "Open the design as it was then, or start a new search."
        )
    return saved


def _version() -> str:
    return f"{engine_version()}-{_MEASURING}"


def _undamaged(content: bytes, source: str) -> dict[str, Any]:
    try:
        saved = json.loads(content)
    except (ValueError, RecursionError):
        saved = None
    if isinstance(saved, dict) and saved.get("kind") == _KIND:
        if isinstance(saved.get("format"), int) and saved["format"] > _FORMAT:
            raise InputError(f"{source} is from a newer workbench. Update this one, or start a new search.")
        if saved.pop("checksum", None) == _digest(saved):
            return saved
    elif _KIND.encode() not in content[:100]:
        raise InputError(f"{source} is not a saved search. Choose the file that a search was kept in, or a new one.")
    raise InputError(f"{source} is damaged, so its search cannot go on. Delete it, and start a new search.")


def journal_in(request: TuningRequest, path: str | os.PathLike[str]) -> Journal:
    """Open a journal in a file, and go on from it if it exists. A file that cannot be written is refused now."""
    journal = Journal(request, Path(path))
    try:
        if Path(path).is_file():
            with Path(path).open("rb") as file:
                if content := file.read(_MOST_BYTES):
                    journal.restore(content, str(path))
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror or error}. Choose another file.") from None
    journal.save()
    return journal


def _digest(body: object) -> str:
    return hashlib.sha256(json.dumps(body, sort_keys=True).encode()).hexdigest()


def cached_journal(request: TuningRequest) -> Journal:
    """Open a journal in the user's cache folder, which keeps the latest few. Trouble there never stops a search."""
    folder = user_cache_path("tabletop-workbench", appauthor=False) / "searches"
    path = folder / f"{Journal(request).key}.json"
    with suppress(OSError, InputError):
        folder.mkdir(parents=True, exist_ok=True)
        for old in sorted(folder.glob("*.json"), key=lambda one: one.stat().st_mtime)[:-_CACHED_SEARCHES]:
            old.unlink()
        with suppress(InputError):
            return journal_in(request, path)
        path.unlink()
        return journal_in(request, path)
    return Journal(request)
