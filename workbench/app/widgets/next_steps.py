"""This module has the buttons that lead from one page on to another."""

from typing import NoReturn

import streamlit as st

from workbench.files.designs.builtin import resource_folder

#: What a designer goes to each page for.
_PURPOSES = {
    "board": "Change the board",
    "pieces": "Change the cards and pieces",
    "statistics": "See the statistics",
    "findings": "Find what is wrong",
    "compare": "See what my changes did",
    "sweep": "Try every value of a rule",
    "tune": "Let the tuner look for a fix",
    "invite": "Invite people to play",
    "playtests": "See people's games beside the bots'",
    "history": "Keep this version",
    "share": "Send a report, or print the game",
}


def switch_to(page: str) -> NoReturn:
    """Switch to the page with this file name. Call it from a page's body, not from a callback."""
    st.switch_page(resource_folder("pages") / f"{page}.py")


def show_next_steps(*pages: str, key: str = "next") -> None:
    """Show a row of buttons that lead to these pages, each labelled with what a designer goes there for."""
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key=f"steps-{key}"):
        st.markdown("**Next**", width="content")
        for page in pages:
            if st.button(_PURPOSES[page], key=f"{key}-{page}", icon=":material/arrow_forward:", icon_position="right"):
                switch_to(page)
