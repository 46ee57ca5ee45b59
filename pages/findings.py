"""The Findings page lists what is wrong with the design, the worst first."""

from functools import partial

import streamlit as st

from workbench.analysis.findings.better_play import recheck
from workbench.analysis.findings.confirming import confirm
from workbench.analysis.findings.results import Findings
from workbench.analysis.findings.search import find
from workbench.analysis.training.policy import is_worth_training
from workbench.app.findings.fix_dialog import show_applied_fix, show_fix_dialog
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

    found = panel.job.value if panel.job else None
    searched = found if found and found.searched else None
    ended = searched if not panel.running else None
    if not panel.running and not searched:
        st.button(
            "Start again", key="findings-again", icon=":material/refresh:", on_click=panel.start, args=(now, work)
        )
    if ended and ended.awaits_training:
        # The first findings are on show at once, and trained bots follow by themselves unless they were stopped.
        if is_worth_training(design, games) and ended.complete and panel.job and not panel.job.error:
            panel.start(now, partial(confirm, ended), so_far=ended)
        else:
            st.button(
                "Confirm with trained bots",
                key="findings-train",
                icon=":material/school:",
                help="Bots learn this design, to tell its flaws from the usual bots' habits. It takes up to a minute.",
                on_click=partial(panel.start, now, partial(confirm, ended), so_far=ended),
            )
    st.button(
        "Check with better play",
        key="findings-better-play",
        icon=":material/psychology:",
        help="Bots that think ahead play the evidence again, to show whether each finding holds. It takes minutes.",
        disabled=not ended or panel.running,
        on_click=partial(panel.start, now, partial(recheck, ended) if ended else work, so_far=ended),
    )

show_applied_fix(workspace)
show_rules_dialog(workspace)
show_fix_dialog(workspace, searched)
panel.show(now, show_findings)
if not panel.running:
    show_next_steps("compare", "tune", "share")
