"""This module lets a game declare the experiment that tells what each of its things is worth."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol, cast

from engine.common.batch import Rows
from workbench.model.design import Design

#: Given a seed, the first game's number and a count, it gives each game's winner: a seat from 1, or 0 for nobody.
Winners = Callable[[int, int, int], Rows]


class Setup(Hashable, Protocol):
    """A `Setup` is one way to begin a design's games. Equal ones are played once, and it is pickled for a cluster."""

    def prepare(self, design: Design, bots: Sequence[str]) -> Winners:
        """Get ready to play games that begin this way."""


class Wins(NamedTuple):
    """`Wins` stands for one seat's share of the wins under a setup, times a weight."""

    setup: Setup
    seat: int
    weight: float


#: A difference in win chance, as the sum of its terms.
Contrast = tuple[Wins, ...]


def seat_by_seat(seats: Sequence[int], having: Callable[[int], Setup], lacking: Callable[[int], Setup]) -> Contrast:
    """Return how much more a seat wins under the one setup than under the other, on average over the seats."""
    weight = 1 / len(seats)
    return tuple(
        term for seat in seats for term in (Wins(having(seat), seat, weight), Wins(lacking(seat), seat, -weight))
    )


@dataclass(frozen=True, kw_only=True)
class Pricing:
    """A `Pricing` says how a player can be made to pay for a thing. The fair price is the one that cancels its gain."""

    #: The gain of a player who pays this price for the thing.
    gain_at: Callable[[int], Contrast]
    #: What is paid, in the singular, such as "gem".
    coin: str
    #: What the fair price means, as a sentence for the designer.
    meaning: str
    #: The highest price worth trying.
    most: int
    #: How many prices may be tried to narrow the answer, once it lies between two.
    tries: int
    #: The `price` in the thing's table. A thing that is not bought has none.
    price: int | None = None


@dataclass(frozen=True, kw_only=True)
class Experiment:
    """An `Experiment` compares a player who has one thing with a player who lacks it."""

    #: The key of the thing's kind in a design file, such as "items".
    kind: str
    id: str
    name: str
    #: What is compared, as a sentence for the designer; or why nothing is.
    note: str
    #: This is empty if the thing is sure to make no difference, and None if it cannot be measured.
    gain: Contrast | None
    pricing: Pricing | None = None


@dataclass(frozen=True)
class Experiments:
    """`Experiments` holds one for each thing that a player can have, and how many games each usually gets."""

    each: tuple[Experiment, ...]
    games: int


class HasExperiments(Protocol):
    """A game implements this to have the worth of its things measured."""

    #: The keys of the kinds of thing that have experiments.
    measured_kinds: tuple[str, ...]

    def experiments(self, design: Design) -> Experiments:
        """Return the experiments on a playable design."""


def experiments_of(design: Design) -> Experiments:
    """Ask the design's game how to measure its things."""
    return cast(HasExperiments, design.game).experiments(design)


def is_measured(design: Design, kind: str) -> bool:
    """Tell whether the things of this kind have experiments. The design need not be playable."""
    return kind in cast(HasExperiments, design.game).measured_kinds
