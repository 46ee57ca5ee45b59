"""This module keeps tables that are slow to build in memory, up to a limit on their total size."""

import threading
from collections.abc import Callable, Hashable
from typing import Any, TypeVar, cast

from cachetools import LRUCache, cached, keys

F = TypeVar("F", bound=Callable[..., Any])


def cached_tables(
    limit: int, size_of: Callable[[Any], int], key: Callable[..., Hashable] = keys.hashkey
) -> Callable[[F], F]:
    """Decorate a function to keep its latest results by `key`. Threads that ask for one key share one computation."""
    # A table over the limit counts as just filling the cache, or it would be built anew for every call.
    tables: LRUCache[Hashable, Any] = LRUCache(limit, lambda table: min(size_of(table), limit))
    return cast(Callable[[F], F], cached(tables, key, condition=threading.Condition()))
