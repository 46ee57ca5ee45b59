"""Checks what a run is asked for: games, seed, bots and workers."""

import os
import re
from collections.abc import Sequence
from numbers import Integral
from typing import TYPE_CHECKING

from workbench.errors import InputError, did_you_mean

if TYPE_CHECKING:
    from workbench.design import Design

DEFAULT_GAMES = 10_000
MAX_GAMES = 5_000_000
MAX_SEED = 2**32 - 1
MAX_WORKERS = 256
SECONDS_PER_TURN = 20


def whole_number(what: str, value: object, low: int, high: int) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or not low <= int(value) <= high:
        raise InputError(f"{what} must be a whole number from {low:,} to {high:,}, not {value!r}.")
    return int(value)


def available_cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return min(len(allowed(0)) if allowed else os.cpu_count() or 1, MAX_WORKERS)


def worker_count(workers: int | None) -> int:
    return whole_number("The number of workers", available_cores() if workers is None else workers, 1, MAX_WORKERS)


def seat_bots(design: "Design", bots: str | Sequence[str] | None) -> tuple[str, ...]:
    """A bot's name for each seat, from one name for all or one a seat (a list, or a string with commas)."""
    game, seats = design.game, len(design.game.seats(design))
    if bots is None:
        bots = game.default_bot
    known = {_folded(bot.name): bot.name for bot in game.bots}
    names = [str(name).strip() for name in (bots.split(",") if isinstance(bots, str) else bots)]
    for name in names:
        if _folded(name) not in known:
            raise InputError(
                f'There is no bot "{name}".{did_you_mean(name, known.values())} The bots: {", ".join(known.values())}.'
            )
    if len(names) not in (1, seats):
        raise InputError(f"{len(names)} bots were named for {seats} players. Name one for all, or one for each.")
    return tuple(known[_folded(name)] for name in names) * (seats // len(names))


def _folded(name: str) -> str:
    return re.sub(r"[\s_-]", "", name.casefold())
