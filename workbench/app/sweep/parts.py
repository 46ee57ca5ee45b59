"""What both views show round their charts."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

import streamlit as st

from workbench.app.widgets.live_chart import Drawing, drawing_of
from workbench.app.widgets.plain_text import plain, plain_message
from workbench.app.widgets.tab_state import for_this_tab

if TYPE_CHECKING:
    from plotly.graph_objects import Figure


def kept_drawing(key: str, content: object, draw: Callable[[], "Figure"]) -> Drawing:
    """Drawn anew only when `content` has changed."""
    kept: dict[str, tuple[object, Drawing]] = for_this_tab("sweep-drawings", dict)
    if key not in kept or kept[key][0] != content:
        kept[key] = content, drawing_of(draw())
    return kept[key][1]


def show_skipped(lines: Sequence[str]) -> None:
    if lines:
        with st.expander(plain(lines[0]), icon=":material/block:"):
            st.markdown("\n".join(f"- {plain_message(line)}" for line in lines[1:]))
