"""The pages of the app: those that every game has, and the open game's own."""

from functools import partial
from pathlib import PurePath

import streamlit as st
from streamlit.navigation.page import StreamlitPage

from workbench.files.builtin import resource_folder
from workbench.games import GAME_NAMES, game_named
from workbench.games.interface import Game, Page

#: The first is the front page.
SHARED_PAGES = (
    Page("board.py", "Board", ":material/grid_on:"),
    Page("statistics.py", "Statistics", ":material/bar_chart:"),
    Page("findings.py", "Findings", ":material/fact_check:"),
    Page("replay.py", "Replay", ":material/play_circle:"),
    Page("compare.py", "Compare", ":material/compare_arrows:"),
    Page("sweep.py", "Sweep", ":material/show_chart:"),
    Page("tune.py", "Tune", ":material/tune:"),
    Page("share.py", "Share", ":material/share:"),
)


def navigate(game: Game) -> StreamlitPage:
    """Another game's page keeps its address, since a link or a change of design may lead there."""
    folder, shown = resource_folder("pages"), (*SHARED_PAGES, *game.pages)
    pages = [st.Page(folder / page.file, title=page.title, icon=page.icon) for page in shown]
    absent = {page: other for other in map(game_named, GAME_NAMES) for page in other.pages if page not in shown}
    for page, other in absent.items():
        explain = partial(_explain_absence, page, other, game)
        pages.append(st.Page(explain, title=page.title, url_path=PurePath(page.file).stem, visibility="hidden"))
    return st.navigation(pages, position="top")


def _explain_absence(page: Page, owner: Game, game: Game) -> None:
    st.info(
        f"The {page.title} page is for {owner.title}, and the open design is of {game.title}. "
        "Choose another page, or another design in the sidebar."
    )
