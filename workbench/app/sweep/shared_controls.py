"""This module has the controls and the notes that both views of the Sweep page show round their charts."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Literal

import streamlit as st
from plotly.graph_objects import Figure

from workbench.analysis.figures.metrics import KeyFigure
from workbench.app.sweep.choices import GAMES_A_POINT, SweepChoices
from workbench.app.widgets.live_chart import Drawing, drawing_of
from workbench.app.widgets.plain_text import plain, plain_message
from workbench.app.widgets.tab_state import for_this_tab, mirror_list


def kept_drawing(key: str, content: object, draw: Callable[[], Figure]) -> Drawing:
    """Return the chart under this key, which is drawn anew only when `content` has changed."""
    kept: dict[str, tuple[object, Drawing]] = for_this_tab("sweep-drawings", dict)
    if key not in kept or kept[key][0] != content:
        kept[key] = content, drawing_of(draw())
    return kept[key][1]


def show_skipped(lines: Sequence[str]) -> None:
    """Show what could not be played, folded away under the first line."""
    if lines:
        with st.expander(plain(lines[0]), icon=":material/block:"):
            st.markdown("\n".join(f"- {plain_message(line)}" for line in lines[1:]))


def pick_games(choices: SweepChoices, label: str, width: int | Literal["stretch"]) -> None:
    """Show the list that chooses how many games each point or move gets."""
    st.selectbox(
        label,
        format_func="{:,}".format,
        width=width,
        help="Four times the games halve the intervals. The seed and the bots are those in the sidebar.",
        **mirror_list("sweep-games", GAMES_A_POINT, choices.games, partial(setattr, choices, "games")),
    )


def pick_figure(choices: SweepChoices, figures: Mapping[str, KeyFigure], usual: str) -> KeyFigure:
    """Show the list of figures to chart, and return the chosen one, or the `usual` one if none of these is chosen."""
    key = choices.figure if choices.figure in figures else usual
    figures = {each: one for each, one in figures.items() if one.in_play or each == key}
    st.selectbox(
        "Figure",
        format_func=lambda key: figures[key].label,
        width=320,
        help="Every figure is kept, so another needs no new games.",
        **mirror_list("sweep-figure", figures, key, partial(setattr, choices, "figure")),
    )
    return figures[str(key)]
