"""This module is the Board page's Place mode, in which clicks add, remove and move pieces."""

from dataclasses import dataclass
from functools import partial
from html import escape
from typing import Literal

import streamlit as st
from pydantic import NonNegativeInt

from engine.common.grid import Cell
from workbench.analysis.board_survey import survey_of
from workbench.app.widgets.plain_text import plain
from workbench.app.widgets.tab_state import mirror_buttons, mirror_list
from workbench.app.workspace.workspace import Workspace
from workbench.editing.declarations import Placer, editor_of
from workbench.model.design import Design
from workbench.model.errors import InputError

Action = Literal["Add", "Move", "Remove"]

_HINTS: dict[Action, str] = {
    "Add": "Each click adds one.",
    "Move": "Click what should move, and then where to.",
    "Remove": "Each click takes one away.",
}


@dataclass
class PlacingTool:
    """A `PlacingTool` says what the next click on the board does, and does it."""

    action: Action = "Add"
    seat: NonNegativeInt = 0
    kind: str = ""
    #: The cell whose pieces are to be moved.
    lifted: Cell | None = None

    def take(self, action: Action) -> None:
        """Change what a click does, and put down any pieces that were lifted."""
        self.action, self.lifted = action, None

    def kind_in(self, design: Design, placer: Placer) -> str:
        """Return the chosen kind of piece, or the first kind if this design lacks the chosen one."""
        kinds = placer.kinds(design)
        return self.kind if self.kind in kinds else next(iter(kinds), "")

    def holding(self, design: Design) -> Cell | None:
        """Return the cell of the lifted pieces, or None once an undo or another design has taken them away."""
        return self.lifted if any(each.cell == self.lifted for each in survey_of(design.game).pieces(design)) else None

    def click(self, workspace: Workspace, cell: Cell) -> None:
        """Add or remove a piece at this cell. To move pieces, a first click lifts them and a second puts them down."""
        design = workspace.design
        placer = editor_of(design.game).placer
        if placer is None or design.symbol_at(cell) is None:
            raise InputError("It was made on a design that is no longer open.")
        if self.action == "Add":
            workspace.change(placer.add(design, self.seat, self.kind_in(design, placer), cell))
        elif self.action == "Remove":
            workspace.change(placer.remove(design, self.kind_in(design, placer), cell))
        elif start := self.holding(design):
            if start != cell:
                workspace.change(placer.move(design, start, cell))
            self.lifted = None
        else:
            self.lifted = cell


def show_placing_tool(hand: PlacingTool, design: Design, placer: Placer) -> None:
    """Show the controls for what a click does, with a hint and the totals of what has been placed."""
    st.segmented_control(
        "A click will", list(_HINTS), required=True, width="stretch", **mirror_buttons("hand", hand.action, hand.take)
    )
    if hand.action == "Add":
        seats = design.game.seats(design)
        hand.seat = min(hand.seat, len(seats) - 1)
        tied = mirror_buttons("hand-seat", hand.seat, partial(setattr, hand, "seat"))
        st.pills(
            placer.seat_noun, range(len(seats)), required=True, format_func=lambda seat: plain(seats[seat]), **tied
        )
    if hand.action != "Move" and (kinds := placer.kinds(design)):
        st.selectbox(
            placer.piece_noun if hand.action == "Add" else f"{placer.piece_noun} to go first",
            format_func=kinds.__getitem__,
            **mirror_list("hand-kind", kinds, hand.kind_in(design, placer), partial(setattr, hand, "kind")),
        )
    start = hand.holding(design)
    hint = f"Now click where to, or {start} again to leave it." if start else _HINTS[hand.action]
    totals = "<br>".join(map(escape, placer.summary(design).splitlines()))
    st.html(f'<p class="board-caption">{escape(hint)}</p><p class="board-caption board-totals"><b>{totals}</b></p>')
