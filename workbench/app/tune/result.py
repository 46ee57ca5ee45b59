"""Shows a search's result, or its best so far."""

from functools import partial

import streamlit as st

from workbench.analysis.tuning.outcome import Tuning
from workbench.app.downloads import downloadable
from workbench.app.next_steps import show_next_steps
from workbench.app.state import attempt
from workbench.app.text import plain
from workbench.app.tune.desk import apply, can_apply
from workbench.app.workspace import Workspace
from workbench.views.board_picture import svg_data_uri
from workbench.views.number_tables import targets_table
from workbench.views.tuning_html import changes_svg, targets_html


def show_tuning(workspace: Workspace, running: bool, tuning: Tuning) -> None:
    if tuning.after is None:
        return
    with st.container(key="tuning"):
        if not tuning.confirmed:
            st.markdown(f"**{plain(tuning.headline)}**")
        elif tuning.met:
            st.success(plain(tuning.headline), icon=":material/check_circle:")
        else:
            st.warning(plain(f"{tuning.headline} {tuning.advice}"), icon=":material/warning:")
        picture, name = changes_svg(tuning), tuning.design.name
        note = " ".join([tuning.headline, *map(str, tuning.changes), tuning.method])
        words, board = st.columns([3, 2], gap="medium") if picture else (st.container(), None)
        with words:
            if tuning.changes:
                st.markdown("\n".join(f"- {plain(change)}" for change in tuning.changes))
                if not running:
                    _show_apply(workspace, tuning)
            with downloadable("targets", "Targets", note, table=partial(targets_table, tuning), design_name=name):
                st.html(targets_html(tuning))
            st.caption(plain(f"Under each figure are its 95% interval and its games. {tuning.method}"))
        if board and picture:
            with board, downloadable("tuned", "The tuned board", note, picture=lambda: picture, design_name=name):
                st.image(svg_data_uri(picture), width="stretch", alt="The board, with the changes marked")


def _show_apply(workspace: Workspace, tuning: Tuning) -> None:
    """Each click redraws the whole page, since the sidebar shows the design too."""
    if can_apply(workspace, tuning):
        label = "Apply to my design" if tuning.confirmed else "Apply unconfirmed"
        if st.button(
            label, key="tune-apply", icon=":material/check:", type="primary" if tuning.confirmed else "secondary"
        ):
            attempt(apply, workspace, tuning)
            st.rerun()
    elif workspace.design.fingerprint == tuning.design.fingerprint:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.markdown(":green[:material/check:] Applied to your design.", width="content")
            if workspace.can_undo and st.button("Undo", key="tune-undo", icon=":material/undo:"):
                workspace.undo()
                st.rerun()
        show_next_steps("compare", "findings")
    else:
        st.info("This is for the design as it was when the search began. Undo your later changes, or search again.")
