"""This module draws playtests on the bots' charts: a dot for each game, and a diamond for a share."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import replace

import plotly.graph_objects as go

from workbench.analysis.figures.estimate_text import games_text, interval_text, value_text
from workbench.analysis.figures.measures import column
from workbench.analysis.figures.standard_metrics import histogram, wins_by_seat
from workbench.analysis.playtests.comparison import PeopleAndBots
from workbench.model.playtests import Playtest
from workbench.views.common import chart_style as style
from workbench.views.statistics.charts import figure

_MOST_DOTS_HIGH = 12


def playtest_charts(comparison: PeopleAndBots) -> dict[str, go.Figure]:
    """Draw the length, the time and the wins by seat, by title, leaving out what no playtest has noted."""
    charts = {
        "Length": _spread(comparison, "rounds", lambda game: game.rounds),
        "Time at the table": _spread(comparison, "minutes", lambda game: game.minutes),
        "Wins by seat": _wins(comparison),
    }
    return {title: chart for title, chart in charts.items() if chart is not None}


def _spread(comparison: PeopleAndBots, unit: str, noted: Callable[[Playtest], float | None]) -> go.Figure | None:
    games = [(value, game) for game in comparison.playtests if (value := noted(game)) is not None]
    if not games:
        return None
    ends = [round(end(value for value, _ in games)) for end in (min, max)]
    # Results keep a chart's bars under its key, and these bars depend on the playtests.
    chart = histogram(f"{unit} {ends}", unit, "", unit.capitalize(), column(unit), covering=ends)
    drawn, bars = figure(chart, comparison.bots), comparison.bots.bars(chart)
    starts = [int(re.split("[–+]", bar.label)[0]) for bar, _ in bars]
    places = [sum(start <= round(value) for start in starts) - 1 for value, _ in games]
    step = max(one.value for _, one in bars) / max(_MOST_DOTS_HIGH, *Counter(places).values())
    heights = Counter[int]()
    for with_bots, name, symbol in ((False, "A game by people", "circle"), (True, "With bots in it", "circle-open")):
        dots = []
        for (value, game), place in zip(games, places, strict=True):
            if bool(game.bots) == with_bots:
                heights[place] += 1
                dots.append((place, (heights[place] - 0.5) * step, f"{value:g} {unit}<br>{game.date or ''}"))
        if dots:
            across, up, tips = zip(*dots, strict=True)
            marker = {"color": style.MARK, "size": 10, "symbol": symbol, "line": {"width": 2 * with_bots}}
            drawn.add_scatter(
                x=across, y=up, hovertext=tips, hoverinfo="text", mode="markers", name=name, marker=marker
            )
    return _with_legend(drawn)


def _wins(comparison: PeopleAndBots) -> go.Figure | None:
    shares = [one.people for one in comparison.figures if one.unit == "share"]
    if not any(one.games for one in shares):
        return None
    drawn = figure(replace(wins_by_seat("wins", "", "", comparison.seats), even=None), comparison.bots)
    drawn.data = drawn.data[:1]  # Without the column of the bots' values, which the people's marks may reach.
    drawn.add_scatter(
        x=[one.value for one in shares],
        y=[seat + 0.2 for seat in range(len(shares))],
        error_x=style.whiskers(shares) | {"color": style.MARK},
        hovertext=[f"{value_text(one, 'share')} ({interval_text(one, 'share')})" for one in shares],
        hoverinfo="text",
        mode="markers",
        name=f"People, {games_text(shares[0].games)}",
        marker={"color": style.MARK, "size": 11, "symbol": "diamond"},
    )
    return _with_legend(drawn.update_xaxes(range=[0, 1.02], tickvals=[0, 0.25, 0.5, 0.75, 1]))


def _with_legend(drawn: go.Figure) -> go.Figure:
    drawn.update_traces({"name": "Bots", "showlegend": True}, {"type": "bar"})
    return drawn.update_layout(showlegend=True)
