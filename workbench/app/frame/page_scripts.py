"""The scripts that run on every page."""

from functools import cache
from pathlib import Path

import streamlit as st

_FOLDER = Path(__file__).parent
_SCRIPTS = ("../file_menu/menu.js", "keep_tab_name.js", "once.js", "spoken_labels.js")


def add_scripts() -> None:
    with st.container(key="page-scripts"):
        st.html(_all_scripts(), unsafe_allow_javascript=True)


@cache
def _all_scripts() -> str:
    return f"<script>{''.join((_FOLDER / name).read_text(encoding='utf-8') for name in _SCRIPTS)}</script>"
