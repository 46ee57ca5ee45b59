"""The Statistics page shows the board, and the figures and charts of thousands of games played on it."""

import streamlit as st

from workbench.app.statistics import panels
from workbench.app.statistics.example_games import show_games_to_open
from workbench.app.statistics.headline_cards import status_html
from workbench.app.statistics.ranges import present_ways, show_ranges_switch
from workbench.app.widgets.design_status import show_title, show_why_no_games
from workbench.app.widgets.live_runs import CHART_SECONDS, LiveRuns
from workbench.app.widgets.next_steps import show_next_steps
from workbench.app.widgets.tab_state import current_workspace, for_this_tab

#: How long a redraw waits for the first games, before it shows the old figures dimmed.
PATIENCE_SECONDS = 0.35

workspace = current_workspace()
runs = for_this_tab("runs", LiveRuns)

poll_seconds = runs.follow(workspace, PATIENCE_SECONDS).poll_seconds


@st.fragment(run_every=poll_seconds)
def show_figures() -> None:
    """Show the headline figures so far. Only this small part is redrawn at each poll, so the games have the cores."""
    progress = runs.follow(workspace)
    results, trial = progress.results, workspace.trial
    if progress.poll_seconds != poll_seconds:
        st.rerun()  # Only a redraw of the whole page slows, quickens or stops the polling.

    title_place, status_place = st.columns(2, vertical_alignment="center")
    board_place, headline_place = st.columns([9, 11])
    with title_place:
        show_title(workspace)
    with board_place, st.container(key="board"):
        panels.show_board(workspace.design)
    status_place.html(status_html(progress, trial.seed))
    with headline_place, st.container(gap="xxsmall"):
        if progress.error:
            show_why_no_games(workspace.design, progress.error)
        elif results:
            panels.show_headlines(results, progress, trial.seconds_per_turn, present_ways(workspace))
            with st.container(key="footnote", horizontal=True, vertical_alignment="center", wrap=False):
                panels.show_changes(workspace, progress)
                panels.show_warnings(results.design if progress.outdated else workspace.design)
            show_ranges_switch(workspace, is_idle=progress.done)
        else:
            panels.show_waiting(progress)


@st.fragment(run_every=poll_seconds and max(poll_seconds, CHART_SECONDS))
def show_details() -> None:
    """Show the games to watch and the charts, which cost the browser far more to redraw."""
    progress = runs.follow(workspace)
    if progress.results:
        show_games_to_open(progress.results)
        panels.show_charts(progress.results, progress)


show_figures()
show_details()
show_next_steps("findings", "sweep", "compare")
