"""This module shows the view that ranks all parameters by their effect on a figure."""

from dataclasses import replace
from functools import partial

import streamlit as st

from workbench.analysis.sweep.ranges import parameter_named
from workbench.analysis.sweep.ranking import Ranking, planned_moves, run_ranking
from workbench.app.sweep.choices import PERCENTS, SWEEP_VIEW, Axis, SweepChoices
from workbench.app.sweep.shared_controls import kept_drawing, pick_figure, pick_games, show_skipped
from workbench.app.widgets.downloads import downloadable
from workbench.app.widgets.job_panel import job_panel
from workbench.app.widgets.live_chart import live_chart
from workbench.app.widgets.out_of_date import Origin, seed_and_bots
from workbench.app.widgets.plain_text import plain
from workbench.app.widgets.tab_state import mirror, mirror_list
from workbench.app.workspace.workspace import Workspace
from workbench.model.wording import counted
from workbench.views.sweep.ranking_chart import tornado_figure
from workbench.views.sweep.ranking_tables import (
    baseline_sentence,
    bluntness_note,
    counts_sentence,
    method_sentence,
    ranking_numbers,
    ranking_table,
)
from workbench.views.sweep.study_table import skipped_lines, trial_text


def show_ranking(workspace: Workspace, choices: SweepChoices) -> None:
    """Show the ranking's controls and its result. A click on a bar sweeps that parameter."""
    design, trial = workspace.design, workspace.trial
    panel = job_panel(f"ranking-{design.game_name}", Ranking)
    names = [one.name for one in design.parameters if one.topic == choices.topic] or None
    moves = planned_moves(design, choices.percent, names)
    asked = {
        "what is ranked": choices.topic,
        "the size of the moves": choices.percent,
        "the number of games": choices.games,
    }
    now = Origin(design, seed_and_bots(trial, design) | asked, play_only=True)
    with st.container(border=True, horizontal=True, vertical_alignment="bottom"):
        topics = ["", *dict.fromkeys(one.topic for one in design.parameters)]
        st.selectbox(
            "What to rank",
            format_func=lambda topic: topic or "The rules and your own things",
            width=260,
            **mirror_list("ranking-topic", topics, choices.topic, partial(setattr, choices, "topic")),
        )
        st.selectbox(
            "Move numbers by",
            format_func="{}%".format,
            width=160,
            help="Down and up, and by at least 1. Switches and choices take their other values.",
            **mirror_list("ranking-percent", PERCENTS, choices.percent, partial(setattr, choices, "percent")),
        )
        pick_games(choices, "Games a move", 160)
        if st.button("Rank", key="ranking-start", type="primary", icon=":material/play_arrow:"):
            games, seed, bots, percent = choices.games, trial.seed, trial.bots(design), choices.percent
            work = partial(run_ranking, design=design, games=games, seed=seed, bots=bots, percent=percent)
            panel.start(now, partial(work, parameters=names))
        st.markdown(f":gray[{counted(len(moves), 'move')} of {counted(len(set().union(*moves)), 'parameter')}]")
    if panel.job is None:
        st.caption(
            "Press Rank to move each parameter in turn, on the same luck. You will see which ones matter most, and "
            "which of those are our rulings, where the author's text is silent."
        )
    panel.show(now, partial(_show_result, workspace, choices, panel.holds(now)), "Press **Rank** to play it again.")


def _show_result(workspace: Workspace, choices: SweepChoices, current: bool, played: Ranking) -> None:
    ranking = replace(played, seconds_per_turn=workspace.trial.seconds_per_turn)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        figure = pick_figure(choices, ranking.figures, ranking.figure)
        only = partial(setattr, choices, "rulings_only")
        st.toggle("Only our rulings", **mirror("ranking-rulings", choices.rulings_only, only))
    with st.container(key="ranking-sentence"):
        st.info(plain(ranking.sentence(figure.key)), icon=":material/gavel:")
    notes = (
        baseline_sentence(ranking, figure),
        counts_sentence(ranking, figure),
        bluntness_note(figure),
    )
    st.caption(plain(" ".join(filter(None, notes))) + " Click a bar to sweep its parameter.")

    rows = [row for row in ranking.rows(figure.key) if row.parameter.origin == "ruling" or not choices.rulings_only]
    content = played, figure.key, choices.rulings_only, ranking.seconds_per_turn
    drawing = kept_drawing("ranking-chart", content, partial(tornado_figure, rows, figure))
    offer = partial(
        downloadable,
        title=f"What moves “{figure.label}”",
        note=f"{trial_text(ranking, 'move')} {method_sentence(ranking)}",
        table=partial(ranking_numbers, figure, rows),
        design_name=ranking.design.name,
    )
    with offer("ranking-chart", picture=lambda: drawing):
        click = live_chart(drawing, "ranking-chart", dimmed=not current, clickable=True)
    if click and click.mark in workspace.design.rules:  # Its thing may have been deleted since.
        parameter = parameter_named(workspace.design, click.mark)
        choices.first, choices.second = Axis.around(parameter, workspace.design.rules[parameter.name]), None
        choices.view, choices.sweep_wanted = SWEEP_VIEW, True
        st.rerun()
    st.caption(plain(f"{trial_text(ranking, 'move')} {method_sentence(ranking)}"))
    show_skipped(skipped_lines(ranking, "move"))
    offer("ranking-table").html(ranking_table(ranking, figure, rows).table_html())
