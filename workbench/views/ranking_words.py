"""A ranking in sentences."""

import math

from workbench.analysis.estimates import Change
from workbench.analysis.measures import Gap, Median
from workbench.analysis.metrics import KeyFigure
from workbench.analysis.ranking import Effect, Ranking, Row, Verdict
from workbench.analysis.wording import change_text, games_text, interval_text, value_text
from workbench.wording import counted, value_words

ORIGINS = {"ruling": "our ruling", "text": "author's text"}
VERDICTS: dict[Verdict, str] = {
    "effect": "has an effect",
    "unclear": "none that these games can show",
    "identical": "no effect at all",
}
_GAPS_NAMED = 3


def move_text(row: Row, effect: Effect) -> str:
    return f"{value_words(row.present)} → {value_words(effect.value)}"


def effect_text(effect: Effect, figure: KeyFigure) -> str:
    unknown = "hidden by the round limit" if effect.change.bound else "does not apply"
    return change_text(Change(effect.change, effect.verdict == "identical"), figure.unit) or unknown


def gaps_sentence(ranking: Ranking, figure: KeyFigure) -> str:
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
