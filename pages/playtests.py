"""The Playtests page logs the games that people played, and sets them beside the bots'."""

import streamlit as st

from workbench.app.history.open_design import present_versions
from workbench.app.playtests.comparison_panel import show_comparison
from workbench.app.playtests.log_list import show_log
from workbench.app.playtests.logging_forms import show_paper_form, show_sheet_form
from workbench.app.widgets.design_status import show_title
from workbench.app.widgets.membership import current_membership, history_at_hand
from workbench.app.widgets.next_steps import show_next_steps
from workbench.app.widgets.tab_state import current_workspace, mirror, remembered
from workbench.model.run_settings import plays_alike
from workbench.model.wording import counted
from workbench.team.playtests import playtests_of
from workbench.team.versions import design_of

workspace, store = current_workspace(), current_membership().store

show_title(workspace)
with history_at_hand():
    logged, versions = playtests_of(store, workspace.design), present_versions()
    paper_place, sheet_place = st.columns(2)
    with (
        paper_place,
        st.expander("Log a game on paper", icon=":material/edit_note:", key="paper", on_change="rerun") as box,
    ):
        if box.open:
            show_paper_form(versions)
    with sheet_place, st.expander("Read a spreadsheet", icon=":material/table:", key="sheet", on_change="rerun") as box:
        if box.open:
            show_sheet_form(versions)
    if not logged:
        st.info("No playtests yet. A game at a table is logged by itself, and the printed game has a sheet for notes.")
        show_next_steps("invite", "share")
        st.stop()

    designs = {version: design_of(store, version) for version in {each.version for each in logged}}
    alike = {version for version, design in designs.items() if plays_alike(design, workspace.design)}
    played = [(designs[each.version], each.facts) for each in logged if each.version in alike]
    if (others := len(logged) - len(played)) and st.toggle(
        f"Also count {counted(others, 'game')} of versions that play differently",
        help="Each is set beside the bots' games of its own version.",
        **mirror("playtests-all", *remembered("playtests-all", not played)),
    ):
        played = [(designs[each.version], each.facts) for each in logged]
    if played:
        show_comparison(workspace, played)
    show_log(logged, versions)
show_next_steps("invite", "findings", "history")
