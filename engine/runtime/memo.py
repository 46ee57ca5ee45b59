"""A cache for tables, limited by the bytes that it holds."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

T = TypeVar("T")


class Memo(Generic[T]):
    """Forgets what was used longest ago. Threads that ask for the same key share one computation."""

    def __init__(self, limit: int, size_of: Callable[[T], int]) -> None:
        self._limit = limit
        self._size_of = size_of
        self._values: OrderedDict[Hashable, T] = OrderedDict()
        self._computing: dict[Hashable, threading.Lock] = {}
        self._lock = threading.Lock()

    def get(self, key: Hashable, compute: Callable[[], T]) -> T:
        with self._lock:
            computing = self._computing.setdefault(key, threading.Lock())
        try:
            with computing:
                with self._lock:
                    if key in self._values:
                        self._values.move_to_end(key)
                        return self._values[key]
                value = compute()
                with self._lock:
                    self._values[key] = value
                    while len(self._values) > 1 and sum(map(self._size_of, self._values.values())) > self._limit:
                        self._values.popitem(last=False)
                return value
        finally:
            with self._lock:
                self._computing.pop(key, None)
