"""This module lets a designer build an army's list against the points limit, and see it deployed."""

from dataclasses import dataclass, field
from functools import partial
from typing import Literal

import streamlit as st

from engine.skirmish.components import MAX_ARMY, SIDES
from workbench.app.widgets.board.view import board_view
from workbench.app.widgets.next_steps import show_next_steps
from workbench.app.widgets.plain_text import plain, plain_message
from workbench.app.widgets.tab_state import attempt, for_this_tab, kept, mirror, mirror_list, remembered
from workbench.app.widgets.undo_button import UndoableChange, show_undo
from workbench.app.workspace.workspace import Workspace
from workbench.games.skirmish.armies.building import building_scenario
from workbench.games.skirmish.armies.legal_lists import Counts
from workbench.games.skirmish.armies.scenario import Scenario
from workbench.games.skirmish.design.armies import pieces
from workbench.games.skirmish.design.wording import profile_words
from workbench.model.design import Design
from workbench.model.overlay import Overlay
from workbench.model.wording import counted


@dataclass
class _Draft:
    """A `_Draft` is a list that is being built. It starts anew whenever the army in the design changes."""

    started_from: dict[str, int] = field(default_factory=dict)
    figures: dict[str, int] = field(default_factory=dict)


def show_builder(workspace: Workspace) -> None:
    """Show one army's list with its points, and beside it the table as that list would be deployed."""
    design, scenario = workspace.design, building_scenario(workspace.design)
    if not scenario.names:
        st.info("This design has no figures yet. Add some on the Pieces page.")
        return
    names = design.game.seats(design)
    side, choose = remembered("armies-side", 0, range(SIDES))
    form, table = st.columns([2, 3], gap="medium")
    with form:
        with st.container(horizontal=True, vertical_alignment="bottom"):
            st.radio(
                "Army",
                format_func=lambda each: plain(names[each]),
                horizontal=True,
                **mirror_list("armies-side", range(SIDES), side, choose),
            )
            show_limit(workspace)
        status = st.container()
        own, draft = scenario.figures(scenario.own_list(side).counts), kept(f"army-draft-{side}", _Draft)
        if draft.started_from != own:
            draft.started_from, draft.figures = own, dict(own)
        counts = _show_counts(scenario, side, draft)
    fault = scenario.why_not(side, counts)
    preview = design if fault else scenario.fielding({side: counts})
    with status:
        _show_points(scenario, side, counts)
        if fault:
            st.warning(plain_message(fault), icon=":material/warning:")
        _show_buttons(workspace, preview, draft, names[side])
    with table:
        board_view(
            preview.maps, preview.legend, Overlay(tokens=pieces(preview)), key="army-preview", names=preview.names
        )
        st.caption("The table as it is in your design." if preview == design else "The table with this list deployed.")


def show_limit(workspace: Workspace) -> None:
    """Show the box for the points limit."""
    design = workspace.design
    limit = next(each for each in design.parameters if each.name == "army.points")

    def change(points: int) -> None:
        workspace.change(workspace.design.with_rules({limit.name: points}))

    value = int(design.rules[limit.name])
    st.number_input(
        limit.label, limit.low, limit.high, step=10, help=limit.help, width=150, **mirror("armies-limit", value, change)
    )


def _show_counts(scenario: Scenario, side: int, draft: _Draft) -> Counts:
    rules = scenario.sides[side]
    for kind, profile in enumerate(scenario.skirmish.profiles):
        count = draft.figures.get(profile.name, 0)
        if not (rules.most[kind] or count):
            continue
        limits = [f"at most {rules.most[kind]}"] * (rules.most[kind] < MAX_ARMY)
        limits += [f"{rules.reserves[kind]} arriving later"] * bool(rules.reserves[kind])
        price = " · ".join([counted(profile.cost, "point"), *limits])
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            words = f"**{plain(profile.name)}** · {price}  \n:small[:gray[{plain(profile_words(profile))}]]"
            st.markdown(words, width="stretch")
            st.number_input(
                plain(profile.name),
                0,
                MAX_ARMY,
                label_visibility="collapsed",
                width=130,
                **mirror(f"army-{side}-{kind}", min(count, MAX_ARMY), partial(draft.figures.__setitem__, profile.name)),
            )
    return tuple(draft.figures.get(name, 0) for name in scenario.names)


def _show_points(scenario: Scenario, side: int, counts: Counts) -> None:
    points, limit = scenario.sides[side].points(counts), int(scenario.design.rules["army.points"])
    figures = counted(sum(counts), "figure")
    if limit:
        st.progress(min(points / limit, 1.0), f"**{points:,} of {limit:,} points** · {figures}")
    else:
        st.markdown(f"**{counted(points, 'point')}** · {figures}")


def _show_buttons(workspace: Workspace, preview: Design, draft: _Draft, army: str) -> None:
    deployed: dict[str, UndoableChange] = for_this_tab("armies-deployed", dict)
    with st.container(horizontal=True):
        kind: Literal["primary", "secondary"] = "primary" if draft.figures != draft.started_from else "secondary"
        if st.button("Deploy", "army-deploy", type=kind, icon=":material/flag:", disabled=preview == workspace.design):
            deployed[army] = UndoableChange(workspace.design, preview)
            attempt(workspace.change, preview)
            st.rerun()  # The sidebar shows the design too.
        st.button("Empty the list", "army-empty", type="tertiary", on_click=draft.figures.clear)
    if army in deployed and show_undo(workspace, deployed[army], "Deployed in your design.", "army-undo"):
        show_next_steps("statistics", "board")
