"""How other pages and links hand a script to the Replay page."""

import streamlit as st

from workbench.analysis.example import Example
from workbench.app.next_steps import switch_to
from workbench.app.replay.desk import ReplayDesk
from workbench.app.replay.shelf import ScriptShelf
from workbench.app.state import current_workspace, for_this_tab
from workbench.design import Design
from workbench.files.link import ReplayPlace
from workbench.play.writing import record


def _current_shelf() -> ScriptShelf:
    shelf = for_this_tab("replay-shelf", ScriptShelf)
    shelf.follow(current_workspace().design)
    return shelf


def current_desk() -> ReplayDesk:
    shelf = _current_shelf()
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


def watch_game(design: Design, game: Example, why: str = "") -> None:
    """Switch to a game that bots played on `design`. Call it from a page's body, not from a callback."""
    if design.fingerprint != current_workspace().design.fingerprint:
        st.toast("These figures are from before your last change. Try again when the new ones show.")
        return
    with st.spinner("Playing that game again…"):
        text = record(design, game.seed, game.number, game.bots)
    _open_in_replay(f"Game {game.number} of seed {game.seed}" + (f": {why}" if why else ""), text)


def _open_in_replay(title: str, text: str) -> None:
    _current_shelf().add(title, text, given=True)
    switch_to("replay")
