"""The present design against another: what differs at once, and the figures as their games come in."""

import streamlit as st

from workbench.analysis.comparing import Comparison, compare_with
from workbench.analysis.differences import differences
from workbench.app.job_panel import job_panel
from workbench.app.workspace import Workspace
from workbench.design import Design
from workbench.views.comparison_html import differences_html, figures_html


def show_comparison(before: Design, workspace: Workspace) -> None:
    after, trial, panel = workspace.design, workspace.trial, job_panel("compare", Comparison)
    found = differences(before, after)
    if not found:
        panel.stop()
        panel.question = None
        st.info(
            "Nothing differs yet. Change a rule on the left or paint on the Board page, or choose another design "
            "above. Both are then played on the same luck, to show what the change does."
        )
        return
    st.html(differences_html(before, after, found))

    bots = max(trial.bots(before), trial.bots(after), key=len)
    settings = trial.games, trial.seed, bots, trial.seconds_per_turn
    question = before.fingerprint, after.fingerprint, settings
    panel.follow(question, lambda runner: compare_with(runner, before, after, *settings))
    if panel.job and panel.job.done and panel.job.runner.cancelled:
        st.button("Start again", icon=":material/replay:", on_click=setattr, args=(panel, "question", None))
    panel.show(lambda comparison: st.html(figures_html(comparison, so_far=comparison.games < trial.games)))
