"""This module shows a tuning's result in a page or a notebook, and on a picture of the board."""

from collections.abc import Sequence
from dataclasses import replace
from html import escape

from engine.common.grid import Cell
from workbench.analysis.board_survey import survey_of
from workbench.analysis.figures.estimate_text import games_text
from workbench.analysis.figures.estimates import Estimate
from workbench.analysis.figures.metrics import Unit
from workbench.analysis.fixes.result import Fix
from workbench.analysis.tuning.tuner import TargetResult, Tuning
from workbench.model.overlay import Arrow, Overlay, Shade
from workbench.views.board.overlay_picture import overlay_board_svg
from workbench.views.common.markup import bullets, notebook_output, svg_data_uri, tag
from workbench.views.tuning.tables import figure_cells, side_effects_text

#: A sign and a colour for each verdict. Mixed with the text's own colour, it reads on light and on dark.
_VERDICTS = {
    "met": ("✓", "#1fa055"),
    "not met": ("✗", "#e5484d"),
    "too close to tell": ("≈", "#d9930d"),
    "unconfirmed": ("", "currentColor"),
}
_CELL = 'style="text-align:left;vertical-align:top;padding:.35em .9em .35em 0;border:0;border-bottom:1px solid #8884"'


def tuning_html(tuning: Tuning) -> str:
    """Write the whole result: the headline, the changes, the targets and the changed board."""
    changes = "".join(f"<li>{escape(str(change))}</li>" for change in tuning.changes)
    board = changes_svg(tuning)
    picture = f'<img src="{svg_data_uri(board)}" alt="The changed board" style="max-width:40em">' if board else ""
    headline, notes = f"{tuning.headline} {tuning.trained_note}", escape(f"{tuning.method} {tuning.advice}")
    return f"<p><b>{escape(headline)}</b></p><ul>{changes}</ul>{targets_html(tuning)}<p>{notes}</p>{picture}"


def fix_html(fix: Fix) -> str:
    """Write a whole fix: its finding, the headline, the changes and the figures."""
    headline = tag("b", f"{fix.headline} {fix.tuning.trained_note}")
    notes = tag("p", f"{fix.advice} {fix.method}")
    return notebook_output(tag("p", fix.finding.sentence), headline, bullets(fix.changes), fix_figures_html(fix), notes)


def fix_figures_html(fix: Fix) -> str:
    """Write a finding's figures before and after its fix, and whatever else the fix did."""
    parts = [rows_html(fix.tuning.rows, bool(fix.changes), "The finding")]
    if fix.worse:
        parts.append(rows_html(fix.worse, True, "What it makes worse"))
    if fix.changes:
        parts.append(f'<p style="margin:.6em 0 0">{escape(side_effects_text(fix))}</p>')
    return "".join(parts)


def targets_html(tuning: Tuning) -> str:
    """Write the table of targets, before and after, or nothing if no figures are known yet."""
    return rows_html(tuning.rows, bool(tuning.candidate), "Target") if tuning.after else ""


def rows_html(rows: Sequence[TargetResult], is_changed: bool, title: str) -> str:
    """Write a table of figures with their verdicts: before and after a change, or as they are."""
    sides = ("Before", "After") if is_changed else ("As it is",)
    trained = ["With trained bots"] * any(row.trained for row in rows)
    lines = ["".join(f"<th {_CELL}>{heading}</th>" for heading in (title, *sides, "Result", *trained))]
    for row in rows:
        cells = [
            f"{escape(row.label)}{_small('Wanted: ' + row.target.range_words)}",
            *(_figure_html(one, row.target.unit) for one in (row.before, row.after)[-len(sides) :]),
            _verdict_html(row.verdict),
        ]
        if row.trained and row.trained_verdict:
            cells.append(f"{_verdict_html(row.trained_verdict)} {_figure_html(row.trained, row.target.unit)}")
        lines.append("".join(f"<td {_CELL}>{cell}</td>" for cell in cells))
    body = "".join(f"<tr>{line}</tr>" for line in lines)
    return f'<table class="tuning" style="border-collapse:collapse;width:100%">{body}</table>'


def _verdict_html(verdict: str) -> str:
    sign, colour = _VERDICTS[verdict]
    return f'<b style="color:color-mix(in srgb,{colour} 70%,currentColor)">{sign}&nbsp;{verdict.capitalize()}</b>'


def changes_svg(tuning: Tuning) -> str | None:
    """Draw the tuned board with what moved marked on it, or return None if the board is as it was."""
    before, after = tuning.request.design, tuning.design
    pieces = survey_of(after.game).pieces
    arrows = tuple(
        Arrow(change.knob.present, change.value)
        for change in tuning.changes
        if isinstance(change.knob.present, Cell) and isinstance(change.value, Cell)
    )
    old, new = ({(token.cell, token.label, token.badge) for token in pieces(one)} for one in (before, after))
    marked = {cell for cell, *_ in old ^ new} | {cell for arrow in arrows for cell in (arrow.start, arrow.end)}
    if not marked:
        return None
    shades = {cell: Shade(group=0) for cell in sorted(marked)}
    # A piece hides its cell's tint, so it gets a ring.
    tokens = tuple(replace(token, active=token.cell in marked) for token in pieces(after))
    overlay = Overlay(shades=shades, groups=("Changed",), arrows=arrows, tokens=tokens)
    return overlay_board_svg(after.maps, after.legend, overlay)


def _small(text: str) -> str:
    return f'<small style="display:block;line-height:1.25;opacity:.75">{escape(text)}</small>'


def _figure_html(estimate: Estimate, unit: Unit) -> str:
    value, interval, games = figure_cells(estimate, unit)
    return value + _small(f"{interval} · {games_text(estimate.games)}" if games else interval)
