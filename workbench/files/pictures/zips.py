"""This module reads and writes the zip in which a design travels with its pictures. Nothing is unpacked to disk."""

import io
import os
import re
import stat
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path, PurePath, PurePosixPath
from typing import BinaryIO

from workbench.files.pictures import limits
from workbench.files.pictures.album import Album, leaves_its_folder, loosely, tidy_path
from workbench.files.pictures.stored import TOO_LARGE, StoredPicture
from workbench.files.text import MAX_TEXT_BYTES, read_bytes
from workbench.model.errors import InputError
from workbench.model.keyed_errors import shown
from workbench.model.pictures import Picture, PictureError, PictureFile
from workbench.model.wording import listed

_DIRECTORY_ENTRY = b"PK\x01\x02"
#: More than a file's name and headings take in a zip.
_ENTRY_BYTES = 2_000
_ENCRYPTED, _UTF_8 = 0x1, 0x800
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError, OverflowError)
_AGAIN = "Zip the design file and its pictures again, with nothing else."
_MOST = f"a design's zip may have up to {limits.MAX_ZIP_BYTES // 10**6} MB"


def is_zip(name: str | PurePath) -> bool:
    """Tell whether a file's name says that it is a zip."""
    return PurePath(name).suffix.lower() == ".zip"


def read_zip(path: Path) -> bytes:
    """Return a zip's bytes. Asking for as many as the limit would set that much memory aside for the smallest."""
    size = os.path.getsize(path) if os.path.isfile(path) else 0  # noqa: PTH113, PTH202 (never raises)
    _require_size(size, str(path))
    return read_bytes(path, size)


def open_zip(content: bytes, source: str) -> tuple[bytes, Album]:
    """Return the design file in a zip, and the pictures beside it, which are unpacked only when they are needed."""
    _require_size(len(content), source)
    if content.count(_DIRECTORY_ENTRY) > limits.MAX_ZIP_FILES:
        raise InputError(f"{source} holds more than {limits.MAX_ZIP_FILES:,} files. {_AGAIN}")
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            members = _members(archive, len(content), source)
            design = _design_among(members, source)
            text = _unpacked(archive, members[design], MAX_TEXT_BYTES)
    except InputError:
        raise
    except _ZIP_ERRORS:
        raise InputError(f"{source} is damaged, or is not a zip. Download it or zip it again.") from None
    top = design.removesuffix(PurePosixPath(design).name)
    inside = {name.removeprefix(top): member for name, member in members.items() if name.startswith(top)}
    return text, Album(held={name: _picture(content, member) for name, member in inside.items()})


def lists_a_design(path: PurePath) -> bool:
    """Tell whether a zip on disk has a design file among its names."""
    with suppress(*_ZIP_ERRORS), zipfile.ZipFile(str(path)) as archive:
        return any(name.lower().endswith(".toml") for name in archive.namelist())
    return False


def write_zip(file: BinaryIO, name: str, text: bytes, pictures: Iterable[Picture]) -> None:
    """Write a design file under this name, with those of its pictures that can be read, one at a time."""
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(_entry(name), text, zipfile.ZIP_DEFLATED)
        for path, content in _contents(text, pictures):
            archive.writestr(_entry(path), content)


def require_room_in_zip(text: bytes, pictures: Iterable[Picture]) -> None:
    """Refuse a design whose zip would be too large to open again."""
    for _ in _contents(text, pictures):
        pass


def _contents(text: bytes, pictures: Iterable[Picture]) -> Iterator[tuple[str, bytes]]:
    size = len(text)
    for path, file in {each.path: each.file for each in pictures}.items():
        try:
            content = file.content()
        except PictureError:
            continue
        size += len(content) + _ENTRY_BYTES
        if size > limits.MAX_ZIP_BYTES:
            raise InputError(f"The pictures are too large to travel: {_MOST}. Save some of them smaller.")
        yield path, content


def _require_size(size: int, source: str) -> None:
    if size > limits.MAX_ZIP_BYTES:
        raise InputError(f"{source} is too large: {_MOST}. Save its pictures smaller.")


def _entry(name: str) -> zipfile.ZipInfo:
    """Describe a plain file with no date, so that the same design always gives the same zip."""
    entry = zipfile.ZipInfo(name)
    entry.external_attr = (stat.S_IFREG | 0o644) << 16
    return entry


def _members(archive: zipfile.ZipFile, packed: int, source: str) -> dict[str, zipfile.ZipInfo]:
    """Return a zip's plain files by their paths, without those that a system adds by itself."""
    unpacked = sum(member.file_size for member in archive.infolist())
    if unpacked > min(limits.MAX_ZIP_BYTES, max(limits.HARMLESS_BYTES, limits.MAX_ZIP_GROWTH * packed)):
        raise InputError(f"{source} unpacks to {unpacked // 10**6:,} MB, which is too large. {_AGAIN}")
    members = {}
    for member in (each for each in archive.infolist() if each.filename and each.filename[-1] not in "/\\"):
        if leaves_its_folder(name := tidy_path(_name_of(member))):
            raise InputError(f"{source} holds {shown(name)}, which leads out of its folder. {_AGAIN}")
        if member.flag_bits & _ENCRYPTED:
            raise InputError(f"{source} has a password. Zip it again without one.")
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise InputError(f"{source} is compressed in an unusual way. Zip it again with the standard settings.")
        is_added = "__MACOSX" in name.split("/") or PurePosixPath(name).name.startswith("._")
        if not is_added and not stat.S_ISLNK(member.external_attr >> 16):
            members[name] = member
    return members


def _name_of(member: zipfile.ZipInfo) -> str:
    """Read a name that is not marked as UTF-8: macOS means that all the same, and Windows its DOS code page."""
    if member.flag_bits & _UTF_8:
        return member.filename
    written = member.orig_filename.encode("cp437")
    with suppress(UnicodeError):
        return written.decode()
    # A Russian name is a run of such bytes, and a Western one has them singly.
    is_russian = re.search(rb"[\x80-\xff]{2}", written)
    return written.decode("cp866" if is_russian else "cp850")


def _design_among(members: Iterable[str], source: str) -> str:
    """Choose the design file nearest the top. Of several there, the one that is named as the zip is."""
    designs = sorted(name for name in members if name.lower().endswith(".toml"))
    if not designs:
        raise InputError(f"{source} holds no design file, whose name would end in .toml. {_AGAIN}")
    depth = min(name.count("/") for name in designs)
    designs = [name for name in designs if name.count("/") == depth]
    named = [name for name in designs if loosely(PurePosixPath(name).stem) == loosely(PurePath(source).stem)]
    if len(named or designs) > 1:
        raise InputError(f"{source} holds several designs: {listed(map(shown, designs), 4)}. Zip each by itself.")
    return (named or designs)[0]


def _picture(content: bytes, member: zipfile.ZipInfo) -> PictureFile:
    if member.file_size > limits.MAX_PICTURE_BYTES:
        return PictureFile(TOO_LARGE)
    return StoredPicture(partial(_read_picture, content, member))


def _read_picture(content: bytes, member: zipfile.ZipInfo) -> bytes:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            return _unpacked(archive, member, limits.MAX_PICTURE_BYTES)
    except _ZIP_ERRORS:
        raise PictureError("is damaged in the zip. Download it or zip it again.") from None


def _unpacked(archive: zipfile.ZipFile, member: zipfile.ZipInfo, most: int) -> bytes:
    """Unpack up to one byte past the limit, whatever size the zip claims."""
    with archive.open(member) as file:
        return file.read(min(most, member.file_size) + 1)
