"""Writes a file whole or not at all."""

import errno
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from workbench.errors import InputError


def write_atomically(path: Path, data: bytes) -> None:
    with replacing(path) as file:
        file.write(data)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """An older file is replaced only once the new one is whole. It keeps its permissions, and a link stays a link."""
    if "\0" in str(path):
        raise InputError(f"{str(path)!r} cannot be the name of a file.")
    try:
        if path.is_dir():
            raise InputError(f"{path} is a folder. Name a file in it.")
        # A pipe or a device cannot be replaced.
        special = path.exists() and not path.is_file()
        with path.open("wb") if special else _temporary_for(Path(os.path.realpath(path))) as file:
            yield file
    except OSError as error:
        raise unwritable(path, error) from error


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
