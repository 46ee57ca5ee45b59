"""The Compare page: the present design against another on the same luck, and named snapshots to go back to."""

from functools import partial
from pathlib import Path

import streamlit as st

from workbench.app import compare, downloads, panels
from workbench.app.compare.baselines import AS_OPENED, baselines
from workbench.app.compare.comparison_panel import show_comparison
from workbench.app.compare.shelf import Shelf
from workbench.app.compare.snapshot_panel import show_snapshots
from workbench.app.state import current_host, current_workspace, mirror_list
from workbench.files.snapshots import FOLDER_NAME
from workbench.views.comparison_html import STYLE_SHEET

workspace, host = current_workspace(), current_host()
shelf = Shelf(workspace, host.folder / FOLDER_NAME if host else None)
snapshots = shelf.snapshots()
designs = baselines(workspace, snapshots)
choose = partial(st.session_state.__setitem__, "compared-with")
chosen = st.session_state.get("compared-with", AS_OPENED)
chosen = chosen if chosen in designs else AS_OPENED

st.html(downloads.STYLE_SHEET)
st.html(STYLE_SHEET)
st.html(Path(compare.__file__).with_name("style.css"))
main_place, snapshot_place = st.columns([3, 1], gap="medium")
with snapshot_place, st.container(key="snapshots", gap="xsmall"):
    show_snapshots(shelf, snapshots, choose)
with main_place:
    panels.show_title(workspace)
    st.selectbox(
        "The present design is “after”. Choose the design “before”:", **mirror_list("baseline", designs, chosen, choose)
    )
    show_comparison(designs[chosen], workspace)
