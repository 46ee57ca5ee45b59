"""The Replay page: step through a script or a game, edit it, or play on from any step."""

from contextlib import suppress

import streamlit as st

from workbench.app.replay.desk import Desk
from workbench.app.replay.desk_view import desk_data
from workbench.app.replay.opening import current_shelf
from workbench.app.replay.viewer import mount
from workbench.app.state import current_workspace, for_this_tab
from workbench.errors import InputError

workspace, shelf = current_workspace(), current_shelf()
desk = for_this_tab("replay-desk", lambda: Desk(workspace, shelf))
design = workspace.design
# The desk itself shows why a text cannot be read.
with st.spinner("Running the script. The first time, this compiles some of the rules."), suppress(InputError):
    if shelf.current:
        desk.replay(shelf.current)


@st.fragment
def show_desk() -> None:
    if workspace.design is not design:
        st.rerun()  # A script was saved or deleted, and the sidebar catches up.
    mount("replay", desk_data(desk), desk.act)


show_desk()
