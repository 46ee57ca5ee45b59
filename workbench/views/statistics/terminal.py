"""The main results of a run as a table for the terminal."""

from rich.console import Group
from rich.table import Table
from rich.text import Text

from workbench.analysis.figures.metrics import BarChart
from workbench.analysis.figures.wording import estimate_cells, games_text
from workbench.analysis.runs.headlines import headlines
from workbench.analysis.runs.results import Results
from workbench.model.wording import as_settings
from workbench.views.common.terminal import line
from workbench.views.common.trial_words import settings_text


def results_table(results: Results, seconds_per_turn: float | None = None) -> Group:
    design, seconds_per_turn = results.design, results.turn_seconds(seconds_per_turn)
    lines = [
        line(f"{design.name}: {games_text(results.played)} in {results.seconds:.1f} s", "bold"),
        line(settings_text(results.seed, results.bots, seconds_per_turn)),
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
