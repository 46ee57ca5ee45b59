"""This module lists the logged playtests, with what the players said."""

from collections.abc import Sequence
from functools import partial

import streamlit as st

from workbench.app.history.open_design import open_beside
from workbench.app.replay.from_other_pages import open_in_replay
from workbench.app.widgets.downloads import downloadable
from workbench.app.widgets.membership import current_membership
from workbench.app.widgets.paging import one_page
from workbench.app.widgets.tab_state import attempt, current_workspace
from workbench.files.playtest_sheet import playtest_table
from workbench.model.playtests import BEST_FUN
from workbench.model.versions import code_of
from workbench.model.wording import counted
from workbench.team.playtests import LoggedPlaytest, delete_playtest
from workbench.team.versions import Version, design_of
from workbench.views.common.markup import tag

_GAMES_AT_ONCE = 10


def show_log(logged: Sequence[LoggedPlaytest], versions: Sequence[Version]) -> None:
    """Show a line for each playtest, the newest first. A game at a table can be watched again."""
    sheet = partial(playtest_table, [each.facts for each in logged], [code_of(each.version) for each in logged])
    with downloadable("playtest-log", "Playtests", "", table=sheet, beside=False):
        st.markdown(f"**All {counted(len(logged), 'playtest')}**" if len(logged) > 1 else "**The playtest**")
    by_id = {version.id: version for version in versions}
    for each in one_page("playtests", logged, _GAMES_AT_ONCE):
        with st.container(
            horizontal=True, border=True, vertical_alignment="center", wrap=False, key=f"playtest-{each.id}"
        ):
            _show_playtest(each, by_id[each.version])


def _show_playtest(logged: LoggedPlaytest, version: Version) -> None:
    game, membership = logged.facts, current_membership()
    facts = [
        game.date and f"{game.date:%d %b %Y}".lstrip("0"),
        f"version {version.code}",
        game.players and counted(game.players, "player"),
        game.winner and f"won by {game.winner}",
        game.rounds and counted(game.rounds, "round"),
        game.minutes and f"{game.minutes:g} min",
        game.fun is not None and f"fun {game.fun:.2g} of {BEST_FUN}",
    ]
    marks = tag("mark", f"with {counted(game.bots, 'bot')}") if game.bots else ""
    line = tag("small", " · ".join(str(fact) for fact in facts if fact))
    st.html(f'<div class="version comment">{line}{marks}{tag("p", game.remark)}</div>')
    if game.script and st.button("Watch", key=f"watch-{logged.id}", type="tertiary", icon=":material/play_circle:"):
        if design_of(membership.store, version.id).fingerprint != current_workspace().design.fingerprint:
            open_beside(version)
        open_in_replay(f"Playtest of {game.date}", game.script)
    with st.popover("More", type="tertiary", key=f"more-{logged.id}"):
        deleting = (delete_playtest, membership.store, membership.person, logged.id)
        st.button("Delete for good", key=f"delete-{logged.id}", type="tertiary", on_click=attempt, args=deleting)
