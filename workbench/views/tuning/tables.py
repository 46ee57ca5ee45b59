"""This module writes a tuning's result for the terminal and for spreadsheets."""

from rich.console import Group
from rich.table import Table
from rich.text import Text

from workbench.analysis.figures.estimate_text import estimate_cells
from workbench.analysis.tuning.tuner import Tuning
from workbench.files.spreadsheets import DataTable
from workbench.views.common.terminal import line
from workbench.views.common.units import headings_of, numbers, unit_of_parts

_STYLES = {"met": "green", "not met": "red", "too close to tell": "yellow", "unconfirmed": ""}


def tuning_table(tuning: Tuning) -> Group:
    """Lay out the headline, the changes and each target's figures for the terminal."""
    table = Table(box=None, pad_edge=False, padding=(0, 1))
    for heading in ("Target", "", "Estimate", "95% interval", "Games", ""):
        table.add_column(heading, justify="left" if heading in ("Target", "") else "right", no_wrap=heading != "Target")
    for row in tuning.rows:
        unit, verdict = row.target.unit, Text(row.verdict, _STYLES[row.verdict])
        wanted = Text(f"  {row.target.range_words}")
        if tuning.candidate:
            table.add_row(line(row.label), "before", *estimate_cells(row.before, unit))
            table.add_row(wanted, "after", *estimate_cells(row.after, unit), verdict)
        else:
            table.add_row(line(row.label), "", *estimate_cells(row.after, unit), verdict)
            table.add_row(wanted)
    changes = [line(f"- {change} ({change.knob.name})") for change in tuning.changes]
    notes = [Text(note) for note in (tuning.method, tuning.advice) if note]
    headline = line(f"{tuning.request.design.name}: {tuning.headline}", "bold")
    figures: list[Table | Text] = [table, Text()] if tuning.after else []
    return Group(headline, *changes, Text(), *figures, *notes)


def targets_table(tuning: Tuning) -> DataTable:
    """Return a row for each target, with its figure before and after, for a spreadsheet."""
    rows = [
        [
            *(row.label, row.target.range_words, unit_of_parts(row.target.unit, before=row.before, after=row.after)),
            *(*numbers(row.before, row.target.unit), *numbers(row.after, row.target.unit), row.verdict),
        ]
        for row in tuning.rows
    ]
    return DataTable("Targets", ["Target", "Wanted", "Unit", *headings_of("Before", "After"), "Result"], rows)
