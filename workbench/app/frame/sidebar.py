"""This module shows the sidebar below the File menu: who plays the design, how many games, and its rules."""

from functools import partial

import streamlit as st

from workbench.analysis.figures.metrics import metrics_of
from workbench.app.widgets.live_runs import game_counts
from workbench.app.widgets.plain_text import plain
from workbench.app.widgets.rule_controls import show_rule, show_rules
from workbench.app.widgets.tab_state import mirror, mirror_list
from workbench.app.workspace.workspace import Workspace
from workbench.model.run_settings import PLAYERS, checked_seed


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
        st.caption(plain(descriptions[bot]))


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
