"""This module draws the chart of a group's melee against a champion."""

import plotly.graph_objects as go

from workbench.analysis.figures.estimate_text import exact_text
from workbench.games.skirmish.odds.group_claim import RARELY, Matchup
from workbench.views.common import chart_style as style

#: From the bottom up, so that the losses can be read against the line.
_OUTCOMES = {
    "lose": ("Loses", style.SERIES_COLOURS[1]),
    "tie": ("Ties", "#a9afb8"),
    "win": ("Wins", style.SERIES_COLOURS[0]),
}


def group_chart(matchup: Matchup, reading: str) -> go.Figure:
    """Draw the exact chances of losing, tying and winning as a stacked bar for each size of group."""
    by_size = matchup.by_size(reading, matchup.champion)
    sizes = list(range(1, len(by_size) + 1))
    bars = []
    for outcome, (name, colour) in _OUTCOMES.items():
        chances = [getattr(odds, outcome) for odds in by_size]
        bars.append(
            {
                "type": "bar",
                "name": name,
                "x": sizes,
                "y": [float(chance) for chance in chances],
                "marker": {"color": colour, "line": {"width": 0}},
                "text": [f"{float(chance) * 100:.0f}" if 0.07 < chance < 0.995 else "" for chance in chances],
                "textposition": "inside",
                "insidetextanchor": "middle",
                "textangle": 0,
                "textfont": {"color": "#16202a", "size": 11},
                "hovertext": [
                    f"A group of {size} {name.lower()} <b>{exact_text(chance)}</b>, exact"
                    for size, chance in zip(sizes, chances, strict=True)
                ],
                "hoverinfo": "text",
            }
        )
    height, dotted = float(RARELY), {"color": "#8f2d00", "width": 2, "dash": "dot"}
    note = f"Exact. The dotted line marks {height:.0%} lost."
    layout = style.layout(
        290,
        barmode="stack",
        bargap=0.12,
        showlegend=True,
        shapes=[{"type": "line", "xref": "paper", "x0": 0, "x1": 1, "y0": height, "y1": height, "line": dotted}],
        xaxis=style.plain_axis(title=style.axis_title("Warriors in the group, against the champion", note), dtick=1),
        yaxis=style.plain_axis(tickformat=".0%", range=[0, 1], dtick=0.25),
    )
    return go.Figure({"data": bars, "layout": layout}, _validate=False)
