"""This module shows a headline figure over a design's versions, and measures those that have none yet."""

from collections.abc import Sequence
from functools import partial

import streamlit as st

from workbench.analysis.figures.metrics import metrics_of
from workbench.analysis.runs.runner import Runner
from workbench.app.widgets.downloads import downloadable
from workbench.app.widgets.job_panel import job_panel
from workbench.app.widgets.live_chart import drawing_of, live_chart
from workbench.app.widgets.membership import current_membership
from workbench.app.widgets.out_of_date import Origin
from workbench.app.widgets.tab_state import remembered_list
from workbench.model.design import Design
from workbench.team.versions import GAMES_A_VERSION, Version, measure_versions
from workbench.views.history.chart import history_figure, history_numbers

_NOTE = f"Each version plays {GAMES_A_VERSION:,} games on the same luck, with the usual bots and pace."


def show_figures_over_time(design: Design, versions: Sequence[Version]) -> None:
    """Show the chart for the versions of `design`, which sharpens as the newest and then the older are played."""
    store, panel = current_membership().store, job_panel("history", bool)
    figures = {figure.label: figure for figure in metrics_of(design).figures}
    figure = figures[st.selectbox("Figure", **remembered_list("history-figure", list(figures)))]
    waiting = [each for each in versions if not each.is_measured]

    def measure(runner: Runner) -> bool:
        measure_versions(runner, store, waiting)
        return True

    now = Origin(design, {"the versions": [each.id for each in versions]}, play_only=True)
    if waiting:
        panel.follow(now, measure)
    if measured := [each for each in reversed(versions) if each.is_measured]:
        drawing, numbers = (
            drawing_of(history_figure(measured, figure)),
            partial(history_numbers, measured, figures.values()),
        )
        with downloadable("history", "Figures by version", _NOTE, table=numbers, picture=lambda: drawing, beside=False):
            live_chart(drawing, "history-chart")
        st.caption(_NOTE)
    if waiting:
        panel.show(now, bool)
        if not panel.running:
            st.button("Measure the rest", key="history-measure", on_click=panel.start, args=(now, measure))
