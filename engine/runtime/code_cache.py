"""Keeps compiled code on disk between runs. Any trouble with it costs only the time to compile again."""

import hashlib
import secrets
import sys
import zlib
from contextlib import suppress
from functools import cache, cached_property
from importlib import metadata
from pathlib import Path

from platformdirs import user_cache_path

_ENGINE = Path(__file__).parents[1]


@cache
def sources_digest(package: str) -> str:
    """Of the shared engine and one game's, wherever they are installed."""
    digest = hashlib.sha256(f"{sys.version} {metadata.version('numba')}".encode())
    for source in sorted(
        path for folder in ("runtime", "common", package) for path in (_ENGINE / folder).rglob("*.py")
    ):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:16]


def usual_places() -> tuple[Path, ...]:
    return user_cache_path("tabletop-workbench", appauthor=False), _ENGINE / "__pycache__"


class CodeCache:
    """One function's code: a file for each variant, such as a processor and the types of the arguments."""

    def __init__(self, edition: str, name: str, places: tuple[Path, ...]) -> None:
        """`edition` names a folder in the first of the `places` that holds the code already, or could."""
        self._name = name
        self._folders = [place / edition for place in places]

    @property
    def is_filled(self) -> bool:
        return self._holds_code(self._folder)

    def read(self, variant: str) -> bytes | None:
        with suppress(OSError, zlib.error):  # zlib's checksum finds any damage.
            return zlib.decompress(self._path(variant).read_bytes())
        return None

    def write(self, variant: str, code: bytes) -> None:
        """Whole or not at all, since another process may be reading or writing the same file."""
        temporary = self._folder / f"{secrets.token_hex(8)}.tmp"
        with suppress(OSError):
            try:
                self._folder.mkdir(parents=True, exist_ok=True)
                temporary.write_bytes(zlib.compress(code, 1))
                temporary.replace(self._path(variant))
            finally:
                temporary.unlink(missing_ok=True)

    @cached_property
    def _folder(self) -> Path:
        usable = (folder for folder in self._folders if self._holds_code(folder) or _is_writable(folder))
        return next(usable, self._folders[0])

    def _holds_code(self, folder: Path) -> bool:
        with suppress(OSError):
            return any(folder.glob(f"{self._name}-*.code"))
        return False

    def _path(self, variant: str) -> Path:
        return self._folder / f"{self._name}-{hashlib.sha256(variant.encode()).hexdigest()[:16]}.code"


def _is_writable(folder: Path) -> bool:
    # Not with `tempfile`, which on Windows tries name after name for hours in a folder that is denied.
    probe = folder / f"{secrets.token_hex(8)}.tmp"
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        probe.touch()
        probe.unlink()
        return True
    return False
