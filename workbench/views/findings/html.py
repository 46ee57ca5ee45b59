"""This module writes findings as HTML that reads well without a style sheet, and draws where each one is.

The app, notebooks and reports share it.
"""

from collections.abc import Collection, Sequence
from html import escape

from engine.common.grid import Cell
from workbench.analysis.board_survey import survey_of
from workbench.analysis.figures.estimate_text import games_text
from workbench.analysis.findings.results import Checked, Evidence, Finding, Findings, Vital
from workbench.model.design import Design
from workbench.model.overlay import Overlay
from workbench.model.wording import value_words
from workbench.views.board.overlay_picture import draw_overlay, spotlight
from workbench.views.board.picture import Drawing, document, lay_out, sheet_svg
from workbench.views.common.markup import bullets, folded_bullets, tag
from workbench.views.findings.terminal import HABITS, habit_lines

#: More lines of evidence than this are folded away.
_LINES_SHOWN = 4
_BETWEEN_RULES = '<span class="between">;</span> '


def findings_html(found: Findings) -> str:
    """Write all the findings, the vital signs and the other checks."""
    items = (finding_html(one, rank, found.design) for rank, one in enumerate(found.findings, 1))
    parts = [
        f"<h3>{escape(found.design.name)}: {escape(found.verdict)}</h3>",
        f"<p>{escape(found.basis)}</p>",
        *items,
        *(["<h4>Only habits of the bots</h4>", habits_html(found.habits)] if found.habits else ()),
        *(["<h4>Vital signs</h4>", bullets(str(one.evidence) for one in found.vitals)] if found.vitals else ()),
        *(["<h4>Too few games to tell</h4>", checked_html(found.unclear, "?")] if found.unclear else ()),
        *(["<h4>Checked and fine</h4>", checked_html(found.fine)] if found.fine else ()),
        *(["<h4>Not finished</h4>", bullets(found.unchecked)] if found.unchecked else ()),
        "<p>Ranges are 95% intervals.</p>",
    ]
    return f'<div class="findings">{"".join(parts)}</div>'


def finding_html(finding: Finding, rank: int, design: Design) -> str:
    """Write one finding with its evidence, its advice, and the rules that bear on it."""
    parts = [f'<p class="sentence"><b>{rank}. {escape(finding.sentence)}</b></p>', _evidence(finding.evidence)]
    parts += [_standing(finding), _evidence(finding.trained)]
    if again := finding.better_play:
        outcome = f'<p class="better-play" data-outcome="{again.outcome}"><b>{again.sentence}</b></p>'
        parts += [outcome, _evidence(again.evidence)]
    if finding.advice:
        parts.append(f"<p>{escape(finding.advice)}</p>")
    if finding.parameters:
        labels = {one.name: one.label for one in design.settable}
        values = {name: f"{labels[name]}: {value_words(design.rules[name])}" for name in finding.parameters}
        rules = (f'<span class="rule" title="{escape(name)}">{escape(words)}</span>' for name, words in values.items())
        parts.append(f'<p class="rules">Rules that bear on it: {_BETWEEN_RULES.join(rules)}</p>')
    return f'<div class="finding" data-kind="{finding.kind}">{"".join(parts)}</div>'


def habits_html(habits: Sequence[Finding]) -> str:
    """List what was found with the usual bots but goes away with trained ones, with the figures of both."""
    items = (f"<li><b>{escape(one.sentence)}</b>{_evidence(habit_lines(one))}</li>" for one in habits)
    return f'{tag("p", HABITS, "faint")}<ul class="checked habits">{"".join(items)}</ul>'


def _standing(finding: Finding) -> str:
    return f'<p class="standing" data-standing="{finding.standing}"><b>{finding.standing_sentence}</b></p>'


def vitals_html(vitals: Sequence[Vital]) -> str:
    """Write a card for each figure, with its interval and what it means."""
    cards = (
        f'<div class="vital" data-figure="{escape(one.evidence.key)}">'
        f"{tag('div', one.evidence.label, 'label')}{tag('div', one.evidence.value, 'value')}"
        f'<div class="small">{one.evidence.interval} · {games_text(one.evidence.estimate.games)}</div>'
        f"{tag('div', one.help, 'small')}</div>"
        for one in vitals
    )
    return f'<div class="vitals">{"".join(cards)}</div>'


def checked_html(checks: Sequence[Checked], mark: str = ".") -> str:
    """List checks that gave no finding.

    `mark` ends each title: a question mark keeps an open check from reading as a claim.
    """
    items = (f"<li><b>{escape(one.title)}{mark}</b> {escape(one.detail)}</li>" for one in checks)
    return f'<ul class="checked">{"".join(items)}</ul>'


def _evidence(evidence: Sequence[Evidence | str]) -> str:
    return f'<div class="evidence">{folded_bullets(evidence, _LINES_SHOWN)}</div>'


def place_svg(design: Design, cells: Collection[Cell]) -> str:
    """Draw the board with a finding's cells outlined and the rest paled. With no cells, it is the plain board."""
    maps, legend = design.maps, design.legend
    sheet = lay_out(maps)
    pieces = draw_overlay(maps, legend, Overlay(tokens=survey_of(design.game).pieces(design)))
    content = sheet_svg(maps, legend) + pieces + (spotlight(sheet, cells) if cells else "")
    title = "The board, with the finding's place outlined" if cells else "The board"
    return document(Drawing(content, sheet.width, sheet.height), (), title, paper=True)
