"""This module writes a sweep as tables with a row for each point."""

from workbench.analysis.figures.estimate_text import interval_text, value_text
from workbench.analysis.figures.metrics import KeyFigure
from workbench.analysis.sweep.sweep import Sweep
from workbench.files.spreadsheets import DataTable
from workbench.model.wording import value_words
from workbench.views.common.units import UNIT_AND_NUMBERS, unit_and_numbers
from workbench.views.sweep.study_table import StudyTable, skipped_lines, trial_text


def sweep_table(sweep: Sweep, figure: KeyFigure) -> StudyTable:
    """Lay out one figure at every finished point, and mark the design's present values."""
    rows, present = [], sweep.present
    for point in sweep.points:
        one = sweep.estimate(point, figure.key)
        interval = interval_text(one, figure.unit) if figure.key in point.estimates else "does not apply"
        mark = "present" if point.values == present else ""
        rows.append(
            [*map(value_words, point.values.values()), value_text(one, figure.unit), interval, f"{one.games:,}", mark]
        )
    labels = [one.parameter.label for one in sweep.ranges]
    unfinished = [] if sweep.complete else [f"Only {len(sweep.points)} of {sweep.planned} points were finished."]
    return StudyTable(
        f"{sweep.design.name}: {figure.label}, by {' and '.join(one.name for one in sweep.ranges)}",
        [trial_text(sweep, "point"), *unfinished],
        [*labels, figure.label, "95% interval", "Games", ""],
        rows,
        skipped_lines(sweep, "point"),
    )


def sweep_html(sweep: Sweep) -> str:
    """Write a sweep as HTML for a notebook."""
    return sweep_table(sweep, sweep.figure_named()).html()


def sweep_numbers(sweep: Sweep, figure: KeyFigure) -> DataTable:
    """Return one figure at every finished point, for a spreadsheet."""
    rows = [
        [*point.values.values(), *unit_and_numbers(sweep.estimate(point, figure.key), figure.unit)]
        for point in sweep.points
    ]
    parameters = [one.parameter.label for one in sweep.ranges]
    return DataTable(figure.label, [*parameters, "Unit", figure.label, *UNIT_AND_NUMBERS[2:]], rows)
