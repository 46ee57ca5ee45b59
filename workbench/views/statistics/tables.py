"""This module writes the results of a run as tables: for the terminal, a notebook and spreadsheets."""

from rich.console import Group
from rich.table import Table
from rich.text import Text

from workbench.analysis.figures.estimate_text import estimate_cells, games_text
from workbench.analysis.figures.estimates import UNKNOWN
from workbench.analysis.figures.metrics import BarChart, Chart, Histogram, LineChart
from workbench.analysis.runs.headlines import headlines
from workbench.analysis.runs.results import Results
from workbench.files.spreadsheets import DataTable
from workbench.model.wording import as_settings
from workbench.views.common.markup import notebook_output, table, tag
from workbench.views.common.run_text import settings_text
from workbench.views.common.terminal import line
from workbench.views.common.units import UNIT_AND_NUMBERS, bound_note, headings_of, numbers, unit_and_numbers


def results_table(results: Results, seconds_per_turn: float | None = None) -> Group:
    """Lay out the headline figures and the main charts' numbers for the terminal."""
    design, seconds_per_turn = results.design, results.turn_seconds(seconds_per_turn)
    lines = [
        line(f"{design.name}: {games_text(results.played)} in {results.seconds:.1f} s", "bold"),
        line(settings_text(results.seed, results.bots, seconds_per_turn, design)),
    ]
    if design.changes:
        changes = ", ".join(as_settings(design.changes))
        lines.append(Text(f"Changed rules: {changes}"))

    table = Table(box=None, pad_edge=False, padding=(0, 2))
    table.add_column("")
    for heading in ("Estimate", "95% interval", "Games"):
        table.add_column(heading, justify="right", no_wrap=True)
    for figure in headlines(results, None, seconds_per_turn):
        table.add_row(line(figure.label), figure.value, figure.interval, f"{figure.games:,}")
    for chart in results.metrics.charts.values():
        if isinstance(chart, BarChart) and chart.terminal_title and results.bars(chart):
            table.add_row()
            table.add_row(Text(chart.terminal_title, style="bold"))
            for bar, one in results.bars(chart):
                table.add_row(line(f"  {bar.label}"), *estimate_cells(one, chart.unit))
    return Group(*lines, Text(), table)


def results_html(results: Results) -> str:
    """Write the headline figures and the wins by seat as HTML for a notebook."""
    design, metrics = results.design, results.metrics
    trial = settings_text(results.seed, results.bots, results.seconds_per_turn, design)
    changes = ", ".join(as_settings(design.changes))
    wins = results.chart_named(None)
    rows = [
        *((one.label, *estimate_cells(results.estimate(one), one.unit)) for one in metrics.figures),
        *((f"Wins: {bar.label}", *estimate_cells(estimate, wins.unit)) for bar, estimate in results.bars(wins)),
    ]
    return notebook_output(
        tag("h4", f"{design.name}: {games_text(results.played)}"),
        tag("p", trial + (f" Changed rules: {changes}." if changes else "")),
        table(("", "Estimate", "95% interval", "Games"), rows),
    )


def headline_table(results: Results, baseline: Results | None, seconds_per_turn: float | None) -> DataTable:
    """Return the headline figures for a spreadsheet, with their changes from `baseline` if there is one."""
    rows = []
    for figure in results.metrics.figures:
        unit, *cells = unit_and_numbers(results.estimate(figure, seconds_per_turn), figure.unit)
        if baseline:
            change = results.change(figure, baseline, seconds_per_turn)
            difference = change.difference if change else UNKNOWN
            unit, cells = f"{unit}{bound_note(difference, 'change')}", cells + numbers(difference, figure.unit)
        rows.append([figure.label, unit, *cells])
    changes = headings_of("Change since opened") if baseline else []
    return DataTable("Headline figures", ["Figure", *UNIT_AND_NUMBERS, *changes], rows)


def chart_table(chart: Chart, results: Results) -> DataTable:
    """Return one chart's numbers for a spreadsheet, with a row for each bar."""
    bars = results.bars(chart)
    series = any(bar.series for bar, _ in bars)
    on_a_scale = isinstance(chart, Histogram | LineChart)
    rows = [
        [
            int(bar.label) if on_a_scale and bar.label.isdecimal() else bar.label.replace("\n", " "),
            *[bar.series] * series,
            *unit_and_numbers(one, chart.unit),
        ]
        for bar, one in bars
    ]
    first = chart.across if isinstance(chart, Histogram | LineChart) else "Name"
    return DataTable(chart.title, [first, *["Series"] * series, "Unit", chart.axis, *UNIT_AND_NUMBERS[2:]], rows)


def games_table(results: Results) -> DataTable:
    """Return a row for each game, under the headings that `workbench simulate` writes."""
    return DataTable.of_frame("Games", results.games)
