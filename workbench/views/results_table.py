"""The main results of a run as a table for the terminal."""

from rich.console import Group
from rich.table import Table
from rich.text import Text

from workbench.analysis.headlines import headlines
from workbench.analysis.metrics import BarChart
from workbench.analysis.results import Results
from workbench.analysis.wording import estimate_cells, games_text
from workbench.views.terminal import line
from workbench.views.trial_words import settings_text
from workbench.wording import as_settings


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
        if isinstance(chart, BarChart) and chart.brief and results.bars(chart):
            table.add_row()
            table.add_row(Text(chart.brief, style="bold"))
            for bar, one in results.bars(chart):
                table.add_row(line(f"  {bar.label}"), *estimate_cells(one, chart.unit))
    return Group(*lines, Text(), table)
