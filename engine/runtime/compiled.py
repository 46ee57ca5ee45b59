"""This module marks the functions that are compiled. It loads `compiler`, and so Numba, only when needed.

A `@rule` stays an ordinary function, which compiled code may also call. An `Entry` is where Python calls compiled code.
"""

import threading
from collections.abc import Callable
from types import FunctionType
from typing import Any, Generic, ParamSpec, TypeVar

from engine.runtime.code_cache import CodeCache, code_folder
from engine.runtime.records import blank

P = ParamSpec("P")
R = TypeVar("R")
T = TypeVar("T")

_unregistered: list[tuple[Callable[..., Any], bool, bool]] = []  # whether it is checked, and whether rare
_unregistered_scratch: list[tuple[Callable[[], Any], type]] = []
_setting_up = threading.RLock()


def rule(function: Callable[P, R]) -> Callable[P, R]:
    """Let compiled code call this function."""
    _unregistered.append((function, True, False))
    return function


def hot_rule(function: Callable[P, R]) -> Callable[P, R]:
    """Mark a `rule` that runs on every turn. Its indices are not checked, and must not be negative."""
    _unregistered.append((function, False, False))
    return function


def rare_rule(function: Callable[P, R]) -> Callable[P, R]:
    """Mark a `rule` that most turns do without. It is not copied into its callers, which keeps compiling quick."""
    _unregistered.append((function, True, True))
    return function


def scratch(cls: type[T]) -> Callable[[], T]:
    """Return a function that gives a rule a blank record to work in, which must not outlive the rule's call.

    Compiled code keeps it on the stack, since rules allocate nothing. So it must be small: some 200 kB at most.
    """

    def new() -> T:
        return blank(cls)

    _unregistered_scratch.append((new, cls))
    return new


class Entry(Generic[R]):
    """An `Entry` wraps a function that is compiled on its first call, kept on disk, and run without the GIL.

    `checked=False` drops the index checks, for arithmetic loops that they would keep from using vector instructions.
    """

    def __init__(self, function: Callable[..., R], checked: bool = True) -> None:
        self.plain = function
        self._checked = checked
        self._dispatcher: Any = None
        # The sources are read now, so that an update while the app runs cannot pass old code off as new.
        package = function.__module__.split(".")[1]
        self._cache = CodeCache(code_folder(package), f"{function.__module__}.{function.__name__}")

    def __call__(self, *arguments: Any) -> R:
        """Run the function as compiled code, compiling or loading it first if need be."""
        result: R = self._compiled()(*arguments)
        return result

    def plain_with(self, name: str, change: Callable[[Callable[..., T]], Callable[..., T]]) -> Callable[..., R]:
        """Return the uncompiled function, calling `change(rule)` in place of the rule that it knows by this name."""
        known = self.plain.__globals__
        return FunctionType(self.plain.__code__, known | {name: change(known[name])})

    @property
    def is_ready(self) -> bool:
        """This is true if a call would find the function compiled, in memory or on disk."""
        return bool(self._dispatcher is not None and self._dispatcher.signatures) or self._cache.is_filled

    def _compiled(self) -> Any:
        with _setting_up:
            if self._dispatcher is None:
                from engine.runtime.compiler import compile_on_call, register, register_scratch

                while _unregistered_scratch:
                    register_scratch(*_unregistered_scratch.pop())
                while _unregistered:
                    register(*_unregistered.pop())
                self._dispatcher = compile_on_call(self.plain, self._checked, self._cache)
            return self._dispatcher
