"""This module makes the Replay page's downloads from what the browser was sent, so a hidden sheet stays hidden."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from plotly.graph_objects import Figure
from streamlit.delta_generator import DeltaGenerator

from workbench.app.widgets.downloads import downloadable, table_files
from workbench.app.widgets.live_chart import drawing_of
from workbench.files.spreadsheets import DataTable
from workbench.views.board.overlay_picture import COLOURS
from workbench.views.common import chart_style as style
from workbench.views.common.units import headings_of

_TITLE = "Chances of winning"


def downloadable_replay(data: Mapping[str, Any]) -> DeltaGenerator:
    """Return a container for the viewer, whose menu saves the chances and the sheets. `data` is from `page_data`."""
    players, points = data["players"], data["chances"]["points"]
    games = sorted({point["games"] for point in points if not point["exact"]})
    counts = " to ".join(dict.fromkeys(f"{count:,}" for count in (*games[:1], *games[-1:])))
    basis = f"Bots play on {counts} games from each step, on seed {data['seed']}; 95% intervals." if games else ""
    title, about = f"Sheets at step {data['step']}", [data["title"], data["heading"]]
    return downloadable(
        "replay",
        _TITLE,
        f"{data['title']}. {basis}",
        table=(lambda: _chances_table(players, points)) if points else None,
        picture=(lambda: drawing_of(_chances_figure(players, points))) if points else None,
        more=table_files(title, title, lambda: _sheets_table(data["sheets"]), about),
    )


def _chances_table(players: Sequence[str], points: Sequence[Mapping[str, Any]]) -> DataTable:
    rows = []
    for point in points:
        row: list[object] = [point["step"], point["round"], point["exact"]]
        for shares in (*point["shares"], point["noWinner"]):
            row += [*(share * 100 for share in shares), None if point["exact"] else point["games"]]
        rows.append(row)
    names = headings_of(*(f"Wins for {player} (%)" for player in players), "No winner (%)")
    return DataTable(_TITLE, ["Step", "Round", "Exact", *names], rows)


def _chances_figure(players: Sequence[str], points: Sequence[Mapping[str, Any]]) -> Figure:
    line = {"type": "scatter", "mode": "lines", "x": [point["step"] for point in points]}
    edge = line | {"line": {"width": 0}, "showlegend": False}
    traces: list[style.Spec] = []
    for seat, player in enumerate(players):
        colour = COLOURS[seat % len(COLOURS)]
        value, low, high = zip(*(point["shares"][seat] for point in points), strict=True)
        tint = "rgba({},{},{},0.2)".format(*bytes.fromhex(colour[1:]))
        traces += [
            edge | {"y": low},
            edge | {"y": high, "fill": "tonexty", "fillcolor": tint},
            line | {"y": value, "name": style.shortened(player), "line": {"color": colour, "width": 2.5}},
        ]
    layout = style.layout(
        420,
        showlegend=True,
        xaxis=style.plain_axis(title=style.axis_title("Step", "Bands show 95% intervals")),
        yaxis=style.plain_axis(tickformat=".0%", range=[0, 1], showgrid=True, gridcolor=style.GRID),
    )
    return Figure({"data": traces, "layout": layout}, _validate=False)


def _sheets_table(sheets: Sequence[Mapping[str, Any]]) -> DataTable:
    """Return the sheets with a row for each value, since they have different columns."""
    rows = [
        [sheet["title"], first, heading, int(cell) if re.fullmatch(r"-?[0-9]+", cell) else cell]
        for sheet in sheets
        for first, *cells in sheet["rows"]
        for heading, cell in zip([*sheet["columns"][1:], *[""] * (len(cells) + 1)], cells or [""], strict=False)
    ]
    return DataTable("Sheets", ["Sheet", "Row", "Column", "Value"], rows)
