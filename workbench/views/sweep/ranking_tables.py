"""This module writes a ranking as tables with a row for each move, and the sentences that go with them."""

import math
from collections.abc import Sequence
from dataclasses import replace

from workbench.analysis.figures.estimate_text import games_text, interval_text, value_text
from workbench.analysis.figures.measures import Gap, Median
from workbench.analysis.figures.metrics import KeyFigure
from workbench.analysis.sweep.ranking import EffectVerdict, RankedParameter, Ranking, effect_text, move_text
from workbench.files.spreadsheets import DataTable
from workbench.model.wording import counted
from workbench.views.common.units import UNIT_AND_NUMBERS, unit_and_numbers, unit_of_change
from workbench.views.sweep.study_table import StudyTable, skipped_lines, trial_text

ORIGINS = {"ruling": "our ruling", "text": "author's text", "design": "design's own"}
EFFECT_WORDS: dict[EffectVerdict, str] = {
    "effect": "has an effect",
    "unclear": "none that these games can show",
    "identical": "no effect at all",
}
_SHORT_VERDICTS = {"effect": "yes", "unclear": "not shown", "identical": "none"}


def counts_sentence(ranking: Ranking, figure: KeyFigure) -> str:
    """Say how many parameters have an effect, how many are unclear, and how many have none at all."""
    verdicts = [row.verdict for row in ranking.rows(figure.key)]
    return (
        f"Of {counted(len(verdicts), 'parameter')}: {verdicts.count('effect')} with an effect, "
        f"{verdicts.count('unclear')} with none that these games can show, and {verdicts.count('identical')} with no "
        "effect at all (every game went the same way)."
    )


def baseline_sentence(ranking: Ranking, figure: KeyFigure) -> str:
    """Say what the figure is in the design as it stands."""
    one = ranking.estimate(figure.key)
    if one.bound and math.isnan(one.value):
        return "As the design stands, too many games reach the round limit to tell."
    return (
        f"As the design stands: {value_text(one, figure.unit)} "
        f"(95% interval {interval_text(one, figure.unit)}, {games_text(one.games)})."
    )


def method_sentence(ranking: Ranking) -> str:
    """Say how far each parameter was moved, and what “has an effect” asks for."""
    return (
        f"Each number went down and up by {ranking.percent}% (at least 1, and within its limits), and each switch or "
        f"choice took its other values. “Has an effect” allows for {counted(ranking.planned, 'move')} being tried, so "
        "it asks more than a 95% interval that leaves out zero."
    )


def bluntness_note(figure: KeyFigure) -> str | None:
    """Warn of a figure that hides small effects, or return None if it ranks well."""
    if isinstance(figure.measure, Median):
        return "This figure is a median, which moves in whole steps and hides small effects. An average ranks better."
    if isinstance(figure.measure, Gap):
        return "A lead has wide intervals, which hide small effects. One seat's share of the wins ranks better."
    return None


def ranking_table(ranking: Ranking, figure: KeyFigure, rows: Sequence[RankedParameter]) -> StudyTable:
    """Lay out these rows of a ranking, with each parameter's label and clause."""
    lines = []
    for row in rows:
        lead = [str(row.rank), row.parameter.label, f"{ORIGINS[row.parameter.origin]}, {row.parameter.clause}"]
        for effect in row.effects:
            change = move_text(row, effect), effect_text(effect, figure), f"{effect.change.games:,}"
            lines.append([*lead, *change, EFFECT_WORDS[effect.verdict]])
            lead = [""] * len(lead)
    headings = ["", "Parameter", "Set by", "Move", "Change (95% interval)", "Games", "Verdict"]
    return _with_sentences(ranking, figure, headings, lines)


def narrow_ranking_table(ranking: Ranking) -> StudyTable:
    """Lay out a ranking narrowly enough for a terminal, and with the names that commands take."""
    figure, lines, idle = ranking.figure_named(), [], []
    for row in ranking.rows():
        lead = [str(row.rank), row.parameter.name + ("*" if row.parameter.origin == "ruling" else "")]
        if row.verdict == "identical":
            idle.append(lead[1])
            continue
        for effect in row.effects:
            change = move_text(row, effect), effect_text(effect, figure), f"{effect.change.games:,}"
            lines.append([*lead, *change, _SHORT_VERDICTS[effect.verdict]])
            lead = [""] * len(lead)
    table = _with_sentences(
        ranking, figure, ["", "Parameter", "Move", "Change (95% interval)", "Games", "Effect"], lines
    )
    key = "* marks our rulings, where the author's text is silent. The text sets the others."
    rest = [f"No effect at all: {', '.join(idle)}.", ""] if idle else []
    return replace(table, above=[*table.above, key], below=[*rest, *table.below])


def _with_sentences(ranking: Ranking, figure: KeyFigure, headings: list[str], lines: list[list[str]]) -> StudyTable:
    above = [
        baseline_sentence(ranking, figure),
        trial_text(ranking, "move"),
        None if ranking.complete else f"Only {len(ranking.moves)} of {ranking.planned} moves were finished.",
        bluntness_note(figure),
    ]
    below = [
        method_sentence(ranking),
        *skipped_lines(ranking, "move"),
        counts_sentence(ranking, figure),
        ranking.sentence(figure.key),
    ]
    title = f"{ranking.design.name}: what moves “{figure.label}”"
    return StudyTable(title, list(filter(None, above)), headings, lines, below)


def ranking_html(ranking: Ranking) -> str:
    """Write a ranking as HTML for a notebook."""
    return ranking_table(ranking, ranking.figure_named(), ranking.rows()).html()


def ranking_numbers(figure: KeyFigure, rows: Sequence[RankedParameter]) -> DataTable:
    """Return these rows of a ranking for a spreadsheet."""
    unit = unit_of_change(figure.unit)
    lines = [
        [
            *(row.rank, row.parameter.label, ORIGINS[row.parameter.origin], row.parameter.clause),
            *(row.present, effect.value, *unit_and_numbers(effect.change, unit), EFFECT_WORDS[effect.verdict]),
        ]
        for row in rows
        for effect in row.effects
    ]
    headings = ["Rank", "Parameter", "Set by", "Clause", "From", "To", "Unit", f"Change in {figure.label}"]
    return DataTable(f"What moves {figure.label}", [*headings, *UNIT_AND_NUMBERS[2:], "Verdict"], lines)
