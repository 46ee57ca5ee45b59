"""The Compare page plays the present design against another on the same luck, and keeps named snapshots."""

import streamlit as st

from workbench.app.compare.baselines import AS_OPENED, baselines
from workbench.app.compare.comparison_panel import show_comparison
from workbench.app.compare.snapshot_panel import show_snapshots
from workbench.app.compare.snapshot_store import snapshot_store
from workbench.app.widgets.design_status import show_title
from workbench.app.widgets.next_steps import show_next_steps
from workbench.app.widgets.tab_state import current_workspace, mirror_list, remembered

workspace, store = current_workspace(), snapshot_store()
snapshots = store.snapshots()
designs = baselines(workspace, snapshots)
chosen, choose = remembered("baseline", AS_OPENED, designs)

main_place, snapshot_place = st.columns([3, 1], gap="medium")
with snapshot_place, st.container(key="snapshots", gap="xsmall"):
    show_snapshots(store, snapshots, choose)
with main_place:
    show_title(workspace)
    st.selectbox(
        "The present design is “after”. Choose the design “before”:", **mirror_list("baseline", designs, chosen, choose)
    )
    show_comparison(designs[chosen], workspace)
    show_next_steps("findings", "share")
