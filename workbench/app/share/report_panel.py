"""This module shows the report's half of the Share page: the designer's notes, two choices and a button."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from workbench.analysis.training.policy import is_worth_training
from workbench.app.history.baselines import baselines
from workbench.app.widgets.downloads import offer_made_file
from workbench.app.widgets.job_panel import job_panel
from workbench.app.widgets.membership import history_at_hand
from workbench.app.widgets.out_of_date import Origin, whole_trial
from workbench.app.widgets.tab_state import mirror, remembered_list
from workbench.app.workspace.workspace import Workspace
from workbench.model.design import MAX_NOTES_LENGTH, Design
from workbench.reporting.report import Report, report_with
from workbench.reporting.request import read_report_request

_NOTHING, _TYPICAL = "Nothing", "A typical game"


def show_report_panel(workspace: Workspace) -> None:
    """Show the notes, the choices and the button that makes the report, and offer it once it is made."""
    design, trial, panel = workspace.design, workspace.trial, job_panel("report", Report)
    st.subheader("A report for the team", anchor=False)
    st.caption(
        "One file with a verdict, the findings, maps, charts and a game to step through. It opens in any browser, "
        "with nothing to install and no network, and it prints well."
    )
    st.text_area(
        "Your notes",
        height=160,
        max_chars=MAX_NOTES_LENGTH,
        placeholder="What you changed, and what you would like the team to look at.",
        help="They follow the report's verdict, and are saved with the design.",
        **mirror("report-notes", design.notes, lambda notes: workspace.change(workspace.design.with_notes(notes))),
    )
    designs: dict[str, Callable[[], Design | None]] = {_NOTHING: lambda: None, **baselines(workspace)}
    scripts: dict[str, str | None] = {_TYPICAL: None} | {f"Script: {name}": name for name in design.scripts}
    left, right = st.columns(2)
    with history_at_hand():
        before = designs[left.selectbox("Compare with", **remembered_list("report-compare", list(designs)))]()
    script = scripts[right.selectbox("Game to step through", **remembered_list("report-replay", list(scripts)))]
    choices = {"the design to compare with": before, "the game to step through": script}
    now = Origin(design, whole_trial(trial, design) | choices)
    asked = design, trial.games, trial.seed, trial.bots(design), before, script, trial.seconds_per_turn
    if st.button(
        "Make the report", key="report-make", icon=":material/description:", disabled=panel.running and panel.holds(now)
    ):
        panel.start(now, lambda runner: report_with(runner, read_report_request(*asked)))
        st.rerun()
    trains = " Bots are trained to confirm it, which takes up to a minute." * is_worth_training(design, trial.games)
    st.caption(f"It plays {trial.games:,} games with seed {trial.seed} and the bots chosen in the sidebar.{trains}")
    panel.show(now, partial(_offer, outdated=not panel.holds(now)), "Make the report again.")


def _offer(made: object, outdated: bool) -> None:
    if not isinstance(made, Report):  # While the work goes on, this is one of its parts.
        return
    label = f"Download {made.file_name} ({len(made.content) / 1e6:.1f} MB)"
    offer_made_file(label, made.content, made.file_name, "text/html", key="report-download", outdated=outdated)
