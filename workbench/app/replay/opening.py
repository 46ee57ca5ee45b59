"""How other pages hand a script to the Replay page."""

import streamlit as st

from workbench.app.replay.shelf import Shelf
from workbench.app.state import current_workspace, for_this_tab
from workbench.files.builtin import resource_folder


def current_shelf() -> Shelf:
    shelf = for_this_tab("replay-shelf", Shelf)
    shelf.follow(current_workspace().design)
    return shelf


def open_in_replay(title: str, text: str) -> None:
    """Add a script to this tab's list, and switch to it. Call it from a page's body, not from a callback."""
    current_shelf().add(title, text, given=True)
    st.switch_page(resource_folder("pages") / "replay.py")
