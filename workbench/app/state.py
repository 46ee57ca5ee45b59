"""Where Streamlit keeps a tab's objects, and how widgets are tied to them."""

from collections.abc import Callable
from typing import Any, TypeVar

import streamlit as st

from workbench.app.text import plain
from workbench.app.workspace import Workspace
from workbench.errors import InputError

T = TypeVar("T")


def for_this_tab(key: str, make: Callable[[], T]) -> T:
    """An object that lives as long as the browser tab, across pages."""
    if key not in st.session_state:
        st.session_state[key] = make()
    kept: T = st.session_state[key]
    return kept


def current_workspace() -> Workspace:
    workspace: Workspace = st.session_state["workspace"]
    return workspace


def mirror(key: str, value: T, change: Callable[[T], object]) -> dict[str, Any]:
    """Keyword arguments that make a widget show `value` and hand the user's edits to `change`.

    The widget holds no state of its own, so it follows undo, a reset or a new design, and springs back when
    `change` refuses.
    """
    # Assigning an equal value would pull a slider out of the hand that is dragging it.
    if key not in st.session_state or st.session_state[key] != value:
        st.session_state[key] = value
    return {"key": key, "on_change": lambda: attempt(change, st.session_state[key])}


def attempt(action: Callable[..., object], *arguments: object) -> None:
    """Run a widget's callback, and keep a refusal for `show_refusal`."""
    st.session_state.pop("refusal", None)
    try:
        action(*arguments)
    except InputError as error:
        st.session_state["refusal"] = str(error)


def show_refusal() -> None:
    # The container is always there, so that a message does not shift and redraw everything after it.
    with st.container(key="refusal-box"):
        if refusal := st.session_state.get("refusal"):
            with st.container(horizontal=True, vertical_alignment="center"):
                st.error(f"{plain(refusal)}\n\nYour open design is unchanged.", icon=":material/error:")
                st.button("Dismiss", on_click=st.session_state.pop, args=("refusal", None))
