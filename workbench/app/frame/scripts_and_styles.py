"""x"""

from functools import cache
from pathlib import Path

import streamlit as st

from workbench.views.compare.html import STYLE_SHEET as COMPARISON_STYLE

_FOLDER = Path(__file__).parent
_SCRIPTS = ("../file_menu/menu.js", "keep_tab_name.js", "once.js", "spoken_labels.js")


def add_scripts() -> None:
    with st.container(key="page-scripts"):
        st.html(_all_scripts(), unsafe_allow_javascript=True)


@cache
def _all_scripts() -> str:
    return f"<script>{''.join((_FOLDER / name).read_text(encoding='utf-8') for name in _SCRIPTS)}</script>"


_APP = Path(__file__).parents[1]


def add_styles() -> None:
    st.html(_all_styles())


@cache
def _all_styles() -> str:
    shared = [_APP / "frame/frame.css", _APP / "widgets/downloads.css", COMPARISON_STYLE]
    sheets = [*shared, *sorted(_APP.glob("*/style.css")), *sorted(_APP.parent.glob("games/*/app/style.css"))]
    return f"<style>{''.join(sheet.read_text(encoding='utf-8') for sheet in sheets)}</style>"
