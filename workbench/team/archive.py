"""This module exports a whole history as a folder of plain files, and restores one.

Each kind of row is a file with a line of JSON for each. Designs, scripts and pictures are files of their own.
"""

import json
import re
import shutil
from collections.abc import Iterator
from pathlib import Path

from pydantic import ValidationError

from workbench.files.text import MAX_TEXT_BYTES, read_bytes
from workbench.files.writing import unwritable
from workbench.model.errors import InputError
from workbench.team.comments import Comment, PinnedScript
from workbench.team.people import Person
from workbench.team.pictures import PictureUse, export_pictures, restore_pictures
from workbench.team.playtests import LoggedPlaytest
from workbench.team.store import Records, Row, Store, adapter_of, new_id
from workbench.team.tables import Seat, Table
from workbench.team.versions import Content, Notice, SeenSnapshot, Version

ARCHIVE_FORMAT = 1
MAX_LIST_BYTES = 500_000_000

#: A row comes after those that it refers to.
_KINDS: tuple[type[Row], ...] = (
    *(Person, Version, Content, PictureUse, SeenSnapshot, Notice),
    *(Comment, PinnedScript, LoggedPlaytest, Table, Seat),
)
#: The fields that are files of their own, with their endings.
_FILES = {"content": ".toml", "script": ".txt", "script_before": ".txt"}
_INDEX = "history.json"
_ID = re.compile(r"[0-9a-z]{1,64}")


def export_history(store: Store, folder: Path) -> dict[str, int]:
    """Write a new folder with all that the history holds, and return the number of rows of each kind."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder} already exists, and an export never replaces anything. Name a new folder.")
    partial = folder.absolute().with_name(f".workbench-{new_id()}")
    try:
        partial.mkdir(0o700)  # It holds the seats' links.
        with store.reading() as records:
            rows = {kind.TABLE: records.all(kind, "1 ORDER BY rowid") for kind in _KINDS}
            export_pictures(records, partial)
        for name, found in rows.items():
            _write_rows(partial, name, found)
        (partial / _INDEX).write_text(json.dumps({"format": ARCHIVE_FORMAT}), encoding="utf-8")
        if folder.exists():
            folder.rmdir()
        partial.rename(folder)
    except OSError as error:
        raise unwritable(folder, error) from error
    finally:
        shutil.rmtree(partial, ignore_errors=True)
    return {name: len(found) for name, found in rows.items()}


def restore_history(store: Store, folder: Path) -> dict[str, int]:
    """Add what an export has and the history lacks, all or nothing. Return the number of rows added of each kind."""
    if not (folder / _INDEX).is_file():
        raise InputError(f'{folder} has no {_INDEX}. Name a folder that "workbench history export" wrote.')
    if re.sub(rb"\s", b"", read_bytes(folder / _INDEX, 1000)) != b'{"format":%d}' % ARCHIVE_FORMAT:
        raise InputError(f"{folder / _INDEX} is damaged, or from a newer workbench. Upgrade, or export it again.")
    rows = {kind: list(_read_rows(folder, kind)) for kind in _KINDS}
    _require_whole(folder, rows)
    with store.writing() as records:
        restore_pictures(records, folder, (row for row in rows[PictureUse] if isinstance(row, PictureUse)))
        return {kind.TABLE: _add_missing(records, kind, found) for kind, found in rows.items()}


def _write_rows(folder: Path, name: str, rows: list[Row]) -> None:
    with (folder / f"{name}.jsonl").open("w", encoding="utf-8", newline="\n") as lines:
        for row in rows:
            cells = json.loads(adapter_of(type(row)).dump_json(row, exclude=set(_FILES)))
            for field in (field for field in _FILES if getattr(row, field, None)):
                (folder / name).mkdir(exist_ok=True)
                content, cells[field] = getattr(row, field), f"{name}/{row.id}{_FILES[field]}"
                (folder / cells[field]).write_bytes(content.encode() if isinstance(content, str) else content)
            lines.write(json.dumps(cells, ensure_ascii=False) + "\n")


def _read_rows(folder: Path, kind: type[Row]) -> Iterator[Row]:
    path = folder / f"{kind.TABLE}.jsonl"
    for number, line in enumerate(read_bytes(path, MAX_LIST_BYTES).splitlines(), 1):
        if not line.strip():
            continue
        try:
            cells = json.loads(line)
            if not _ID.fullmatch(cells["id"]):
                raise ValueError("An id becomes the name of a file.")
            for field in _FILES.keys() & kind.__dataclass_fields__:
                # The name is worked out again, so that no line can lead out of the folder.
                file = folder / kind.TABLE / f"{cells['id']}{_FILES[field]}"
                content = read_bytes(file, MAX_TEXT_BYTES) if cells.get(field) else b""
                cells[field] = content if field == "content" else content.decode("utf-8-sig").replace("\r\n", "\n")
            yield adapter_of(kind).validate_python(cells)
        except InputError:
            raise
        except (ValueError, ValidationError, KeyError, TypeError, RecursionError):
            raise InputError(
                f"{path}, line {number}: this is not a line of an export. Mend it, or delete it."
            ) from None


def _require_whole(folder: Path, rows: dict[type[Row], list[Row]]) -> None:
    ids = {kind: {row.id for row in found} for kind, found in rows.items()}
    needs: list[tuple[type[Row], str, type[Row]]] = [
        (Version, "id", Content),
        (Content, "id", Version),
        (PictureUse, "version", Version),
        (Comment, "thread", Comment),
        (PinnedScript, "id", Comment),
        (LoggedPlaytest, "version", Version),
        (Table, "version", Version),
        (Seat, "table_id", Table),
    ]
    for kind, field, other in needs:
        for row in (row for row in rows[kind] if getattr(row, field) not in ids[other]):
            raise InputError(
                f"{folder / kind.TABLE}.jsonl: the line with the id {row.id} needs a line that {other.TABLE}.jsonl "
                "lacks. Put that line back, or delete this one."
            )


def _add_missing(records: Records, kind: type[Row], rows: list[Row]) -> int:
    before = records.count(kind)
    for row in rows:
        if not records.count(kind, "id = ?", row.id):
            records.put(row)
    return records.count(kind) - before
