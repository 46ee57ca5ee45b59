"""A run's results as tables of numbers, for spreadsheets."""

from typing import TYPE_CHECKING

from workbench.analysis.figures.estimates import UNKNOWN
from workbench.analysis.figures.metrics import Chart, Histogram, LineChart
from workbench.files.spreadsheets import DataTable
from workbench.views.common.number_tables import MEASURED, headings_of, measured, numbers
from workbench.views.common.units import bound_note

if TYPE_CHECKING:
    from workbench.analysis.runs.results import Results


def headline_table(results: "Results", baseline: "Results | None", seconds_per_turn: float | None) -> DataTable:
    rows = []
    for figure in results.metrics.figures:
        unit, *cells = measured(results.estimate(figure, seconds_per_turn), figure.unit)
        if baseline:
            change = results.change(figure, baseline, seconds_per_turn)
            difference = change.difference if change else UNKNOWN
            unit, cells = f"{unit}{bound_note(difference, 'change')}", cells + numbers(difference, figure.unit)
        rows.append([figure.label, unit, *cells])
    changes = headings_of("Change since opened") if baseline else []
    return DataTable("Headline figures", ["Figure", *MEASURED, *changes], rows)


def chart_table(chart: Chart, results: "Results") -> DataTable:
    bars = results.bars(chart)
    series = any(bar.series for bar, _ in bars)
    on_a_scale = isinstance(chart, Histogram | LineChart)
    rows = [
        [
            int(bar.label) if on_a_scale and bar.label.isdecimal() else bar.label.replace("\n", " "),
            *[bar.series] * series,
            *measured(one, chart.unit),
        ]
        for bar, one in bars
    ]
    first = chart.across if isinstance(chart, Histogram | LineChart) else "Name"
    return DataTable(chart.title, [first, *["Series"] * series, "Unit", chart.axis, *MEASURED[2:]], rows)


def games_table(results: "Results") -> DataTable:
    """Under the headings that `workbench simulate` writes."""
    return DataTable.of_frame("Games", results.games)
