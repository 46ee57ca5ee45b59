"""This module shows the view that sweeps one or two parameters."""

import json
import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from engine.common.parameters import Parameter
from workbench.analysis.sweep.sweep import Sweep, run_sweep, sweep_ranges
from workbench.app.sweep.choices import STEPS, Axis, SweepChoices
from workbench.app.sweep.shared_controls import kept_drawing, pick_figure, pick_games, show_skipped
from workbench.app.widgets.downloads import downloadable
from workbench.app.widgets.job_panel import JobPanel, job_panel
from workbench.app.widgets.live_chart import live_chart
from workbench.app.widgets.out_of_date import Origin, seed_and_bots
from workbench.app.widgets.plain_text import plain, plain_message
from workbench.app.widgets.tab_state import attempt, mirror, mirror_list
from workbench.app.widgets.undo_button import UndoableChange, show_undo
from workbench.app.workspace.workspace import Workspace
from workbench.model.errors import InputError
from workbench.model.thing_numbers import usual_range
from workbench.model.wording import counted, value_words
from workbench.views.sweep.study_table import trial_text
from workbench.views.sweep.sweep_charts import sweep_figure
from workbench.views.sweep.sweep_tables import sweep_numbers, sweep_table


def show_sweep(workspace: Workspace, choices: SweepChoices) -> None:
    """Show the sweep's controls and its result. A click on a point puts its values into the design."""
    design, trial = workspace.design, workspace.trial
    panel = job_panel(f"sweep-{design.game_name}", Sweep)
    values = {axis.name: axis.given for axis in (choices.first, choices.second) if axis}
    try:
        points, refused = math.prod(len(one.values) for one in sweep_ranges(design, values)), ""
    except InputError as error:
        points, refused = 0, str(error)
    with st.container(border=True, gap="xsmall"):
        first_row, second_row = (st.columns([9, 9, 4, 6], vertical_alignment="bottom") for _ in range(2))
        _pick_axis(first_row, workspace, choices, "first", "Parameter")
        _pick_axis(second_row, workspace, choices, "second", "Second parameter, for a heat map")
        with first_row[-1]:
            pick_games(choices, "Games a point", "stretch")
        label = "Sweep" if refused else f"Sweep {counted(points, 'point')}"
        pressed = second_row[-1].button(
            label, key="sweep-start", type="primary", width="stretch", disabled=bool(refused)
        )
        if refused:
            st.error(plain_message(refused), icon=":material/error:")
    asked = {"the values to sweep": values, "the number of games": choices.games}
    now = Origin(design, seed_and_bots(trial, design) | asked, play_only=True, varied_rules=tuple(values))
    if (pressed or choices.sweep_wanted) and not refused:
        work = partial(
            run_sweep, design=design, values=values, games=choices.games, seed=trial.seed, bots=trial.bots(design)
        )
        panel.start(now, work)
    choices.sweep_wanted = False
    if panel.job is None:
        st.caption("Choose a parameter and press Sweep. Bots play each of its values on the same luck.")
    panel.show(
        now, partial(_show_result, workspace, choices, panel, panel.holds(now)), "Press **Sweep** to play it again."
    )


def _option_text(parameter: Parameter | None) -> str:
    if parameter is None:
        return "None"
    return parameter.label + (" (our ruling)" if parameter.origin == "ruling" else "")


def _pick_axis(
    row: Sequence[DeltaGenerator], workspace: Workspace, choices: SweepChoices, which: str, label: str
) -> None:
    design = workspace.design
    axis: Axis | None = getattr(choices, which)
    parameters = {one.name: one for one in design.parameters}
    others = ["", *(name for name in parameters if name != choices.first.name)]

    def pick(name: str) -> None:
        setattr(choices, which, Axis.around(parameters[name], design.rules[name]) if name else None)
        if choices.second and choices.second.name == choices.first.name:
            choices.second = None

    name_place, span_place, step_place = row[:3]
    name_place.selectbox(
        label,
        format_func=lambda name: _option_text(parameters.get(name)),
        help=plain(parameters[axis.name].help) if axis else None,
        **mirror_list(f"sweep-{which}", parameters if which == "first" else others, axis.name if axis else "", pick),
    )
    if axis is None:
        return
    parameter, key = parameters[axis.name], f"sweep-{which}-{axis.name}"
    if axis.span is None:
        span_place.caption(f"Tries each of: {plain(', '.join(parameter.choices or ('off', 'on')))}.")
        return
    span_place.slider(
        f"From and to (at present {design.rules[parameter.name]})",
        *usual_range(parameter, max(axis.span, key=abs)),
        **mirror(f"{key}-span", axis.span, partial(setattr, axis, "span")),
    )
    steps = [step for step in STEPS if step <= parameter.high - parameter.low]
    step_place.selectbox(
        "Step",
        format_func=lambda step: str(step or "Auto"),
        **mirror_list(f"{key}-step", steps, axis.step, partial(setattr, axis, "step")),
    )


def _show_result(
    workspace: Workspace, choices: SweepChoices, panel: JobPanel[Sweep], current: bool, played: Sweep
) -> None:
    # The mark for the present values follows the open design, so that it moves to an adopted point.
    design = workspace.design if current else played.design
    sweep = replace(played, design=design, seconds_per_turn=workspace.trial.seconds_per_turn)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        figure = pick_figure(choices, sweep.figures, sweep.figure)
        if current:
            _show_adoption(workspace, panel.adopted, sweep)
    content = played, figure.key, sweep.present, sweep.seconds_per_turn
    drawing = kept_drawing("sweep-chart", content, partial(sweep_figure, sweep, figure))
    offer = partial(
        downloadable,
        title=f"{figure.label}, by {' and '.join(one.parameter.label for one in sweep.ranges)}",
        note=trial_text(sweep, "point"),
        table=partial(sweep_numbers, sweep, figure),
        design_name=played.design.name,
    )
    with offer("sweep-chart", picture=lambda: drawing):
        click = live_chart(drawing, "sweep-chart", dimmed=not current, clickable=current)
    if click and current:
        before = workspace.design
        attempt(lambda: workspace.change(before.with_rules(json.loads(click.mark))))
        if workspace.design != before:
            panel.adopted = UndoableChange(before, workspace.design)
        st.rerun()
    lacking = sum(figure.key not in point.estimates for point in sweep.points)
    note = f" This figure does not apply to {counted(lacking, 'point')}." if lacking else ""
    st.caption(plain(f"{figure.label}: {figure.help}{note} {trial_text(sweep, 'point')}"))
    table = sweep_table(sweep, figure)
    show_skipped(table.below)
    with st.expander("The numbers", icon=":material/table:"), offer("sweep-table"):
        st.html(table.table_html())


def _show_adoption(workspace: Workspace, adopted: UndoableChange | None, sweep: Sweep) -> None:
    values = ", ".join(f"{one.parameter.label} {value_words(sweep.present[one.name])}" for one in sweep.ranges)
    if not (adopted and show_undo(workspace, adopted, f"Your design now has: {plain(values)}.", "sweep-undo")):
        st.markdown(":gray[Click a point to put its values into your design.]")
