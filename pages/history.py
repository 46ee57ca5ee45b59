"""The History page has a design's versions, with their figures over time, and the comments on it."""

import streamlit as st

from workbench.app.history.comment_list import show_comments
from workbench.app.history.figures_panel import show_figures_over_time
from workbench.app.history.open_design import adopt_own_snapshots, present_versions
from workbench.app.history.version_list import show_keep_form, show_tab_snapshots, show_versions
from workbench.app.widgets.design_status import show_title
from workbench.app.widgets.membership import current_membership, history_at_hand
from workbench.app.widgets.plain_text import plain
from workbench.app.widgets.tab_state import current_workspace, remembered_list, remembered_tabs
from workbench.model.design import GAMES
from workbench.team.versions import designs_in, versions_of

workspace, store = current_workspace(), current_membership().store
own = workspace.design.game_name, workspace.design.name

show_title(workspace)
version_tab, comment_tab = remembered_tabs("history-tab", ["Versions", "Comments"])
with history_at_hand():
    if comment_tab.open:
        with comment_tab:
            show_comments()
        st.stop()
    with version_tab:
        for trouble in adopt_own_snapshots():
            st.warning(plain(f"A snapshot cannot be opened. {trouble}"))
        show_tab_snapshots()
        show_keep_form(versions := present_versions())
        list_place, chart_place = st.columns([3, 2], gap="medium")
    with list_place:
        shown = own
        histories = {f"{name} ({GAMES[game].title})": (game, name) for game, name in (own, *designs_in(store))}
        if len(histories) > 1:
            shown = histories[st.selectbox("The history of", **remembered_list(f"history-of-{own}", list(histories)))]
        show_versions(versions if shown == own else versions_of(store, *shown))
        if not versions and shown == own:
            st.caption("Keep a version whenever the design reaches a state that you may want again.")
    with chart_place:
        if versions and shown == own:
            show_figures_over_time(workspace.design, versions)
