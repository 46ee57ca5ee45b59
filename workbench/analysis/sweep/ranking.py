"""This module moves each parameter down and up on the same luck, and ranks them by what that does to a figure."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Literal

import numpy as np

from engine.common.parameters import Parameter, Value
from workbench.analysis.figures.estimate_text import change_text, games_text
from workbench.analysis.figures.estimates import UNKNOWN, Change, Estimate, each_of
from workbench.analysis.figures.metrics import KeyFigure, metrics_of
from workbench.analysis.runs.results import Results
from workbench.analysis.runs.runner import Bots, CancelledWorkError, Runner
from workbench.analysis.sweep.ranges import choices_of, is_number, parameter_named, parameters_under, usual_parameters
from workbench.analysis.sweep.study import KEPT_SECONDS_PER_TURN, Study, play_variants, split_playable, usual_figure
from workbench.model.design import Design
from workbench.model.errors import InputError
from workbench.model.run_settings import (
    RANK_GAMES,
    USUAL_PERCENT,
    checked_games,
    checked_seed,
    checked_whole,
    seat_bots,
)
from workbench.model.wording import counted, value_words

if TYPE_CHECKING:
    import pandas as pd


#: "effect" is more than luck explains, "unclear" is nothing that these games show, and "identical" is the same games.
EffectVerdict = Literal["effect", "unclear", "identical"]
_VERDICTS: tuple[EffectVerdict, ...] = ("effect", "unclear", "identical")
_GAPS_NAMED = 3


@dataclass(frozen=True)
class Move:
    """A `Move` holds what one other value of a parameter did to every figure."""

    parameter: Parameter
    value: Value
    changes: Mapping[str, Estimate]
    #: The figures whose change is more than luck, allowing for the number of moves.
    moved: frozenset[str]
    identical: bool


@dataclass(frozen=True)
class Effect:
    """An `Effect` is what one other value did to one figure.

    The interval is a plain 95% one, and the verdict is stricter.
    """

    value: Value
    change: Estimate
    verdict: EffectVerdict

    @property
    def order(self) -> tuple[int, float]:
        """This key sorts real effects first, and within a verdict the largest change first."""
        return _VERDICTS.index(self.verdict), 0.0 if math.isnan(self.change.value) else -abs(self.change.value)


@dataclass(frozen=True)
class RankedParameter:
    """A `RankedParameter` is a parameter's place in a ranking, with the effect of each value that was tried."""

    rank: int
    parameter: Parameter
    present: Value
    effects: tuple[Effect, ...]

    @property
    def strongest(self) -> Effect:
        """This is the effect that gives the parameter its rank."""
        return min(self.effects, key=lambda effect: effect.order)

    @property
    def verdict(self) -> EffectVerdict:
        """This is the verdict on its strongest effect."""
        return self.strongest.verdict


@dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class Ranking(Study):
    """A `Ranking` holds every figure's change for every finished move.

    The methods take a figure's key, and default to `figure`.

    >>> import workbench
    >>> ranking = workbench.rank("ooo", "mean_rounds", games=50, parameters=["shop.secret_price"])
    >>> ranking.frame()["parameter"].tolist()  # It was moved down, and up.
    ['shop.secret_price', 'shop.secret_price']
    """

    percent: int
    #: The unchanged design's figures. Read them with `estimate`, which allows for the pace.
    baseline: Mapping[str, Estimate]
    moves: tuple[Move, ...] = ()

    def __repr__(self) -> str:
        return f"<Ranking for {self.figure} in {self.design.name!r}, {len(self.moves)} of {self.planned} moves>"

    @property
    def complete(self) -> bool:
        """This is true if every planned move was played."""
        return len(self.moves) == self.planned

    def estimate(self, figure: str | None = None) -> Estimate:
        """Return the figure in the unchanged design."""
        chosen = self.figure_named(figure)
        return self._paced(self.baseline[chosen.key], chosen)

    def rows(self, figure: str | None = None) -> list[RankedParameter]:
        """Rank the parameters: those with an effect first, then the unclear ones, each by their largest change."""
        chosen, rules = self.figure_named(figure), self.design.rules
        effects: dict[Parameter, list[Effect]] = {}
        for move in self.moves:
            verdict: EffectVerdict = (
                "identical" if move.identical else "effect" if chosen.key in move.moved else "unclear"
            )
            change = self._paced(move.changes.get(chosen.key, UNKNOWN), chosen)
            effects.setdefault(move.parameter, []).append(Effect(move.value, change, verdict))
        ranked = sorted(effects, key=lambda parameter: min(effect.order for effect in effects[parameter]))
        return [RankedParameter(rank, one, rules[one.name], tuple(effects[one])) for rank, one in enumerate(ranked, 1)]

    def sentence(self, figure: str | None = None) -> str:
        """Say which gaps in the author's text matter most."""
        return _gaps_sentence(self, self.figure_named(figure))

    def frame(self, figure: str | None = None) -> "pd.DataFrame":
        """Return a frame with a row for each move, in the order of the ranking.

        `value`, `low` and `high` are the figure's change.
        """
        import pandas as pd

        return pd.DataFrame(
            _row_fields(row) | {"tried": effect.value, **effect.change.as_row(), "verdict": effect.verdict}
            for row in self.rows(figure)
            for effect in row.effects
        )

    def summary(self, figure: str | None = None) -> dict[str, Any]:
        """Return one figure's ranking as plain JSON values."""
        return self._summary() | {
            "complete": self.complete,
            "percent": self.percent,
            "figure": self.figure_named(figure).key,
            "baseline": self.estimate(figure).as_json(),
            "sentence": self.sentence(figure),
            "parameters": [
                _row_fields(row)
                | {
                    "verdict": row.verdict,
                    "moves": [
                        {"tried": one.value, "change": one.change.as_json(), "verdict": one.verdict}
                        for one in row.effects
                    ],
                }
                for row in self.rows(figure)
            ],
        }


def _row_fields(row: RankedParameter) -> dict[str, Any]:
    return {"rank": row.rank, "parameter": row.parameter.name, "origin": row.parameter.origin, "present": row.present}


def other_values(parameter: Parameter, present: Value, percent: int) -> list[Value]:
    """Return the values to try for a parameter.

    A number goes down and up by a share of itself (at 0, of its standard value), and by at least 1.
    """
    tried = choices_of(parameter)
    if is_number(parameter):
        step = max(1, (abs(int(present or parameter.default)) * percent + 50) // 100)
        tried = max(parameter.low, int(present) - step), min(parameter.high, int(present) + step)
    return [value for value in tried if value != present]


def planned_moves(
    design: Design, percent: int = USUAL_PERCENT, parameters: Iterable[str] | None = None
) -> list[dict[str, Value]]:
    """Return each change of one rule that a ranking would try, for these parameters or for the usual ones.

    The start of a name, such as `cards` or `items.boots`, stands for all that begin so.
    """
    percent, rules = checked_whole("The percentage", percent, 1, 100), design.rules
    if parameters is None:
        chosen = usual_parameters(design)
    else:
        names = [parameters] if isinstance(parameters, str) else list(parameters)
        if any("=" in str(name) for name in names):
            raise InputError("A ranking takes only the parameters' names. To try values of your own, use a sweep.")
        chosen = list(dict.fromkeys(one for name in names for one in parameters_under(design, name)))
    return [{one.name: value} for one in chosen for value in other_values(one, rules[one.name], percent)]


def _move_of(parameter: Parameter, before: Results, after: Results, tests: int) -> Move:
    changes, moved = {}, set()
    for key, figure in after.metrics.every_figure.items():
        if change := after.change(figure, before, KEPT_SECONDS_PER_TURN):
            changes[key] = change.difference
            strict = change.beyond_noise and after.change(figure, before, confidence=each_of(tests))
            if strict and strict.beyond_noise:
                moved.add(key)
    old, new = before.sample.columns, after.sample.columns
    identical = old.keys() == new.keys() and all(np.array_equal(old[name], new[name]) for name in old)
    return Move(parameter, after.design.rules[parameter.name], changes, frozenset(moved), identical)


def run_ranking(
    runner: Runner,
    design: Design,
    figure: str | None = None,
    games: int = RANK_GAMES,
    seed: int = 0,
    bots: Bots = None,
    *,
    percent: int = USUAL_PERCENT,
    parameters: Iterable[str] | None = None,
    seconds_per_turn: float | None = None,
) -> Ranking:
    """Play the design as it is, and then each move.

    All input is checked before the first game. Cancelling keeps the finished parameters, if there are any.
    """
    wanted = planned_moves(design, percent, parameters)
    games, seed, seated = checked_games(games), checked_seed(seed), seat_bots(design, bots)
    design.require_playable()
    metrics = metrics_of(design)
    figure = metrics.figure(usual_figure(metrics) if figure is None else figure).key
    playable, skipped = split_playable(design, wanted)
    if not playable:
        raise InputError(f"There is no other value to try. {skipped[0].reason if skipped else 'Name a parameter.'}")

    so_far = Ranking(
        design=design,
        games=games,
        seed=seed,
        bots=seated,
        figure=figure,
        figures=metrics.every_figure,
        seconds_per_turn=metrics.pace.usual if seconds_per_turn is None else seconds_per_turn,
        planned=len(playable),
        skipped=skipped,
        percent=int(percent),
        baseline={},
    )
    played = play_variants(runner, so_far, [{}, *playable])
    runner.stage = "The design as it is"
    before = next(played)
    baseline = {key: before.estimate(one, KEPT_SECONDS_PER_TURN) for key, one in so_far.figures.items()}
    try:
        for parameter in dict.fromkeys(parameter_named(design, name) for values in playable for name in values):
            runner.stage = parameter.label
            moves = [
                _move_of(parameter, before, next(played), len(playable)) for one in playable if parameter.name in one
            ]
            runner.so_far = so_far = replace(so_far, baseline=baseline, moves=(*so_far.moves, *moves))
    except CancelledWorkError:
        if not so_far.moves:
            raise
    return so_far


def move_text(row: RankedParameter, effect: Effect) -> str:
    """Write a move, as in "10 → 15"."""
    return f"{value_words(row.present)} → {value_words(effect.value)}"


def effect_text(effect: Effect, figure: KeyFigure) -> str:
    """Write a move's change in the figure, or say why it is not known."""
    unknown = "hidden by the round limit" if effect.change.bound else "does not apply"
    return change_text(Change(effect.change, effect.verdict == "identical"), figure.unit) or unknown


def _gaps_sentence(ranking: Ranking, figure: KeyFigure) -> str:
    rulings = [row for row in ranking.rows(figure.key) if row.parameter.origin == "ruling"]
    mattering = [row for row in rulings if row.verdict == "effect"]
    if not rulings:
        return "None of the parameters ranked is a ruling of ours."
    if not mattering:
        return (
            f"No gap in the author's text has an effect on “{figure.label}” that {games_text(ranking.games)} can "
            f"show, among {counted(len(rulings), 'ruling')} tried."
        )
    named = [
        f"“{row.parameter.label}”, where {move_text(row, row.strongest)} gives {effect_text(row.strongest, figure)}"
        for row in mattering[:_GAPS_NAMED]
    ]
    gaps = "gap in the author's text that matters" if len(named) == 1 else "gaps in the author's text that matter"
    verb = "is" if len(named) == 1 else "are"
    so_far = "" if ranking.complete else " so far"
    return f"The {gaps} most to “{figure.label}”{so_far} {verb} {'; '.join(named)}."
