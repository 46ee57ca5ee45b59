"""What the charts of sweeps and rankings share."""

from collections.abc import Sequence

import plotly.graph_objects as go

from workbench.analysis.estimates import Estimate
from workbench.analysis.metrics import Unit
from workbench.views import chart_style as style
from workbench.views.chart_style import Spec

UNIT_WORDS: dict[Unit, str] = {
    "share": " (%)",
    "gap": " (points)",
    "count": "",
    "rounds": " (rounds)",
    "minutes": " (minutes)",
}


def as_drawn(estimate: Estimate, unit: Unit) -> Estimate:
    return estimate.times(100) if unit in ("share", "gap") else estimate


def whiskers(estimates: Sequence[Estimate]) -> Spec:
    return {
        "type": "data",
        "symmetric": False,
        "array": [style.known(one.high - one.value) for one in estimates],
        "arrayminus": [style.known(one.value - one.low) for one in estimates],
        "color": style.WHISKER,
        "thickness": 1.5,
        "width": 3,
    }


def finished_figure(spec: Spec, title: str | None) -> go.Figure:
    """A figure with a title stands alone, on white."""
    if title:
        layout = spec["layout"]
        layout["title"] = {"text": style.literal(title), "x": 0.01, "y": 1, "yanchor": "top", "pad": {"t": 12}}
        layout["paper_bgcolor"] = "white"
        layout["margin"]["t"] += 40
        layout["height"] += 40
    return go.Figure(spec, _validate=False)
