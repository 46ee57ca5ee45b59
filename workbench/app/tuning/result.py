"""This module shows a search's result, or its best so far."""

from functools import partial
from typing import Literal

import streamlit as st

from workbench.analysis.tuning.tuner import Tuning
from workbench.app.tuning.tab_search import TabSearch
from workbench.app.widgets.downloads import downloadable
from workbench.app.widgets.next_steps import show_next_steps
from workbench.app.widgets.plain_text import plain, plain_message
from workbench.app.widgets.tab_state import attempt
from workbench.app.widgets.undo_button import show_undo
from workbench.views.common.markup import svg_data_uri
from workbench.views.tuning.html import changes_svg, targets_html
from workbench.views.tuning.tables import targets_table


def show_tuning(search: TabSearch, current: bool, tuning: Tuning) -> None:
    """Show the changes and the targets before and after. A result that is not `current` is greyed out."""
    if tuning.after is None:
        return
    headline = f"{tuning.headline} {tuning.trained_note}".strip()
    with st.container(key="tuning" if current else "tuning-outdated"):
        if not current:
            st.markdown(f":gray[The result at that time: {plain(tuning.headline)}]")
        elif not tuning.confirmed:
            st.markdown(f"**{plain(tuning.headline)}**")
        elif tuning.met and tuning.holds_when_trained is not False:
            st.success(plain(headline), icon=":material/check_circle:")
        else:
            st.warning(plain_message(f"{headline} {tuning.advice}"), icon=":material/warning:")
        picture, name = changes_svg(tuning), tuning.design.name
        note = " ".join([headline, *map(str, tuning.changes), tuning.method])
        words, board = st.columns([3, 2], gap="medium") if picture else (st.container(), None)
        with words:
            if tuning.changes:
                st.markdown("\n".join(f"- {plain(change)}" for change in tuning.changes))
                if tuning.confirmed or not search.panel.running:
                    _show_apply(search, current, tuning)
            with downloadable("targets", "Targets", note, table=partial(targets_table, tuning), design_name=name):
                st.html(targets_html(tuning))
            st.caption(plain(f"Under each figure are its 95% interval and its games. {tuning.method}"))
        if board and picture:
            with board, downloadable("tuned", "The tuned board", note, picture=lambda: picture, design_name=name):
                st.image(svg_data_uri(picture), width="stretch", alt="The board, with the changes marked")


def _show_apply(search: TabSearch, current: bool, tuning: Tuning) -> None:
    if search.can_apply:
        label = "Apply to my design" if tuning.confirmed else "Apply unconfirmed"
        kind: Literal["primary", "secondary"] = "primary" if tuning.confirmed and current else "secondary"
        if st.button(label, key="tune-apply", icon=":material/check:", type=kind):
            attempt(search.apply)
            st.rerun()  # The sidebar shows the design too.
    elif search.applied and show_undo(search.workspace, search.applied, "Applied to your design.", "tune-undo"):
        show_next_steps("compare", "findings")
