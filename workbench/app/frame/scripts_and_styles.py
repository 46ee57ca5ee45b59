"""This module adds the style sheets and the scripts that every page has.

A `style.css` in a page's folder, or in a game's `app` folder, is found by its name.
"""

from pathlib import Path

import streamlit as st

from workbench.views.compare.html import STYLE_SHEET as COMPARISON_STYLE

_APP = Path(__file__).parents[1]
_SCRIPTS = (
    "file_menu/menu.js",
    "frame/keep_tab_name.js",
    "frame/once.js",
    "frame/spoken_labels.js",
    "pictures/drops.js",
)
_SHARED_SHEETS = (_APP / "frame/frame.css", _APP / "widgets/downloads.css", COMPARISON_STYLE)
_SHEETS = (*_SHARED_SHEETS, *sorted(_APP.glob("*/style.css")), *sorted(_APP.parent.glob("games/*/app/style.css")))
_SCRIPT = "".join((_APP / name).read_text(encoding="utf-8") for name in _SCRIPTS)
_STYLE = "".join(sheet.read_text(encoding="utf-8") for sheet in _SHEETS)


def add_styles() -> None:
    """Add all the app's style sheets to the page, as one."""
    st.html(f"<style>{_STYLE}</style>")


def add_scripts() -> None:
    """Add the scripts that run on every page, in a container that is never seen."""
    with st.container(key="page-scripts"):
        st.html(f"<script>{_SCRIPT}</script>", unsafe_allow_javascript=True)
