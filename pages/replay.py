"""The Replay page: step through a script or a game, edit it, or play on from any step."""

from contextlib import suppress

import streamlit as st

from workbench.app.replay.downloads import downloadable_replay
from workbench.app.replay.opening import replay_controller
from workbench.app.replay.page_data import page_data
from workbench.app.replay.viewer import mount
from workbench.app.widgets.next_steps import show_next_steps
from workbench.app.widgets.tab_state import current_workspace
from workbench.model.errors import InputError

workspace, desk = current_workspace(), replay_controller()
design, shelf = workspace.design, desk.shelf
# The desk itself shows why a text cannot be read.
with st.spinner("Running the script. The first time, this compiles some of the rules."), suppress(InputError):
    if shelf.current:
        desk.replay(shelf.current)


@st.fragment
def show_desk() -> None:
    if workspace.design is not design:
        st.rerun()  # A script was saved or deleted, and the sidebar catches up.
    data = page_data(desk)
    with downloadable_replay(data):
        mount("replay", data, desk.act)


show_desk()
show_next_steps("findings", "board", "tune")
