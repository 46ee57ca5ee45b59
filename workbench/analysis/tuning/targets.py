"""This module reads targets, such as `rounds=20..35` and `fair=2.5@2,3`, and refuses those that cannot hold."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from workbench.analysis.figures.estimate_text import UNIT_SUFFIXES
from workbench.analysis.figures.estimates import Estimate
from workbench.analysis.figures.measures import Median
from workbench.analysis.figures.metrics import Unit, metrics_of
from workbench.analysis.sweep.ranges import parameter_named, read_range
from workbench.analysis.tuning.knobs import Knob, Tunables
from workbench.model.design import Design
from workbench.model.errors import InputError
from workbench.model.keyed_errors import shown
from workbench.model.run_settings import seat_count
from workbench.model.wording import counted

FAIR = "fair"
TargetVerdict = Literal["met", "not met", "too close to tell"]

_NUMBER = re.compile(r"([+-]?(?:[0-9]{1,9}(?:\.[0-9]{1,9})?|\.[0-9]{1,9}))\s*%?")
_ROUNDING = 1e-9


def percent_factor(unit: Unit) -> int:
    """Return 100 for a unit that designers write in percent or points, and otherwise 1."""
    return 100 if unit in ("share", "gap") else 1


@dataclass(frozen=True)
class Target:
    """A `Target` is a range for one figure at one number of players.

    Shares run from 0 to 1, and an open end is infinite.
    """

    figure: str
    label: str
    unit: Unit
    low: float
    high: float
    players: int
    #: What the designer wrote.
    text: str
    #: Whether the figure is a median of whole numbers, which moves in whole steps.
    stepped: bool = False

    @property
    def smoothed(self) -> "Target":
        """This is the same demand on the figure that the search reads, which `CandidateMeasurer` has smoothed."""
        if not self.stepped:
            return self
        return replace(self, low=float(np.ceil(self.low)) - 0.5, high=float(np.floor(self.high)) + 0.5)

    @property
    def range_words(self) -> str:
        """This is the range in words, as in "20 to 35 rounds" or "at least 15%"."""
        low, high = (f"{end * percent_factor(self.unit):.4g}" for end in (self.low, self.high))
        if math.isinf(self.low) or math.isinf(self.high):
            words = f"at most {high}" if math.isinf(self.low) else f"at least {low}"
        else:
            words = low if low == high else f"{low} to {high}"
        return words + (" round" if self.unit == "rounds" and words.split()[-1] == "1" else UNIT_SUFFIXES[self.unit])

    def holds(self, value: float) -> bool:
        """Say whether a value lies in the range, allowing for rounding."""
        return self.low - _ROUNDING <= value <= self.high + _ROUNDING

    def verdict(self, estimate: Estimate) -> TargetVerdict:
        """Judge an estimate by its whole 95% interval.

        A figure that no game gave, such as wins when nobody won, is not met. Nor is a length that the round limit cut
        off.
        """
        if estimate.bound:
            return "not met"
        if self.holds(estimate.low) and self.holds(estimate.high):
            return "met"
        outside = estimate.high < self.low - _ROUNDING or estimate.low > self.high + _ROUNDING
        return "not met" if outside or math.isnan(estimate.value) else "too close to tell"


def with_players(design: Design, tunables: Tunables, players: int) -> Design:
    """Return the design for this many players, if the game lets that vary."""
    return design.with_rules({tunables.players: players}) if tunables.players else design


def player_counts(design: Design, tunables: Tunables) -> range:
    """Return the numbers of players that a target can be set for."""
    if tunables.players is None:
        return range(seats := seat_count(design), seats + 1)
    parameter = parameter_named(design, tunables.players)
    return range(parameter.low, parameter.high + 1)


def read_targets(design: Design, tunables: Tunables, texts: Iterable[str]) -> tuple[Target, ...]:
    """Read the designer's texts as targets, one for each figure and number of players."""
    targets: list[Target] = []
    for text in texts:
        try:
            targets += _read(design, tunables, text)
        except InputError as error:
            raise InputError(f"The target {shown(text)}: {error}") from None
    if not targets:
        raise InputError(f"There is no target. Give one, such as {tunables.targets[0]}.")
    return tuple(dict.fromkeys(targets))


def _read(design: Design, tunables: Tunables, text: str) -> Iterator[Target]:
    wish, at, counts = text.partition("@")
    key, equals, span = (part.strip().lower() for part in wish.partition("="))
    if not equals:
        raise InputError("Write a figure, = and a range, such as rounds=20..35.")
    for players in _players(design, tunables, counts if at else None):
        seated = with_players(design, tunables, players)
        metrics = metrics_of(seated)
        if key == FAIR:
            slack = _points(span) / 100
            low, high = _open(1 / players - slack, 1 / players + slack, "share")
            for seat in range(1, players + 1):
                figure = metrics.figure(tunables.seat_figure.format(seat))
                yield Target(figure.key, figure.label, figure.unit, low, high, players, text)
        else:
            if key == tunables.seat_figure.format(re.sub(r"\D", "", key)) and key not in metrics.every_figure:
                raise InputError(f"With {players} players, there is no such seat.")
            figure = metrics.figure(key)
            stepped = isinstance(figure.measure, Median) and figure.unit == "rounds"
            yield Target(key, figure.label, figure.unit, *_ends(span, figure.unit), players, text, stepped)


def _players(design: Design, tunables: Tunables, counts: str | None) -> list[int]:
    seats = seat_count(design)
    if counts is None or counts.strip() == str(seats):
        return [seats]
    if tunables.players is None:
        raise InputError(f"{design.game.title} always has {seats} players. Leave out the @ and what follows.")
    return [int(count) for count in read_range(design, tunables.players, counts).values]


def _points(span: str) -> float:
    number = _NUMBER.fullmatch(span)
    if not number or not 0 < float(number[1]) < 100:
        raise InputError("Give the points by which a seat’s wins may differ from even, above 0, as in fair=1.5.")
    return float(number[1])


def _ends(span: str, unit: Unit) -> tuple[float, float]:
    sign = "%" if unit == "share" else ""
    parts = [part.strip() for part in span.split("..")]
    numbers = [_NUMBER.fullmatch(part) for part in parts]
    if (
        len(parts) != 2
        or not any(parts)
        or any(part and not number for part, number in zip(parts, numbers, strict=True))
    ):
        raise InputError(f"Write a range such as 20..35{sign}, or one with an open end: 20{sign}.. or ..35{sign}.")
    if unit == "share" and "%" not in span:
        raise InputError("This figure is a share, so give it in percent, with the sign: 20..35%, 20%.. or ..35%.")
    if percent_factor(unit) == 1 and "%" in span:
        raise InputError("This figure is not a share. Leave out the %.")
    given = [float(number[1]) if number else None for number in numbers]
    if any(end is not None and (end < 0 or (percent_factor(unit) == 100 and end > 100)) for end in given):
        raise InputError("This figure is never below 0" + (", nor above 100." if percent_factor(unit) == 100 else "."))
    low, high = -math.inf if given[0] is None else given[0], math.inf if given[1] is None else given[1]
    if low > high:
        raise InputError(f"The range is empty. Put the lower end first: {high:g}..{low:g}{sign}.")
    return _open(low / percent_factor(unit), high / percent_factor(unit), unit)


def _open(low: float, high: float, unit: Unit) -> tuple[float, float]:
    """Open each end that no figure can pass, so that the search keeps no distance from it."""
    if low <= 0 and (math.isinf(high) or (percent_factor(unit) == 100 and high >= 1)):
        raise InputError("Every design meets this. Give a narrower range.")
    return -math.inf if low <= 0 else low, math.inf if percent_factor(unit) == 100 and high >= 1 else high


def refuse_contradictions(design: Design, tunables: Tunables, targets: Sequence[Target], knobs: Sequence[Knob]) -> None:
    """Raise InputError if the targets rule each other out, or ask for longer games than the rules allow."""
    alike: dict[tuple[int, str], list[Target]] = defaultdict(list)
    for target in targets:
        alike[target.players, target.figure].append(target)
        if limit := tunables.ceilings.get(target.figure):
            options = [value for knob in knobs if knob.name == limit for value in knob.options]
            most = max(value for value in (design.rules[limit], *options) if isinstance(value, int))
            if target.low > most:
                raise InputError(
                    f"The target {shown(target.text)} cannot be met: no game lasts over {counted(most, 'round')}. "
                    f"Lower the target, or raise the rule {limit}."
                )
    for same in alike.values():
        highest, lowest = max(same, key=lambda one: one.low), min(same, key=lambda one: one.high)
        if highest.low > lowest.high + _ROUNDING:
            raise InputError(
                f"The targets {shown(lowest.text)} and {shown(highest.text)} contradict each other: "
                f"{shown(highest.label)} cannot be both {lowest.range_words} and {highest.range_words}. Change one."
            )
    for players in sorted({target.players for target in targets}):
        seats = [alike[players, tunables.seat_figure.format(seat)] for seat in range(1, players + 1)]
        least = sum(max([0, *(one.low for one in seat)]) for seat in seats)
        utmost = sum(min([1, *(one.high for one in seat)]) for seat in seats)
        if least > 1 + _ROUNDING or utmost < 1 - _ROUNDING:
            texts = ", ".join(dict.fromkeys(shown(one.text) for seat in seats for one in seat))
            total = f"at least {least * 100:.4g}%" if least > 1 else f"at most {utmost * 100:.4g}%"
            raise InputError(
                f"The targets {texts} contradict each other: the wins of {players} players add up to 100%, "
                f"and these add up to {total}. Widen a range."
            )
