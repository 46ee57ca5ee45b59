"""This module lets other pages and links hand a script to the Replay page, and ask what it is showing."""

from collections.abc import Callable

import streamlit as st

from workbench.analysis.runs.results import Example
from workbench.analysis.win_chances import LiveChances
from workbench.app.replay.controller import ReplayController
from workbench.app.widgets.next_steps import switch_to
from workbench.app.widgets.out_of_date import Origin
from workbench.app.widgets.tab_state import current_workspace, for_this_tab
from workbench.files.link import ReplayPlace
from workbench.model.design import Design
from workbench.play.replay import Replay, run_script
from workbench.play.script_writing import record


def replay_controller() -> ReplayController:
    """Return a controller for this tab's Replay page."""
    return ReplayController(current_workspace(), for_this_tab("replay-chances", LiveChances))


def place_on_show() -> ReplayPlace | None:
    """Return the script and step on show, for a link to carry. The text goes along unless the design has it."""
    controller = replay_controller()
    if (script := controller.open_scripts.current) is None:
        return None
    text = script.text if script.holds_work else None
    return ReplayPlace(title=script.title, text=text, step=max(0, script.step), reveal=controller.choices.reveal)


def show_place(place: ReplayPlace) -> None:
    """Make the Replay page show the script and step that a link has brought."""
    controller = replay_controller()
    open_scripts = controller.open_scripts
    if place.text is None:
        open_scripts.select_saved(place.title, controller.workspace.design)
    else:
        open_scripts.add(place.title, place.text, given=True)
    open_scripts.scripts[open_scripts.selected].step, controller.choices.reveal = place.step, place.reveal


def watch_game(
    design: Design, game: Example, why: str = "", opening: Callable[[Replay], tuple[int, str]] | None = None
) -> None:
    """Switch to a game that bots played on `design`. Call it from a page's body, not from a callback.

    `opening` finds the step to open at, and the words that say what to look for.
    """
    controller = replay_controller()
    if not Origin(design, play_only=True).holds(Origin(controller.workspace.design)):
        st.toast("These figures are from before your last change. Try again when the new ones show.")
        return
    with st.spinner("Playing that game again…"):
        text = record(design, game.seed, game.number, game.bots, controller.filed_design)
        place = opening(run_script(design, text)) if opening else ()
    open_in_replay(f"Game {game.number} of seed {game.seed}" + (f": {why}" if why else ""), text, *place)


def open_in_replay(title: str, text: str, step: int = 0, note: str = "") -> None:
    """Switch to the Replay page, with this script open at a step. Call it from a page's body."""
    controller = replay_controller()
    script = controller.open_scripts.add(title, text, given=True)
    script.step, script.note, script.since, controller.choices.editing = step, note, None, False
    switch_to("replay")
