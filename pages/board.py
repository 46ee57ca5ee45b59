"""The Board page shows the board's true distances, and lets the designer paint it or place pieces on it."""

from functools import partial

import streamlit as st

from workbench.analysis.board_survey import survey_of
from workbench.app.board import panels
from workbench.app.board.page_state import board_page_state
from workbench.app.board.placing import show_placing_tool
from workbench.app.pictures.drops import receive_drops
from workbench.app.pieces.page_state import open_on_pieces_page
from workbench.app.widgets.board.view import board_view
from workbench.app.widgets.comments import cell_comment_marks, show_comment_button
from workbench.app.widgets.design_status import show_title
from workbench.app.widgets.next_steps import show_next_steps
from workbench.app.widgets.tab_state import current_workspace
from workbench.editing.declarations import editor_of
from workbench.team.comments import Pin

#: How often the board asks again while games, or a pause in the painting, are awaited.
POLL_SECONDS = 0.4

workspace = current_workspace()
state = board_page_state()
state.choices.suit(workspace)
state.note_whole_page(workspace.design)
receive_drops(workspace)


@st.fragment
def show_board() -> None:
    """Show the board and the controls beside it. A stroke redraws only this part of the page."""
    design, choices = workspace.design, state.choices
    choices.suit(workspace)  # An undo on the board may have brought back another design.
    placing = choices.mode == "Place"
    with st.container(key="board-page", horizontal=True, wrap=False):
        side, middle = (
            st.container(key="board-page-side", width=228, gap="xsmall"),
            st.container(key="board-page-middle"),
        )
    with side:
        show_title(workspace)
        placer = editor_of(design.game).placer
        panels.choose_mode(state, placer)
        kind = None if placing or design.slips else panels.choose_overlay(state, design)
        overlay, checked = state.follow(design, kind)
        if placer and placing:
            show_placing_tool(choices.hand, design, placer)
        else:
            panels.show_caption(state, overlay, kind)
        if not placing and (cell := state.selected(design)):
            show_comment_button(Pin("cell", str(cell), f"the cell {cell}"))
        panels.show_problem_list(checked)
        playing = panels.show_glance(state, workspace, checked)
        panels.show_way_down()
    behind = state.page_is_behind(design)
    with middle, panels.downloadable_board(design, kind, overlay):
        board_view(
            design.maps,
            design.legend,
            overlay.value,
            key="board-view",
            selected=choices.hand.holding(design) if placing else state.selected(design),
            on_click=partial(choices.hand.click, workspace) if placing else state.select,
            pieces=survey_of(design.game).pieces(design),
            names=design.names,
            problems=[*(checked.value or ()), *cell_comment_marks()],
            workspace=workspace,
            on_edit_cell=partial(open_on_pieces_page, workspace, "cells"),
            mode=choices.mode,
            stale=not overlay.fresh,
            poll_seconds=0 if not (overlay.fresh and checked.fresh) else POLL_SECONDS if playing or behind else None,
        )
    if behind and state.paused:
        st.rerun()  # The sidebar and the tabs catch up.


show_board()
panels.show_below(state, workspace)
show_next_steps("pieces", "statistics", "findings")
