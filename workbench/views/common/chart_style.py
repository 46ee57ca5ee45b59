"""This module has what all charts share. Text takes the page's colour, and the rest reads on light and on dark."""

import math
from collections.abc import Sequence
from html import escape
from typing import Any

import plotly.graph_objects as go

from workbench.analysis.figures.estimate_text import games_text, interval_text, value_text
from workbench.analysis.figures.estimates import Estimate
from workbench.analysis.figures.metrics import Bar, Chart
from workbench.views.common.run_text import games_span

#: Plotly's own form of a figure or of a part of one, which is much cheaper to build than its objects.
Spec = dict[str, Any]
Bars = Sequence[tuple[Bar, Estimate]]

#: From the palette of Okabe and Ito, which people with any common colour blindness can tell apart.
SERIES_COLOURS = ("#56b4e9", "#e69f00", "#009e73", "#cc79a7")
MARK = "#d55e00"
WHISKER = "#6f7782"
GRID = "rgba(128,128,128,0.2)"
CLEAR = "rgba(0,0,0,0)"
LINE = "#2f8fcb"


def literal(text: str) -> str:
    """Escape a designer's text, since Plotly reads a part of HTML, and LaTeX between dollar signs."""
    return escape(text, quote=False).replace("$", "&#36;")


def shortened(text: str, length: int = 28) -> str:
    """Escape a label, and cut it short if it is over `length` characters."""
    return literal(text if len(text) <= length else text[: length - 1] + "…")


def known(number: float) -> float | None:
    """Return a number, or None for NaN, which Plotly leaves as a gap."""
    return None if math.isnan(number) else number


def hover(chart: Chart, bar: Bar, estimate: Estimate, prefix: str = "") -> str:
    """Write what pointing at a bar shows: its name, value, interval and games."""
    return (
        f"<b>{literal(prefix + bar.full_label)}</b>: {value_text(estimate, chart.unit)}<br>"
        f"95% interval: {interval_text(estimate, chart.unit)}<br>{games_text(estimate.games)}"
    )


def basis(bars: Bars) -> str:
    """Say how many games the bars rest on."""
    return games_span([one for _, one in bars])


def axis_title(title: str, note: str = "") -> Spec:
    """Return an axis's title, with a note in smaller type under it."""
    small = f'<br><span style="font-size:11px">{note}</span>' if note else ""
    return {"text": literal(title) + small, "font": {"size": 13}, "standoff": 8}


def value_axis(chart: Chart, **more: Any) -> Spec:
    """Return the axis that a chart's values run along: from zero, with a grid, and in percent for shares."""
    percent = {"tickformat": ".3~%"} if chart.unit == "share" else {}
    return plain_axis(showgrid=True, gridcolor=GRID, rangemode="tozero", **percent, **more)


def change_axis(**more: Any) -> Spec:
    """Return the axis that changes run along, with a grid and a line at zero."""
    return plain_axis(showgrid=True, gridcolor=GRID, zeroline=True, zerolinecolor=WHISKER, **more)


def plain_axis(**more: Any) -> Spec:
    """Return an axis that has no grid and cannot be zoomed, with any further Plotly settings."""
    return {"fixedrange": True, "automargin": True, "showgrid": False, "zeroline": False} | more


def layout(height: int, **more: Any) -> Spec:
    """Return the layout that every chart starts from, with any further Plotly settings."""
    return {
        "height": height,
        "template": {"layout": {"hovermode": "closest"}},
        "margin": {"l": 8, "r": 8, "t": 24, "b": 8},
        "paper_bgcolor": CLEAR,
        "plot_bgcolor": CLEAR,
        "showlegend": False,
        "legend": {"orientation": "h", "x": 0, "y": 1, "yanchor": "bottom", "traceorder": "normal"},
        "hoverlabel": {"align": "left"},
        # That button uploads the chart. In the layout, its removal goes wherever this one figure is shown.
        "modebar": {"remove": ["sendChartToCloud"]},
    } | more


def whiskers(estimates: Sequence[Estimate]) -> Spec:
    """Return error bars that show each estimate's interval."""
    return {
        "type": "data",
        "symmetric": False,
        "array": [known(one.high - one.value) for one in estimates],
        "arrayminus": [known(one.value - one.low) for one in estimates],
        "color": WHISKER,
        "thickness": 1.5,
        "width": 3,
    }


def finished_figure(spec: Spec, title: str | None) -> go.Figure:
    """Turn a spec into a Plotly figure. A figure with a title stands alone, on white."""
    if title:
        layout = spec["layout"]
        layout["title"] = {"text": literal(title), "x": 0.01, "y": 1, "yanchor": "top", "pad": {"t": 12}}
        layout["paper_bgcolor"] = "white"
        layout["margin"]["t"] += 40
        layout["height"] += 40
    return go.Figure(spec, _validate=False)
