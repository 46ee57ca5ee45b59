"""This module shows a long list a page at a time, so that it opens at once however long it is."""

from collections.abc import Sequence
from typing import TypeVar

import streamlit as st

from workbench.app.widgets.tab_state import mirror_list, remembered

T = TypeVar("T")


def one_page(key: str, entries: Sequence[T], size: int) -> Sequence[T]:
    """Return the entries to draw. If there are more than `size`, show a list that chooses among the pages first."""
    starts = range(0, len(entries), size)
    if len(starts) < 2:
        return entries
    start, choose = remembered(f"{key}-page", 0, starts)
    st.selectbox(
        "Page",
        format_func=lambda each: f"{each + 1:,} to {min(each + size, len(entries)):,} of {len(entries):,}",
        label_visibility="collapsed",
        width=220,
        **mirror_list(f"{key}-page", starts, start, choose),
    )
    return entries[start : start + size]
