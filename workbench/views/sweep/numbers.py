"""A sweep and a ranking as tables of numbers, for spreadsheets."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from workbench.analysis.figures.metrics import KeyFigure
from workbench.files.spreadsheets import DataTable
from workbench.views.common.number_tables import MEASURED, measured
from workbench.views.common.units import unit_of_change

if TYPE_CHECKING:
    from workbench.analysis.sweep.ranking import Row
    from workbench.analysis.sweep.sweep import Sweep


def sweep_numbers(sweep: "Sweep", figure: KeyFigure) -> DataTable:
    rows = [
        [*point.values.values(), *measured(sweep.estimate(point, figure.key), figure.unit)] for point in sweep.points
    ]
    parameters = [one.parameter.label for one in sweep.ranges]
    return DataTable(figure.label, [*parameters, "Unit", figure.label, *MEASURED[2:]], rows)


def ranking_numbers(figure: KeyFigure, rows: "Sequence[Row]") -> DataTable:
    from workbench.views.sweep import ranking_words as words

    unit = unit_of_change(figure.unit)
    lines = [
        [
            *(row.rank, row.parameter.label, words.ORIGINS[row.parameter.origin], row.parameter.clause),
            *(row.present, effect.value, *measured(effect.change, unit), words.VERDICTS[effect.verdict]),
        ]
        for row in rows
        for effect in row.effects
    ]
    headings = ["Rank", "Parameter", "Set by", "Clause", "From", "To", "Unit", f"Change in {figure.label}"]
    return DataTable(f"What moves {figure.label}", [*headings, *MEASURED[2:], "Verdict"], lines)
