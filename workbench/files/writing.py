"""This module writes a file whole or not at all."""

import errno
import os
import re
import secrets
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from workbench.model.errors import InputError

_FORMATS = {suffix: suffix for suffix in (".csv", ".html", ".pdf", ".toml", ".xls", ".xlsx")} | {".htm": ".html"}
_EXAMPLES = {".csv": "games", ".html": "report"}
_ON_WINDOWS = sys.platform == "win32"
FORBIDDEN_SIGNS = '\\/:*?"<>|'
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\..*)?", re.IGNORECASE)
#: Between tries to replace a file that Windows holds shut while a virus scanner or a cloud drive reads it.
_PAUSE_SECONDS = (0.02, 0.05, 0.1, 0.3, 0.5)
_TEMPORARY = ".workbench-{}.tmp"
_ABANDONED_SECONDS = 86_400


def is_portable(name: str) -> bool:
    """Tell whether every system takes this as the name of a file. Windows is the strictest."""
    return name.isprintable() and not (set(name) & set(FORBIDDEN_SIGNS) or _DEVICE.fullmatch(name))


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
            # Not with `tempfile`, which on Windows tries name after name for hours in a folder that is denied.
            probe = _temporary_beside(Path(os.path.realpath(path)))
            probe.touch(exist_ok=False)
            probe.unlink()
    except OSError as error:
        raise unwritable(path, error) from error


def write_atomically(path: Path, data: bytes) -> None:
    """Write the bytes to a file, so that a failure half-way leaves any older file as it was."""
    with replacing(path) as file:
        file.write(data)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Open a file to write, which replaces an older one only once it is whole.

    The older file's permissions are kept, and a link stays a link.
    """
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
    # Windows would take nul.toml for a device that swallows it, and a:b.toml for a hidden part of the file "a".
    if _ON_WINDOWS and not is_portable(" ".join(path.name.split())):
        raise InputError(
            f"Windows does not allow a file to be called {path.name}. "
            f"Choose a name that is not a device's, such as con or nul, and has none of {' '.join(FORBIDDEN_SIGNS)}"
        )


def unwritable(path: Path, error: OSError) -> InputError:
    """Turn the system's error about writing a file into a message with a remedy."""
    if error.errno == errno.ENOENT:
        return InputError(f"{path} cannot be written: there is no folder {path.parent}. Create it first.")
    is_full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
    remedy = "Make room on the disk" if is_full else "Close it if it is open"
    return InputError(f"{path} cannot be written: {error.strerror or error}. {remedy}, or choose another place.")


@contextmanager
def _temporary_for(path: Path) -> Iterator[BinaryIO]:
    exists = path.exists()
    if exists and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "it is read-only")
    _remove_abandoned(path.parent)
    temporary = _temporary_beside(path)
    try:
        with temporary.open("xb") as file:
            if exists:
                with suppress(OSError):  # Memory sticks and shared drives may have no permissions to copy.
                    shutil.copymode(path, temporary)
            yield file
            file.flush()
            os.fsync(file.fileno())
        _replace(temporary, path)
    finally:
        with suppress(OSError):
            temporary.unlink()


def _temporary_beside(path: Path) -> Path:
    return path.with_name(_TEMPORARY.format(secrets.token_hex(8)))


def _replace(temporary: Path, path: Path) -> None:
    for pause in _PAUSE_SECONDS if _ON_WINDOWS else ():
        with suppress(PermissionError):
            temporary.replace(path)
            return
        time.sleep(pause)
    temporary.replace(path)


def _remove_abandoned(folder: Path) -> None:
    """Delete the temporary files of saves that were killed half-way."""
    with suppress(OSError):
        for path in folder.glob(_TEMPORARY.format("[0-9a-f]" * 16)):
            if time.time() - path.stat().st_mtime > _ABANDONED_SECONDS:
                path.unlink()
