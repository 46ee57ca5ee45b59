"""This module writes a tuning's result for the terminal and for spreadsheets."""

from collections.abc import Sequence

from rich.console import Group
from rich.table import Table
from rich.text import Text

from workbench.analysis.figures.estimate_text import estimate_cells, value_text
from workbench.analysis.figures.estimates import Estimate
from workbench.analysis.figures.metrics import Unit
from workbench.analysis.fixes.result import Fix
from workbench.analysis.tuning.tuner import TargetResult, Tuning
from workbench.files.spreadsheets import DataTable
from workbench.views.common.terminal import line
from workbench.views.common.units import headings_of, numbers, unit_of_parts

_STYLES = {"met": "green", "not met": "red", "too close to tell": "yellow", "unconfirmed": ""}


def tuning_table(tuning: Tuning) -> Group:
    """Lay out the headline, the changes and each target's figures for the terminal."""
    notes = [line(note) for note in (tuning.method, tuning.advice) if note]
    figures: list[Table | Text] = [_rows_table(tuning.rows, bool(tuning.candidate), "Target"), Text()]
    return Group(*_opening(tuning, tuning.headline), *(figures if tuning.after else ()), *notes)


def fix_table(fix: Fix) -> Group:
    """Lay out a finding, its fix, and the figures before and after for the terminal."""
    tuning = fix.tuning
    worse: list[Table | Text] = [_rows_table(fix.worse, True, "What it makes worse"), Text()] if fix.worse else []
    notes = [line(note) for note in (side_effects_text(fix) * bool(fix.changes), fix.advice, fix.method) if note]
    own = _rows_table(tuning.rows, bool(fix.changes), "The finding")
    return Group(line(fix.finding.sentence), *_opening(tuning, fix.headline), own, Text(), *worse, *notes)


def side_effects_text(fix: Fix) -> str:
    """Say that a fix made no other check fail, if that is so, and which headline figures it moved."""
    moved = "; ".join(f"{one.label} {one.change}, to {one.value}" for one in fix.moved)
    checks = "" if fix.worse else "It makes no other check fail. "
    return checks + (f"It moves these headline figures: {moved}." if moved else "No headline figure moves beyond luck.")


def figure_cells(estimate: Estimate, unit: Unit) -> tuple[str, str, str]:
    """Write a figure, its interval and its games. One that rests on no games is exact, or was not measured."""
    if estimate.games:
        return estimate_cells(estimate, unit)
    if estimate.low != estimate.high:
        return "–", "not measured", ""
    return f"{estimate.value:g}" if unit == "count" else value_text(estimate, unit), "exact", ""


def _opening(tuning: Tuning, headline: str) -> list[Text]:
    changes = [line(f"- {change} ({change.knob.name})") for change in tuning.changes]
    return [line(f"{tuning.request.design.name}: {headline} {tuning.trained_note}".strip(), "bold"), *changes, Text()]


def _rows_table(rows: Sequence[TargetResult], is_changed: bool, title: str) -> Table:
    table = Table(box=None, pad_edge=False, padding=(0, 1))
    for heading in (title, "", "Estimate", "95% interval", "Games", ""):
        table.add_column(heading, justify="left" if heading in (title, "") else "right", no_wrap=heading != title)
    for row in rows:
        unit, verdict = row.target.unit, Text(row.verdict, _STYLES[row.verdict])
        wanted = Text(f"  {row.target.range_words}")
        if is_changed:
            table.add_row(line(row.label), "before", *figure_cells(row.before, unit))
            table.add_row(wanted, "after", *figure_cells(row.after, unit), verdict)
        else:
            table.add_row(line(row.label), "", *figure_cells(row.after, unit), verdict)
            table.add_row(wanted)
        if row.trained and (again := row.trained_verdict):
            table.add_row("", "trained", *figure_cells(row.trained, unit), Text(again, _STYLES[again]))
    return table


def targets_table(tuning: Tuning) -> DataTable:
    """Return a row for each target, with its figure before and after, for a spreadsheet."""
    rows = [
        [
            *(row.label, row.target.range_words, unit_of_parts(row.target.unit, before=row.before, after=row.after)),
            *(*numbers(row.before, row.target.unit), *numbers(row.after, row.target.unit), row.verdict),
            *((*numbers(row.trained, row.target.unit), row.trained_verdict) if row.trained else ()),
        ]
        for row in tuning.rows
    ]
    trained = [*headings_of("With trained bots"), "Result with trained bots"] if tuning.trained else []
    headings = ["Target", "Wanted", "Unit", *headings_of("Before", "After"), "Result", *trained]
    return DataTable("Targets", headings, rows)
