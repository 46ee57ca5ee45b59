"""This module shows the present design against another: what differs at once, and the figures as games come in."""

from functools import partial

import streamlit as st

from workbench.analysis.compare.comparison import Comparison, compare_with
from workbench.analysis.compare.differences import differences
from workbench.app.widgets.downloads import downloadable
from workbench.app.widgets.job_panel import job_panel
from workbench.app.widgets.live_chart import drawing_of
from workbench.app.widgets.out_of_date import Origin, names_in, whole_trial
from workbench.app.workspace.workspace import Workspace
from workbench.model.design import Design
from workbench.views.compare.chart import changes_figure
from workbench.views.compare.html import differences_html, figures_html
from workbench.views.compare.marked_boards import boards_differ, boards_side_by_side
from workbench.views.compare.tables import comparison_numbers, differences_table, shared_luck_text


def show_comparison(before: Design, workspace: Workspace) -> None:
    """Show how the open design differs from `before`, and play both on the same luck to show what that does."""
    after, trial, panel = workspace.design, workspace.trial, job_panel("compare", Comparison)
    found = differences(before, after)
    if not found:
        panel.clear()
        st.info(
            "Nothing differs yet. Change a rule in the sidebar or paint on the Board page, or choose another design "
            "above. Both are then played on the same luck, to show what the change does."
        )
        return
    sides = f"Before: {before.name}. After: {after.name}."
    boards = partial(boards_side_by_side, before, after, found) if boards_differ(before, after, found) else None
    with downloadable("differences", "What differs", sides, table=partial(differences_table, found), picture=boards):
        st.html(differences_html(before, after, found))

    bots = max(trial.bots(before), trial.bots(after), key=len)
    settings = trial.games, trial.seed, bots, trial.seconds_per_turn
    other = {"the design before": before.fingerprint, "the bots": bots}
    now = Origin(after, whole_trial(trial, after) | names_in(before, after) | other, play_only=True)
    panel.follow(now, lambda runner: compare_with(runner, before, after, *settings))
    if panel.stopped:
        st.button("Start again", key="compare-again", icon=":material/replay:", on_click=panel.clear)
    panel.show(now, partial(_show_figures, sides, trial.games))


def _show_figures(sides: str, games: int, comparison: Comparison) -> None:
    with downloadable(
        "comparison",
        "Comparison",
        " ".join([sides, shared_luck_text(comparison), *comparison.notes]),
        table=partial(comparison_numbers, comparison),
        picture=lambda: drawing_of(changes_figure(comparison)),
        beside=False,
    ):
        st.html(figures_html(comparison, so_far=comparison.games < games))
