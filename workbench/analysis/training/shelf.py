"""This module keeps finished trainings in the user's cache folder. Any trouble there only means training again."""

import hashlib
import json
import zlib
from contextlib import suppress
from dataclasses import asdict
from functools import cache
from importlib import metadata
from pathlib import Path

from platformdirs import user_cache_path

from engine.runtime.code_cache import sources_digest
from workbench.analysis.figures.estimates import Estimate
from workbench.analysis.training.result import SeatResult, Training
from workbench.files.writing import write_atomically
from workbench.model.design import Design
from workbench.model.errors import InputError

MOST_KEPT = 200
_MOST_BYTES = 1_000_000


def shelf_folder() -> Path:
    """Return the folder that holds the trainings."""
    return user_cache_path("tabletop-workbench", appauthor=False) / "trained"


@cache
def _method_version(game: str) -> str:
    """Return a digest of all the code that a game's training depends on."""
    own = Path(__file__).parents[2] / "games" / game
    sources = sorted([*Path(__file__).parent.glob("*.py"), *own.glob("analysis/syllabus.py")])
    libraries = " ".join(map(metadata.version, ("cmaes", "numpy")))
    return hashlib.sha256(b"".join(map(Path.read_bytes, sources))).hexdigest() + sources_digest(game) + libraries


def key_of(design: Design, effort: float) -> str:
    """Return a name that is the same only for trainings that come out the same."""
    return hashlib.sha256(f"{design.fingerprint} {effort} {_method_version(design.game_name)}".encode()).hexdigest()


def take_down(key: str) -> Training | None:
    """Return the training with this key, or None if it is missing or damaged."""
    path = shelf_folder() / f"{key}.training"
    with suppress(OSError, zlib.error, ValueError, LookupError, TypeError):
        with path.open("rb") as file:
            kept = json.loads(zlib.decompress(file.read(_MOST_BYTES)))  # zlib's checksum finds any damage.
        if kept["key"] == key:
            with suppress(OSError):
                path.touch()  # so that those in use are the last to go
            overall, *seats = (
                SeatResult(Estimate(**one["trained"]), Estimate(**one["usual"]))
                for one in (kept["overall"], *kept["seats"])
            )
            return Training(kept["games"], tuple(kept["lessons"]), overall, tuple(seats))
    return None


def put_away(key: str, training: Training) -> None:
    """Keep a training, and drop those that have gone unused for longest."""
    folder = shelf_folder()
    with suppress(OSError, InputError):
        folder.mkdir(parents=True, exist_ok=True)
        text = json.dumps({"key": key} | asdict(training))
        write_atomically(folder / f"{key}.training", zlib.compress(text.encode()))
        for old in sorted(folder.glob("*.training"), key=lambda one: one.stat().st_mtime)[:-MOST_KEPT]:
            old.unlink()
