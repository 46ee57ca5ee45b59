"""A ranking as a table, a row a move."""

from collections.abc import Sequence

from workbench.analysis.metrics import KeyFigure
from workbench.analysis.ranking import Ranking, Row
from workbench.views import ranking_words as words
from workbench.views.study_table import StudyTable, skipped_lines, trial_text

_BRIEF_VERDICTS = {"effect": "yes", "unclear": "not shown", "identical": "none"}


def ranking_table(ranking: Ranking, figure: KeyFigure, rows: Sequence[Row], *, brief: bool = False) -> StudyTable:
    """The `brief` one fits a terminal, and has the names that commands take."""
    lines = []
    for row in rows:
        parameter = row.parameter
        lead = [str(row.rank), parameter.label, f"{words.ORIGINS[parameter.origin]}, {parameter.clause}"]
        if brief:
            lead = [str(row.rank), parameter.name + (" *" if parameter.origin == "ruling" else "")]
        for effect in row.effects:
            move = [words.move_text(row, effect), words.effect_text(effect, figure)]
            if brief:
                lines.append([*lead, *move, _BRIEF_VERDICTS[effect.verdict]])
            else:
                lines.append([*lead, *move, f"{effect.change.games:,}", words.VERDICTS[effect.verdict]])
            lead = [""] * len(lead)
    headings = ["", "Parameter", "Set by", "Move", "Change (95% interval)", "Games", "Verdict"]
    key = []
    if brief:
        headings = ["", "Parameter", "Move", "Change (95% interval)", "Effect"]
        key = ["* marks our rulings, where the author's text is silent. The text sets the others."]
    above = [
        words.baseline_sentence(ranking, figure),
        trial_text(ranking, "move"),
        None if ranking.complete else f"Only {len(ranking.moves)} of {ranking.planned} moves were finished.",
        words.bluntness_note(figure),
        *key,
    ]
    below = [
        words.method_sentence(ranking),
        *skipped_lines(ranking, "move"),
        words.counts_sentence(ranking, figure),
        words.gaps_sentence(ranking, figure),
    ]
    title = f"{ranking.design.name}: what moves “{figure.label}”"
    return StudyTable(title, list(filter(None, above)), headings, lines, below)


def ranking_html(ranking: Ranking) -> str:
    return ranking_table(ranking, ranking.figure_named(), ranking.rows()).html()
