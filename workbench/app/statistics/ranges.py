"""This module works out, behind the live figures, the range of each over several good ways of playing."""

from functools import partial

import streamlit as st

from workbench.analysis.runs.ways_of_play import WaysOfPlay, play_ways
from workbench.analysis.training.coaching import can_learn
from workbench.app.widgets.job_panel import JobPanel, job_panel
from workbench.app.widgets.out_of_date import Origin, whole_trial
from workbench.app.widgets.tab_state import mirror, remembered
from workbench.app.workspace.workspace import Workspace
from workbench.views.statistics.ways_of_play import ways_html

_WANTED = "ranges-wanted"
_HELP = (
    "Trains bots on this design, and shows beside each figure how far it moves when everyone plays in another good "
    "way. It takes up to a minute for each version of the design, and starts only when the live figures are in."
)


def _panel() -> JobPanel[WaysOfPlay]:
    return job_panel("ways", WaysOfPlay)


def _now(workspace: Workspace) -> Origin:
    settings = whole_trial(workspace.trial, workspace.design)
    del settings["the bots"]
    return Origin(workspace.design, settings, play_only=True)


def present_ways(workspace: Workspace) -> WaysOfPlay | None:
    """Return the ways of playing the open design, if they are wanted and worked out."""
    panel = _panel()
    return panel.job.value if panel.job and remembered(_WANTED, False)[0] and panel.holds(_now(workspace)) else None


def show_ranges_switch(workspace: Workspace, is_idle: bool) -> None:
    """Show the switch and the work's progress. The work starts only once the live figures are in: `is_idle`."""
    design, trial, panel, now = workspace.design, workspace.trial, _panel(), _now(workspace)
    if not can_learn(design):
        return
    is_wanted, want = remembered(_WANTED, False)
    st.toggle("Show how much rests on the bots", help=_HELP, **mirror("ranges", is_wanted, want))
    if not (is_wanted and panel.holds(now)):
        panel.clear()
    if is_wanted and is_idle and panel.job is None:
        work = partial(
            play_ways, design=design, games=trial.games, seed=trial.seed, seconds_per_turn=trial.seconds_per_turn
        )
        panel.follow(now, work, on_stop=partial(want, False))
    panel.show(now, _show_ways)


def _show_ways(ways: WaysOfPlay) -> None:
    if len(ways.runs) == 1:
        st.html(ways_html(ways))
        return
    with st.expander("Each way of playing", icon=":material/psychology:", key="ways"):
        st.html(ways_html(ways))
