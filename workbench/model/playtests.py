"""This module holds what is known of one game that people played."""

import datetime
from dataclasses import dataclass

MAX_PLAYTESTS = 5_000  # in one sheet, or of one design
MAX_REMARK_LENGTH = 2_000
MAX_PLAYTEST_ROUNDS = 10_000
MAX_MINUTES = 1_440
#: Fun is rated from 1 to this.
BEST_FUN = 5
#: A turn that took longer was a break, and counts neither towards a game's minutes nor towards the pace.
BREAK_SECONDS = 600


@dataclass(frozen=True)
class TimedTurn:
    """A `TimedTurn` is one turn at a shared table, with the real time that it took."""

    seat: int
    seconds: float
    by_bot: bool = False


@dataclass(frozen=True)
class Playtest:
    """A `Playtest` is one game that people played, on paper or at a shared table. What nobody noted is None."""

    date: datetime.date | None = None
    players: int | None = None
    #: As it was written down: a person, a hero, an army or a home.
    winner: str = ""
    #: The winner's seat, counted from 0, if that can be told.
    winning_seat: int | None = None
    rounds: int | None = None
    minutes: float | None = None
    fun: float | None = None
    remark: str = ""
    #: Only a game at a shared table has the rest. Bots made decisions for this many of its seats.
    bots: int = 0
    script: str = ""
    turns: tuple[TimedTurn, ...] = ()
