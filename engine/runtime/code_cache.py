"""This module keeps compiled code on disk between runs. Any trouble with it costs only the time to compile again."""

import hashlib
import secrets
import sys
import zlib
from contextlib import suppress
from functools import cache
from importlib import metadata
from pathlib import Path

from platformdirs import user_cache_path

_ENGINE = Path(__file__).parents[1]


@cache
def sources_digest(package: str) -> str:
    """Hash the sources that a game's compiled code is made from, so that any change to them compiles it anew.

    The hash covers the shared engine too, and does not depend on where they are installed.
    """
    digest = hashlib.sha256(f"{sys.version} {metadata.version('numba')}".encode())
    folders = ("runtime", "common", "abilities", package)
    for source in sorted(path for folder in folders for path in (_ENGINE / folder).rglob("*.py")):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:16]


def code_folder(package: str) -> Path:
    """Return the folder for a game's compiled code. If it cannot be written, the code is compiled at every start."""
    return user_cache_path("tabletop-workbench", appauthor=False) / f"{package}-{sources_digest(package)}"


class CodeCache:
    """A `CodeCache` keeps one function's code, in a file for each variant (a processor and the arguments' types)."""

    def __init__(self, folder: Path, name: str) -> None:
        self._folder, self._name = folder, name

    @property
    def is_filled(self) -> bool:
        """This is true if the code of any variant is on disk."""
        with suppress(OSError):
            return any(self._folder.glob(f"{self._name}-*.code"))
        return False

    def read(self, variant: str) -> bytes | None:
        """Return the code of a variant, or None if it is missing or damaged."""
        with suppress(OSError, zlib.error):  # zlib's checksum finds any damage.
            return zlib.decompress(self._path(variant).read_bytes())
        return None

    def write(self, variant: str, code: bytes) -> None:
        """Store the code whole or not at all, since another process may be reading or writing the same file."""
        # Not with `tempfile`, which on Windows tries name after name for hours in a folder that is denied.
        temporary = self._folder / f"{secrets.token_hex(8)}.tmp"
        with suppress(OSError):
            try:
                self._folder.mkdir(parents=True, exist_ok=True)
                temporary.write_bytes(zlib.compress(code, 1))
                temporary.replace(self._path(variant))
            finally:
                temporary.unlink(missing_ok=True)

    def _path(self, variant: str) -> Path:
        return self._folder / f"{self._name}-{hashlib.sha256(variant.encode()).hexdigest()[:16]}.code"
