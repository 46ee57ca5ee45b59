"""A ranking in sentences."""

import math

from workbench.analysis.figures.measures import Gap, Median
from workbench.analysis.figures.metrics import KeyFigure
from workbench.analysis.figures.wording import games_text, interval_text, value_text
from workbench.analysis.sweep.ranking import Ranking, Verdict
from workbench.model.wording import counted

ORIGINS = {"ruling": "our ruling", "text": "author's text"}
VERDICTS: dict[Verdict, str] = {
    "effect": "has an effect",
    "unclear": "none that these games can show",
    "identical": "no effect at all",
}


def counts_sentence(ranking: Ranking, figure: KeyFigure) -> str:
    verdicts = [row.verdict for row in ranking.rows(figure.key)]
    return (
        f"Of {counted(len(verdicts), 'parameter')}: {verdicts.count('effect')} with an effect, "
        f"{verdicts.count('unclear')} with none that these games can show, and {verdicts.count('identical')} with no "
        "effect at all (every game went the same way)."
    )


def baseline_sentence(ranking: Ranking, figure: KeyFigure) -> str:
    one = ranking.estimate(figure.key)
    if one.bound and math.isnan(one.value):
        return "As the design stands, too many games reach the round limit to tell."
    return (
        f"As the design stands: {value_text(one, figure.unit)} "
        f"(95% interval {interval_text(one, figure.unit)}, {games_text(one.games)})."
    )


def method_sentence(ranking: Ranking) -> str:
    return (
        f"Each number went down and up by {ranking.percent}% (at least 1, and within its limits), and each switch or "
        f"choice took its other values. “Has an effect” allows for {counted(ranking.planned, 'move')} being tried, so "
        "it asks more than a 95% interval that leaves out zero."
    )


def bluntness_note(figure: KeyFigure) -> str | None:
    if isinstance(figure.measure, Median):
        return "This figure is a median, which moves in whole steps and hides small effects. An average ranks better."
    if isinstance(figure.measure, Gap):
        return "A lead has wide intervals, which hide small effects. One seat's share of the wins ranks better."
    return None
