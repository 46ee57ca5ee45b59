"""The words that every view of a comparison shares."""

import math
from typing import NamedTuple

from workbench.analysis.compare.comparison import Comparison
from workbench.analysis.compare.figure_changes import FigureChange
from workbench.analysis.figures.wording import difference_interval_text, difference_text, value_text
from workbench.views.common.trial_words import settings_text

NOTHING_DIFFERS = "The two designs have the same rules, board and tables."


class Cells(NamedTuple):
    before: str
    after: str
    change: str
    interval: str
    games: str


HEADINGS = Cells("Before", "After", "Change", "95% interval", "Games")


def cells(figure: FigureChange) -> Cells:
    change, unit = figure.change, figure.unit
    before, after = value_text(figure.before, unit), value_text(figure.after, unit)
    if math.isnan(change.value):
        return Cells(before, after, "–", "", f"{max(figure.before.games, figure.after.games):,}")
    interval = difference_interval_text(change, unit)
    return Cells(
        before,
        after,
        "none" if figure.verdict == "same" else difference_text(change, unit),
        interval,
        f"{change.games:,}",
    )


def trial_text(comparison: Comparison) -> str:
    settings = settings_text(comparison.seed, comparison.bots, comparison.seconds_per_turn)
    return f"Both designs had the same luck. {settings}"
