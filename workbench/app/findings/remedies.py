"""This module leads from a finding to what may mend it: its rules, the board, or the tuner."""

import streamlit as st

from workbench.analysis.findings.checks.fairness import RUNAWAY, UNEVEN
from workbench.analysis.findings.checks.pace import LONG_GAME_MINUTES
from workbench.analysis.findings.results import Finding
from workbench.app.board.page_state import start_editing
from workbench.app.tuning.tab_search import tab_search
from workbench.app.widgets.next_steps import switch_to
from workbench.app.widgets.plain_text import plain, plain_message
from workbench.app.widgets.rule_controls import show_rule
from workbench.app.widgets.tab_state import current_refusal, current_workspace
from workbench.app.workspace.workspace import Workspace
from workbench.model.design import Design
from workbench.model.run_settings import seat_count

_MENDING = "finding-being-mended"
#: The kinds of finding that the map, an army or a deck can be the cause of.
_MENDED_ON_THE_BOARD_PAGE = ("seat", "stall", "drag", "length", "mechanic", "card", "region", "price", "thing")


def tuning_targets(finding: Finding, design: Design) -> list[str] | None:
    """Return what to ask of the tuner besides the game's usual targets, or None if it has no figure for this fault."""
    even = 100 / seat_count(design)
    around_even = f"{even * (1 - UNEVEN):.1f}..{even * (1 + UNEVEN):.1f}%"
    return {
        "seat": [],
        "stall": [],
        "hero": list(dict.fromkeys(f"{one.key.rpartition('_')[0]}={around_even}" for one in finding.evidence)),
        "order": [f"first_player_wins={even * (1 - UNEVEN / 2):.1f}..{even * (1 + UNEVEN / 2):.1f}%"],
        "length": [f"minutes=..{LONG_GAME_MINUTES}"],
        "runaway": [f"early_leader_wins=..{even + RUNAWAY * (100 - even):.1f}%"],
    }.get(finding.kind)


def show_remedies(finding: Finding, design: Design, key: str) -> None:
    """Show a button for each way in which this finding may be mended."""
    if finding.parameters and st.button("Change its rules", key=f"mend-{key}", icon=":material/rule_settings:"):
        st.session_state[_MENDING] = finding
        st.rerun()
    if finding.kind in _MENDED_ON_THE_BOARD_PAGE and st.button(
        "Edit the board and tables", key=f"edit-{key}", icon=":material/brush:"
    ):
        start_editing()
        switch_to("board")
    targets = tuning_targets(finding, design)
    if targets is not None and st.button("Tune it away", key=f"tune-away-{key}", icon=":material/tune:"):
        tab_search(current_workspace()).aim_at(finding.sentence, targets)
        switch_to("tune")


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
        parameters = {one.name: one for one in workspace.design.parameters}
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
