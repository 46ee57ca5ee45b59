"""This module shows a replay: its controls, board, sheets and events. The browser's half is in viewer.js."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

import streamlit as st

from workbench.app.replay.open_scripts import checksum
from workbench.app.replay.step_data import step_data
from workbench.app.widgets.board.inbox import Act, Inbox
from workbench.app.widgets.board.view import BOARD_SCRIPT, BOARD_STYLE
from workbench.app.widgets.plain_text import plain
from workbench.app.widgets.tab_state import for_this_tab, kept
from workbench.play.replay import Replay

_FOLDER = Path(__file__).parent


def _joined(*names: str) -> str:
    return "\n".join((_FOLDER / f"{name}.js").read_text(encoding="utf-8") for name in names)


#: Streamlit takes one script, so these are joined to the board's, and share its scope. The shared table builds on them.
VIEWER_SCRIPT = f"{BOARD_SCRIPT}\n{_joined('transport', 'viewer', 'choice_panel')}"
VIEWER_STYLE = BOARD_STYLE + (_FOLDER / "viewer.css").read_text(encoding="utf-8")
_SCRIPT = f"{VIEWER_SCRIPT}\n{_joined('chances', 'editor', 'play_panel', 'page')}"


def mount_viewer(key: str, data: Mapping[str, object], on_act: Callable[[Act], object]) -> None:
    """Show the component, and hand each thing that is done in it to `on_act`, once and in order."""
    inbox = for_this_tab(f"{key}-inbox", Inbox)

    def receive() -> None:
        if message := st.session_state[key].get("outbox"):
            inbox.receive(message, None, on_act=on_act)

    component = st.components.v2.component("replay_viewer", js=_SCRIPT, css=VIEWER_STYLE)
    component(key=key, data={**data, "key": key, "receipt": inbox.receipt()}, on_outbox_change=receive)


@dataclass
class _StepOnShow:
    #: The `checksum` of the script that the step is of.
    script: int = 0
    step: int = 0
    since: int | None = None

    def act(self, act: Act) -> None:
        if act["kind"] == "go":
            self.step, self.since = int(act["step"]), act.get("since")


@st.fragment
def show_viewer(replay: Replay, key: str, height: int = 520) -> None:
    """Show a replay inside another page. A step redraws nothing else, and another script opens at its start."""
    place = kept(f"{key}-place", _StepOnShow)
    if place.script != (script := checksum(replay.text)):
        place.script, place.step, place.since = script, 0, None
    mount_viewer(
        key, step_data(replay, place.step, reveal=False, news_from=place.since) | {"height": height}, place.act
    )
    if replay.error:
        st.warning(plain(replay.error_message("The script")))
