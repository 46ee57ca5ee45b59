"""This module shows the headline figures of a design's versions, from the oldest to the newest."""

from collections.abc import Iterable, Sequence
from datetime import datetime

import plotly.graph_objects as go

from workbench.analysis.figures.estimate_text import games_text, interval_text, value_text
from workbench.analysis.figures.metrics import KeyFigure
from workbench.files.spreadsheets import DataTable
from workbench.team.versions import Version
from workbench.views.common import chart_style as style
from workbench.views.common.units import UNIT_AND_NUMBERS, as_shown, unit_and_numbers, with_unit

_MOST_TICKS = 8


def history_figure(versions: Sequence[Version], figure: KeyFigure) -> go.Figure:
    """Draw one figure with its 95% interval for each version. One that cannot be played leaves a gap."""
    estimates = [version.figures.estimate(figure.key) for version in versions]
    shown = [as_shown(one, figure.unit) for one in estimates]
    ticks = range(len(versions) - 1, -1, -1 - (len(versions) - 1) // _MOST_TICKS)
    points = {
        "type": "scatter",
        "mode": "lines+markers",
        "x": list(range(len(versions))),
        "y": [style.known(one.value) for one in shown],
        "error_y": style.whiskers(shown),
        "line": {"color": style.LINE, "width": 2},
        "marker": {"size": 8, "symbol": ["triangle-up" if one.bound else "circle" for one in shown]},
        "hovertext": [
            f"{style.shortened(version.title, 50)}<br><b>{value_text(one, figure.unit)}</b><br>"
            f"95% interval: {interval_text(one, figure.unit)}<br>{games_text(one.games)}"
            for version, one in zip(versions, estimates, strict=True)
        ],
        "hoverinfo": "text",
    }
    across = style.plain_axis(
        title=style.axis_title("Version", "Whiskers show 95% intervals"),
        tickvals=list(ticks),
        ticktext=[versions[place].code for place in ticks],
    )
    up = style.plain_axis(
        title=style.axis_title(with_unit(figure.label, figure.unit)), showgrid=True, gridcolor=style.GRID
    )
    return style.finished_figure({"data": [points], "layout": style.layout(320, xaxis=across, yaxis=up)}, None)


def history_numbers(versions: Sequence[Version], figures: Iterable[KeyFigure]) -> DataTable:
    """Return a row for each version and figure."""
    rows = [
        [
            *(version.code, f"{datetime.fromtimestamp(version.time):%Y-%m-%d %H:%M}", version.author, version.reason),
            *(figure.label, *unit_and_numbers(version.figures.estimate(figure.key), figure.unit)),
        ]
        for figure in figures
        for version in versions
    ]
    return DataTable("Figures by version", ["Version", "When", "Who", "Why", "Figure", *UNIT_AND_NUMBERS], rows)
