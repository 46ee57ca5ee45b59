"""The Findings page lists what is wrong with the design, the worst first."""

from functools import partial

import streamlit as st

from workbench.analysis.findings.better_play import recheck
from workbench.analysis.findings.results import Findings
from workbench.analysis.findings.search import find
from workbench.app.findings.panels import show_findings
from workbench.app.findings.remedies import show_rules_dialog
from workbench.app.widgets.design_status import show_title, show_why_no_games
from workbench.app.widgets.job_panel import job_panel
from workbench.app.widgets.next_steps import show_next_steps
from workbench.app.widgets.out_of_date import Origin, names_in, whole_trial
from workbench.app.widgets.tab_state import current_workspace
from workbench.model.errors import InputError

workspace = current_workspace()
design, trial = workspace.design, workspace.trial
panel = job_panel("findings", Findings)

bar = st.container(horizontal=True, vertical_alignment="center")
with bar:
    show_title(workspace)
try:
    design.require_playable()
except InputError as error:
    panel.clear()
    show_why_no_games(design, str(error))
    st.stop()

with bar:
    games, bots = trial.games, trial.bots(design)
    now = Origin(design, whole_trial(trial, design) | names_in(design), play_only=True)
    work = partial(find, design, games=games, seed=trial.seed, bots=bots, seconds_per_turn=trial.seconds_per_turn)
    panel.follow(now, work)

    found = panel.job.value if panel.job and not panel.running else None
    searched = found is not None and found.searched
    if not panel.running and not searched:
        st.button(
            "Start again", key="findings-again", icon=":material/refresh:", on_click=panel.start, args=(now, work)
        )
    st.button(
        "Check with better play",
        key="findings-better-play",
        icon=":material/psychology:",
        help="Bots that think ahead play the evidence again, to show whether each finding holds. It takes minutes.",
        disabled=not searched,
        on_click=panel.start,
        args=(now, partial(recheck, found) if found else work),
    )

show_rules_dialog(workspace)
panel.show(now, show_findings)
if not panel.running:
    show_next_steps("compare", "tune", "share")
