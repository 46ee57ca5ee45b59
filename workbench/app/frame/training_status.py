"""This module trains the bots that the sidebar asks for, in the background, and says which bots play meanwhile."""

import streamlit as st

from workbench.analysis.training.coaching import finished_training
from workbench.analysis.training.result import Training
from workbench.app.widgets.job_panel import job_panel
from workbench.app.widgets.out_of_date import Origin
from workbench.app.widgets.plain_text import plain
from workbench.app.workspace.workspace import Workspace
from workbench.model.made_bots import TRAINED


def show_training(workspace: Workspace) -> None:
    """Show how far the trained bots are, if any is seated. Only their first training starts unasked.

    After an edit the same bots play on, so that a slider answers at once and on the same luck.
    """
    design, trial, panel = workspace.design, workspace.trial, job_panel("training", Training)
    if TRAINED not in trial.bots(design):
        panel.clear()
        return
    asked_for = panel.origin.design if panel.origin else None
    if asked_for and panel.job and panel.job.value:
        trial.learn(asked_for, panel.job.value.bot)
        panel.clear()
    elif asked_for and (asked_for.game_name, asked_for.name) != (design.game_name, design.name):
        panel.clear()
    if training := finished_training(design):
        trial.learn(design, training.bot)
        panel.clear()
        st.caption(plain(training.verdict))
        return

    def start() -> None:
        present = workspace.design
        panel.start(Origin(present, play_only=True), lambda runner: runner.train(present))

    if panel.job is None and not trial.has_learnt(design):
        start()
    with st.container(border=True, key="training"):
        who = "bots trained on another version" if trial.has_learnt(design) else f"the {design.game.default_bot}"
        until = "Until this training ends" if panel.running else "The bots have not learnt this version. For now"
        st.caption(f"{until}, live figures and replays use {who}.")
        if panel.origin and not panel.stopped and (panel.running or panel.holds(Origin(design))):
            panel.show(panel.origin, lambda _: None)
        if not panel.running:
            st.button("Train on this version", key="train", icon=":material/school:", on_click=start)
