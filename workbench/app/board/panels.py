"""This module shows the panels of the Board page that lie beside and under the board."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from html import escape
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from workbench.analysis.board_survey import Option, OverlayKind, SurveyTable, survey_of
from workbench.analysis.figures.estimate_text import games_text
from workbench.analysis.runs.headlines import Headline, headlines
from workbench.app.board.design_editors import show_design_editors
from workbench.app.board.page_state import BoardPageState
from workbench.app.pictures.panels import show_board_pictures
from workbench.app.widgets.background_worker import Answer
from workbench.app.widgets.downloads import downloadable
from workbench.app.widgets.plain_text import on_screen, plain, plain_message
from workbench.app.widgets.tab_state import mirror, mirror_buttons, mirror_list, remembered_tabs
from workbench.app.workspace.workspace import Workspace
from workbench.editing.declarations import Placer
from workbench.files.spreadsheets import DataTable
from workbench.model.design import Design
from workbench.model.errors import Problem
from workbench.model.overlay import Overlay
from workbench.views.board.network_picture import network_svg
from workbench.views.board.overlay_picture import overlay_board_svg
from workbench.views.common.markup import svg_data_uri

_FIGURES_SHOWN = 3
#: An option whose choices have more letters than this is a list, since they would not fit as buttons.
_MOST_BUTTON_LETTERS = 30
_NETWORK, _EDITORS, _PICTURES = "Network", "Size and names", "Pictures"
_SEVERITIES = {"error": "Error", "warning": "Warning", "note": "Note"}


def choose_mode(state: BoardPageState, placer: Placer | None) -> None:
    """Show the buttons for Look and Paint, and for Place if the game has pieces to place."""
    choices = state.choices
    st.segmented_control(
        "Mode",
        ["Look", "Paint", "Place"] if placer else ["Look", "Paint"],
        required=True,
        label_visibility="collapsed",
        width="stretch",
        **mirror_buttons("board-mode", choices.mode, partial(setattr, choices, "mode")),
    )


def choose_overlay(state: BoardPageState, design: Design) -> OverlayKind | None:
    """Show the list of overlays and the chosen one's options. Return that overlay, or None for the bare board."""
    kinds = {kind.key: kind for kind in survey_of(design.game).overlays}
    titles = {"": "Just the board"} | {key: kind.title for key, kind in kinds.items()}
    mode, keys = state.choices.mode, state.choices.overlay_keys
    key = keys.get(mode)
    if key is None or key not in titles:  # None was chosen yet, or it was another game's.
        key = "" if mode == "Paint" else next(iter(kinds), "")
    kind = kinds.get(key)
    st.selectbox(
        "Overlay",
        format_func=titles.__getitem__,
        help=plain(kind.help) if kind else None,
        **mirror_list("overlay", titles, key, partial(keys.__setitem__, mode)),
    )
    # Always there, or another number of options would show the caption twice for a moment.
    with st.container(gap="xsmall"):
        if kind:
            _show_options(state, kind.options(design), "option")
    return kind


def _show_options(state: BoardPageState, options: Sequence[Option], prefix: str) -> None:
    picks = state.picks(options)
    for option in options:
        label, value, key = plain(option.label), picks[option.key], f"{prefix}-{option.key}"
        tip = plain(option.help) or None

        def choose(choice: Any, key: str = option.key) -> None:
            state.choices.options[key] = choice if isinstance(choice, str) else tuple(choice)

        if option.kind == "several":
            tied = mirror_buttons(key, list(value), choose)
            st.pills(label, option.choices, selection_mode="multi", format_func=plain, help=tip, **tied)
        elif option.kind == "row" and len(option.choices) > 1:
            st.select_slider(label, option.choices, format_func=plain, help=tip, **mirror(key, value, choose))
        elif sum(len(choice) + 4 for choice in option.choices) <= _MOST_BUTTON_LETTERS:
            tied = mirror_buttons(key, value, choose)
            st.pills(label, option.choices, required=True, format_func=plain, help=tip, **tied)
        else:
            st.selectbox(label, help=tip, **mirror_list(key, option.choices, value, choose))


def show_caption(state: BoardPageState, overlay: Answer[Overlay], kind: OverlayKind | None) -> None:
    """Show the words that explain the overlay, or say why there is none yet."""
    words = on_screen(overlay.error) if overlay.error else overlay.value.caption if overlay.value else ""
    if not overlay.fresh and not overlay.value:
        words = "Working it out. The first time after installing, this can take a minute."
    elif kind and kind.uses_cell and state.choices.mode == "Paint":
        words += " The Point tool (P) chooses a cell."
    elif kind and kind.uses_cell and "click" not in words.lower():
        words += " Click a cell to choose another."
    st.html(f'<p class="board-caption" data-fresh="{overlay.fresh}">{escape(words)}</p>')


def downloadable_board(design: Design, kind: OverlayKind | None, answer: Answer[Overlay]) -> DeltaGenerator:
    """Return a container for the board, with a menu that saves it as a picture.

    An overlay that is still being worked out is left off, as the last one was for another question.
    """
    shown = answer.value if answer.fresh else None

    def picture() -> str:
        overlay = shown or Overlay()
        overlay = replace(overlay, tokens=(*survey_of(design.game).pieces(design), *overlay.tokens))
        return overlay_board_svg(design.maps, design.legend, overlay, design.names)

    return downloadable("board", kind.title if kind and shown else "The board", "", picture=picture)


def show_problem_list(checked: Answer[list[Problem]]) -> None:
    """List the design's problems. What is only missing as yet comes first, as steps to take."""
    problems = checked.value or ()
    steps = [
        f'<li class="to-do" title="{escape(problem.message)}">{escape(problem.to_do)}</li>'
        for problem in problems
        if problem.to_do
    ]
    items = ['<li class="to-do-title"><b>Next, to make it playable</b></li>', *steps] if steps else []
    items += [
        f'<li class="{problem.severity}"><b>{_SEVERITIES[problem.severity]}.</b> {escape(problem.message)}</li>'
        for problem in problems
        if not problem.to_do
    ]
    if not items:
        words = on_screen(checked.error or "") or (
            "No problems found." if checked.value == [] else "Checking the board…"
        )
        items = [f"<li>{escape(words)}</li>"]
    st.html(f'<ul class="board-problems" data-fresh="{checked.fresh}">{"".join(items)}</ul>')


def show_glance(state: BoardPageState, workspace: Workspace, checked: Answer[list[Problem]]) -> bool:
    """Show a few headline figures, once the painting pauses. Return whether they are still to come."""
    unplayable = any(problem.severity == "error" for problem in checked.value or ())
    run = state.games(workspace) if checked.fresh and state.paused and not unplayable else None
    results = run.results() if run and run.done and not run.error else None
    if results:
        # One figure of each unit, so that they do not all say the same thing.
        by_unit: dict[str, Headline] = {}
        every = headlines(results, None, workspace.trial.seconds_per_turn)
        for declared, headline in zip(results.metrics.figures, every, strict=True):
            by_unit.setdefault(declared.unit, headline)
        figures = list(by_unit.values())[:_FIGURES_SHOWN]
        status = "done"
        content = "".join(
            f'<div title="{escape(figure.help)}">{escape(figure.label)}: <b>{escape(figure.value)}</b>'
            f"<small>95% interval {escape(figure.interval)} · {games_text(figure.games)}</small></div>"
            for figure in figures
        )
    elif run and run.error:
        status, content = "stopped", escape(on_screen(run.error))
    elif unplayable:
        status, content = "stopped", "Statistics appear once it can be played."
    else:
        status, content = "playing", "Playing some games…"
    st.html(f'<div class="board-glance" data-state="{status}">{content}</div>')
    return status == "playing"


def show_way_down() -> None:
    """Show a link to the tabs below. The board fills the screen, so nothing else hints that they are there."""
    st.html('<a class="board-caption" href="#more">↓ Tables, size, names and pictures</a>')


def show_below(state: BoardPageState, workspace: Workspace) -> None:
    """Show tabs for the board's tables, its network, the editors and the pictures. Only the open one is worked out."""
    design = workspace.design
    survey = survey_of(design.game)
    tables = {plain(table.title): table for table in survey.tables}
    editing = state.choices.mode != "Look"
    titles = [_EDITORS, _PICTURES, *tables, _NETWORK] if editing else [*tables, _NETWORK, _EDITORS, _PICTURES]
    if design.slips:  # With a key that is not understood, their figures would be another game's.
        titles = [_EDITORS]
    st.html('<span id="more"></span>')
    for title, tab in zip(titles, remembered_tabs(f"below-{editing}", titles), strict=True):
        if not tab.open:
            continue
        with tab:
            if title == _EDITORS:
                show_design_editors(workspace, state.selected(design))
            elif title == _PICTURES:
                show_board_pictures(workspace)
            elif title != _NETWORK:
                _show_table(state, design, tables[title])
            elif (network := _when_ready(state, title, design, partial(_network, design))) is not None:
                _show_network(*network)


def _show_network(caption: str, svg: str) -> None:
    st.caption(plain(caption))
    with st.container(width=924), downloadable("network", "The board as a network", caption, picture=lambda: svg):
        st.image(svg_data_uri(svg), width=900, alt="The board as a network")


def _show_table(state: BoardPageState, design: Design, table: SurveyTable) -> None:
    options = table.options(design)
    with st.container(horizontal=True):
        _show_options(state, options, "table-option")
    picks = state.picks(options)
    frame = _when_ready(state, table.title, (design, picks), partial(table.frame, design, picks))
    if frame is not None:
        with downloadable(table.title, table.title, table.help, table=partial(DataTable.of_frame, table.title, frame)):
            st.dataframe(frame, hide_index=not any(frame.index.names) and frame.index.inferred_type == "integer")
    st.caption(plain(table.help))


def _network(design: Design) -> tuple[str, str]:
    network = survey_of(design.game).network(design)
    return network.graph.get("caption", ""), network_svg(network, design.legend)


def _when_ready(state: BoardPageState, title: str, question: object, compute: Callable[[], Any]) -> Any:
    """Return what `compute` gives, or None with a word on why. The page is drawn again when a late answer comes."""
    state.below.ask((title, question), compute)
    answer = state.below.answer(0.1)

    @st.fragment(run_every=0.4)
    def watch() -> None:
        if state.below.answer().fresh:
            st.rerun()
        st.caption("Working it out…")

    if not answer.fresh:
        watch()
    elif answer.error:
        st.warning(plain_message(answer.error))
    return answer.value if answer.fresh else None
