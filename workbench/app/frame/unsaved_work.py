"""This module ties a browser tab to its draft, and offers the work that closed tabs have left."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

import streamlit as st
from streamlit.runtime import Runtime
from streamlit.runtime.scriptrunner_utils.script_run_context import get_script_run_ctx

from workbench.app.widgets.plain_text import plain
from workbench.app.widgets.tab_state import THIS_TAB, attempt, for_this_tab
from workbench.app.workspace.drafts import UnsavedWork
from workbench.app.workspace.tabs import Tab, Tabs

#: The query parameter that names a tab's draft.
TAB = "tab"


def current_tab(tabs: Tabs, name: str = "") -> Tab:
    """Return the `Tab` being drawn, and keep its name in the address. `name` is for an address that has lost it."""

    def begin() -> Tab:
        context = get_script_run_ctx()
        is_open = partial(Runtime.instance().is_active_session, context.session_id if context else "")
        return tabs.begin(name or st.query_params.get(TAB, ""), is_open)

    tab = for_this_tab(THIS_TAB, begin)
    st.session_state["workspace"] = tab.workspace
    tabs.check_in(tab)
    # A page switch drops the parameter.
    if st.query_params.get(TAB) != tab.name:
        st.query_params[TAB] = tab.name
    return tab


def show_left_work(tabs: Tabs, tab: Tab) -> None:
    """Offer to restore the unsaved work of closed tabs, one at a time and the newest first."""
    offers: list[UnsavedWork] = for_this_tab("left-work", lambda: tabs.left_work(tab))
    if not offers:
        return
    work = offers[0]

    def restore(name: str) -> None:
        tabs.restore(tab, name)
        # This tab's own work may have had to give way.
        offers[:] = [each for each in tabs.left_work(tab) if each.name != name]

    def answer(action: Callable[[str], object]) -> None:
        if work in offers:  # A second click must not answer for the next offer.
            offers.remove(work)
            attempt(action, work.name)

    with st.container(border=True, key="left-work-box", gap="xxsmall"):
        when = datetime.fromtimestamp(work.time).strftime("%d %b, %H:%M")
        more = f" :gray[(1 of {len(offers)})]" if len(offers) > 1 else ""
        st.markdown(f"**Unsaved work** from {when}{more}  \n{plain(', '.join(work.labels))}")
        with st.container(horizontal=True, gap="small", vertical_alignment="center"):
            st.button("Restore", key=f"restore-{work.name}", type="primary", on_click=answer, args=(restore,))
            st.button("Discard", key=f"discard-{work.name}", type="tertiary", on_click=answer, args=(tabs.discard,))
            st.button("Later", key=f"later-{work.name}", type="tertiary", on_click=answer, args=(lambda _: None,))


def show_draft_trouble(tab: Tab, *, in_detail: bool) -> None:
    """Warn if the draft cannot be kept or read. Details name this computer's folders, so visitors get none."""
    if tab.failure:
        cause = f" {plain(tab.failure)}" if in_detail else ""
        st.warning(f"Unsaved work will be lost when the app stops, so save or download it.{cause}")
    if tab.messages:
        st.warning(plain("\n".join(dict.fromkeys(tab.messages))))
        st.button("Dismiss", key="dismiss-draft-trouble", on_click=tab.messages.clear)
