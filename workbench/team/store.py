"""This module opens the history's SQLite file, and turns its rows into dataclasses and back."""

import json
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from typing import Any, ClassVar, Protocol, TypeVar

from platformdirs import user_data_path
from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json

from workbench.model.errors import InputError
from workbench.team.schema import MIGRATIONS

MAX_STORE_BYTES = 4 * 2**30
_PAGE_BYTES = 4096
_LOCK_SECONDS = 30

sqlite3.register_converter("JSON", json.loads)


class Row(Protocol):
    """A `Row` is a dataclass with a field for each column of one table of the file."""

    TABLE: ClassVar[str]
    __dataclass_fields__: ClassVar[dict[str, Any]]

    @property
    def id(self) -> str:
        """This tells the row from all others of its table, in every history."""


AnyRow = TypeVar("AnyRow", bound=Row)


class StoreError(InputError):
    """This error says that the history could not be read or written. Nothing that was stored before has changed."""


def new_id() -> str:
    """Return an id that nobody can guess, of digits and letters only, so that it survives being sent in a chat."""
    return secrets.token_hex(16)


@cache
def adapter_of(kind: type[AnyRow]) -> TypeAdapter[AnyRow]:
    """Return what checks plain values against a kind of row."""
    return TypeAdapter(kind)


class Records:
    """`Records` reads and writes rows within one transaction. Users' text only ever goes into SQL as a parameter."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self.execute = connection.execute

    def all(self, kind: type[AnyRow], where: str = "1", *values: object) -> list[AnyRow]:
        """Return the rows that meet a condition, which may end in ORDER BY."""
        found = self.execute(f"SELECT * FROM {kind.TABLE} WHERE {where}", values)
        return [adapter_of(kind).validate_python(dict(row)) for row in found]

    def one(self, kind: type[AnyRow], id: str | None) -> AnyRow | None:
        """Return the row with this id, or None."""
        return next(iter(self.all(kind, "id = ?", id)), None)

    def count(self, kind: type[Row], where: str = "1", *values: object) -> int:
        """Count the rows that meet a condition."""
        return int(self.execute(f"SELECT count(*) FROM {kind.TABLE} WHERE {where}", values).fetchone()[0])

    def put(self, row: Row) -> None:
        """Add a row, or change the one that has its id."""
        cells = vars(row)
        values = [
            cell
            if isinstance(cell, str | int | float | bytes | None)
            else to_json(cell, inf_nan_mode="strings").decode()
            for cell in cells.values()
        ]
        self.execute(
            f"INSERT INTO {row.TABLE} ({', '.join(cells)}) VALUES ({', '.join('?' * len(cells))}) "
            f"ON CONFLICT (id) DO UPDATE SET {', '.join(f'{name} = excluded.{name}' for name in cells)}",
            values,
        )

    def delete(self, kind: type[Row], where: str, *values: object) -> None:
        """Delete the rows that meet a condition."""
        self.execute(f"DELETE FROM {kind.TABLE} WHERE {where}", values)


class Store:
    """A `Store` is one history file. Any number of threads and programs may use it at once.

    A `shared` one is a team server's, whose messages must not name the server's folders.
    """

    def __init__(self, path: Path, shared: bool = False, most_bytes: int = MAX_STORE_BYTES) -> None:
        self.path = path
        self.shared = shared
        self._most_pages = most_bytes // _PAGE_BYTES

    @contextmanager
    def reading(self) -> Iterator[Records]:
        """Read in the block, which sees no change that is made meanwhile."""
        with self._transaction("BEGIN", "read") as records:
            yield records

    @contextmanager
    def writing(self) -> Iterator[Records]:
        """Store all that the block writes, or nothing. Once it has ended, that survives a crash."""
        with self._transaction("BEGIN IMMEDIATE", "written, so this was not stored") as records:
            yield records

    @contextmanager
    def _transaction(self, begin: str, verb: str) -> Iterator[Records]:
        try:
            with closing(self._connect()) as connection:
                connection.execute(begin)
                yield Records(connection)
                connection.commit()
        except (OSError, sqlite3.Error, ValidationError, json.JSONDecodeError) as error:
            raise StoreError(f"{self._name} cannot be {verb}: {_cause_and_remedy(error)}") from error

    @property
    def _name(self) -> str:
        return "The team's history" if self.shared else f"The history in {self.path}"

    def _connect(self) -> sqlite3.Connection:
        if not self.path.exists():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self.path.touch(0o600)  # It holds the seats' links and the games' seeds.
        connection = sqlite3.connect(self.path, _LOCK_SECONDS, sqlite3.PARSE_DECLTYPES, isolation_level=None)
        try:
            connection.row_factory = sqlite3.Row
            connection.executescript(
                f"PRAGMA foreign_keys = ON; PRAGMA synchronous = EXTRA; PRAGMA max_page_count = {self._most_pages}"
            )
            if _layout(connection) != len(MIGRATIONS):
                self._migrate(connection)
        except BaseException:
            connection.close()
            raise
        return connection

    def _migrate(self, connection: sqlite3.Connection) -> None:
        connection.execute("BEGIN IMMEDIATE")  # Another program may be doing the same.
        if _layout(connection) > len(MIGRATIONS):
            raise StoreError(f"{self._name} was written by a newer workbench. Upgrade this one to open it.")
        for step in MIGRATIONS[_layout(connection) :]:
            for statement in step.split(";"):  # `executescript` would commit halfway.
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
        connection.commit()


def default_store(team: bool) -> Store:
    """Return this account's own history, or that of its team servers. They are apart, so that no visitor sees yours."""
    folder = user_data_path("tabletop-workbench", appauthor=False)
    return Store(folder / ("team.sqlite" if team else "history.sqlite"), shared=team)


def _layout(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _cause_and_remedy(error: Exception) -> str:
    if isinstance(error, OSError):
        return f"{error.strerror}. Make room on the disk, and let the workbench write to its data folder."
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
        return "the disk or the history is full. Make room, and try again. All that was stored before is safe."
    if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        return "another program is holding it. Close that, and try again."
    if code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN):
        return "the workbench may not write to it. Let it write to its data folder."
    return 'its file is damaged. Move it aside, and bring back an export with "workbench history restore".'
