"""This module draws the heat map of a fight's exact odds by the fighters' tears."""

import plotly.graph_objects as go

from workbench.analysis.figures.estimate_text import exact_text
from workbench.games.quest.odds.chances import odds_by_tears
from workbench.games.quest.odds.duel import Duel, most_tears
from workbench.views.common import chart_style as style

_SIDE = 20  # cells, about
_SCALE = [[0, "#b35a00"], [0.25, "#eeb04a"], [0.5, "#f4f1ea"], [0.75, "#6dbbe8"], [1, "#0b5e96"]]


def _scale(own: int, ceiling: int) -> list[int]:
    """Choose evenly spaced tears for an axis, among them the fighter's own."""
    step = -(-own // _SIDE)
    return list(range((own - 1) % step + 1, min(step * _SIDE, ceiling) + 1, step))


def tears_chart(duel: Duel) -> go.Figure:
    """Draw the map with a ring on this fight. A cell's `customdata` is the two fighters' tears, as "10,8"."""
    across, up = (
        _scale(own, most_tears(duel.design, name)) for name, own in zip(duel.fighters, duel.tears, strict=True)
    )
    table, (first, second) = (
        odds_by_tears(duel.design, max(*across, *up), duel.bonuses),
        map(style.literal, duel.fighters),
    )
    cells = {
        "type": "heatmap",
        "x": across,
        "y": up,
        "z": [[float(table[own, other]) for own in across] for other in up],
        "customdata": [[f"{own},{other}" for own in across] for other in up],
        "hovertext": [
            [f"{first} {own}, {second} {other}<br><b>{exact_text(table[own, other])}</b>, exact" for own in across]
            for other in up
        ],
        "hoverinfo": "text",
        "zmin": 0,
        "zmax": 1,
        "colorscale": _SCALE,
        "colorbar": {"tickformat": ".0%", "thickness": 12, "outlinewidth": 0, "dtick": 0.25},
    }
    ring = {"symbol": "circle-open", "size": 13, "color": "#111", "line": {"width": 2.5}}
    here = {"type": "scatter", "x": [duel.tears[0]], "y": [duel.tears[1]], "marker": ring, "hoverinfo": "skip"}
    note = "Exact, toe to toe. Click a cell to try it."
    layout = style.layout(
        320,
        xaxis=style.plain_axis(title=style.axis_title(f"{duel.fighters[0]}'s tears", note), range=_span(across)),
        yaxis=style.plain_axis(title=style.axis_title(f"{duel.fighters[1]}'s tears"), range=_span(up)),
    )
    return go.Figure({"data": [cells, here], "layout": layout}, _validate=False)


def _span(scale: list[int]) -> list[float]:
    half = (scale[1] - scale[0]) / 2 if len(scale) > 1 else 0.5
    return [scale[0] - half, scale[-1] + half]
