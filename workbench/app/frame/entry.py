"""This module draws a browser tab: it finds the tab's workspace, shows the frame, and runs the chosen page in it."""

import streamlit as st

from workbench.app.file_menu.link_dialog import show_link_dialog
from workbench.app.file_menu.menu import show_file_menu
from workbench.app.frame.navigation import navigate
from workbench.app.frame.scripts_and_styles import add_scripts, add_styles
from workbench.app.frame.sidebar import show_sidebar
from workbench.app.frame.unsaved_work import current_tab, show_draft_trouble, show_left_work
from workbench.app.history.notices import show_notices
from workbench.app.links import opening
from workbench.app.replay.controller import ReplayController
from workbench.app.widgets.design_status import show_unknown_keys
from workbench.app.widgets.job_panel import end_outdated_jobs
from workbench.app.widgets.plain_text import plain
from workbench.app.widgets.tab_state import attempt, show_refusal
from workbench.app.workspace.host_files import HostFiles
from workbench.app.workspace.tabs import Tabs
from workbench.files.designs.looks import for_people_note
from workbench.model.design import default_game


def show_app(tabs: Tabs, host: HostFiles | None, key_query: str = "") -> None:
    """Draw one tab. Without `host`, it is a visitor's, who cannot reach this computer's files.

    A copied link adds `key_query` to its address, so that a team server also opens in a teammate's new browser.
    """
    # A Material icon here would be fetched from the internet.
    st.set_page_config(page_title="Tabletop Workbench", page_icon="🎲", layout="wide", initial_sidebar_state=320)
    add_styles()  # First, so that no page is drawn without them.
    if opening.link_is_awaited():
        navigate(default_game())  # Without it, the link's page would not be found.
        opening.await_link()
        return
    arrived = opening.arrival()
    tab = current_tab(tabs, arrived.tab if arrived else "")
    st.session_state["host"] = host
    tab.workspace.on_edit = ReplayController(tab.workspace).follow_edit
    tab.workspace.follow_pictures()
    if arrived:
        attempt(opening.open_arrival, tab.workspace, arrived)
    st.query_params.pop(opening.MARKER, None)
    end_outdated_jobs(tab.workspace.design)
    page = navigate(tab.workspace.design.game)
    add_scripts()
    show_refusal()
    show_notices()
    with st.sidebar:
        with st.container():
            show_file_menu(tab.workspace, host)
            opening.show_link_notice(tab.workspace)
            show_link_dialog(tab.workspace, page.url_path, key_query)
            show_left_work(tabs, tab)
            show_draft_trouble(tab, in_detail=host is not None)
        show_sidebar(tab.workspace)
    # The place is always there, so that the note does not redraw everything after it.
    with st.container(key="for-people"):
        if note := for_people_note(tab.workspace.design):
            st.caption(plain(note.strip()))
    # An unknown key stops every figure, but not the work on the board and the pieces.
    if not show_unknown_keys(tab.workspace) or page.title in ("Board", "Pieces"):
        page.run()
