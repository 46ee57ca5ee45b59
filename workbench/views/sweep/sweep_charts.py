"""This module draws a sweep. Each mark's `customdata` is its point's rule values, as JSON."""

import json
from collections.abc import Sequence

import plotly.graph_objects as go

from workbench.analysis.figures.estimate_text import UNIT_SUFFIXES, games_text, interval_text, value_text
from workbench.analysis.figures.estimates import UNKNOWN, Estimate
from workbench.analysis.figures.metrics import KeyFigure
from workbench.analysis.sweep.ranges import Range, is_number
from workbench.analysis.sweep.sweep import Sweep, SweepPoint
from workbench.model.wording import value_words
from workbench.views.common import chart_style as style
from workbench.views.common.chart_style import Spec, finished_figure, whiskers
from workbench.views.common.run_text import games_span
from workbench.views.common.units import as_shown, with_unit

#: The scale is light throughout, so that dark text reads on every cell.
_HEAT = [[0, "#fbf6e3"], [0.5, "#a9dcc9"], [1, "#4fa6dc"]]
_INK = "#1d2327"
_COLUMNS_WITH_INTERVALS = 9
_COLUMNS_WITH_VALUES = 14
_MOST_TICKS = 25


def sweep_figure(sweep: Sweep, figure: KeyFigure, *, titled: bool = False) -> go.Figure:
    """Draw a curve for a sweep of one parameter, or a heat map for one of two."""
    spec = _curve(sweep, figure) if len(sweep.ranges) == 1 else _heat_map(sweep, figure)
    return finished_figure(spec, f"{sweep.design.name}: {figure.label}" if titled else None)


def _hover(sweep: Sweep, point: SweepPoint, figure: KeyFigure) -> str:
    one = sweep.estimate(point, figure.key)
    place = [f"{style.literal(each.parameter.label)}: {value_words(point.values[each.name])}" for each in sweep.ranges]
    value = f"<b>{value_text(one, figure.unit)}</b>"
    return "<br>".join([*place, value, f"95% interval: {interval_text(one, figure.unit)}", games_text(one.games)])


def _basis(estimates: Sequence[Estimate]) -> str:
    return f"{games_span([one for one in estimates if one.games])} a point"


def _cut_off_note(estimates: Sequence[Estimate], sign: str) -> str:
    cut_off = [one for one in estimates if one.bound]
    if not cut_off:
        return ""
    meaning = "no time is shown" if style.known(cut_off[0].value) is None else f"{sign} means “at least”,"
    return f"<br>{meaning} where the round limit cut games off"


def _curve(sweep: Sweep, figure: KeyFigure) -> Spec:
    (swept,) = sweep.ranges
    numeric, present = is_number(swept.parameter), sweep.present[swept.name]
    values = sorted({*swept.values, present}, key=swept.parameter.as_number)
    places = {value: int(value) if numeric else index for index, value in enumerate(values)}
    by_value = {point.values[swept.name]: point for point in sweep.points}
    points = [by_value.get(value) for value in swept.values]
    estimates = [as_shown(sweep.estimate(point, figure.key), figure.unit) if point else UNKNOWN for point in points]
    across = [places[value] for value in swept.values]
    marks: Spec = {
        "type": "scatter",
        "mode": "lines+markers" if numeric else "markers",
        "x": across,
        "y": [style.known(one.value) for one in estimates],
        "line": {"color": style.LINE, "width": 2.5},
        "marker": {
            "color": [style.MARK if one == present else style.LINE for one in swept.values],
            "size": [13 if one.bound or not numeric else 9 for one in estimates],
            "symbol": ["triangle-up" if one.bound else "circle" for one in estimates],
        },
        "customdata": [point and json.dumps(point.values) for point in points],
        "hovertext": [point and _hover(sweep, point, figure) for point in points],
        "hoverinfo": "text",
    }
    stretches = _stretches(across, estimates) if numeric else []
    bands = [_band(stretch) for stretch in stretches if len(stretch) > 1]
    # A point with no neighbour has no band to stand in.
    banded = {place for stretch in stretches if len(stretch) > 1 for place, _ in stretch}
    marks["error_y"] = whiskers([UNKNOWN if x in banded else one for x, one in zip(across, estimates, strict=True)])

    first, last = places[values[0]], places[values[-1]]
    margin = max((last - first) * 0.03, 0.2) if numeric else 0.5
    note = f"{_basis(estimates)}; {'the band shows' if bands else 'whiskers show'} 95% intervals"
    note += _cut_off_note(estimates, "▲")
    axis = style.plain_axis(title=style.axis_title(swept.parameter.label, note), range=[first - margin, last + margin])
    if len(values) <= _MOST_TICKS:
        axis |= {"tickvals": list(places.values()), "ticktext": [value_words(value) for value in values]}
    title = style.axis_title(with_unit(figure.label, figure.unit))
    top = {"x": places[present], "yref": "paper", "y": 1, "yanchor": "bottom", "showarrow": False}
    line = {"color": style.MARK, "width": 1.5, "dash": "dot"}
    upright = {"x0": places[present], "x1": places[present], "yref": "paper", "y0": 0, "y1": 1}
    layout = style.layout(
        400,
        xaxis=axis,
        yaxis=style.plain_axis(title=title, showgrid=True, gridcolor=style.GRID),
        shapes=[{"type": "line", "line": line, "layer": "below", **upright}],
        annotations=[top | {"text": f"present: {value_words(present)}", "font": {"color": style.MARK, "size": 12}}],
    )
    return {"data": [*bands, marks], "layout": layout}


def _stretches(across: Sequence[int], estimates: Sequence[Estimate]) -> list[list[tuple[int, Estimate]]]:
    """Split the points into runs that have intervals, since a band must not bridge a point that was not played."""
    stretches: list[list[tuple[int, Estimate]]] = [[]]
    for place, one in zip(across, estimates, strict=True):
        if style.known(one.high - one.low) is None:
            stretches.append([])
        else:
            stretches[-1].append((place, one))
    return stretches


def _band(stretch: Sequence[tuple[int, Estimate]]) -> Spec:
    outline = [*((place, one.low) for place, one in stretch), *((place, one.high) for place, one in reversed(stretch))]
    return {
        "type": "scatter",
        "mode": "lines",
        "x": [place for place, _ in outline],
        "y": [end for _, end in outline],
        "line": {"width": 0},
        "fill": "toself",
        "fillcolor": "rgba(86,180,233,0.3)",
        "hoverinfo": "skip",
    }


def _heat_map(sweep: Sweep, figure: KeyFigure) -> Spec:
    # The longer range runs down the page, where there is room for it.
    across, down = sorted(sweep.ranges, key=lambda one: len(one.values))
    by_values = {(point.values[across.name], point.values[down.name]): point for point in sweep.points}
    grid = [[by_values.get((x, y)) for x in across.values] for y in down.values]
    estimates = [[sweep.estimate(point, figure.key) if point else UNKNOWN for point in row] for row in grid]
    columns = len(across.values)
    cells = {
        "type": "heatmap",
        "x": list(range(columns)),
        "y": list(range(len(down.values))),
        "z": [[style.known(as_shown(one, figure.unit).value) for one in row] for row in estimates],
        "text": [[_cell_text(one, figure, columns) for one in row] for row in estimates],
        "texttemplate": "%{text}",
        "textfont": {"color": _INK, "size": 11},
        "customdata": [[point and json.dumps(point.values) for point in row] for row in grid],
        "hovertext": [[point and _hover(sweep, point, figure) for point in row] for row in grid],
        "hoverinfo": "text",
        "hoverongaps": False,
        "colorscale": _HEAT,
        "colorbar": {
            "thickness": 12,
            "outlinewidth": 0,
            "title": {"text": style.literal(with_unit(figure.label, figure.unit)), "side": "right"},
        },
        "xgap": 2,
        "ygap": 2,
    }
    blanks = [(one.values, "unplayable") for one in sweep.skipped]
    blanks += [(point.values, "–") for point in sweep.points if not sweep.estimate(point, figure.key).games]
    notes: list[Spec] = [
        {
            "x": across.values.index(values[across.name]),
            "y": down.values.index(values[down.name]),
            "text": text,
            "showarrow": False,
            "opacity": 0.6,
        }
        for values, text in blanks
    ]
    present, shapes = sweep.present, []
    now = ", ".join(f"{one.parameter.label} {value_words(present[one.name])}" for one in (across, down))
    if all(present[one.name] in one.values for one in sweep.ranges):
        x, y = across.values.index(present[across.name]), down.values.index(present[down.name])
        box = {"x0": x - 0.5, "x1": x + 0.5, "y0": y - 0.5, "y1": y + 0.5}
        shapes.append({"type": "rect", "line": {"color": style.MARK, "width": 3}, **box})
    corner = {"xref": "paper", "x": 0, "yref": "paper", "y": 1, "yanchor": "bottom", "showarrow": False}
    legend = f"present ({'outlined' if shapes else 'not among these points'}): {style.literal(now)}"
    notes.append(corner | {"text": legend, "font": {"color": style.MARK, "size": 12}})
    detail = "with 95% intervals" if columns <= _COLUMNS_WITH_INTERVALS else "point at a cell for its 95% interval"
    basis = f"{_basis([one for row in estimates for one in row])}; {detail}"
    basis += _cut_off_note([one for row in estimates for one in row], "≥")
    layout = style.layout(
        110 + max(200, len(down.values) * (52 if columns <= _COLUMNS_WITH_INTERVALS else 28)),
        xaxis=_cell_axis(across, basis),
        yaxis=_cell_axis(down),
        shapes=shapes,
        annotations=notes,
    )
    return {"data": [cells], "layout": layout}


def _cell_text(estimate: Estimate, figure: KeyFigure, columns: int) -> str:
    if not estimate.games or columns > _COLUMNS_WITH_VALUES:
        return ""
    value = value_text(estimate, figure.unit).replace("at least ", "≥")
    if columns > _COLUMNS_WITH_INTERVALS:
        return value.partition(" ")[0]
    interval = interval_text(estimate, figure.unit)
    if figure.unit != "share":
        interval = interval.replace(UNIT_SUFFIXES[figure.unit], "")
    return f"<b>{value}</b><br>{interval}<br>{games_text(estimate.games)}"


def _cell_axis(swept: Range, note: str = "") -> Spec:
    values = swept.values
    return style.plain_axis(
        title=style.axis_title(swept.parameter.label, note),
        tickvals=list(range(len(values))),
        ticktext=[value_words(value) for value in values],
        ticks="",
        range=[-0.5, len(values) - 0.5],
    )
