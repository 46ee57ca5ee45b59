"""This module shows the form that opens a table for the present design."""

import streamlit as st

from workbench.app.history.open_design import keep_present
from workbench.app.widgets.membership import SignedForm, current_membership
from workbench.app.widgets.plain_text import plain
from workbench.app.widgets.tab_state import mirror_buttons, remembered
from workbench.app.workspace.workspace import Workspace
from workbench.model.versions import version_code
from workbench.team.people import Person
from workbench.team.store import Store

_PLAYERS = ("Person", "Bot")


def show_new_table(workspace: Workspace) -> None:
    """Ask who sits where, and open the table."""
    design, membership, form = workspace.design, current_membership(), SignedForm("table")
    bots, people = workspace.trial.bots(design), set()
    with st.container(horizontal=True):
        for seat, label in enumerate(design.game.seats(design)):
            player, choose = remembered(f"invite-seat-{seat}", _PLAYERS[seat > 1], _PLAYERS)
            hint = plain(f"The bot is the sidebar's, {bots[seat]}. It can also take over from a person who leaves.")
            st.segmented_control(
                plain(label),
                _PLAYERS,
                required=True,
                help=hint,
                **mirror_buttons(f"invite-seat-{seat}", player, choose),
            )
            people |= {seat} if player == "Person" else set()

    def invite(store: Store, person: Person) -> None:
        membership.dealer.open_table(person, form.id, keep_present(store, person, "Played at a table"), bots, people)

    form.ask_name()
    st.button(
        "Invite",
        key=form.key("open"),
        type="primary",
        icon=":material/group_add:",
        disabled=not people,
        on_click=form.submit,
        args=(invite,),
    )
    kept_for = "your team's history" if membership.store.shared else "its history"
    st.caption(
        f"The game uses the design as it is now, which is kept in {kept_for} as version {version_code(design)}. "
        "It can be left and continued days later. Once it is over, it is logged under Playtests."
    )
