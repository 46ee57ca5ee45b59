"""This module draws the chart of a `Travel`."""

from collections.abc import Mapping

import plotly.graph_objects as go

from workbench.analysis.figures.estimate_text import exact_text
from workbench.views.common import chart_style as style


def travel_figure(title: str, within: Mapping[int, float]) -> go.Figure:
    """Draw a bar for the exact chance of arriving within each number of turns."""
    bars = {
        "type": "bar",
        "x": list(within),
        "y": list(within.values()),
        "marker": {"color": style.SERIES_COLOURS[0]},
        "hovertext": [f"By turn {turns}: {exact_text(chance, 2)} (exact)" for turns, chance in within.items()],
        "hoverinfo": "text",
    }
    chances = style.axis_title("Chance of having arrived (exact)")
    layout = style.layout(
        340,
        title={"text": style.literal(title), "x": 0.01},
        paper_bgcolor="white",
        margin={"l": 8, "r": 8, "t": 56, "b": 8},
        xaxis=style.plain_axis(title=style.axis_title("Turns")),
        yaxis=style.plain_axis(title=chances, range=[0, 1.02], tickformat=".0%", showgrid=True, gridcolor=style.GRID),
    )
    return go.Figure({"data": [bars], "layout": layout})
