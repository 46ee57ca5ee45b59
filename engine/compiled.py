"""The one module that knows about Numba.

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

# Rules allocate nothing, so reference counting (_nrt) would only cost time.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_SHORT_RULE = 450  # bytes of bytecode
_unregistered: list[tuple[Callable[..., Any], bool]] = []
_setting_up = threading.RLock()


def rule(function: Callable[P, R]) -> Callable[P, R]:
    """Let compiled code call this function."""
    _unregistered.append((function, True))
    return function


def hot_rule(function: Callable[P, R]) -> Callable[P, R]:
    """A `rule` without index checks, for the few loops that run for every destination of every roll."""
    _unregistered.append((function, False))
    return function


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

                while _unregistered:
                    _register(*_unregistered.pop())
                dispatcher = numba.njit(nogil=True, boundscheck=self._checked, **_OPTIONS)(self.plain)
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


def _register(function: Callable[..., Any], checked: bool) -> None:
    """As `register_jitable`, but every whole-number argument is an int64, so that a rule is compiled only once."""
    from numba import njit, types
    from numba.core.typing.templates import AbstractTemplate, infer_global

    # Index checks make even a short rule look too big for LLVM to inline. Inlining them all doubles the compile time.
    is_short = len(function.__code__.co_code) < _SHORT_RULE
    dispatcher = njit(boundscheck=checked, no_cpython_wrapper=True, forceinline=is_short, **_OPTIONS)(function)

    def widen(kind: Any) -> Any:
        kind = types.unliteral(kind)
        return types.int64 if isinstance(kind, types.Integer | types.IntEnumMember) else kind

    def generic(_: Any, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
        if keywords:
            raise TypeError(f"call the rule {function.__name__} with positional arguments")
        widened = tuple(map(widen, arguments))
        dispatcher.compile(widened)
        return dispatcher.overloads[widened].signature

    def get_impl_key(_: Any, signature: Any) -> Any:
        return dispatcher.get_overload(signature.args)

    members = {"key": function, "generic": generic, "get_impl_key": get_impl_key}
    infer_global(function, types.Function(type(f"Rule_{function.__name__}", (AbstractTemplate,), members)))
