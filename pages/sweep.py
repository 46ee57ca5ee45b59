"""The Sweep page shows how a figure follows one or two parameters, and which parameters matter most."""

import streamlit as st

from workbench.app.sweep.choices import RANKING_VIEW, SWEEP_VIEW, choices_for
from workbench.app.sweep.ranking_view import show_ranking
from workbench.app.sweep.sweep_view import show_sweep
from workbench.app.widgets.next_steps import show_next_steps
from workbench.app.widgets.tab_state import current_workspace, mirror_buttons

workspace = current_workspace()
choices = choices_for(workspace.design)

st.segmented_control(
    "View",
    [SWEEP_VIEW, RANKING_VIEW],
    label_visibility="collapsed",
    **mirror_buttons("sweep-view", choices.view, lambda view: setattr(choices, "view", view or choices.view)),
)
if choices.view == SWEEP_VIEW:
    show_sweep(workspace, choices)
else:
    show_ranking(workspace, choices)
show_next_steps("compare", "tune")
