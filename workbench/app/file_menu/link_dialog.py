"""This module draws the "Copy link" button, and the dialog that shows the link."""

from uuid import uuid4

import streamlit as st

from workbench.app.file_menu.dialogs import offer_download
from workbench.app.links.opening import mount_link
from workbench.app.replay.from_other_pages import place_on_show
from workbench.app.widgets.next_steps import switch_to
from workbench.app.widgets.plain_text import plain
from workbench.app.widgets.tab_state import current_host
from workbench.app.workspace.workspace import Workspace
from workbench.files.link import Link, LinkTooBigError, ReplayPlace, encode
from workbench.model.errors import InputError
from workbench.model.run_settings import seat_count
from workbench.model.wording import counted

#: Holds a name for each press of the button, so that a redraw does not copy again.
_ASKED = "link-asked"
#: What the strictest of the common chat apps takes in one message.
_CHAT_CHARACTERS = 2_000


def show_copy_button() -> None:
    """Draw the "Copy link" button, which opens the dialog."""

    def ask() -> None:
        st.session_state[_ASKED] = uuid4().hex

    st.button("Copy link", key="copy-link", type="tertiary", on_click=ask)


def link_of(workspace: Workspace, replay: ReplayPlace | None = None) -> Link:
    """Collect what a link to this workspace holds: the design, its changes and the run's settings."""
    design, trial = workspace.design, workspace.trial
    # A script may have more players than its design.
    picked = [seat + 1 for game, seat in trial.picked_bots if game == design.game_name]
    bots = trial.bots(design, max([seat_count(design), *picked]))
    return Link(workspace.opened, design, trial.games, trial.seed, trial.seconds_per_turn, bots, replay)


def show_link_dialog(workspace: Workspace, page: str, key_query: str = "") -> None:
    """Draw the dialog with a link to `page`, if it was asked for. `key_query` adds a team server's key."""

    @st.dialog("A link to this page", width="medium", on_dismiss=_dismiss)
    def dialog() -> None:
        try:
            _show_link(workspace, page, key_query)
        except LinkTooBigError as error:
            st.warning(f"{plain(error)} Send the design file instead: it opens with **File → Upload**.")
            _offer_file(workspace)
        except InputError as error:
            st.error(plain(error))

    if _ASKED in st.session_state:
        dialog()


def _dismiss() -> None:
    st.session_state.pop(_ASKED, None)


def _show_link(workspace: Workspace, page: str, key_query: str) -> None:
    link = link_of(workspace, place_on_show() if page == "replay" else None)
    text, left_out = encode(link)
    mount_link(
        "link-copier",
        {"text": text, "press": st.session_state.get(_ASKED), "long": _CHAT_CHARACTERS, "key": key_query},
    )
    rest = (
        "It opens this script at this step."
        if link.replay
        else "It opens this page, but without the choices made on the page itself."
    )
    st.caption(f"The link holds the design as it is now, your changes, the bots, games, seed and pace. {rest}")
    if key_query:
        st.info("The link holds this server's key, so it lets in whoever gets it. Send it to your team only.")
    if left_out:
        st.warning(f"To fit, the link leaves out {' and '.join(left_out)}.")
    if pictures := {each.path for each in workspace.design.pictures}:
        st.warning(f"The link leaves out your {counted(len(pictures), 'picture')}. They travel in the design's zip.")
    if left_out or pictures:
        _offer_file(workspace)
    if current_host():
        st.info(
            "This link opens only on this computer, while the workbench is running. "
            "For anyone else, make a report: it is one file that opens in any browser."
        )
        if st.button("Make a report", icon=":material/description:"):
            _dismiss()
            switch_to("share")


def _offer_file(workspace: Workspace) -> None:
    offer_download(workspace, "Download the design file", "link-download", "secondary")
