"""This module lets commands print to any console, pipe or file, even one that lacks a letter or has no room."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from workbench.model.errors import InputError

#: The exit statuses of a command that did not finish.
BAD_INPUT, INTERRUPTED = 2, 130

_ON_WINDOWS = sys.platform == "win32"


@contextmanager
def forgiving_console() -> Iterator[None]:
    """Print in UTF-8, which lacks no letter, and stop cleanly at a closed pipe or a full disk."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")  # A file's name may not be Unicode.
    try:
        try:
            yield
        finally:
            print(end="", flush=True)  # Or a full disk would show only while Python exits.
    except OSError as error:
        if not _is_closed_pipe(error) and error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python would try to write the rest.
        if _is_closed_pipe(error):  # The reader, such as `head`, has had enough.
            raise SystemExit(1) from None
        raise InputError(f"The output cannot be written: {error.strerror}. Make room on the disk.") from None


def _is_closed_pipe(error: OSError) -> bool:
    """Recognise a closed pipe. Windows gives the error of a bad file name, but without a file's name."""
    return error.errno == errno.EPIPE or (_ON_WINDOWS and error.errno == errno.EINVAL and error.filename is None)
