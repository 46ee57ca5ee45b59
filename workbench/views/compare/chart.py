"""This module draws a comparison as a Plotly figure."""

import math
from collections.abc import Sequence

from plotly.graph_objects import Figure

from workbench.analysis.compare.comparison import VERDICTS, ChangeVerdict, Comparison, FigureChange
from workbench.analysis.figures.metrics import Unit
from workbench.views.common import chart_style as style
from workbench.views.common.chart_style import MARK, SERIES_COLOURS, WHISKER, Spec
from workbench.views.common.units import UNIT_NAMES, as_shown, bound_note, unit_of_change
from workbench.views.compare.tables import change_cells

_COLOURS: dict[ChangeVerdict, str] = {
    "real": MARK,
    "possible": SERIES_COLOURS[0],
    "unclear": WHISKER,
    "same": "#b8bcc2",
}
_ROW, _BETWEEN_PANELS, _TOP, _BOTTOM = 24, 64, 90, 50


def changes_figure(comparison: Comparison) -> Figure:
    """Draw each change with its interval, in a panel for each unit and a colour for each verdict."""
    panels: dict[str, list[FigureChange]] = {}
    for figure in comparison.figures:
        if not math.isnan(figure.change.value):
            panels.setdefault(_axis_title(figure.unit), []).append(figure)
    height = sum(len(figures) * _ROW + _BETWEEN_PANELS for figures in panels.values()) - _BETWEEN_PANELS
    traces: list[Spec] = []
    axes, top = {}, 0
    for number, (title, figures) in enumerate(panels.items(), 1):
        bottom, suffix = top + len(figures) * _ROW, number if number > 1 else ""
        axes[f"xaxis{suffix}"] = style.change_axis(
            anchor=f"y{suffix}", title=style.axis_title(title), rangemode="tozero"
        )
        axes[f"yaxis{suffix}"] = style.plain_axis(
            anchor=f"x{suffix}",
            domain=[1 - bottom / height, 1 - top / height],
            range=[len(figures) - 0.5, -0.5],
            tickvals=list(range(len(figures))),
            ticktext=[style.shortened(figure.label, 40) + bound_note(figure.change) for figure in figures],
        )
        for verdict in dict.fromkeys(figure.verdict for figure in figures):
            first = all(trace["legendgroup"] != verdict for trace in traces)
            traces.append(
                _trace(figures, verdict) | {"xaxis": f"x{suffix}", "yaxis": f"y{suffix}", "showlegend": first}
            )
        top = bottom + _BETWEEN_PANELS
    heading = style.axis_title(comparison.conclusion, "After minus before, with 95% intervals")["text"]
    margin = {"l": 8, "r": 8, "t": _TOP, "b": _BOTTOM}
    title_place = {
        "text": heading,
        "font": {"size": 15},
        "yref": "container",
        "y": 1,
        "yanchor": "top",
        "pad": {"t": 20},
    }
    return Figure(
        traces, style.layout(max(height, 0) + _TOP + _BOTTOM, title=title_place, margin=margin, showlegend=True, **axes)
    )


def _axis_title(unit: Unit) -> str:
    name = UNIT_NAMES[unit_of_change(unit)]
    return f"Change in {name}" if name else "Change"


def _trace(panel: Sequence[FigureChange], verdict: ChangeVerdict) -> Spec:
    rows = {row: figure for row, figure in enumerate(panel) if figure.verdict == verdict}
    changes = [as_shown(figure.change, figure.unit) for figure in rows.values()]
    return {
        "type": "scatter",
        "mode": "markers",
        "name": VERDICTS[verdict][0],
        "legendgroup": verdict,
        "x": [one.value for one in changes],
        "y": list(rows),
        "marker": {"color": _COLOURS[verdict], "size": 8},
        "error_x": {
            "array": [one.high - one.value for one in changes],
            "arrayminus": [one.value - one.low for one in changes],
            "width": 0,
        },
        "hovertext": list(map(_hover, rows.values())),
        "hoverinfo": "text",
    }


def _hover(figure: FigureChange) -> str:
    words = change_cells(figure)
    return (
        f"<b>{style.literal(figure.label)}</b>: {words.before} → {words.after}<br>"
        f"Change: {words.change}<br>95% interval: {words.interval}<br>Games: {words.games}"
    )
