"""Prints to any console, pipe or file: one that lacks a letter, or one that has no room."""

import codecs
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
_PLAINLY = "workbench-plainly"
# On Windows a pipe or a file has the system's code page, which lacks most of these.
_PLAIN_SIGNS = {
    **dict.fromkeys("−–—·", "-"),
    **dict.fromkeys("“”„«»", '"'),
    **dict.fromkeys("‘’", "'"),
    **{"…": "...", "→": "->", "±": "+/-", "×": "x", "≥": ">=", "≤": "<=", "≈": "~", "\u00a0": " "},
}


@contextmanager
def forgiving_console() -> Iterator[None]:
    codecs.register_error(_PLAINLY, _spell_plainly)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=_PLAINLY)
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
    """Windows calls it an invalid argument. So it does a bad file name, but that error names the file."""
    return error.errno == errno.EPIPE or (_ON_WINDOWS and error.errno == errno.EINVAL and error.filename is None)


def _spell_plainly(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end]
    return "".join(_PLAIN_SIGNS.get(each) or ascii(each)[1:-1] for each in lacking), error.end
