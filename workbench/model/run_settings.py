"""This module holds the defaults and limits of a run: its games, seed, bots, workers and pace.

It is light enough for `workbench --help` to load.
"""

import os
import re
from collections.abc import Sequence
from numbers import Integral

from workbench.model.design import Design
from workbench.model.errors import InputError, did_you_mean
from workbench.model.made_bots import MadeBot

#: A game that lets the number of players vary calls its parameter this.
PLAYERS = "game.players"
DEFAULT_GAMES = 10_000
SWEEP_GAMES = 5_000
RANK_GAMES = 2_000
#: From this many games on, findings, fixes and tunings are confirmed with trained bots, unless the designer says not.
GAMES_WORTH_TRAINING = 2_000
#: By how much a ranking moves each number.
USUAL_PERCENT = 25
MAX_GAMES = 5_000_000
MAX_SEED = 2**32 - 1
MAX_WORKERS = 256
SECONDS_PER_TURN = 20
MAX_SECONDS_PER_TURN = 3_600
#: Far enough apart that neighbouring seeds share no games, and odd, so that no multiple comes back to the seed.
_SEED_STEP = 1_000_003


def checked_whole(what: str, value: object, low: int, high: int) -> int:
    """Return the value as an int, or refuse it unless it is a whole number from `low` to `high`."""
    if isinstance(value, bool) or not isinstance(value, Integral) or not low <= int(value) <= high:
        raise InputError(f"{what} must be a whole number from {low:,} to {high:,}, not {value!r}.")
    return int(value)


def checked_games(games: object) -> int:
    """Return the number of games, or refuse it if a run cannot have that many."""
    return checked_whole("The number of games", games, 1, MAX_GAMES)


def checked_seed(seed: object) -> int:
    """Return the seed, or refuse it if it is out of range."""
    return checked_whole("The seed", seed, 0, MAX_SEED)


def other_seed(seed: int, stream: int) -> int:
    """Return a seed for games that must not share their luck with another stream's. Stream 0 is `seed`."""
    return (seed + stream * _SEED_STEP) % (MAX_SEED + 1)


def available_cores() -> int:
    """Count the processor cores that this process may use, up to the limit for workers."""
    allowed = getattr(os, "sched_getaffinity", None)
    return min(len(allowed(0)) if allowed else os.cpu_count() or 1, MAX_WORKERS)


def worker_count(workers: int | None) -> int:
    """Return the number of threads to play on: `workers` once it is checked, or else one a core."""
    return checked_whole("The number of workers", available_cores() if workers is None else workers, 1, MAX_WORKERS)


def seat_count(design: Design) -> int:
    """Count the players of a design."""
    return len(design.game.seats(design))


def player_counts(design: Design) -> range:
    """Return the numbers of players that a design's game allows."""
    counts = (range(one.low, one.high + 1) for one in design.parameters if one.name == PLAYERS)
    return next(counts, range(seat_count(design), seat_count(design) + 1))


def with_players(design: Design, count: int | None) -> Design:
    """Return a design for one of its `player_counts`, or as it is for None."""
    return design if count in (None, seat_count(design)) else design.with_rules({PLAYERS: count})


def plays_alike(design: Design, other: Design) -> bool:
    """Tell whether two designs of one game play the same, but for their numbers of players."""
    return with_players(design, seat_count(other)).fingerprint == other.fingerprint


def seat_bots(design: Design, bots: str | Sequence[str] | None) -> tuple[str, ...]:
    """Return a bot's name for each seat, from one name for all or one a seat (a list, or a text with commas)."""
    game, seats = design.game, seat_count(design)
    if bots is None:
        bots = game.default_bot
    known = {_folded(bot.name): bot.name for bot in game.bots}
    given = [bots] if isinstance(bots, MadeBot) else bots.split(",") if isinstance(bots, str) else bots
    names = [name if isinstance(name, MadeBot) else str(name).strip() for name in given]
    for name in names:
        if not isinstance(name, MadeBot) and _folded(name) not in known:
            raise InputError(
                f'There is no bot "{name}".{did_you_mean(name, known.values())} The bots: {", ".join(known.values())}.'
            )
    if len(names) not in (1, seats):
        raise InputError(f"{len(names)} bots were named for {seats} players. Name one for all, or one for each.")
    seated = tuple(name if isinstance(name, MadeBot) else known[_folded(name)] for name in names)
    return seated * (seats // len(names))


def reseated(design: Design, bots: Sequence[str], seats: int) -> tuple[str, ...]:
    """Fit the bots to another number of seats.

    Each seat keeps its bot. A new seat gets the bot that all the others have, or else the game's default.
    """
    newcomer = bots[0] if len(set(bots)) == 1 else design.game.default_bot
    return (*bots, *[newcomer] * seats)[:seats]


def _folded(name: str) -> str:
    return re.sub(r"[\s_-]", "", name.casefold())
