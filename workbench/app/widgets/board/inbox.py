"""This module takes what the designer did on a board, in order and once each, however often the browser sends it."""

import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from engine.common.grid import Cell
from workbench.app.widgets.plain_text import on_screen
from workbench.app.workspace.workspace import Workspace
from workbench.editing import edits
from workbench.editing.links import lay_link, remove_link
from workbench.editing.references import losses
from workbench.editing.things import add_thing, things_of
from workbench.model.design import Design
from workbench.model.errors import InputError

Act = Mapping[str, Any]


@dataclass(frozen=True)
class _Carried:
    """This is the latest step of a selection that the arrow keys move. The next takes its place in the history."""

    before: Design
    after: Design
    end: object
    #: False if the selection cannot be put down there without a question or a refusal.
    made: bool


class Inbox:
    """An `Inbox` carries out the numbered actions from one board's outbox.js, and tells it how far it has got."""

    def __init__(self) -> None:
        self._sender = ""
        self._done = 0
        self._message = 0
        self._refusal: dict[str, object] | None = None
        self._question: dict[str, object] | None = None
        self._carried: _Carried | None = None
        self._cell_to_edit = ""
        # Streamlit starts a page's next drawing before the interrupted one has ended.
        self._lock = threading.Lock()

    def receipt(self) -> dict[str, object]:
        """Return what was done, refused or asked. It differs after each message, so the browser always hears back."""
        return {
            "sender": self._sender,
            "done": self._done,
            "message": self._message,
            "refusal": self._refusal,
            "question": self._question,
        }

    def take_cell_to_edit(self) -> str:
        """Return, once, the id of the kind of cell whose rules the designer has asked for, if there is one."""
        kind, self._cell_to_edit = self._cell_to_edit, ""
        return kind

    def receive(
        self,
        message: Mapping[str, Any],
        workspace: Workspace | None,
        on_click: Callable[[Cell], object] | None = None,
        on_act: Callable[[Act], object] | None = None,
    ) -> None:
        """Carry out the message's new actions, or hand them all to `on_act` if that is given.

        This stops at an edit that the designer must agree to. The browser sends it again, with the answer.
        """
        with self._lock:
            if message["sender"] != self._sender:
                self._sender, self._done, self._refusal = message["sender"], 0, None
            self._message, self._question = message["message"], None
            for act in message["acts"]:
                if act["number"] <= self._done:
                    continue
                try:
                    if on_act:
                        on_act(act)
                    elif act["kind"] == "click":
                        if on_click:
                            on_click(Cell(*act["cell"]))
                    elif workspace and (lost := self._carry_out(act, workspace)):
                        self._question = {"number": act["number"], "losses": lost}
                        return
                except InputError as error:
                    self._refusal = {"number": act["number"], "text": on_screen(error)}
                self._done = act["number"]

    def _carry_out(self, act: Act, workspace: Workspace) -> list[str]:
        """Carry out an edit, an undo or a redo. Return what would be lost, if it must wait for the designer's word."""
        if act["kind"] == "undo":
            workspace.undo()
        elif act["kind"] == "redo":
            workspace.redo()
        elif act["kind"] == "editCell":
            self._cell_to_edit = act["id"]
        elif act.get("agreed") is not False:
            carried = self._carried
            if act.get("again") and carried and carried.made and carried.end == act["end"]:
                return []  # It is put down where it already is.
            if act["source"] != workspace.source.key:
                raise InputError("It was made on a design that is no longer open.")
            if act["kind"] == "newCell":
                self._add_kind_of_cell(act, workspace)
                return []
            if act.get("again"):
                self._take_back_carried(workspace)
            if not act.get("passing"):
                return _edit(act, workspace)
            before, made = workspace.design, False
            with suppress(InputError):  # What is wrong with a cell matters only if the selection stays there.
                made = not _edit(act, workspace)
            self._carried = _Carried(before, workspace.design, act["end"], made)
        return []

    def _add_kind_of_cell(self, act: Act, workspace: Workspace) -> None:
        looks = {key: act[key].strip() for key in ("name", "colour", "icon") if act[key]}
        workspace.change(add_thing(workspace.design, "cells", looks))
        if act["withRules"]:
            self._cell_to_edit = things_of(workspace.design, "cells")[-1].id

    def _take_back_carried(self, workspace: Workspace) -> None:
        carried = self._carried
        if carried is None or workspace.design is not carried.after:
            raise InputError("The design changed while the selection was on its way. Select it again.")
        if carried.after is not carried.before:
            workspace.undo()
        self._carried = _Carried(carried.before, carried.before, carried.end, made=False)


def _edit(act: Act, workspace: Workspace) -> list[str]:
    """Make a stroke, a move or a link. If it has losses that are not agreed to, return those and change nothing."""
    before = workspace.design
    if act["kind"] == "move":
        start = Cell(*act["start"])
        box = (start.column, start.row, start.column + act["columns"] - 1, start.row + act["rows"] - 1)
        after = edits.move_block(before, start.map, box, Cell(*act["end"]))
    elif act["kind"] == "link":
        start = Cell(*act["start"])
        after = lay_link(before, start, Cell(*act["end"])) if act["end"] else remove_link(before, start)
    else:
        changes = {Cell(name, column, row): symbol for name, column, row, symbol in act["cells"]}
        after = edits.paint(before, changes, act["symmetry"])
    if not act.get("agreed") and (lost := losses(before, after)):
        return lost
    workspace.change(after)
    return []
