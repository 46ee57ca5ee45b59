"""This module runs the games at shared tables. The server holds each game and rolls its dice.

The history's file is the only truth: a change counts once it is stored, and what is in memory can be worked out again.
"""

import datetime
import secrets
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import pairwise

from cachetools import LRUCache

from workbench.analysis.runs.runner import Runner
from workbench.model.errors import InputError
from workbench.model.playtests import BEST_FUN, BREAK_SECONDS, MAX_REMARK_LENGTH, Playtest, TimedTurn
from workbench.model.run_settings import MAX_GAMES, MAX_SEED, checked_whole
from workbench.play.position import Choice
from workbench.play.replay import Replay
from workbench.play.script_writing import is_forced, let_bots_play, new_script, play
from workbench.team.people import Person, admit_write, checked_name, checked_text, require_name
from workbench.team.playtests import LoggedPlaytest
from workbench.team.store import Records, Store, new_id
from workbench.team.tables import MAX_OPEN_TABLES, ONLOOKERS, Seat, Seating, Table, TurnStart, seat_of, seating_at
from workbench.team.versions import Version, design_of

_GAMES_IN_MEMORY = 24
#: Bots' decisions are stored in runs of this many, so that people see a long wait go by.
_BOT_DECISIONS_AT_ONCE = 12


class StaleError(InputError):
    """This error says that a request was for a position that has gone, or from a seat that may not make it."""

    def __init__(self) -> None:
        super().__init__("The game has moved on, so that changed nothing.")


@dataclass(frozen=True)
class Sitting:
    """A `Sitting` is what one link opens: a seat, its table, and the game so far."""

    seating: Seating
    seat: Seat
    replay: Replay

    def choices(self) -> list[Choice]:
        """List what this seat's person may do now."""
        position = self.replay.position()
        mine = position.actor == self.seat.number and self.seat.number in self.seating.people
        return position.choices() if mine and not self.replay.error else []


class Dealer:
    """A `Dealer` carries out what people ask for at the tables of one store, and plays for the bots."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self._replays: LRUCache[str, Replay] = LRUCache(_GAMES_IN_MEMORY)
        self._watchers: dict[str, set[Callable[[], object]]] = {}
        self._lock = threading.Lock()

    def open_table(self, person: Person, id: str, version: Version, bots: Sequence[str], people: set[int]) -> None:
        """Begin a game of a version, with a bot's name for every seat. The same `id` twice opens one table."""
        design = design_of(self.store, version.id)
        design.require_playable()
        if not people:
            raise InputError("Give at least one seat to a person.")
        require_name(self.store, person)
        script = new_script(design, secrets.randbelow(MAX_SEED + 1), secrets.randbelow(MAX_GAMES))
        seats = [Seat(new_id(), id, seat, new_id(), bot, seat not in people) for seat, bot in enumerate(bots)]
        seating = Seating(
            Table(id, version.id, person.id, time.time(), ""), (*seats, Seat(new_id(), id, ONLOOKERS, new_id()))
        )
        table = _moved_on(seating, Replay(design, script))
        with self.store.writing() as records:
            if records.one(Table, id):
                return
            if records.count(Table, "NOT over") >= MAX_OPEN_TABLES:
                raise InputError(f"At most {MAX_OPEN_TABLES} games can be under way. Close a table first.")
            records.put(table)
            for seat in seating.seats:
                records.put(seat)

    def sitting(self, token: str) -> Sitting:
        """Return what a link opens, or raise `UnknownLinkError`."""
        with self.store.reading() as records:
            seating, seat = seat_of(records, token)
        return Sitting(seating, seat, self.replay_of(seating.table))

    def replay_of(self, table: Table, script: str | None = None) -> Replay:
        """Run a table's script, or one that goes on from it."""
        script = table.script if script is None else script
        with self._lock:
            known = self._replays.get(table.id)
        if known and known.text == script:
            return known
        replay = Replay(design_of(self.store, table.version), script, [known] if known else [])
        with self._lock:
            self._replays[table.id] = replay
        return replay

    def choose(self, token: str, move: int, line: str, amount: int | None = None) -> None:
        """Make the choice that writes this line, if it was offered to this seat at this very `move`."""
        sitting = self.sitting(token)
        choice = next((each for each in sitting.choices() if each.line == line), None)
        if choice is None or move != sitting.seating.table.move:
            raise StaleError
        if choice.amounts is not None and amount not in choice.amounts:
            raise InputError(f"Give a whole number from {choice.amounts[0]:,} to {choice.amounts[-1]:,}.")
        after = self.replay_of(sitting.seating.table, play(sitting.replay, choice, amount))
        with self._changing(token, move) as (records, seating, seat):
            if seat.by_bot:
                raise StaleError
            steps, before = len(sitting.replay.steps), seating.table.script
            records.put(replace(seat, last_move=move, last_step=steps - 1, script_before=before))
            _store_game(records, seating, after)

    def play_on(self, table_id: str) -> None:
        """Play for the bots, and make forced moves, until a person has something to decide.

        With no person left at the table, the game waits for one to come back.
        """
        while True:
            with self.store.reading() as records:
                seating = seating_at(records, table_id)
            table, people = seating.table, seating.people
            replay = self.replay_of(table)
            position = replay.position()
            if replay.error or position.actor is None or not people:
                return
            if position.actor not in people:
                bots = Runner().ready(replay.design, [seat.bot for seat in seating.players])
                script = let_bots_play(replay, bots, people, _BOT_DECISIONS_AT_ONCE)
                table = replace(table, bot_seats=tuple(sorted({*table.bot_seats, *set(range(len(bots))) - people})))
            elif is_forced(choices := position.choices()):
                script = play(replay, choices[0])
            else:
                return
            after = self.replay_of(table, script)
            with self._announcing(table_id), self.store.writing() as records:
                if seating_at(records, table_id) == seating:  # Or else look again at what has changed.
                    _store_game(records, replace(seating, table=table), after)

    def take_back(self, token: str, move: int, agrees: bool = True) -> None:
        """Ask for this seat's last decision back, or answer such a request. It needs every other person's consent."""
        sitting = self.sitting(token)
        seats, asked = sitting.seating.players, sitting.seating.table.agreed
        asker = seats[asked[0]] if asked else sitting.seat
        if sitting.seating.table.over or not asker.script_before or not (asked or agrees):
            raise StaleError
        earlier = Replay(sitting.replay.design, asker.script_before, [sitting.replay])
        with self._changing(token, move) as (records, seating, seat):
            if seating.table.agreed[:1] != asked[:1] or seat.by_bot:
                raise StaleError
            agreed = tuple(dict.fromkeys((*seating.table.agreed, seat.number))) if agrees else ()
            if seating.people.issubset(agreed):
                _store_game(records, seating, earlier)
                for undone in (each for each in seating.players if each.last_move >= asker.last_move):
                    records.put(replace(undone, script_before="", last_step=len(earlier.steps) - 1))
            else:
                # A new count, so that a late answer to this request cannot be taken for one to the next.
                records.put(replace(seating.table, agreed=agreed, move=move + (not agrees)))

    def change_seat(self, token: str, **changes: object) -> None:
        """Set a seat's `name`, `by_bot`, or, once the game is over, its `rating` and `remark`."""
        admit_write(self.store, token)
        with self._changing(token) as (records, seating, seat):
            if isinstance(name := changes.get("name"), str):
                seat = replace(seat, name=checked_name(name))
            if isinstance(by_bot := changes.get("by_bot"), bool) and not seating.table.over:
                seat = replace(seat, by_bot=by_bot)
                records.put(replace(seating.table, agreed=()))
            if (rating := changes.get("rating")) is not None and seating.table.over:
                seat = replace(seat, rating=checked_whole("The rating", rating, 1, BEST_FUN))
            if isinstance(remark := changes.get("remark"), str) and seating.table.over:
                seat = replace(seat, remark=checked_text("The remark", remark, MAX_REMARK_LENGTH))
            records.put(seat)

    def withdraw_link(self, seat: Seat) -> None:
        """Give a seat a new link, which shuts out whoever has the old one."""
        with self._announcing(seat.table_id), self.store.writing() as records:
            for present in records.all(Seat, "token = ?", seat.token):
                records.put(replace(present, token=new_id(), name=""))
                _count_news(records, seat.table_id)

    def close_table(self, table_id: str) -> None:
        """Give up a game that is not over, and withdraw all its links."""
        with self._announcing(table_id), self.store.writing() as records:
            records.delete(Table, "id = ? AND NOT over", table_id)

    @contextmanager
    def watching(self, table_id: str, on_news: Callable[[], object]) -> Iterator[None]:
        """Call `on_news`, from any thread, after each change at a table while the block runs."""
        with self._lock:
            self._watchers.setdefault(table_id, set()).add(on_news)
        try:
            yield
        finally:
            with self._lock:
                self._watchers[table_id].discard(on_news)
                if not self._watchers[table_id]:
                    del self._watchers[table_id]

    @contextmanager
    def _announcing(self, table_id: str) -> Iterator[None]:
        yield
        with self._lock:
            watchers = list(self._watchers.get(table_id, ()))
        for on_news in watchers:
            on_news()

    @contextmanager
    def _changing(self, token: str, move: int | None = None) -> Iterator[tuple[Records, Seating, Seat]]:
        """Let a player's seat change its table, unless the game has left `move` meanwhile."""
        with self.store.reading() as records:
            table_id = seat_of(records, token)[1].table_id
        with self._announcing(table_id), self.store.writing() as records:
            seating, seat = seat_of(records, token)
            if seat.number == ONLOOKERS or move not in (None, seating.table.move):
                raise StaleError
            yield records, seating, seat
            _count_news(records, table_id)


def _count_news(records: Records, table_id: str) -> None:
    records.execute("UPDATE tables SET news = news + 1 WHERE id = ?", (table_id,))


def _moved_on(seating: Seating, replay: Replay) -> Table:
    """Return the table with this game on it, and with the clock read for each turn that has begun."""
    table, now = seating.table, time.time()
    beginnings = [number for number, step in enumerate(replay.steps) if step.happened.begins_turn]
    starts = list(table.turn_starts[: len(beginnings)])
    for step in beginnings[len(starts) :]:
        if (seat := replay.position(step).actor) is not None:
            starts.append(TurnStart(seat, now, seat not in seating.people))
    over = replay.position().actor is None
    return replace(
        table,
        script=replay.text,
        move=table.move + 1,
        news=table.news + 1,
        turn_starts=tuple(starts),
        agreed=(),
        over=over,
    )


def _store_game(records: Records, seating: Seating, replay: Replay) -> None:
    """Store a table's game, and log it as a playtest in the same breath if it is over."""
    records.put(table := _moved_on(seating, replay))
    if not table.over:
        return
    now, end = time.time(), replay.position()
    turns = tuple(
        TimedTurn(start.seat, round(max(0.0, following.time - start.time), 2), start.by_bot)
        for start, following in pairwise((*table.turn_starts, TurnStart(ONLOOKERS, now, False)))
    )
    facts = Playtest(
        date=datetime.date.today(),
        players=len(seating.players),
        winner="" if end.winner is None else end.players[end.winner],
        winning_seat=end.winner,
        rounds=end.round,
        minutes=round(sum(turn.seconds for turn in turns if turn.seconds <= BREAK_SECONDS) / 60, 1),
        bots=len(table.bot_seats),
        turns=turns,
    )
    records.put(LoggedPlaytest(table.id, table.version, table.person, now, facts, table.script))
