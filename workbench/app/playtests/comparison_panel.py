"""This module shows people's games beside the bots': verdicts, charts, the pace, and what each side uses."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import streamlit as st

from workbench.analysis.figures.estimate_text import games_text, seconds_text
from workbench.analysis.playtests.comparison import PeopleAndBots, people_and_bots
from workbench.analysis.playtests.habits import Habits, habits_in
from workbench.analysis.runs.runner import Runner
from workbench.app.widgets.downloads import downloadable
from workbench.app.widgets.job_panel import job_panel
from workbench.app.widgets.live_chart import Drawing, drawing_of, live_chart
from workbench.app.widgets.out_of_date import Origin, whole_trial
from workbench.app.widgets.plain_text import plain
from workbench.app.workspace.workspace import Workspace
from workbench.model.design import Design
from workbench.model.playtests import Playtest
from workbench.model.run_settings import MAX_SECONDS_PER_TURN, reseated, seat_count
from workbench.views.common.markup import styled_table
from workbench.views.common.run_text import games_note
from workbench.views.playtests.charts import playtest_charts
from workbench.views.playtests.tables import conclusions, fun_words, pace_words, playtests_html, playtests_numbers

_MOST_GAMES = 10_000


@dataclass(frozen=True)
class _Outcome:
    comparison: PeopleAndBots
    charts: dict[str, Drawing]
    #: None until the scripts have been gone through.
    habits: Habits | None = None


def show_comparison(workspace: Workspace, played: Sequence[tuple[Design, Playtest]]) -> None:
    """Compare these games with the bots', again whenever they or the sidebar's settings change."""
    design, trial, panel = workspace.design, workspace.trial, job_panel("playtests", _Outcome)
    bots = reseated(design, trial.bots(design), seat_count(played[0][0]))
    asked = min(trial.games, _MOST_GAMES), trial.seed, bots, trial.seconds_per_turn

    def work(runner: Runner) -> _Outcome:
        comparison = people_and_bots(runner, played, *asked)
        charts = {title: drawing_of(figure) for title, figure in playtest_charts(comparison).items()}
        runner.so_far, runner.stage = _Outcome(comparison, charts), "Going through the scripts"
        return _Outcome(comparison, charts, habits_in(played, comparison.bots.bots, lambda: runner.cancelled))

    games = [(version.fingerprint, game) for version, game in played]
    now = Origin(design, whole_trial(trial, design) | {"the playtests": games}, play_only=True)
    panel.follow(now, work)
    panel.show(now, partial(_show, workspace))


def _show(workspace: Workspace, outcome: _Outcome) -> None:
    comparison, bots = outcome.comparison, outcome.comparison.bots
    differs = any(one.verdict == "differ" for one in comparison.figures)
    (st.warning if differs else st.info)(plain("\n".join(conclusions(comparison))))
    with st.container(horizontal=True, vertical_alignment="center"):
        if words := f"{fun_words(comparison)} {pace_words(comparison)}".strip():
            st.markdown(plain(words), width="content")
        seconds = min(max(round(comparison.pace.value), 1), MAX_SECONDS_PER_TURN) if comparison.pace.games else None
        if seconds not in (None, workspace.trial.seconds_per_turn) and st.button(
            f"Use {seconds_text(seconds or 0)} a turn",
            key="use-pace",
            help=f"Every estimate of minutes now rests on {seconds_text(workspace.trial.seconds_per_turn)}.",
        ):
            workspace.trial.seconds_per_turn = seconds or 0
            st.rerun()
    note = f"The bots played {games_note(bots.played, bots.seed, bots.bots, bots.design)}"
    if any(one.people.games for one in comparison.figures):
        with downloadable("playtests", "People and bots", note, table=partial(playtests_numbers, comparison)):
            st.html(playtests_html(comparison))
    for place, (title, drawing) in zip(st.columns(2) * 2, outcome.charts.items(), strict=False):
        with (
            place,
            downloadable(
                f"playtests-{title}", title, note, picture=partial(outcome.charts.__getitem__, title), beside=False
            ),
        ):
            st.markdown(f"**{title}**")
            live_chart(drawing, f"playtests-chart-{title}")
    if outcome.habits and outcome.habits.games:
        _show_habits(outcome.habits)


def _show_habits(found: Habits) -> None:
    st.markdown("**What people use, and what bots would**")
    st.caption(
        f"Exact counts of turns, in {games_text(found.games)} at a table. "
        "Wherever a person decided, a bot was asked what it would have done there."
    )
    lists = {
        "People do this, and bots hardly ever": [one for one in found.habits if one.only_people],
        "Bots would do this, and people hardly ever": [one for one in found.habits if one.only_bots],
    }
    for place, (title, habits) in zip(st.columns(2), lists.items(), strict=True):
        rows = [(one.action, str(one.people), str(one.bots)) for one in habits] or [("Nothing stands out.", "", "")]
        place.html(styled_table((title, "People", "Bots"), rows, "playtest-table"))
    with st.expander("Every action"):
        st.html(
            styled_table(
                ("Action", "People", "Bots"),
                ((one.action, one.people, one.bots) for one in found.habits),
                "playtest-table",
            )
        )
