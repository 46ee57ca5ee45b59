"""What every page has round it: the tab's workspace, the styles, the sidebar and the navigation."""

from pathlib import Path

import streamlit as st

from workbench.app.sidebar import show_sidebar
from workbench.app.state import begin_workspace, show_refusal
from workbench.app.workspace import Document
from workbench.files.builtin import resource_folder

#: Each page's file under pages/, title and icon. The first is the front page.
PAGES = (("statistics.py", "Statistics", ":material/bar_chart:"),)


def show_app(start: Document) -> None:
    # A Material icon here would be fetched from the internet.
    st.set_page_config(page_title="Tabletop Workbench", page_icon="🎲", layout="wide", initial_sidebar_state=320)
    workspace = begin_workspace(start)
    folder = resource_folder("pages")
    page = st.navigation(
        [st.Page(folder / file, title=title, icon=icon) for file, title, icon in PAGES], position="top"
    )
    st.html(Path(__file__).with_name("style.css"))
    show_refusal()
    with st.sidebar:
        show_sidebar(workspace)
    page.run()
