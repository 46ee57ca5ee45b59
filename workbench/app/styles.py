"""The app's style sheets. A page's folder may have a `style.css`, which is found by its name."""

from functools import cache
from pathlib import Path

import streamlit as st

from workbench.views.comparison_html import STYLE_SHEET as COMPARISON_STYLE

_FOLDER = Path(__file__).parent


def add_styles() -> None:
    st.html(_all_styles())


@cache
def _all_styles() -> str:
    sheets = [_FOLDER / "style.css", _FOLDER / "downloads.css", COMPARISON_STYLE, *sorted(_FOLDER.glob("*/style.css"))]
    return f"<style>{''.join(sheet.read_text(encoding='utf-8') for sheet in sheets)}</style>"
