"""What is compiled. Numba is imported only when it is needed, and only here and in `compiler`.

A `@rule` stays an ordinary function, which compiled code may also call. An `Entry` is where Python calls compiled code.
"""

import hashlib
import sys
import tempfile
import threading
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, Generic, ParamSpec, TypeVar

from platformdirs import user_cache_path

P = ParamSpec("P")
R = TypeVar("R")

_unregistered: list[tuple[Callable[..., Any], bool]] = []
_setting_up = threading.RLock()


def rule(function: Callable[P, R]) -> Callable[P, R]:
    """Let compiled code call this function."""
    _unregistered.append((function, True))
    return function


def hot_rule(function: Callable[P, R]) -> Callable[P, R]:
    """A `rule` for what runs on every turn. Its indices are not checked, and must not be negative."""
    _unregistered.append((function, False))
    return function


def prefetch(table: list[int], index: int) -> None:
    """Have the processor fetch a part of a big table that will soon be read. It changes nothing but the speed."""


class Entry(Generic[R]):
    """A function that is compiled on its first call, kept on disk, and run without the GIL.

    `checked=False` drops the index checks, for arithmetic loops that they would keep from using vector instructions.
    """

    def __init__(self, function: Callable[..., R], checked: bool = True) -> None:
        self.plain = function
        self._checked = checked
        self._dispatcher: Any = None

    def __call__(self, *arguments: Any) -> R:
        result: R = self._compiled()(*arguments)
        return result

    @property
    def is_ready(self) -> bool:
        """Whether a call would find the function compiled, in memory or on disk."""
        if self._dispatcher is not None and self._dispatcher.signatures:
            return True
        return any(_cache_folder(self._package).glob(f"*/*.{self.plain.__name__}-*.nbc"))

    @property
    def _package(self) -> str:
        return self.plain.__module__.split(".")[1]

    def _compiled(self) -> Any:
        with _setting_up:
            if self._dispatcher is None:
                import numba

                from engine.compiler import OPTIONS, EntryCompiler, register

                while _unregistered:
                    register(*_unregistered.pop())
                options = OPTIONS | {"nogil": True, "boundscheck": self._checked, "pipeline_class": EntryCompiler}
                dispatcher = numba.njit(**options)(self.plain)
                usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(_cache_folder(self._package))
                try:
                    dispatcher.enable_caching()
                finally:
                    numba.config.CACHE_DIR = usual
                self._dispatcher = dispatcher
            return self._dispatcher


@cache
def _cache_folder(package: str) -> Path:
    """Named by the sources, because Numba does not notice when a function in another file changes."""
    engine = Path(__file__).parent
    digest = hashlib.sha256(f"{engine} {sys.version}".encode())
    for source in sorted([*engine.glob("*.py"), *(engine / package).rglob("*.py")]):
        digest.update(source.read_bytes())
    folder = user_cache_path("tabletop-workbench", appauthor=False) / f"{package}-{digest.hexdigest()[:16]}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return Path(tempfile.mkdtemp(prefix="tabletop-workbench-"))
    return folder
