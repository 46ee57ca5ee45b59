"""Writes a file whole or not at all."""

import errno
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import BinaryIO

from workbench.errors import InputError

_FORMATS = {suffix: suffix for suffix in (".csv", ".html", ".pdf", ".toml", ".xls", ".xlsx")} | {".htm": ".html"}
_EXAMPLES = {".csv": "games", ".html": "report"}


def require_writable(path: Path, suffix: str) -> None:
    """Refuse a file that could not be saved, before any time is spent on its contents. It is left as it was.

    `suffix` says what it will hold, such as ".pdf". A name that promises another of our formats is refused.
    """
    _require_file_name(path)
    named = path.suffix.lower()
    if named in _FORMATS and _FORMATS[named] != _FORMATS.get(suffix):
        raise InputError(
            f"{path} would hold {suffix[1:].upper()}, which its name denies. Give it a name that ends in {suffix}."
        )
    try:
        if path.is_dir():
            raise InputError(
                f"{path} is a folder. Name a file, such as {path / _EXAMPLES.get(suffix, 'game')}{suffix}."
            )
        if not path.parent.is_dir():
            raise InputError(f"{path} cannot be written: there is no folder {path.parent}. Create it first.")
        if path.is_file():
            path.open("a").close()
        if path.is_file() or not path.exists():
            TemporaryFile(dir=Path(os.path.realpath(path)).parent).close()
    except OSError as error:
        raise unwritable(path, error) from error


def write_atomically(path: Path, data: bytes) -> None:
    with replacing(path) as file:
        file.write(data)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """An older file is replaced only once the new one is whole. It keeps its permissions, and a link stays a link."""
    _require_file_name(path)
    try:
        if path.is_dir():
            raise InputError(f"{path} is a folder. Name a file in it.")
        # A pipe or a device cannot be replaced.
        special = path.exists() and not path.is_file()
        with path.open("wb") if special else _temporary_for(Path(os.path.realpath(path))) as file:
            yield file
    except OSError as error:
        raise unwritable(path, error) from error


def _require_file_name(path: Path) -> None:
    if "\0" in str(path):
        raise InputError(f"{str(path)!r} cannot be the name of a file.")


def unwritable(path: Path, error: OSError) -> InputError:
    if error.errno == errno.ENOENT:
        return InputError(f"{path} cannot be written: there is no folder {path.parent}. Create it first.")
    remedy = "Make room on the disk" if error.errno in (errno.ENOSPC, errno.EDQUOT) else "Close it if it is open"
    return InputError(f"{path} cannot be written: {error.strerror or error}. {remedy}, or choose another place.")


@contextmanager
def _temporary_for(path: Path) -> Iterator[BinaryIO]:
    exists = path.exists()
    if exists and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "it is read-only")
    temporary = path.with_name(f".workbench-{secrets.token_hex(8)}.tmp")
    try:
        with temporary.open("xb") as file:
            if exists:
                with suppress(OSError):  # Memory sticks and shared drives may have no permissions to copy.
                    shutil.copymode(path, temporary)
            yield file
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)
    finally:
        with suppress(OSError):
            temporary.unlink()
