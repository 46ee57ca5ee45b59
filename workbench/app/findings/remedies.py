"""This module leads from a finding to where it can be mended by hand: its rules, or the board."""

import streamlit as st

from workbench.analysis.findings.results import Finding
from workbench.app.board.page_state import start_editing
from workbench.app.widgets.next_steps import switch_to
from workbench.app.widgets.plain_text import plain, plain_message
from workbench.app.widgets.rule_controls import show_rule
from workbench.app.widgets.tab_state import current_refusal
from workbench.app.workspace.workspace import Workspace

_MENDING = "finding-being-mended"
#: The kinds of finding that the map, an army or a deck can be the cause of.
_MENDED_ON_THE_BOARD_PAGE = ("seat", "stall", "drag", "length", "mechanic", "card", "region", "price", "thing")


def show_remedies(finding: Finding) -> None:
    """Show a button for each way in which this finding may be mended by hand."""
    key = finding.identity
    if finding.parameters and st.button("Change its rules", key=f"mend-{key}", icon=":material/rule_settings:"):
        st.session_state[_MENDING] = finding
        st.rerun()
    if finding.kind in _MENDED_ON_THE_BOARD_PAGE and st.button(
        "Edit the board and tables", key=f"edit-{key}", icon=":material/brush:"
    ):
        start_editing()
        switch_to("board")


def show_rules_dialog(workspace: Workspace) -> None:
    """Show the rules that bear on a finding, if the designer has asked to change them.

    While the dialog is open only it is redrawn, so the findings start again once, when it is closed.
    """
    finding: Finding | None = st.session_state.get(_MENDING)
    if finding is None:
        return

    @st.dialog("Rules that bear on this finding", on_dismiss=_dismiss)
    def dialog() -> None:
        st.markdown(plain(finding.sentence))
        parameters = {one.name: one for one in workspace.design.settable}
        for name in finding.parameters:
            if name in parameters:
                show_rule(workspace, parameters[name], place="mend-")
        if refusal := current_refusal():
            st.error(plain_message(refusal), icon=":material/error:")
        with st.container(horizontal=True):
            if st.button("Look again", key="mend-done", type="primary"):
                _dismiss()
                st.rerun()
            if st.button("See what it did", key="mend-compare"):
                _dismiss()
                switch_to("compare")

    dialog()


def _dismiss() -> None:
    st.session_state.pop(_MENDING, None)
