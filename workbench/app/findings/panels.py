"""This module shows the ranked list of findings, with the board and the vital signs beside it."""

from functools import lru_cache, partial

import streamlit as st

from engine.common.grid import Cell
from workbench.analysis.figures.estimate_text import games_text
from workbench.analysis.findings.results import Finding, Findings
from workbench.app.findings.fix_dialog import show_fix_button
from workbench.app.findings.probe_panel import show_probes, watch_trick
from workbench.app.findings.remedies import show_remedies
from workbench.app.replay.from_other_pages import watch_game
from workbench.app.widgets.comments import show_comment_button
from workbench.app.widgets.downloads import downloadable
from workbench.app.widgets.live_runs import game_counts
from workbench.app.widgets.plain_text import plain
from workbench.app.widgets.tab_state import current_workspace, remembered
from workbench.model.design import Design
from workbench.team.comments import Pin
from workbench.views.common.markup import svg_data_uri
from workbench.views.common.run_text import games_note
from workbench.views.findings.html import checked_html, finding_html, habits_html, place_svg, vitals_html
from workbench.views.findings.spreadsheets import findings_table, vitals_table

_PICKED = "finding-on-the-board"


def show_findings(found: Findings) -> None:
    """Show the findings so far, the worst first, with the place of one outlined on the board and the probes below."""
    if not found.games:
        return
    placed = [one for one in found.findings if one.cells]
    identity, _ = remembered(_PICKED, "")
    picked = next((one for one in placed if one.identity == identity), next(iter(placed), None))
    list_place, side_place = st.columns([11, 8], gap="medium")
    with list_place:
        _show_verdict(found)
        for rank, finding in enumerate(found.findings, 1):
            _show_finding(found, finding, rank, finding is picked)
        _show_other_checks(found)
    with side_place, st.container(key="findings-side", gap="xsmall"):
        with downloadable("vitals", "Vital signs", _note(found), table=partial(vitals_table, found)):
            st.html(vitals_html(found.vitals))
        caption = f"Outlined: the place of finding {found.findings.index(picked) + 1}" if picked else None
        svg = _picture(found.design, picked.cells if picked else ())
        note = f"Outlined: {picked.sentence} {_note(found)}" if picked else ""
        with downloadable("place", "The place of a finding" if picked else "The board", note, picture=lambda: svg):
            st.image(svg_data_uri(svg), caption, width="stretch", alt="The board")
    if found.probes:
        st.subheader("Can the rules be broken?", anchor=False)
        show_probes(found.probes)


def _note(found: Findings) -> str:
    return f"The main run has {games_note(found.games, found.seed, found.bots, found.design)}"


@lru_cache(maxsize=8)
def _picture(design: Design, cells: tuple[Cell, ...]) -> str:
    return place_svg(design, cells)


def _show_verdict(found: Findings) -> None:
    frame = downloadable("findings", "Findings", _note(found), table=partial(findings_table, found))
    with frame, st.container(key="findings-verdict"):
        if found.complete and not found.findings:
            st.success(found.verdict, icon=":material/check_circle:")
        else:
            st.markdown(f"**{found.verdict}** :gray[Ranges are 95% intervals.]")
        if found.searched and found.basis:
            st.caption(plain(found.basis))


def _show_finding(found: Findings, finding: Finding, rank: int, is_picked: bool) -> None:
    with st.container(border=True, gap="xsmall"):
        st.html(finding_html(finding, rank, found.design))
        with st.container(horizontal=True, gap="xsmall"):
            show_fix_button(finding, is_ready=found.searched)
            if finding.cells:
                st.button(
                    "Outlined on the board" if is_picked else "Show on the board",
                    key=f"place-{finding.identity}",
                    icon=":material/location_on:",
                    disabled=is_picked,
                    on_click=remembered(_PICKED, "")[1],
                    args=(finding.identity,),
                )
            if finding.example and st.button(
                plain(f"Watch {finding.example_shows}"),
                key=f"watch-{finding.identity}",
                icon=":material/play_circle:",
            ):
                tricks = {one.probe.key: one for one in found.probes.results} if found.probes else {}
                if trick := tricks.get(finding.evidence[0].key):
                    watch_trick(found.design, trick)
                else:
                    watch_game(found.design, finding.example, finding.example_shows)
            show_remedies(finding)
            show_comment_button(Pin("finding", finding.identity, f"the finding “{finding.sentence}”"))


def _show_other_checks(found: Findings) -> None:
    if found.habits:
        with st.container(key="findings-habits", gap="xsmall"):
            st.markdown("**Only habits of the bots**")
            st.html(habits_html(found.habits))
    if found.unclear:
        st.markdown("**Too few games to tell**", help="These figures are too near the limit at which a finding begins.")
        st.html(checked_html(found.unclear, "?"))
        _offer_more_games(found.games)
    if found.fine:
        with st.expander(f"Checked and fine: {len(found.fine)}", icon=":material/check:", key="findings-fine"):
            st.html(checked_html(found.fine))
    if found.unchecked:
        st.caption(plain(f"Not finished: {'; '.join(found.unchecked)}."))


def _offer_more_games(played: int) -> None:
    """Offer at least four times the games, which halves each interval."""
    more = next((games for games in game_counts() if games >= 4 * played), None)
    hint = "It raises Games in the sidebar, for every page."
    if more and st.button(f"Look again with {games_text(more)}", key="findings-more", help=hint):
        current_workspace().trial.games = more
        st.rerun()
