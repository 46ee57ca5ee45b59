"""This module keeps the pictures of versions. Each is stored once, however many versions have it."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import ClassVar

from workbench.files.pictures.album import Album, album_of
from workbench.files.pictures.stored import StoredPicture, cleaned, read_picture, suffix_of
from workbench.model.design import Design
from workbench.model.errors import InputError
from workbench.model.pictures import PictureError
from workbench.team.store import Records, Store, StoreError


@dataclass(frozen=True)
class KeptPicture:
    """A `KeptPicture` is a cleaned picture file, whose id is its digest."""

    TABLE: ClassVar[str] = "pictures"

    id: str
    content: bytes


@dataclass(frozen=True)
class PictureUse:
    """A `PictureUse` says which picture a version has under one path."""

    TABLE: ClassVar[str] = "picture_uses"

    id: str
    version: str
    path: str
    picture: str


def keep_pictures(records: Records, version: str, design: Design) -> None:
    """Store the pictures of a new version, but for those that cannot be read."""
    for path, file in album_of(design).held.items():
        if not file.digest:
            continue
        if not records.count(KeptPicture, "id = ?", file.digest):
            try:
                records.put(KeptPicture(file.digest, file.content()))
            except PictureError as error:
                raise InputError(f"The version was not kept, as {path} {error}") from None
        records.put(PictureUse(hashlib.sha256(f"{version} {path}".encode()).hexdigest(), version, path, file.digest))


def album_of_version(store: Store, version: str) -> Album:
    """Return a version's pictures, each of which is read only when it is needed."""
    with store.reading() as records:
        digests = digests_of(records, version)
    return Album(held={path: StoredPicture(partial(_content, store, each), each) for path, each in digests.items()})


def digests_of(records: Records, version: str) -> dict[str, str]:
    """Return the digest of each of a version's pictures, by its path."""
    return {use.path: use.picture for use in records.all(PictureUse, "version = ?", version)}


def picture_changes(records: Records, parent: str, before: Design, version: str, after: Design) -> list[str]:
    """Say in sentences how the pictures of a stored version differ from those of its parent."""
    old_files, new_files = digests_of(records, parent), digests_of(records, version)
    told = [f"No picture for {each.label}." for each in before.pictures if not after.picture(each.kind, each.id)]
    for new in after.pictures:
        old = before.picture(new.kind, new.id)
        if old is None or old_files.get(old.path) != new_files.get(new.path):
            told.append(f"A new picture for {new.label}.")
        elif old.crop != new.crop:
            told.append(f"Another crop of the picture for {new.label}.")
    return told


def drop_unused_pictures(records: Records) -> None:
    """Delete the pictures that no version has any longer."""
    records.delete(KeptPicture, f"id NOT IN (SELECT picture FROM {PictureUse.TABLE})")


def export_pictures(records: Records, export: Path) -> None:
    """Write each picture into an export, as a file that is named by its digest."""
    for digest, content in records.execute(f"SELECT id, content FROM {KeptPicture.TABLE}"):
        (export / KeptPicture.TABLE).mkdir(exist_ok=True)
        (export / KeptPicture.TABLE / f"{digest}{suffix_of(content)}").write_bytes(content)


def restore_pictures(records: Records, export: Path, uses: Iterable[PictureUse]) -> None:
    """Store the pictures of an export that these uses need, and the history lacks."""
    folder = export / KeptPicture.TABLE
    files = {path.stem: path for path in folder.glob("*.*")}
    for use in uses:
        if records.count(KeptPicture, "id = ?", use.picture):
            continue
        try:
            content = cleaned(read_picture(files[use.picture]))
        except (KeyError, PictureError):
            content = b""
        if not content or hashlib.sha256(content).hexdigest() != use.picture:
            raise InputError(
                f"{folder} lacks the picture {use.picture}, or it has been changed. "
                f"Put it back, or delete its lines from {PictureUse.TABLE}.jsonl."
            )
        records.put(KeptPicture(use.picture, content))


def _content(store: Store, digest: str) -> bytes:
    try:
        with store.reading() as records:
            found = records.one(KeptPicture, digest)
    except StoreError as error:
        raise PictureError(f"cannot be read. {error}") from None
    if found is None:
        raise PictureError("has been deleted from the history.")
    return found.content
