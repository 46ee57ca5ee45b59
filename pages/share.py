"""The Share page makes a report for the team, a PDF of the game to print, and pictures for a virtual tabletop."""

import streamlit as st

from workbench.app.share.own_words_panel import show_own_words_panel
from workbench.app.share.print_panel import show_print_panel
from workbench.app.share.report_panel import show_report_panel
from workbench.app.share.tabletop_panel import show_tabletop_panel
from workbench.app.widgets.tab_state import current_workspace

workspace = current_workspace()
report_place, print_place = st.columns(2, gap="large")
with report_place:
    show_report_panel(workspace)
    show_tabletop_panel(workspace)
with print_place:
    show_print_panel(workspace)
st.divider()
show_own_words_panel(workspace)
