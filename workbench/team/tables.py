"""This module keeps the tables at which people in different places play, and their seats."""

from dataclasses import dataclass
from typing import ClassVar

from workbench.model.errors import InputError
from workbench.team.store import Records, Store

#: `Seat.number` of the link for those who only watch.
ONLOOKERS = -1
MAX_OPEN_TABLES = 200


class UnknownLinkError(InputError):
    """This error says that a link opens no seat, because it is wrong or has been withdrawn."""


@dataclass(frozen=True)
class TurnStart:
    """A `TurnStart` notes when a turn began, and whose it was."""

    seat: int
    time: float
    by_bot: bool


@dataclass(frozen=True)
class Table:
    """A `Table` is one game between people, on the version of the design that it began with."""

    TABLE: ClassVar[str] = "tables"

    id: str
    version: str
    #: Who opened it.
    person: str
    time: float
    #: The whole game so far. It holds the seed and every secret, so no player is sent it.
    script: str
    #: Counts the changes of the script. A browser hands it back, to say which position it saw.
    move: int = 0
    #: Counts all changes, also of names and seats.
    news: int = 0
    turn_starts: tuple[TurnStart, ...] = ()
    #: The seats for which a bot has decided something.
    bot_seats: tuple[int, ...] = ()
    #: The seat that wants its last move back, and then those that have agreed.
    agreed: tuple[int, ...] = ()
    over: bool = False


@dataclass(frozen=True)
class Seat:
    """A `Seat` is one player's place at a table, or the onlookers'."""

    TABLE: ClassVar[str] = "seats"

    id: str
    table_id: str
    number: int
    #: The secret in its link.
    token: str
    #: Plays the seat while `by_bot` is true.
    bot: str = ""
    by_bot: bool = False
    name: str = ""
    rating: int | None = None
    remark: str = ""
    #: The table's move, the last step and the script, as they were before this person's last decision.
    last_move: int = -1
    last_step: int = 0
    script_before: str = ""


@dataclass(frozen=True)
class Seating:
    """A `Seating` is a table with its seats, as they were at one moment."""

    table: Table
    #: The players' seats in order, and then the onlookers'.
    seats: tuple[Seat, ...]

    @property
    def players(self) -> tuple[Seat, ...]:
        """These are the seats that play."""
        return self.seats[:-1]

    @property
    def people(self) -> set[int]:
        """These are the numbers of the seats that people play at present."""
        return {seat.number for seat in self.players if not seat.by_bot}


def seating_at(records: Records, table_id: str) -> Seating:
    """Return a table with its seats, or raise `UnknownLinkError` if it has been closed."""
    table = records.one(Table, table_id)
    if table is None:
        raise UnknownLinkError("This table has been closed.")
    return Seating(table, tuple(records.all(Seat, "table_id = ? ORDER BY number < 0, number", table_id)))


def seat_of(records: Records, token: str) -> tuple[Seating, Seat]:
    """Return the seat that a link opens, with its table, or raise `UnknownLinkError`."""
    for seat in records.all(Seat, "token = ?", token):
        return seating_at(records, seat.table_id), seat
    raise UnknownLinkError("This link opens no seat. It has been withdrawn, or a part of it is missing.")


def open_tables(store: Store) -> list[Seating]:
    """List the games that are not over, of every design, the newest first."""
    with store.reading() as records:
        found = records.execute("SELECT id FROM tables WHERE NOT over ORDER BY time DESC").fetchall()
        return [seating_at(records, id) for (id,) in found]
