"""This module runs the search for armies in the app, shows what it found, and applies its lists and costs."""

from functools import partial

import streamlit as st

from engine.skirmish.components import SIDES
from workbench.app.widgets.downloads import downloadable
from workbench.app.widgets.job_panel import JobPanel, job_panel
from workbench.app.widgets.next_steps import show_next_steps
from workbench.app.widgets.out_of_date import Origin, seed_and_bots
from workbench.app.widgets.plain_text import plain
from workbench.app.widgets.tab_state import attempt, mirror_list, remembered, remembered_list
from workbench.app.widgets.undo_button import UndoableChange, show_undo
from workbench.app.workspace.workspace import Workspace
from workbench.games.skirmish.app.army_builder import show_limit
from workbench.games.skirmish.armies import views
from workbench.games.skirmish.armies.building import with_list
from workbench.games.skirmish.armies.pricing import repriced
from workbench.games.skirmish.armies.result import ArmySearch, Proposal
from workbench.games.skirmish.armies.scenario import Scenario, same_choices
from workbench.games.skirmish.armies.search import search_armies
from workbench.games.skirmish.armies.standings import Standings

_EFFORTS = {"Quick": 0.3, "Usual": 1.0, "Thorough": 3.0}


def show_search(workspace: Workspace) -> None:
    """Show the search's controls, its progress and its result."""
    design, trial, panel = workspace.design, workspace.trial, job_panel("armies", ArmySearch)
    st.caption("Is there a list that beats all others? The search builds legal lists, and has bots fight them out.")
    bar = st.container(horizontal=True, vertical_alignment="bottom")
    with bar:
        button = st.container(width="content")
        choice = st.radio(
            "How thoroughly",
            horizontal=True,
            **mirror_list("armies-effort", _EFFORTS, *remembered("armies-effort", "Usual", _EFFORTS)),
        )
        show_limit(workspace)
    # Fielding a list that was found changes nothing about the search.
    searched = panel.origin.design if panel.origin and same_choices(panel.origin.design, design) else design
    now = Origin(searched, seed_and_bots(trial, design) | {"the thoroughness": choice}, play_only=True)
    current = panel.holds(now)
    work = partial(search_armies, design=design, effort=_EFFORTS[choice], seed=trial.seed, bots=trial.bots(design))
    button.button(
        "Search",
        key="armies-start",
        icon=":material/search:",
        type="secondary" if current else "primary",
        disabled=panel.running and current,
        on_click=panel.start,
        args=(now, work),
    )
    panel.show(now, partial(_show_result, workspace, panel), "Press **Search** for a new result.")


def _show_result(workspace: Workspace, panel: JobPanel[ArmySearch], search: ArmySearch) -> None:
    standings, fits = search.standings, same_choices(search.original, workspace.design)
    _show_verdict(standings)
    if search.complete:
        with st.container(border=True, key="army-costs"):
            st.markdown(f"**{plain(search.advice)}**")
            if search.proposal:
                _show_proposal(workspace, panel, search, search.proposal, fits)
    _show_tables(search, standings, "now")
    if fits and not panel.running:
        _show_fielding(workspace, standings)
    st.caption(plain(search.method))


def _show_verdict(standings: Standings) -> None:
    words = "  \n".join(map(plain, views.habit_sentences(standings)))
    show = partial(st.warning, icon=":material/warning:") if standings.dominant else st.info
    show(f"**{plain(standings.headline)}**  \n{words}")


def _show_tables(search: ArmySearch, standings: Standings, key: str) -> None:
    offer = partial(downloadable, note=search.method, design_name=search.original.name)
    with offer(f"army-lists-{key}", "Lists", table=partial(views.lists_table, standings)):
        st.html(views.lists_html(standings))
    st.markdown(f"**{views.WHO_BEATS_WHOM}**")
    with offer(f"army-results-{key}", "Who beats whom", table=partial(views.results_table, standings)):
        st.html(views.matrix_html(standings))


def _show_proposal(
    workspace: Workspace, panel: JobPanel[ArmySearch], search: ArmySearch, proposal: Proposal, fits: bool
) -> None:
    st.markdown("\n".join(f"- {plain(change)}" for change in proposal.changes))
    if panel.adopted and show_undo(workspace, panel.adopted, "Applied to your design.", "armies-undo"):
        show_next_steps("statistics", "compare")
    elif fits:
        label = "Apply to my design" if proposal.confirmed else "Apply unconfirmed"
        if st.button(
            label, "armies-apply", icon=":material/check:", type="primary" if proposal.confirmed else "secondary"
        ):
            attempt(_apply, workspace, panel, search, proposal)
            st.rerun()  # The sidebar shows the design too.
    with st.expander(plain(f"At those costs: {proposal.standings.headline}"), key="armies-after"):
        st.markdown("  \n".join(map(plain, views.habit_sentences(proposal.standings))))
        _show_tables(search, proposal.standings, "after")


def _apply(workspace: Workspace, panel: JobPanel[ArmySearch], search: ArmySearch, proposal: Proposal) -> None:
    """Give the costs to the open design, whose names, notes and lists may have changed since the search."""
    before = workspace.design
    after = repriced(Scenario(before, search.budgets), {name: new for name, (_, new) in proposal.costs.items()})
    workspace.change(after)
    panel.adopted = UndoableChange(before, after)


def _show_fielding(workspace: Workspace, standings: Standings) -> None:
    names = workspace.design.game.seats(workspace.design)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        label = st.selectbox(
            "Try a list in your design",
            format_func=lambda each: f"{each}: {standings[each].words}",
            **remembered_list("armies-list", [one.label for one in standings.lists]),
        )
        one, scenario = standings[label], Scenario(workspace.design)
        for side in (each for each in range(SIDES) if one.side in (None, names[each])):
            has_it = scenario.figures(scenario.own_list(side).counts) == one.figures
            words = f"{names[side]} has this list" if has_it else f"Give it to {names[side]}"
            if st.button(plain(words), f"armies-give-{side}", disabled=has_it):
                attempt(lambda side: workspace.change(with_list(workspace.design, side, one.figures)), side)
                st.rerun()  # The sidebar shows the design too.
