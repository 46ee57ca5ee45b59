"""This module lists the pages of the app: those that every game has, and the open game's own."""

from functools import partial

import streamlit as st
from streamlit.navigation.page import StreamlitPage

from workbench.files.designs.builtin import resource_folder
from workbench.model.design import GAMES, Game, Page

_PAGES = resource_folder("pages")
#: The task whose menu also has the open game's own pages.
_BALANCE = "Balance"
#: Every game's pages, by the task that they serve. Those with no task stand in the bar itself, and the others in menus.
_BY_TASK = {
    "": (
        Page(_PAGES / "board.py", "Board", ":material/grid_on:"),
        Page(_PAGES / "pieces.py", "Pieces", ":material/style:"),
        Page(_PAGES / "statistics.py", "Statistics", ":material/bar_chart:"),
    ),
    "Play": (
        Page(_PAGES / "replay.py", "Replay", ":material/play_circle:"),
        Page(_PAGES / "invite.py", "Invite", ":material/group_add:"),
        Page(_PAGES / "playtests.py", "Playtests", ":material/diversity_3:"),
    ),
    _BALANCE: (
        Page(_PAGES / "findings.py", "Findings", ":material/fact_check:"),
        Page(_PAGES / "compare.py", "Compare", ":material/compare_arrows:"),
        Page(_PAGES / "sweep.py", "Sweep", ":material/show_chart:"),
        Page(_PAGES / "tune.py", "Tune", ":material/tune:"),
    ),
    "Keep and share": (
        Page(_PAGES / "history.py", "History", ":material/history:"),
        Page(_PAGES / "share.py", "Share", ":material/share:"),
    ),
}
#: The first is the front page.
SHARED_PAGES = tuple(page for pages in _BY_TASK.values() for page in pages)


def pages_by_task(game: Game) -> dict[str, tuple[Page, ...]]:
    """Return the pages that the bar offers for this game, by the title of their menu."""
    return _BY_TASK | {_BALANCE: (*_BY_TASK[_BALANCE], *game.pages)}


def navigate(game: Game) -> StreamlitPage:
    """Show the bar of this game's pages, and return the chosen page.

    Another game's page is hidden but keeps its address, since a link or a change of design may lead there.
    """
    menus = {
        task: [st.Page(page.file, title=page.title, icon=page.icon) for page in pages]
        for task, pages in pages_by_task(game).items()
    }
    absent = {page: other for other in GAMES.values() for page in other.pages if page not in game.pages}
    for page, other in absent.items():
        explain = partial(_explain_absence, page, other, game)
        menus[_BALANCE].append(st.Page(explain, title=page.title, url_path=page.file.stem, visibility="hidden"))
    chosen = st.navigation(menus, position="top")
    _mark_menu(next(task for task, pages in menus.items() if chosen in pages), chosen.title)
    return chosen


def _mark_menu(task: str, title: str) -> None:
    """Write the open page's title after that of its menu, since a closed menu does not show which page is open."""
    place = len(_BY_TASK[""]) + list(_BY_TASK).index(task)
    button = f'[data-testid="stTopNav"] > :nth-child({place}) [data-testid="stTopNavSection"]'
    marked = f"{button} {{ background: color-mix(in srgb, currentColor 9%, transparent); }} {button} p::after"
    st.html(f'<style>{marked} {{ content: ": {title}"; font-weight: 600; }}</style>')


def _explain_absence(page: Page, owner: Game, game: Game) -> None:
    st.info(
        f"The {page.title} page is for {owner.title}, and the open design is of {game.title}. "
        "Choose another page, or another design in the sidebar."
    )
