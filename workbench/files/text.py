"""This module turns a text file, however it was saved, into clean text. Every reader of text starts here.

A Unicode file shows what it is, but any other is ambiguous. So the command line, the Python functions and the app each
read inside `reading_as`, which takes the designer's choice of encoding, and tells them of any guess.
"""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from workbench.model.errors import InputError, did_you_mean
from workbench.model.keyed_errors import shown
from workbench.model.text import clean_text

MAX_TEXT_BYTES = 1_000_000
#: The encodings that a file is guessed to be in, and that the app offers.
ENCODINGS = ("Windows-1251", "Windows-1252", "UTF-8", "UTF-16-LE", "UTF-16-BE", "UTF-32-LE", "UTF-32-BE")
#: Text in one of these shows it beyond doubt. The last three have a byte order mark.
_UNMISTAKABLE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-32")

_chosen: ContextVar[str | None] = ContextVar("chosen encoding", default=None)
_tell: ContextVar[Callable[[str], object]] = ContextVar("who hears of a guess", default=lambda note: None)


@contextmanager
def reading_as(encoding: str | None, tell: Callable[[str], object] = lambda note: None) -> Iterator[None]:
    """Within the block, read in `encoding` each file that is not plainly Unicode.

    With None, the encoding of such a file is guessed, and `tell` is called with a sentence that names it.
    """
    try:
        "".encode("utf-8" if encoding is None else encoding)
    except (LookupError, ValueError):
        raise InputError(f"There is no encoding called {shown(encoding)}. Name one such as windows-1251.") from None
    chosen, told = _chosen.set(encoding), _tell.set(tell)
    try:
        yield
    finally:
        _chosen.reset(chosen)
        _tell.reset(told)


def chosen_encoding() -> str | None:
    """Return the encoding that `reading_as` was given. Another thread does not see it, and must be handed it."""
    return _chosen.get()


def read_text(path: Path) -> str:
    """Return the clean text of the file at `path`."""
    return decode_text(read_bytes(path, MAX_TEXT_BYTES), str(path))


def read_bytes(path: Path, limit: int) -> bytes:
    """Return a file's content, up to one byte past the limit, or say why it cannot be read."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except FileNotFoundError:
        raise InputError(f"{path}: there is no such file.{_nearest_file(path)}") from None
    except OSError as error:
        # Windows reports a folder as a refused permission.
        is_folder = path.name and os.path.isdir(path)  # noqa: PTH112 (never raises)
        cause = "it is a folder. Name a file in it" if is_folder else error.strerror
        raise InputError(f"{path} cannot be read: {cause}.") from None
    except ValueError:
        raise InputError(f"{str(path)!r} cannot be the name of a file.") from None


def decode_text(content: bytes | str, source: str) -> str:
    """Return the text with no byte order mark, with accents composed and every line ended by a line feed."""
    require_text_size(content, source)
    return clean_text(content if isinstance(content, str) else _decoded(content, source), source)


def require_text_size(content: bytes | str, source: str) -> None:
    """Refuse a text that is over the limit for a design, a script, notes or a map."""
    if len(content) > MAX_TEXT_BYTES:
        raise InputError(f"{source} is too large: a text file may have up to {MAX_TEXT_BYTES // 10**6} MB.")


def _decoded(content: bytes, source: str) -> str:
    import chardet  # `workbench --help` need not wait for it.

    found = chardet.detect(content, include_encodings=ENCODINGS + _UNMISTAKABLE, max_bytes=MAX_TEXT_BYTES)
    guess = found["encoding"] or "utf-8"
    # One command may read a Unicode design and an old script, so a choice does not overrule a sure finding.
    is_sure = str(found["encoding"]).lower() in _UNMISTAKABLE and found["confidence"] > 0.5
    encoding = guess if is_sure else _chosen.get() or guess
    try:
        text = content.decode(encoding)
    except UnicodeError:
        raise InputError(
            f"{source} is not plain text in {encoding}, or is damaged. "
            "Choose its encoding, or save it from a text editor, as UTF-8."
        ) from None
    if guess.startswith("Windows") and not _chosen.get() and not text.isascii():
        _tell.get()(f"{source} is not Unicode, and was read as {encoding}.")
    return text


def _nearest_file(path: Path) -> str:
    try:
        return did_you_mean(path.name, (each.name for each in path.parent.iterdir() if each.is_file()))
    except OSError:
        return ""
