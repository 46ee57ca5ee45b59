"""A tuning's targets as a table of numbers, for spreadsheets."""

from typing import TYPE_CHECKING

from workbench.files.spreadsheets import DataTable
from workbench.views.common.number_tables import headings_of, numbers, unit_of_parts

if TYPE_CHECKING:
    from workbench.analysis.tuning.outcome import Tuning


def targets_table(tuning: "Tuning") -> DataTable:
    rows = [
        [
            *(row.label, row.target.range_words, unit_of_parts(row.target.unit, before=row.before, after=row.after)),
            *(*numbers(row.before, row.target.unit), *numbers(row.after, row.target.unit), row.verdict),
        ]
        for row in tuning.rows
    ]
    return DataTable("Targets", ["Target", "Wanted", "Unit", *headings_of("Before", "After"), "Result"], rows)
