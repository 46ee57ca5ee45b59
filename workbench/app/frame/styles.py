"""The app's style sheets. A page's folder may have a `style.css`, which is found by its name."""

from functools import cache
from pathlib import Path

import streamlit as st

from workbench.views.compare.html import STYLE_SHEET as COMPARISON_STYLE

_APP = Path(__file__).parents[1]


def add_styles() -> None:
    st.html(_all_styles())


@cache
def _all_styles() -> str:
    shared = [_APP / "frame/frame.css", _APP / "widgets/downloads.css", COMPARISON_STYLE]
    sheets = [*shared, *sorted(_APP.glob("*/style.css")), *sorted(_APP.parent.glob("games/*/app/style.css"))]
    return f"<style>{''.join(sheet.read_text(encoding='utf-8') for sheet in sheets)}</style>"
