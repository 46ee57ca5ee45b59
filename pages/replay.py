"""The Replay page lets the designer step through a script or a game, edit it, or play on from any step."""

from contextlib import suppress

import streamlit as st

from workbench.app.replay.download_menu import downloadable_replay
from workbench.app.replay.from_other_pages import replay_controller
from workbench.app.replay.page_data import page_data
from workbench.app.replay.step_comments import show_step_comments
from workbench.app.replay.viewer import mount_viewer
from workbench.app.widgets.next_steps import show_next_steps
from workbench.app.widgets.tab_state import current_workspace
from workbench.model.errors import InputError

workspace, controller = current_workspace(), replay_controller()
design, open_scripts = workspace.design, controller.open_scripts
# The page itself shows why a text cannot be read.
with st.spinner("Running the script. The first time, this compiles some of the rules."), suppress(InputError):
    if open_scripts.current:
        controller.replay(open_scripts.current)


@st.fragment
def show_replay() -> None:
    """Show the viewer and its editor. A step or a decision redraws only this part of the page."""
    if workspace.design is not design:
        st.rerun()  # A script was saved or deleted, and the sidebar catches up.
    data = page_data(controller)
    with downloadable_replay(data):
        mount_viewer("replay", data, controller.act)
    show_step_comments(controller)


show_replay()
show_next_steps("findings", "board", "tune")
