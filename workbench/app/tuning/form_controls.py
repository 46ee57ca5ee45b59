"""This module shows the controls of the Tune page's form: the targets, and what may change."""

from functools import partial

import streamlit as st

from workbench.analysis.figures.metrics import KeyFigure
from workbench.analysis.tuning.allowed_changes import groups_of, single_knobs
from workbench.analysis.tuning.knobs import Knob, Tunables
from workbench.analysis.tuning.targets import FAIR, player_counts
from workbench.app.tuning.form import TargetRow, TuneForm, figures_of, span_of
from workbench.app.widgets.plain_text import plain
from workbench.app.widgets.tab_state import mirror, mirror_buttons, mirror_list
from workbench.model.design import Design
from workbench.model.run_settings import seat_count
from workbench.views.common.units import with_unit

_FAIR_LABEL = "Every player has an even chance"
_FAIR_HELP = "With four players, 1.5 points means that each wins from 23.5% to 26.5% of the games."
_FAIR_POINTS = 2.5


def show_targets(form: TuneForm, design: Design, tunables: Tunables) -> None:
    """Show a row of controls for each target, and the button that adds one. Targets that no longer apply go."""
    figures, counts = figures_of(design, tunables), player_counts(design, tunables)
    form.wishes = [wish for wish in form.wishes if wish.figure == FAIR or wish.figure in figures]
    wished = {wish.figure for wish in form.wishes}
    figures = {key: one for key, one in figures.items() if one.in_play or key in wished}
    for number, wish in enumerate(form.wishes):
        wish.players = [count for count in wish.players if count in counts]
        with st.container(horizontal=True, vertical_alignment="bottom", key=f"target-{number}"):
            _show_wish(wish, figures)
            if len(counts) > 1:
                _show_players(wish, counts, seat_count(design))
            st.button(
                "",
                key=f"remove-{wish.key}",
                icon=":material/delete:",
                help="Remove this target",
                on_click=partial(_remove, form, wish),
                type="tertiary",
            )
    unused = [key for key in (FAIR, *figures) if all(wish.figure != key for wish in form.wishes)] or [FAIR]
    st.button(
        "Add a target",
        key="add-target",
        icon=":material/add:",
        on_click=partial(_add, form, unused[0]),
        type="tertiary",
    )


def show_what_may_change(form: TuneForm, design: Design, tunables: Tunables) -> None:
    """Show a tick for each group that the tuner may change, and a list of single rules, cards and pieces."""
    groups_place, singles_place = st.columns(2, gap="medium")
    for group in groups_of(design, tunables):
        if group.knobs:
            ticked = mirror(f"group-{group.name}", group.name in form.groups, partial(_tick, form, group.name))
            groups_place.checkbox(
                plain(group.label), help=plain("; ".join(knob.label for knob in group.knobs)), **ticked
            )
    knobs = single_knobs(design, tunables)
    form.singles = {name: span for name, span in form.singles.items() if name in knobs}

    def choose(names: list[str]) -> None:
        form.singles = {name: form.singles.get(name) or span_of(knobs[name]) for name in names}

    with singles_place:
        st.multiselect(
            "Single rules, cards or pieces",
            list(knobs),
            format_func=lambda name: knobs[name].label,
            placeholder="Choose any, the author’s own rules too",
            **mirror_buttons("singles", list(form.singles), choose),
        )
        for name, span in form.singles.items():
            _show_span(form, knobs[name], span)


def _show_wish(wish: TargetRow, figures: dict[str, KeyFigure]) -> None:
    def choose(figure: str) -> None:
        wish.figure, wish.low, wish.high = figure, None, _FAIR_POINTS if figure == FAIR else None

    def number(label: str, end: str, width: int) -> None:
        tied = mirror(f"{end}-{wish.key}", getattr(wish, end), partial(setattr, wish, end))
        # Search refuses a number below 0. A field with a bound would hold it back, and the old one would be used.
        st.number_input(label, step=1.0, format="%g", placeholder="Any", width=width, **tied)

    labels = {FAIR: _FAIR_LABEL} | {key: figure.label for key, figure in figures.items()}
    figure = figures.get(wish.figure)
    st.selectbox(
        "Target",
        format_func=labels.__getitem__,
        help=plain(figure.help) if figure else _FAIR_HELP,
        **mirror_list(f"figure-{wish.key}", labels, wish.figure, choose),
    )
    if figure:
        number(with_unit("At least", figure.unit), "low", 150)
        number(with_unit("At most", figure.unit), "high", 150)
    else:
        number("To within (percentage points)", "high", 316)


def _show_players(wish: TargetRow, counts: range, seats: int) -> None:
    def choose(players: list[int]) -> None:
        wish.players = [] if players == [seats] else players

    tied = mirror_buttons(f"players-{wish.key}", wish.players or [seats], choose)
    st.segmented_control("Players", list(counts), selection_mode="multi", **tied)


def _show_span(form: TuneForm, knob: Knob, span: tuple[int, int] | None) -> None:
    if span and knob.limits and isinstance(knob.present, int):
        low, high = knob.limits[0], min(knob.limits[1], max(3 * knob.present, 12, span[1]))
        tied = mirror(f"span-{knob.name}", span, partial(form.singles.__setitem__, knob.name))
        st.slider(plain(f"{knob.label} (now {knob.present})"), low, high, **tied)


def _add(form: TuneForm, figure: str) -> None:
    form.wishes.append(TargetRow(figure, high=_FAIR_POINTS if figure == FAIR else None))


def _remove(form: TuneForm, wish: TargetRow) -> None:
    form.wishes = [other for other in form.wishes if other is not wish]


def _tick(form: TuneForm, group: str, ticked: bool) -> None:
    form.groups = form.groups | {group} if ticked else form.groups - {group}
