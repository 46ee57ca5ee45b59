"""This module makes the secret that opens a team server, and keeps it in a file between starts."""

import os
import re
import secrets
from contextlib import suppress
from pathlib import Path

from workbench.model.errors import InputError

#: An address carries the key as `?key=…`.
PARAMETER = "key"
_KEY = re.compile(rb"[0-9a-f]{32}")
_OWNER_ONLY = 0o600


def random_key() -> str:
    """Return a new secret of digits and letters only, since a chat app may leave a last dash out of a link."""
    return secrets.token_hex(16)


def with_key(url: str, key: str | None) -> str:
    """Return the address with the key in it, or as it is if the server has no key."""
    return f"{url.rstrip('/')}/?{PARAMETER}={key}" if key else url


def kept_key(path: Path, renew: bool = False) -> str:
    """Return the key in this file. A new one is written if there is none yet, or if `renew` asks for it."""
    try:
        if renew or not path.exists():
            _write_privately(path, f"{random_key()}\n".encode())
        with suppress(OSError):  # A copy from a backup may be open to others. Some disks have no permissions.
            path.chmod(_OWNER_ONLY)
        with path.open("rb") as file:
            content = file.read(100).strip()
    except OSError as error:
        raise InputError(
            f"The team's key cannot be kept in {path}: {error.strerror or error}. "
            "Let this account read and write that file and its folder."
        ) from None
    if not _KEY.fullmatch(content):
        raise InputError(f"{path} should hold the team's key, but it is damaged. Add --new-key to replace it.")
    return content.decode()


def _write_privately(path: Path, content: bytes) -> None:
    """Write a file that is whole or absent, and never readable by others, not even for a moment."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{path.name}-{secrets.token_hex(8)}")
    try:
        with open(temporary, "xb", opener=lambda name, flags: os.open(name, flags, _OWNER_ONLY)) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)
