"""This module has each finding's "Find a fix" button, and the dialog that shows the search and applies its result."""

from dataclasses import dataclass, replace
from functools import partial

import streamlit as st

from workbench.analysis.findings.results import Finding, Findings
from workbench.analysis.fixes.result import Fix
from workbench.analysis.fixes.search import fix_with
from workbench.analysis.training.policy import is_worth_training
from workbench.app.widgets.job_panel import JobPanel, job_panel
from workbench.app.widgets.next_steps import switch_to
from workbench.app.widgets.out_of_date import Origin, whole_trial
from workbench.app.widgets.plain_text import plain
from workbench.app.widgets.tab_state import attempt, current_workspace, kept
from workbench.app.widgets.undo_button import UndoableChange, show_undo
from workbench.app.workspace.workspace import Workspace
from workbench.views.common.markup import svg_data_uri
from workbench.views.tuning.html import changes_svg, fix_figures_html


@dataclass
class _Wanted:
    """This is the finding whose dialog is open. It is in the draft, so that a refresh goes on with the search."""

    identity: str = ""
    fingerprint: str = ""


def _panel() -> JobPanel[Fix]:
    return job_panel("fix", Fix)


def _origin(workspace: Workspace, identity: str) -> Origin:
    settings = whole_trial(workspace.trial, workspace.design) | {"the finding": identity}
    return Origin(workspace.design, settings, play_only=True)


def show_fix_button(finding: Finding, is_ready: bool) -> None:
    """Show the button that starts a search for this finding's fix, or goes back to the one that was started."""
    workspace, panel = current_workspace(), _panel()
    is_begun = panel.holds(_origin(workspace, finding.identity)) and not panel.stopped
    label = "See the fix" if is_begun else "Find a fix"
    if st.button(label, key=f"fix-{finding.identity}", icon=":material/build:", type="primary", disabled=not is_ready):
        wanted = kept("fix", _Wanted)
        wanted.identity, wanted.fingerprint = finding.identity, workspace.design.fingerprint
        if not is_begun:
            panel.clear()
        st.rerun()


def show_applied_fix(workspace: Workspace) -> None:
    """Confirm the fix that was applied, with its Undo, for as long as the design has it."""
    panel = _panel()
    with st.container(key="fix-applied", horizontal=True, vertical_alignment="center"):
        if panel.adopted and panel.job and (fix := panel.job.value):
            words = plain(f"Applied. {' '.join(map(str, fix.changes))}")
            if show_undo(workspace, panel.adopted, words, "fix-undo") and st.button(
                "See what it did", key="fix-compare", icon=":material/arrow_forward:", icon_position="right"
            ):
                switch_to("compare")


def show_fix_dialog(workspace: Workspace, found: Findings | None) -> None:
    """Show the search for the fix that the designer has asked for. Closing the dialog leaves it running."""
    wanted, panel = kept("fix", _Wanted), _panel()
    if wanted.fingerprint != workspace.design.fingerprint:
        _close()
    if not wanted.identity or found is None:
        return
    finding = next((one for one in (*found.findings, *found.habits) if one.identity == wanted.identity), None)
    now = _origin(workspace, wanted.identity)
    if finding:
        train = bool(found.training) or is_worth_training(found.design, found.games)
        panel.follow(now, partial(fix_with, found=found, finding=finding, train=train))
    if not panel.holds(now):
        return

    @st.dialog("Find a fix", width="large", on_dismiss=_close)
    def dialog() -> None:
        if finding:
            st.markdown(plain(finding.sentence))
        if finding in found.habits:
            st.info("Trained bots have now shown that this is only a habit of the usual bots, and needs no fix.")
        panel.show(now, partial(_show_fix, workspace, panel))

    dialog()


def _close() -> None:
    kept("fix", _Wanted).identity = ""


def _show_fix(workspace: Workspace, panel: JobPanel[Fix], fix: Fix) -> None:
    tuning = fix.tuning
    with st.container(key="fix-result", gap="small"):
        words = plain(f"{fix.headline} {tuning.trained_note}".strip())
        if fix.is_clean:
            st.success(words, icon=":material/check_circle:")
        else:
            st.warning(words, icon=":material/warning:")
        if fix.changes:
            st.markdown("\n".join(f"- **{plain(change)}**" for change in fix.changes))
            with st.container(horizontal=True, vertical_alignment="center"):
                if st.button("Apply to my design", key="fix-apply", icon=":material/check:", type="primary"):
                    attempt(_apply, workspace, panel, fix)
                    st.rerun()
                if panel.running:
                    st.caption("Trained bots have yet to try it. You need not wait for them.")
        if fix.advice:
            st.markdown(plain(fix.advice))
        picture = changes_svg(tuning)
        figures, board = st.columns([3, 2], gap="medium") if picture else (st.container(), None)
        figures.html(fix_figures_html(fix))
        if board and picture:
            board.image(svg_data_uri(picture), width="stretch", alt="The board, with the changes marked")
        st.caption(plain(f"Under each figure are its 95% interval and its games. {fix.method}"))


def _apply(workspace: Workspace, panel: JobPanel[Fix], fix: Fix) -> None:
    """Put the changes into the open design as one step. A second click finds another design, and does nothing."""
    before, request = workspace.design, fix.tuning.request
    _close()
    if before.fingerprint == request.design.fingerprint:
        after = replace(request, design=before).changed(fix.tuning.candidate)
        panel.stop()
        panel.adopted = UndoableChange(before, after)
        workspace.change(after)
