"""This module opens the link that a tab was called with. The browser's half is in links.js.

A link is `PAGE?link#CONTENT`. Servers never see what follows `#`, so `?link` tells this one to wait for it.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

import streamlit as st

from workbench.app.replay.from_other_pages import show_place
from workbench.app.widgets.plain_text import plain
from workbench.app.workspace.workspace import Document, Saved, Source, Trial, Workspace
from workbench.files.link import MAX_CHARACTERS, Link, decode
from workbench.model.errors import InputError

MARKER = "link"

_ARRIVAL, _BEFORE, _NOTICE = "link-arrival", "before-link", "link-notice"
_SCRIPT, _STYLE = (Path(__file__).with_name(f"links.{end}").read_text(encoding="utf-8") for end in ("js", "css"))


@dataclass(frozen=True)
class Arrival:
    """An `Arrival` is a link's content as the browser has handed it over, before it is read."""

    text: str
    #: The name that this browser tab had before the link took the place of its address.
    tab: str


@dataclass(frozen=True)
class _Notice:
    #: The key of the source that the link gave.
    key: str
    warning: str
    #: What the tab was working on, unless it is a new one.
    before: tuple[Document, Trial] | None


def mount_link(key: str, data: Mapping[str, object], on_arrival: Callable[[], None] = lambda: None) -> None:
    """Show the browser's half. Given a link's `text` it copies that link, and otherwise it hands over the tab's own."""
    component = st.components.v2.component("link", js=_SCRIPT, css=_STYLE)
    component(key=key, data={**data, "marker": MARKER}, on_arrival_change=on_arrival)


def link_is_awaited() -> bool:
    """Return whether this new tab was called with a link whose content has not arrived yet."""
    return MARKER in st.query_params and _ARRIVAL not in st.session_state and "workspace" not in st.session_state


def await_link() -> None:
    """Ask the browser for the link's content, and say meanwhile that the link is being opened."""

    def receive() -> None:
        if sent := st.session_state["link-receiver"].get("arrival"):
            st.session_state[_ARRIVAL] = Arrival(str(sent["text"]), str(sent["tab"]))

    st.caption("Opening the link…")
    # Enough of a longer one to tell that it is too long, even with its line breaks taken out.
    mount_link("link-receiver", {"most": 4 * MAX_CHARACTERS}, receive)


def arrival() -> Arrival | None:
    """Return the link that has arrived and is still to be opened, if there is one."""
    found: Arrival | None = st.session_state.get(_ARRIVAL)
    return found


def open_arrival(workspace: Workspace, arrived: Arrival) -> None:
    """Read the link and open it. One that is refused changes nothing.

    Streamlit may stop a run midway, so doing this twice does no more than doing it once.
    """
    try:
        link, warning = decode(arrived.text)
    except InputError:
        st.session_state.pop(_ARRIVAL, None)
        raise
    if link.design.pictures:
        warning = f"{warning} A link leaves out the design's pictures. Ask the sender for its zip.".lstrip()
    shown_before = bool(workspace.trial.paced_game)  # The sidebar sets it.
    before = st.session_state.setdefault(_BEFORE, (workspace.document, workspace.trial) if shown_before else None)
    open_link(workspace, link)
    if link.replay:
        show_place(link.replay)
    st.session_state[_NOTICE] = _Notice(workspace.source.key, warning, before)
    st.session_state.pop(_ARRIVAL, None)


def open_link(workspace: Workspace, link: Link) -> None:
    """Open the link's design and settings beside the other designs. An unchanged one is not listed twice."""
    source = Source(f"{link.opened.name} (link)", link.opened, Saved(link.opened, link.opened.text.encode()))
    game = link.design.game_name
    bots = {key: bot for key, bot in workspace.trial.picked_bots.items() if key[0] != game}
    bots |= {(game, seat): bot for seat, bot in enumerate(link.bots)}
    paces = workspace.trial.other_paces | {workspace.trial.paced_game: workspace.trial.seconds_per_turn}
    workspace.trial = Trial(link.games, link.seed, link.seconds_per_turn, bots, game, paces)
    document = Document(source, link.design)
    if same := next((each for each in workspace.documents.values() if each == document), None):
        workspace.resume(same)
    else:
        workspace.open(source)
        workspace.change(link.design)


def show_link_notice(workspace: Workspace) -> None:
    """Show the link's warning, if it has one, and offer the way back to what the tab was working on."""
    notice: _Notice | None = st.session_state.get(_NOTICE)
    if notice is None or notice.key != workspace.source.key or not (notice.warning or notice.before):
        return

    def go_back(document: Document, trial: Trial) -> None:
        if st.session_state.pop(_NOTICE, None) is None:
            return
        # It may have been edited since.
        latest = (each for each in workspace.documents.values() if each.source.key == document.source.key)
        workspace.trial = trial
        workspace.resume(next(latest, document))

    with st.container(border=True, key="link-notice-box", gap="xxsmall"):
        if notice.warning:
            st.markdown(f":orange[{plain(notice.warning)}]")
        if notice.before:
            st.markdown("The link opened beside your own work, with the sender's bots, games, seed and pace.")
        with st.container(horizontal=True, gap="small", vertical_alignment="center"):
            if notice.before:
                st.button("Back to my work", on_click=go_back, args=notice.before)
            st.button(
                "Dismiss", key="dismiss-link", type="tertiary", on_click=st.session_state.pop, args=(_NOTICE, None)
            )
