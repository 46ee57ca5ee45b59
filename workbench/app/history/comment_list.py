"""This module lists all the threads on a design, each with a way to what it is pinned to."""

import streamlit as st

from workbench.app.replay.from_other_pages import open_in_replay
from workbench.app.widgets.comments import show_comment_form, show_thread
from workbench.app.widgets.membership import current_membership
from workbench.app.widgets.next_steps import switch_to
from workbench.app.widgets.paging import one_page
from workbench.app.widgets.plain_text import plain
from workbench.app.widgets.tab_state import current_workspace, mirror, remembered
from workbench.team.comments import Pin, PinKind, Thread, pinned_script, threads_on

_THREADS_AT_ONCE = 10
_PAGES: dict[PinKind, str] = {"cell": "board", "thing": "pieces", "finding": "findings"}


def show_comments() -> None:
    """Show the open design's threads, the most recently active first, and a field for one on the whole design."""
    design = current_workspace().design
    threads = threads_on(current_membership().store, design.game_name, design.name)
    list_place, form_place = st.columns([3, 2], gap="medium")
    with form_place:
        show_comment_form("design-comment", "A comment on the whole design", Pin())
        st.caption("To pin one to a part, press **Comment** beside a cell, a piece, a finding or a step of a replay.")
    with list_place:
        closed = sum(not each.is_open for each in threads)
        all_of_them = closed and st.toggle(
            f"Also the closed ones ({closed:,})", **mirror("closed-threads", *remembered("closed-threads", False))
        )
        shown = [each for each in threads if all_of_them or each.is_open]
        if not shown:
            st.caption("No comment is open.")
        for thread in one_page("threads", shown, _THREADS_AT_ONCE):
            show_thread(thread, _show_pin)


def _show_pin(thread: Thread) -> None:
    opening, pin = thread.opening, thread.opening.pin
    label = plain(f"On {pin.label[:120]}")
    if pin.kind == "design" or not st.button(
        label, key=f"pin-{opening.id}", type="tertiary", icon=":material/push_pin:"
    ):
        return
    if pin.kind == "step":
        script, step = pinned_script(current_membership().store, opening.id), int(pin.key.rpartition(":")[2])
        open_in_replay("A game with a comment", script, step, opening.text[:200])
    switch_to(_PAGES[pin.kind])
