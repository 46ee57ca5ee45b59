"""What every page has round it: the tab's workspace, the styles, the sidebar and the navigation."""

from pathlib import Path

import streamlit as st

from workbench.app.file_menu import show_file_menu
from workbench.app.host_files import HostFiles
from workbench.app.navigation import navigate
from workbench.app.sidebar import show_sidebar
from workbench.app.state import show_refusal
from workbench.app.tabs import Tabs
from workbench.app.unsaved_work import current_tab, show_draft_trouble, show_left_work


def show_app(tabs: Tabs, host: HostFiles | None) -> None:
    """Without `host`, a visitor reaches neither this computer's files nor the work that other tabs have left."""
    # A Material icon here would be fetched from the internet.
    st.set_page_config(page_title="Tabletop Workbench", page_icon="🎲", layout="wide", initial_sidebar_state=320)
    tab = current_tab(tabs)
    st.session_state["host"] = host
    page = navigate(tab.workspace.design.game)
    for sheet in ("style.css", "file_menu.css"):
        st.html(Path(__file__).with_name(sheet))
    script = Path(__file__).with_name("file_menu.js").read_text(encoding="utf-8")
    with st.container(key="file-menu-script"):
        st.html(f"<script>{script}</script>", unsafe_allow_javascript=True)
    show_refusal()
    with st.sidebar:
        with st.container():
            show_file_menu(tab.workspace, host)
            if host:
                show_left_work(tabs, tab)
            show_draft_trouble(tab, in_detail=host is not None)
        show_sidebar(tab.workspace)
    page.run()
