"""This module tells a person, on any page, that somebody else has changed the same version as they have."""

from contextlib import suppress

import streamlit as st

from workbench.app.widgets.membership import current_membership
from workbench.app.widgets.plain_text import plain
from workbench.app.widgets.tab_state import attempt
from workbench.team.store import StoreError
from workbench.team.versions import dismiss, notices_for


def show_notices() -> None:
    """Show the oldest notice that this visitor has not dismissed. Someone who works alone gets none."""
    membership = current_membership()
    # The place is always there, so that a notice does not redraw everything after it.
    with st.container(key="notices"), suppress(StoreError):
        for notice in notices_for(membership.store, membership.person_id)[:1] if membership.store.shared else ():
            with st.container(horizontal=True, vertical_alignment="center", wrap=False):
                st.info(plain(notice.text), icon=":material/call_split:")
                st.button(
                    "Dismiss", key=f"notice-{notice.id}", on_click=attempt, args=(dismiss, membership.store, notice)
                )
