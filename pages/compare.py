"""The Compare page plays the present design against another on the same luck."""

import streamlit as st

from workbench.app.compare.comparison_panel import show_comparison
from workbench.app.history.baselines import AS_OPENED, baselines
from workbench.app.widgets.design_status import show_title
from workbench.app.widgets.membership import history_at_hand
from workbench.app.widgets.next_steps import show_next_steps
from workbench.app.widgets.tab_state import current_workspace, mirror_list, remembered

workspace = current_workspace()
designs = baselines(workspace)
chosen, choose = remembered("baseline", AS_OPENED, designs)

show_title(workspace)
st.selectbox(
    "The present design is “after”. Choose the design “before”:", **mirror_list("baseline", designs, chosen, choose)
)
with history_at_hand():
    before = designs[chosen]()
show_comparison(before, workspace)
show_next_steps("history", "findings", "share")
