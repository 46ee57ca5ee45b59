"""Gives the memory that the app has freed back to the system.

Each redraw runs on a new thread, and the GNU C library keeps what threads have freed in a pool for each. Those pools
keep growing after the memory in use has stopped.
"""

import ctypes
import sys
import time

_SECONDS_BETWEEN = 20.0
_trim = getattr(ctypes.CDLL(None), "malloc_trim", None) if sys.platform == "linux" else None
_next_time = 0.0


def release_freed_memory() -> None:
    """Does nothing with other C libraries, or if it was done a moment ago."""
    global _next_time
    if _trim and time.monotonic() >= _next_time:
        _next_time = time.monotonic() + _SECONDS_BETWEEN
        _trim(0)
