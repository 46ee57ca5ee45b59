"""This module lays a count for each cell over the pictures of all of a design's maps, on one colour scale."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from engine.common.grid import Map
from workbench.analysis.figures.metrics import HeatMap
from workbench.model.legend import Symbol
from workbench.views.board.picture import INK, PAPER, map_svg
from workbench.views.common import chart_style as style
from workbench.views.common.chart_style import Bars, Spec
from workbench.views.common.markup import svg_data_uri

# From clear to dark, so that the order shows without colour vision and the board shows where little happens.
_SCALE = [
    [0, "rgba(255,214,90,0.05)"],
    [0.2, "rgba(253,180,60,0.5)"],
    [0.45, "rgba(236,100,40,0.72)"],
    [0.7, "rgba(178,36,92,0.82)"],
    [1, "rgba(84,20,120,0.88)"],
]
_NAME_ROWS = 1.2


def heat_map(chart: HeatMap, bars: Bars) -> Spec:
    """Return the Plotly spec of a heat map, with the board under it."""
    if not any(estimate.value for _, estimate in bars):
        note = f"Nothing to show in {style.basis(bars)}"
    else:
        note = f"{style.basis(bars)}; point at a cell for its 95% interval"
    sizes = Counter(index for cells in chart.cells for index in cells)
    # A place's count is spread over its cells. The square root keeps a few busy spots from blanking out the rest.
    heat = [math.sqrt(estimate.value / sizes[index]) or None for index, (_, estimate) in enumerate(bars)]
    hottest = max(filter(None, heat), default=1.0)
    hovers = [style.hover(chart, bar, estimate) for bar, estimate in bars]
    corners = _arrange(chart.maps)
    traces, images, names = [], [], []
    for grid, cells, (left, top) in zip(chart.maps, chart.cells, corners, strict=True):
        rows = [list(cells[start : start + grid.width]) for start in range(0, len(cells), grid.width)]
        traces.append(
            {
                "type": "heatmap",
                "x": [left + edge for edge in range(grid.width + 1)],
                "y": [top + edge for edge in range(grid.height + 1)],
                "z": [[heat[index] for index in row] for row in rows],
                "customdata": rows,
                "hovertext": [[hovers[index] for index in row] for row in rows],
                "hoverinfo": "text",
                "coloraxis": "coloraxis",
            }
        )
        place = {"xref": "x", "yref": "y", "x": left, "y": top}
        size = {"sizex": grid.width, "sizey": grid.height, "sizing": "stretch"}
        images.append(place | size | {"source": _picture(grid, chart.legend), "layer": "below"})
        if grid is not chart.maps[0]:
            name = style.shortened(grid.name, max(6, grid.width * 2))
            names.append(place | {"text": name, "showarrow": False, "xanchor": "left", "yanchor": "bottom"})
    right = max(left + grid.width for grid, (left, _) in zip(chart.maps, corners, strict=True))
    bottom = max(top + grid.height for grid, (_, top) in zip(chart.maps, corners, strict=True))
    ticks = [hottest * step / 4 for step in range(5)]
    bare = style.plain_axis(showticklabels=False, ticks="", constrain="domain")
    return {
        "data": traces,
        "layout": style.layout(
            560,
            images=images,
            annotations=names,
            xaxis=bare | {"range": [0, right], "title": style.axis_title(chart.axis, note)},
            yaxis=bare | {"range": [bottom, 0], "scaleanchor": "x"},
            coloraxis={
                "colorscale": _SCALE,
                "cmin": 0,
                "cmax": hottest,
                "showscale": any(heat),
                "colorbar": {
                    "title": {"text": "per cell", "font": {"size": 12, "color": INK}},
                    # The scale is translucent, so it needs the board's pale ground behind it on a dark page too.
                    "bgcolor": PAPER,
                    "tickfont": {"color": INK},
                    "thickness": 12,
                    "len": 0.7,
                    "outlinewidth": 0,
                    "tickvals": ticks,
                    "ticktext": [f"{float(f'{tick * tick:.2g}'):g}" for tick in ticks],
                },
            },
        ),
    }


def _arrange(maps: Sequence[Map]) -> list[tuple[float, float]]:
    """Return each map's top left corner, in cells: the first at the origin, the rest in columns beside it."""
    corners = [(0.0, 0.0)]
    depth = max(maps[0].height + 3, math.sqrt(sum(grid.width * grid.height for grid in maps)) * 0.9)
    right = float(maps[0].width)
    left, top = right + 1, 0.0
    for grid in maps[1:]:
        if top and top + _NAME_ROWS + grid.height > depth:
            left, top = right + 1, 0.0
        corners.append((left, top + _NAME_ROWS))
        right, top = max(right, left + grid.width), top + _NAME_ROWS + grid.height
    return corners


@lru_cache(maxsize=32)
def _picture(grid: Map, legend: tuple[Symbol, ...]) -> str:
    return svg_data_uri(map_svg(grid, legend, labels=False, muted=True))
