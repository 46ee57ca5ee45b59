"""What every page has round it: the tab's workspace, the styles, the sidebar and the navigation."""

import streamlit as st

from workbench.app import links
from workbench.app.design_status import show_unknown_keys
from workbench.app.file_menu.menu import show_file_menu
from workbench.app.freed_memory import release_freed_memory
from workbench.app.host_files import HostFiles
from workbench.app.links_dialog import show_link_dialog
from workbench.app.navigation import SHARED_PAGES, navigate
from workbench.app.page_scripts import add_scripts
from workbench.app.replay.desk import ReplayDesk
from workbench.app.sidebar import show_sidebar
from workbench.app.state import attempt, show_refusal
from workbench.app.styles import add_styles
from workbench.app.tabs import Tabs
from workbench.app.unsaved_work import current_tab, show_draft_trouble, show_left_work
from workbench.games import GAME_NAMES, game_named


def show_app(tabs: Tabs, host: HostFiles | None) -> None:
    """Without `host`, a visitor cannot reach this computer's files."""
    # A Material icon here would be fetched from the internet.
    st.set_page_config(page_title="Tabletop Workbench", page_icon="🎲", layout="wide", initial_sidebar_state=320)
    add_styles()  # First, so that no page is drawn without them.
    if links.link_is_awaited():
        navigate(game_named(GAME_NAMES[0]))  # Without it, the link's page would not be found.
        links.await_link()
        return
    arrived = links.arrival()
    tab = current_tab(tabs, arrived.tab if arrived else "")
    st.session_state["host"] = host
    tab.workspace.on_edit = ReplayDesk(tab.workspace).follow_edit
    if arrived:
        attempt(links.open_arrival, tab.workspace, arrived)
    st.query_params.pop(links.MARKER, None)
    page = navigate(tab.workspace.design.game)
    add_scripts()
    show_refusal()
    with st.sidebar:
        with st.container():
            show_file_menu(tab.workspace, host)
            links.show_link_notice(tab.workspace)
            show_link_dialog(tab.workspace, page.url_path)
            show_left_work(tabs, tab)
            show_draft_trouble(tab, in_detail=host is not None)
        show_sidebar(tab.workspace)
    # An unknown key stops every figure, but not the work on the board.
    if not show_unknown_keys(tab.workspace) or page.title == SHARED_PAGES[0].title:
        page.run()
    release_freed_memory()
