"""This module lets a game declare the tricks that its rules invite. `probing` plays them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol, cast

from workbench.analysis.figures.estimates import Numbers
from workbench.analysis.figures.metrics import Unit
from workbench.analysis.figures.sample import Sample
from workbench.model.design import Design
from workbench.play.position import Position

#: Gives a count, or a yes or no, for each game. It is told the seats (from 0) of those who play the trick.
PerTrick = Callable[[Sample, tuple[int, ...]], Numbers]


@dataclass(frozen=True)
class Seating:
    """A `Seating` has a bot for each seat, with the trick and without it.

    `seats` (from 0) are those whose wins are counted.
    """

    bots: tuple[str, ...]
    control: tuple[str, ...]
    seats: tuple[int, ...]


def rotations(bots: Sequence[str], control: Sequence[str]) -> tuple[Seating, ...]:
    """Turn one table to every seat, so that no seat's luck counts.

    The trick is played where `bots` and `control` differ.
    """
    seats = range(len(bots))
    turned = [
        [tuple(names[(seat - turn) % len(bots)] for seat in seats) for names in (bots, control)] for turn in seats
    ]
    seatings = (
        Seating(tricky, honest, tuple(seat for seat in seats if tricky[seat] != honest[seat]))
        for tricky, honest in turned
    )
    return tuple(dict.fromkeys(seatings))


@dataclass(frozen=True)
class ProbeFigure:
    """A `ProbeFigure` is a count for each game, whose mean is shown with the trick and without it."""

    key: str
    label: str
    count: PerTrick
    unit: Unit = "count"


@dataclass(frozen=True, kw_only=True)
class Probe:
    """A `Probe` declares one trick: who plays it, how to tell that it came off, and which rules bear on it."""

    key: str
    #: Starts a sentence, as in "Fixing duels".
    title: str
    #: What the bots do, in a few plain sentences.
    trick: str
    #: Whose wins are counted, as in "the two friends".
    who: str
    seatings: tuple[Seating, ...]
    #: Not zero in the games in which the trick was carried out, whoever won.
    came_off: PerTrick
    #: Whether those in these seats used the trick in the step that led to this position of a replay.
    just_used: Callable[[Position, tuple[int, ...]], bool]
    figures: tuple[ProbeFigure, ...] = ()
    #: The names of the rule parameters that bear on it, the likeliest remedy first.
    parameters: tuple[str, ...] = ()


class HasProbes(Protocol):
    """A game implements this to declare the tricks that a design's rules invite."""

    def probes(self, design: Design) -> tuple[Probe, ...]:
        """Return the probes that apply to this design."""


def probes_of(design: Design) -> tuple[Probe, ...]:
    """Ask the design's game for the tricks that the design's rules invite."""
    return cast(HasProbes, design.game).probes(design)
