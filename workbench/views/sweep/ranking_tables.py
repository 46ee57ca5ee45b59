"""A ranking as a table, a row a move."""

from collections.abc import Sequence
from dataclasses import replace

from workbench.analysis.figures.metrics import KeyFigure
from workbench.analysis.sweep.ranking import Ranking, Row, effect_text, move_text
from workbench.views.sweep import ranking_words as words
from workbench.views.sweep.study_table import StudyTable, skipped_lines, trial_text

_BRIEF_VERDICTS = {"effect": "yes", "unclear": "not shown", "identical": "none"}


def ranking_table(ranking: Ranking, figure: KeyFigure, rows: Sequence[Row]) -> StudyTable:
    lines = []
    for row in rows:
        lead = [str(row.rank), row.parameter.label, f"{words.ORIGINS[row.parameter.origin]}, {row.parameter.clause}"]
        for effect in row.effects:
            change = move_text(row, effect), effect_text(effect, figure), f"{effect.change.games:,}"
            lines.append([*lead, *change, words.VERDICTS[effect.verdict]])
            lead = [""] * len(lead)
    headings = ["", "Parameter", "Set by", "Move", "Change (95% interval)", "Games", "Verdict"]
    return _with_sentences(ranking, figure, headings, lines)


def brief_ranking_table(ranking: Ranking) -> StudyTable:
    """Narrow enough for a terminal, and with the names that commands take."""
    figure, lines, idle = ranking.figure_named(), [], []
    for row in ranking.rows():
        lead = [str(row.rank), row.parameter.name + ("*" if row.parameter.origin == "ruling" else "")]
        if row.verdict == "identical":
            idle.append(lead[1])
            continue
        for effect in row.effects:
            change = move_text(row, effect), effect_text(effect, figure), f"{effect.change.games:,}"
            lines.append([*lead, *change, _BRIEF_VERDICTS[effect.verdict]])
            lead = [""] * len(lead)
    table = _with_sentences(
        ranking, figure, ["", "Parameter", "Move", "Change (95% interval)", "Games", "Effect"], lines
    )
    key = "* marks our rulings, where the author's text is silent. The text sets the others."
    rest = [f"No effect at all: {', '.join(idle)}.", ""] if idle else []
    return replace(table, above=[*table.above, key], below=[*rest, *table.below])


def _with_sentences(ranking: Ranking, figure: KeyFigure, headings: list[str], lines: list[list[str]]) -> StudyTable:
    above = [
        words.baseline_sentence(ranking, figure),
        trial_text(ranking, "move"),
        None if ranking.complete else f"Only {len(ranking.moves)} of {ranking.planned} moves were finished.",
        words.bluntness_note(figure),
    ]
    below = [
        words.method_sentence(ranking),
        *skipped_lines(ranking, "move"),
        words.counts_sentence(ranking, figure),
        ranking.sentence(figure.key),
    ]
    title = f"{ranking.design.name}: what moves “{figure.label}”"
    return StudyTable(title, list(filter(None, above)), headings, lines, below)


def ranking_html(ranking: Ranking) -> str:
    return ranking_table(ranking, ranking.figure_named(), ranking.rows()).html()
