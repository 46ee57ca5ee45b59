"""How other pages and links hand a script to the Replay page."""

import streamlit as st

from workbench.app.replay.desk import ReplayDesk
from workbench.app.replay.shelf import ScriptShelf
from workbench.app.state import current_workspace, for_this_tab
from workbench.files.builtin import resource_folder
from workbench.files.link import ReplayPlace


def current_shelf() -> ScriptShelf:
    shelf = for_this_tab("replay-shelf", ScriptShelf)
    shelf.follow(current_workspace().design)
    return shelf


def current_desk() -> ReplayDesk:
    shelf = current_shelf()
    return for_this_tab("replay-desk", lambda: ReplayDesk(current_workspace(), shelf))


def place_on_show() -> ReplayPlace | None:
    desk = current_desk()
    if (script := desk.shelf.current) is None:
        return None
    text = script.text if script.holds_work else None
    return ReplayPlace(title=script.title, text=text, step=max(0, script.step), reveal=desk.reveal)


def show_place(place: ReplayPlace) -> None:
    desk = current_desk()
    if place.text is None:
        desk.shelf.select(place.title)
    else:
        desk.shelf.add(place.title, place.text, given=True)
    desk.shelf.scripts[desk.shelf.selected].step, desk.reveal = place.step, place.reveal


def open_in_replay(title: str, text: str) -> None:
    """Add a script to this tab's list, and switch to it. Call it from a page's body, not from a callback."""
    current_shelf().add(title, text, given=True)
    st.switch_page(resource_folder("pages") / "replay.py")
