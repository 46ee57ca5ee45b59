"""This module keeps the log of a design's playtests."""

import hashlib
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import ClassVar

from workbench.model.design import Design
from workbench.model.errors import InputError
from workbench.model.playtests import MAX_PLAYTESTS, Playtest
from workbench.team.people import Person, require_name
from workbench.team.store import Store
from workbench.team.tables import Seat, Table
from workbench.team.versions import Version

_OF_DESIGN = "version IN (SELECT id FROM versions WHERE game = ? AND design = ?)"


@dataclass(frozen=True)
class LoggedPlaytest:
    """A `LoggedPlaytest` is a playtest of one version. One that was played at a table has that table's id."""

    TABLE: ClassVar[str] = "playtests"

    id: str
    version: str
    person: str
    time: float
    #: Without the script, which an export keeps in a file of its own.
    facts: Playtest
    script: str = ""


def playtests_of(store: Store, design: Design) -> list[LoggedPlaytest]:
    """List the playtests of all versions of a design, the newest first, with what a table's players said of it."""
    history = design.game_name, design.name
    with store.reading() as records:
        logged = records.all(LoggedPlaytest, f"{_OF_DESIGN} ORDER BY time DESC, rowid DESC", *history)
        seats = records.all(
            Seat, f"table_id IN (SELECT id FROM playtests WHERE {_OF_DESIGN}) ORDER BY number", *history
        )
    by_table: dict[str, list[Seat]] = {}
    for seat in seats:
        by_table.setdefault(seat.table_id, []).append(seat)
    return [replace(each, facts=_whole(each, by_table.get(each.id, []))) for each in logged]


def log_playtests(store: Store, person: Person, version: Version, games: Sequence[Playtest], batch: str = "") -> int:
    """Log games on paper, and return how many are new.

    A game that was logged before in the same `batch` is passed over, so a sheet that has grown can be read again.
    """
    require_name(store, person)
    history, alike, now = (version.game, version.design), Counter[Playtest](), time.time()
    with store.writing() as records:
        before = records.count(LoggedPlaytest, _OF_DESIGN, *history)
        for game in games:
            alike[game] += 1
            told = (game.date, game.players, game.winner, game.rounds, game.minutes, game.fun, game.remark)
            id = hashlib.sha256(ascii((history, batch, told, alike[game])).encode()).hexdigest()[:32]
            if not records.one(LoggedPlaytest, id):
                records.put(LoggedPlaytest(id, version.id, person.id, now, game))
        if (after := records.count(LoggedPlaytest, _OF_DESIGN, *history)) > MAX_PLAYTESTS:
            raise InputError(f"A design has at most {MAX_PLAYTESTS:,} playtests. Delete some first.")
    return after - before


def delete_playtest(store: Store, person: Person, id: str) -> None:
    """Delete a playtest that this person logged, or whose table they opened, and that table with it."""
    with store.writing() as records:
        found = records.one(LoggedPlaytest, id)
        if found and store.shared and found.person != person.id:
            raise InputError("Only the person who logged a playtest, or who opened its table, can delete it.")
        records.delete(LoggedPlaytest, "id = ?", id)
        records.delete(Table, "id = ? AND over", id)


def _whole(logged: LoggedPlaytest, seats: Sequence[Seat]) -> Playtest:
    if not seats:
        return logged.facts
    ratings = [seat.rating for seat in seats if seat.rating]
    remarks = [
        f"{seat.name or f'Player {seat.number + 1}'}{f' ({seat.rating})' if seat.rating else ''}: {seat.remark or '–'}"
        for seat in seats
        if seat.remark or seat.rating
    ]
    fun = fmean(ratings) if ratings else None
    return replace(logged.facts, script=logged.script, fun=fun, remark="\n".join(remarks))
