"""This module lists the pages of the app: those that every game has, and the open game's own."""

from functools import partial

import streamlit as st
from streamlit.navigation.page import StreamlitPage

from workbench.files.designs.builtin import resource_folder
from workbench.model.design import GAMES, Game, Page

_PAGES = resource_folder("pages")
#: Every game has these pages, and the first is the front page.
SHARED_PAGES = (
    Page(_PAGES / "board.py", "Board", ":material/grid_on:"),
    Page(_PAGES / "statistics.py", "Statistics", ":material/bar_chart:"),
    Page(_PAGES / "findings.py", "Findings", ":material/fact_check:"),
    Page(_PAGES / "replay.py", "Replay", ":material/play_circle:"),
    Page(_PAGES / "compare.py", "Compare", ":material/compare_arrows:"),
    Page(_PAGES / "sweep.py", "Sweep", ":material/show_chart:"),
    Page(_PAGES / "tune.py", "Tune", ":material/tune:"),
    Page(_PAGES / "share.py", "Share", ":material/share:"),
)


def navigate(game: Game) -> StreamlitPage:
    """Show the bar of this game's pages, and return the chosen page.

    Another game's page is hidden but keeps its address, since a link or a change of design may lead there.
    """
    shown = (*SHARED_PAGES, *game.pages)
    pages = [st.Page(page.file, title=page.title, icon=page.icon) for page in shown]
    absent = {page: other for other in GAMES.values() for page in other.pages if page not in shown}
    for page, other in absent.items():
        explain = partial(_explain_absence, page, other, game)
        pages.append(st.Page(explain, title=page.title, url_path=page.file.stem, visibility="hidden"))
    return st.navigation(pages, position="top")


def _explain_absence(page: Page, owner: Game, game: Game) -> None:
    st.info(
        f"The {page.title} page is for {owner.title}, and the open design is of {game.title}. "
        "Choose another page, or another design in the sidebar."
    )
