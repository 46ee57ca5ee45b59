"""This module shows the sidebar below the File menu: who plays the design, how many games, and its rules."""

from functools import partial

import streamlit as st

from workbench.analysis.figures.metrics import metrics_of
from workbench.app.frame.training_status import show_training
from workbench.app.widgets.live_runs import game_counts
from workbench.app.widgets.plain_text import plain
from workbench.app.widgets.rule_controls import show_rule, show_rules
from workbench.app.widgets.tab_state import mirror, mirror_list
from workbench.app.workspace.workspace import Workspace
from workbench.model.run_settings import PLAYERS, checked_seed, seat_count


def show_sidebar(workspace: Workspace) -> None:
    """Show the players, the settings of the games, and the rules. A closed section costs nothing to draw."""
    workspace.trial.take_pace_of(workspace.design)
    for label, key, icon, show in (
        ("Players and bots", "players", ":material/group:", _show_players),
        ("Games, seed and pace", "trial", ":material/casino:", _show_trial),
    ):
        with st.expander(label, key=key, icon=icon, on_change="rerun") as box:
            if box.open:
                show(workspace)
    with st.container():  # It is always there, so that the rules below are not drawn anew.
        show_training(workspace)
    show_rules(workspace, [one for one in workspace.design.parameters if one.name != PLAYERS])


def _show_players(workspace: Workspace) -> None:
    design, trial = workspace.design, workspace.trial
    for parameter in design.parameters:
        if parameter.name == PLAYERS:
            show_rule(workspace, parameter)
    descriptions = {bot.name: bot.description for bot in design.game.bots}
    every_bot = "\n\n".join(f"**{plain(name)}**: {plain(text)}" for name, text in descriptions.items())
    for seat, (label, bot) in enumerate(zip(design.game.seats(design), trial.bots(design), strict=True)):
        pick = partial(trial.pick_bot, design, seat)
        st.selectbox(plain(label), help=every_bot, **mirror_list(f"bot-{seat}", descriptions, bot, pick))
        if bot not in trial.bots(design)[:seat]:
            st.caption(plain(descriptions[bot]))
        if seat == 0 and len(set(trial.bots(design))) > 1:
            st.button("This bot in every seat", key="bot-for-all", on_click=_seat_everywhere, args=(workspace, bot))


def _seat_everywhere(workspace: Workspace, bot: str) -> None:
    for seat in range(seat_count(workspace.design)):
        workspace.trial.pick_bot(workspace.design, seat, bot)


def _show_trial(workspace: Workspace) -> None:
    trial, pace = workspace.trial, metrics_of(workspace.design).pace
    st.select_slider(
        "Games",
        sorted({*game_counts(), trial.games}),
        format_func="{:,}".format,
        help="Four times the games make a figure twice as sharp.",
        **mirror("games", trial.games, partial(setattr, trial, "games")),
    )
    # With bounds, the field would hold back a number outside them, and the next search would use the old seed unsaid.
    st.number_input(
        "Seed",
        step=1,
        help="The same seed gives the same dice, and so the same figures. Another seed gives fresh luck.",
        **mirror("seed", trial.seed, lambda seed: setattr(trial, "seed", checked_seed(seed))),
    )
    st.slider(
        "Seconds a turn",
        min(pace.least, trial.seconds_per_turn),
        max(pace.most, trial.seconds_per_turn),
        step=pace.step,
        help="How long your players take over one turn. It changes only the estimate of minutes at the table.",
        **mirror("seconds-per-turn", trial.seconds_per_turn, partial(setattr, trial, "seconds_per_turn")),
    )
