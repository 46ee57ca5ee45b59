"""This module draws a game's declared charts as Plotly figures.

Each mark's `customdata` is its index in `Results.bars(chart)`.
"""

from typing import Any

import plotly.graph_objects as go

from workbench.analysis.figures.estimate_text import value_text
from workbench.analysis.figures.metrics import BarChart, Chart, HeatMap, Histogram, LineChart
from workbench.analysis.runs.results import Results
from workbench.views.common import chart_style as style
from workbench.views.common.chart_style import Bars, Spec
from workbench.views.statistics.heat_map import heat_map

_BAR_HEIGHT = 26
_GROUPED_BAR_HEIGHT = 15
_LETTERS_ON_AN_AXIS = 50


def figure(chart: Chart, results: Results, *, titled: bool = False) -> go.Figure:
    """Draw one chart of a run.

    A page shows the chart's title and help itself. A `titled` figure stands alone, on white.
    """
    bars = results.bars(chart)
    match chart:
        case _ if not bars:
            spec = _message(chart.if_empty)
        case _ if not any(estimate.games for _, estimate in bars):
            spec = _message("None of the games played counts towards this chart.")
        case BarChart():
            spec = _bar_chart(chart, bars)
        case Histogram():
            spec = _histogram(chart, bars)
        case LineChart():
            spec = _line_chart(chart, bars)
        case HeatMap():
            spec = heat_map(chart, bars)
        case _:
            raise TypeError(f"no drawing for a {type(chart).__name__}")
    return style.finished_figure(spec, chart.title if titled else None)


def _message(text: str) -> Spec:
    note = {"text": style.literal(text).replace(". ", ".<br>"), "showarrow": False, "xref": "paper", "yref": "paper"}
    hidden = style.plain_axis(visible=False)
    return {"data": [], "layout": style.layout(200, xaxis=hidden, yaxis=hidden, annotations=[note])}


def _series(bars: Bars) -> dict[str, list[int]]:
    """Return the indices of each series' bars, by the series' name."""
    indices: dict[str, list[int]] = {}
    for index, (bar, _) in enumerate(bars):
        indices.setdefault(bar.series, []).append(index)
    return indices


def _bar_traces(chart: Chart, bars: Bars, places: list[float], width: float, *, lying: bool) -> list[Spec]:
    along, across = ("x", "y") if lying else ("y", "x")
    traces = []
    for number, (name, indices) in enumerate(_series(bars).items()):
        estimates = [bars[index][1] for index in indices]
        traces.append(
            {
                "type": "bar",
                "name": style.literal(name),
                "orientation": "h" if lying else "v",
                across: [places[index] for index in indices],
                along: [style.known(one.value) for one in estimates],
                f"error_{along}": style.whiskers(estimates),
                "width": width,
                "marker": {"color": style.SERIES_COLOURS[number % len(style.SERIES_COLOURS)], "line": {"width": 0}},
                "customdata": indices,
                "hovertext": [style.hover(chart, *bars[index]) for index in indices],
                "hoverinfo": "text",
            }
        )
    return traces


def _bar_chart(chart: BarChart, bars: Bars) -> Spec:
    series = list(_series(bars))
    grouped = len(series) > 1 and chart.side_by_side
    if grouped:
        labels = list(dict.fromkeys(bar.label for bar, _ in bars))
        width = 0.84 / len(series)
        places = [labels.index(bar.label) + (series.index(bar.series) + 0.5) * width - 0.42 for bar, _ in bars]
    else:
        labels, width, places = [bar.label for bar, _ in bars], 0.7, [float(row) for row in range(len(bars))]
    ends = [style.known(one.high) or style.known(one.value) or 0.0 for _, one in bars]
    # The values stand in a column of their own, clear of the whiskers and the even line.
    reach = max(*ends, chart.even or 0) or 1
    values = {
        "type": "scatter",
        "mode": "text",
        "x": [reach * 1.27] * len(bars),
        "y": places,
        "text": [value_text(one, chart.unit) for _, one in bars],
        "textposition": "middle left",
        "textfont": {"size": 11 if grouped else 13},
        "hoverinfo": "skip",
        "showlegend": False,
    }
    title = style.axis_title(chart.axis, f"{style.basis(bars)}; whiskers show 95% intervals")
    row_height = _GROUPED_BAR_HEIGHT * len(series) if grouped else _BAR_HEIGHT
    layout = style.layout(
        110 + row_height * max(len(labels), 4),
        barmode="overlay",
        showlegend=len(series) > 1,
        xaxis=style.value_axis(chart, title=title, range=[0, reach * 1.27], **_ticks(reach)),
        yaxis=style.plain_axis(
            tickvals=list(range(len(labels))),
            ticktext=[style.shortened(label) for label in labels],
            ticklabelstandoff=6,
            range=[len(labels) - 0.5, -0.5],
        ),
    )
    if chart.even is not None:
        layout |= _even_line(chart.even)
    return {"data": [*_bar_traces(chart, bars, places, width, lying=True), values], "layout": layout}


def _ticks(reach: float) -> Spec:
    """Choose ticks that stop short of the column of values, and so never run past 100%."""
    step = next(step for power in range(-8, 12) for base in (1, 2, 5) if reach / (step := base * 10.0**power) < 5.5)
    return {"tickvals": [step * number for number in range(int(reach / step * 1.001) + 1)]}


def _even_line(even: float) -> Spec:
    line = {"color": style.MARK, "width": 2, "dash": "dot"}
    label: Spec = {"text": f"even: {even * 100:.3g}%", "showarrow": False, "font": {"color": style.MARK, "size": 12}}
    return {
        "shapes": [{"type": "line", "x0": even, "x1": even, "yref": "paper", "y0": 0, "y1": 1, "line": line}],
        "annotations": [label | {"x": even, "yref": "paper", "y": 1, "yanchor": "bottom"}],
    }


def _histogram(chart: Histogram, bars: Bars) -> Spec:
    # A bar of another series lies off the scale and may be too low to see, so the legend gives its value.
    apart = [index for index, (bar, _) in enumerate(bars) if bar.series]
    on_scale = [index for index in range(len(bars)) if index not in apart]
    letters = sum(len(bars[index][0].label) + 2 for index in on_scale)
    ticks = on_scale[:: 1 + letters // _LETTERS_ON_AN_AXIS]
    layout = style.layout(
        320,
        barmode="overlay",
        showlegend=bool(apart),
        xaxis=style.plain_axis(
            title=style.axis_title(chart.across, f"{style.basis(bars)}; whiskers show 95% intervals"),
            tickvals=ticks,
            ticktext=[style.shortened(bars[index][0].label) for index in ticks],
        ),
        yaxis=style.value_axis(chart, title=style.axis_title(chart.axis)),
    )
    layout["legend"] |= {"x": 1, "xanchor": "right"}
    places = [index + (0.7 if index in apart else 0.0) for index in range(len(bars))]
    traces = _bar_traces(chart, bars, places, 0.88, lying=False)
    for trace in traces:
        bar, estimate = bars[trace["customdata"][0]]
        trace["showlegend"] = bool(bar.series)
        if bar.series:
            trace["name"] = f"{style.literal(bar.label)}: {value_text(estimate, chart.unit)}"
            trace["marker"]["color"] = style.SERIES_COLOURS[1]
    return {"data": traces, "layout": layout}


def _line_chart(chart: LineChart, bars: Bars) -> Spec:
    across = [int(bar.label) for bar, _ in bars]
    edge: dict[str, Any] = {"type": "scatter", "mode": "lines", "x": across, "line": {"width": 0}, "hoverinfo": "skip"}
    line = {
        "type": "scatter",
        "mode": "lines" if len(bars) > 1 else "markers",
        "x": across,
        "y": [style.known(one.value) for _, one in bars],
        "line": {"color": style.LINE, "width": 2.5},
        "customdata": list(range(len(bars))),
        "hovertext": [style.hover(chart, bar, one, f"{chart.across} ") for bar, one in bars],
        "hoverinfo": "text",
    }
    band = {"fill": "tonexty", "fillcolor": "rgba(86,180,233,0.35)"}
    note = f"{style.basis(bars)}; the band shows 95% intervals"
    return {
        "data": [
            edge | {"y": [style.known(one.low) for _, one in bars]},
            edge | band | {"y": [style.known(one.high) for _, one in bars]},
            line,
        ],
        "layout": style.layout(
            320,
            hovermode="x",
            xaxis=style.plain_axis(title=style.axis_title(chart.across, note), dtick=1 if len(bars) < 8 else None),
            yaxis=style.value_axis(chart, title=style.axis_title(chart.axis)),
        ),
    }
