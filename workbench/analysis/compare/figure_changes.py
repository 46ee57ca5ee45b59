"""Each figure's change between two runs on the same luck, and which changes are more than luck."""

import math
from dataclasses import dataclass
from typing import Literal

from workbench.analysis.figures.estimates import UNKNOWN, Estimate, each_of
from workbench.analysis.figures.metrics import KeyFigure, Unit
from workbench.analysis.runs.results import Results

Verdict = Literal["real", "possible", "unclear", "same", "not comparable"]

#: With fewer games, a few that happen to change alike would pass for certainty.
FEWEST_GAMES_FOR_A_VERDICT = 30

#: A heading and an explanation for each verdict, in the order in which they are shown.
VERDICTS: dict[Verdict, tuple[str, str]] = {
    "real": ("Real changes", "Too large for luck, even allowing for how many figures were looked at."),
    "possible": (
        "Possible changes",
        "The interval leaves out 0, but among so many figures luck does that to one or two. More games will tell.",
    ),
    "unclear": ("No clear change", "Luck could explain these. The interval says how large a change may still hide."),
    "same": ("No change", "Every game gave the same value in both designs."),
    "not comparable": (
        "Not comparable",
        "One of the designs lacks the figure or has no game that counts for it, or the round limit hides the change.",
    ),
}


@dataclass(frozen=True)
class FigureChange:
    key: str
    label: str
    help: str
    unit: Unit
    before: Estimate
    after: Estimate
    #: After minus before, with its own 95% interval.
    change: Estimate
    verdict: Verdict


def figure_changes(before: Results, after: Results, seconds_per_turn: float | None = None) -> list[FigureChange]:
    """Over the games that both runs have. By verdict, real ones first, and within one in the game's own order."""
    games = min(before.played, after.played)
    before, after = before.head(games), after.head(games)
    old, new = after.metrics.counterparts(before.metrics), after.metrics.every_figure
    strict = each_of(max(1, len(old.keys() & new.keys())))

    def row(key: str, figure: KeyFigure) -> FigureChange:
        was = before.estimate(old[key], seconds_per_turn) if key in old else UNKNOWN
        now = after.estimate(figure, seconds_per_turn) if key in new else UNKNOWN
        change = after.change(figure, before, seconds_per_turn) if key in new else None
        verdict: Verdict
        if change is None or math.isnan(change.difference.value):
            change, verdict = None, "not comparable"
        elif change.identical:
            verdict = "same"
        elif not change.beyond_noise or min(was.games, now.games) < FEWEST_GAMES_FOR_A_VERDICT:
            verdict = "unclear"
        else:
            among_all = after.change(figure, before, seconds_per_turn, strict)
            verdict = "real" if among_all and among_all.beyond_noise else "possible"
        difference = change.difference if change else UNKNOWN
        return FigureChange(key, figure.label, figure.help, figure.unit, was, now, difference, verdict)

    rows = (row(key, figure) for key, figure in (new | old | new).items())
    return sorted(rows, key=lambda one: list(VERDICTS).index(one.verdict))
