"""The Compare page: the present design against another on the same luck, and named snapshots to go back to."""

from functools import partial

import streamlit as st

from workbench.app.compare.baselines import AS_OPENED, baselines
from workbench.app.compare.comparison_panel import show_comparison
from workbench.app.compare.shelf import SnapshotShelf
from workbench.app.compare.snapshot_panel import show_snapshots
from workbench.app.design_status import show_title
from workbench.app.state import current_host, current_workspace, mirror_list
from workbench.files.snapshots import FOLDER_NAME

workspace, host = current_workspace(), current_host()
shelf = SnapshotShelf(workspace, host.folder / FOLDER_NAME if host else None)
snapshots = shelf.snapshots()
designs = baselines(workspace, snapshots)
choose = partial(st.session_state.__setitem__, "compared-with")
chosen = st.session_state.get("compared-with", AS_OPENED)
chosen = chosen if chosen in designs else AS_OPENED

main_place, snapshot_place = st.columns([3, 1], gap="medium")
with snapshot_place, st.container(key="snapshots", gap="xsmall"):
    show_snapshots(shelf, snapshots, choose)
with main_place:
    show_title(workspace)
    st.selectbox(
        "The present design is “after”. Choose the design “before”:", **mirror_list("baseline", designs, chosen, choose)
    )
    show_comparison(designs[chosen], workspace)
