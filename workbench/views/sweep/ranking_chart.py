"""This module draws a ranking as a tornado chart. Each bar's `customdata` is its parameter's name."""

from collections.abc import Sequence

import plotly.graph_objects as go

from workbench.analysis.figures.estimate_text import games_text
from workbench.analysis.figures.metrics import KeyFigure
from workbench.analysis.sweep.ranges import is_number
from workbench.analysis.sweep.ranking import Effect, RankedParameter, effect_text, move_text
from workbench.views.common import chart_style as style
from workbench.views.common.chart_style import Spec, finished_figure, whiskers
from workbench.views.common.units import as_shown, bound_note, unit_of_change, with_unit
from workbench.views.sweep.ranking_tables import EFFECT_WORDS, ORIGINS

_FEWEST_ROWS = 10
_ROW_HEIGHT = 36
_KINDS = dict(zip(("lowered", "raised", "switched"), style.SERIES_COLOURS, strict=False))
_RULING = "#c2549a"


def tornado_figure(rows: Sequence[RankedParameter], figure: KeyFigure, *, titled: bool = False) -> go.Figure:
    """Draw every parameter that has an effect, and the next ones if those are few."""
    shown = rows[: max(_FEWEST_ROWS, sum(row.verdict == "effect" for row in rows))]
    bars = [
        (row, effect, index + (number - (len(row.effects) - 1) / 2) * 0.8 / max(2, len(row.effects)))
        for index, row in enumerate(shown)
        for number, effect in enumerate(row.effects)
    ]
    traces = [_trace(kind, [bar for bar in bars if _kind(*bar[:2]) == kind], figure) for kind in _KINDS]
    changes = [as_shown(effect.change, figure.unit) for _, effect, _ in bars]
    ends = [style.known(end) or 0.0 for one in changes for end in (one.low, one.value, one.high)]
    low, high = min([0.0, *ends]), max([0.0, *ends])
    reach = high - low or 1.0
    moves = {
        "type": "scatter",
        "mode": "text",
        "x": [high + reach * 0.03] * len(bars),
        "y": [place for _, _, place in bars],
        "text": [move_text(row, effect) + bound_note(effect.change) for row, effect, _ in bars],
        "textposition": "middle right",
        "textfont": {"size": 11},
        "cliponaxis": False,
        "hoverinfo": "skip",
        "showlegend": False,
    }
    title = with_unit(f"Change in “{figure.label}”", unit_of_change(figure.unit))
    games = games_text(max((one.games for one in changes), default=0))
    note = f"Up to {games} a move; whiskers show 95% intervals; pale bars may be luck"
    layout = style.layout(
        120 + _ROW_HEIGHT * max(len(shown), 2),
        barmode="overlay",
        showlegend=True,
        xaxis=style.change_axis(title=style.axis_title(title, note), range=[low - reach * 0.03, high + reach * 0.2]),
        yaxis=style.plain_axis(
            tickvals=list(range(len(shown))),
            ticktext=[_label(row) for row in shown],
            ticklabelstandoff=6,
            range=[len(shown) - 0.5, -0.5],
        ),
        shapes=[_stripe(index) for index, row in enumerate(shown) if row.parameter.origin == "ruling"],
    )
    spec = {"data": [*(trace for trace in traces if trace["y"]), moves], "layout": layout}
    return finished_figure(spec, f"What moves “{figure.label}”" if titled else None)


def _kind(row: RankedParameter, effect: Effect) -> str:
    if not is_number(row.parameter):
        return "switched"
    return "lowered" if int(effect.value) < int(row.present) else "raised"


def _label(row: RankedParameter) -> str:
    origin = ORIGINS[row.parameter.origin]
    if row.parameter.origin == "ruling":
        origin = f'<span style="color:{_RULING}"><b>◆ {origin}</b></span>'
    return f'{style.shortened(row.parameter.label, 34)}<br><span style="font-size:10px">{origin}</span>'


def _stripe(index: int) -> Spec:
    box = {"xref": "paper", "x0": 0, "x1": 1, "y0": index - 0.48, "y1": index + 0.48}
    return {"type": "rect", "fillcolor": _RULING, "opacity": 0.1, "line": {"width": 0}, "layer": "below", **box}


def _trace(kind: str, bars: Sequence[tuple[RankedParameter, Effect, float]], figure: KeyFigure) -> Spec:
    changes = [as_shown(effect.change, figure.unit) for _, effect, _ in bars]
    return {
        "type": "bar",
        "name": kind,
        "orientation": "h",
        "x": [style.known(one.value) for one in changes],
        "y": [place for _, _, place in bars],
        "width": [0.76 / max(2, len(row.effects)) for row, _, _ in bars],
        "error_x": whiskers(changes),
        "marker": {
            "color": _KINDS[kind],
            "opacity": [1 if effect.verdict == "effect" else 0.35 for _, effect, _ in bars],
            "line": {"width": 0},
        },
        "customdata": [row.parameter.name for row, _, _ in bars],
        "hovertext": [
            f"<b>{style.literal(row.parameter.label)}</b>: {move_text(row, effect)}<br>"
            f"{effect_text(effect, figure)}<br>"
            f"{games_text(effect.change.games)}; {EFFECT_WORDS[effect.verdict]}"
            for row, effect, _ in bars
        ],
        "hoverinfo": "text",
    }
