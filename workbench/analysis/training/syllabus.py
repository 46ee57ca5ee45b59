"""This module declares what a game lets its bots learn."""

import math
import threading
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol, cast

import numpy as np
from cachetools import LRUCache, cached
from numpy.typing import NDArray

from engine.common.batch import Simulator
from workbench.model.design import Design
from workbench.model.made_bots import Lessons

#: The numbers of some games, by column.
Columns = Mapping[str, NDArray[np.int32]]


@dataclass(frozen=True)
class Lever:
    """A `Lever` is one weight that training may move. The search counts in steps from its usual value."""

    name: str
    usual: float
    #: A change that is big enough to show in play.
    step: float
    #: Whether each step multiplies the weight by `step`, where otherwise it adds.
    multiplies: bool = False
    low: float = -math.inf
    high: float = math.inf

    def after(self, steps: float) -> float:
        """Return the weight so many steps from the usual, to three figures."""
        moved = self.usual * self.step**steps if self.multiplies else self.usual + self.step * steps
        return float(f"{min(max(moved, self.low), self.high):.3g}")


@dataclass(frozen=True)
class Role:
    """A `Role` is some seats that learn together, since they play the same part, and the levers that they share."""

    seats: tuple[int, ...]
    levers: tuple[Lever, ...]

    def lessons(self, steps: Iterable[float]) -> Lessons:
        """Return the lessons that move each lever by its number of steps."""
        moved = ((lever, lever.after(each)) for lever, each in zip(self.levers, steps, strict=True) if each)
        return {lever.name: weight for lever, weight in moved if weight != lever.usual}


@dataclass(frozen=True)
class Syllabus:
    """A `Syllabus` says what the bots of one design can learn, and for how long."""

    roles: tuple[Role, ...]
    #: The turns and decisions that a training may play. They are counted, and not timed, so that it repeats.
    budget: int
    #: Gives the design's simulator with default bots that have had these lessons, by seat. It must be quick.
    simulator: Callable[[Sequence[Lessons]], Simulator]
    #: Gives how well a seat did in each game, where a win counts 1. It has less luck in it than wins alone.
    lead: Callable[[Columns, int], NDArray[np.float64]] | None = None

    @property
    def seats(self) -> int:
        """This is the number of players."""
        return sum(len(role.seats) for role in self.roles)


class HasSyllabus(Protocol):
    """A game implements this, and lists `TRAINED_BOT` among its bots, to let them learn."""

    def syllabus(self, design: Design) -> Syllabus:
        """Return what the bots of a playable design can learn."""


@cached(LRUCache(2), key=lambda design: design.fingerprint, lock=threading.Lock())
def syllabus_of(design: Design) -> Syllabus:
    """Ask a design's game what its bots can learn."""
    return cast(HasSyllabus, design.game).syllabus(design)
