"""A comparison as tables of numbers, for spreadsheets."""

from typing import TYPE_CHECKING

from workbench.analysis.compare.figure_changes import VERDICTS
from workbench.files.spreadsheets import DataTable
from workbench.views.common.number_tables import headings_of, numbers, unit_of_parts

if TYPE_CHECKING:
    from workbench.analysis.compare.comparison import Comparison
    from workbench.analysis.compare.differences import Differences


def differences_table(found: "Differences") -> DataTable:
    rows: list[list[object]] = [[one.parameter.label, one.before, one.after] for one in found.rules]
    rows += [[sentence, None, None] for sentence in (*found.board, *found.tables)]
    return DataTable("What differs", ["What differs", "Before", "After"], rows)


def comparison_numbers(comparison: "Comparison") -> DataTable:
    rows = [
        [
            *(one.label, unit_of_parts(one.unit, before=one.before, after=one.after, change=one.change)),
            *(number for side in (one.before, one.after, one.change) for number in numbers(side, one.unit)),
            VERDICTS[one.verdict][0],
        ]
        for one in comparison.figures
    ]
    return DataTable("Comparison", ["Figure", "Unit", *headings_of("Before", "After", "Change"), "Verdict"], rows)
