"""This module edits one of a game's tables as a spreadsheet. Rows that cannot be used yet stay on screen as a draft."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import pandas as pd
import streamlit as st

from workbench.app.widgets.downloads import downloadable
from workbench.app.widgets.plain_text import plain, plain_message
from workbench.app.widgets.tab_state import for_this_tab, kept
from workbench.app.workspace.workspace import Workspace
from workbench.editing.declarations import Column, EditableTable, Row
from workbench.editing.tables import cell_text, is_blank, replace_rows, row_origin
from workbench.files.spreadsheets import DataTable
from workbench.model.errors import InputError

#: The kinds of column whose cell offers a list.
_LISTED = ("choice", "switch")
#: A row's number in the widget, deleted rows counted.
_LINE = "_line"
_MOST_ROWS_IN_VIEW = 10  # so that the message under a table is in view too


@dataclass
class _TableOnScreen:
    """A `_TableOnScreen` follows the rows in the widget, which differ from the design's while they are unfinished."""

    #: The design's rows when we last looked. Any others mean undo, or an edit made elsewhere.
    applied: list[Row]
    #: The rows that the widget started with. It reports every change against these.
    start: list[Row]
    #: The rows on screen.
    typed: list[Row]
    problem: str = ""
    #: Part of the widget's key: a widget forgets its changes only by being replaced.
    version: int = 0
    #: What the widget's rows stand for in the design by now, by their numbers.
    carried: dict[int, Row] = field(default_factory=dict)

    def restart(self, rows: list[Row]) -> None:
        self.applied = self.start = self.typed = rows
        self.problem = ""
        self.redraw()

    def redraw(self) -> None:
        self.forget_changes()
        self.version += 1

    def forget_changes(self) -> None:
        self.start = self.typed = [row | {_LINE: line} for line, row in enumerate(self.typed)]
        self.carried = {}


@dataclass
class _Unfinished:
    """These are rows that the design cannot take yet, in the form that the tab's draft keeps."""

    #: The design's cells, from which these rows were edited.
    applied: list[list[str | None]] = field(default_factory=list)
    #: For each row, its number among those, if it is one of them, and its cells.
    rows: list[tuple[int | None, list[str | None]]] = field(default_factory=list)
    problem: str = ""


def _unfinished(workspace: Workspace, table: EditableTable) -> _Unfinished:
    key = f"unfinished-{workspace.design.game_name}-{table.key}"
    return kept(key, _Unfinished, work=lambda each: [f"rows typed under {table.title}"] * bool(each.problem))


def _keep(unfinished: _Unfinished, table: EditableTable, sheet: _TableOnScreen) -> None:
    known = [row_origin(row) for row in sheet.applied]
    typed = sheet.typed if sheet.problem else []
    numbers = [known.index(row_origin(row)) if row_origin(row) in known else None for row in typed]
    unfinished.applied = _texts(table, sheet.applied) if sheet.problem else []
    unfinished.rows, unfinished.problem = list(zip(numbers, _texts(table, typed), strict=True)), sheet.problem


def _restore(unfinished: _Unfinished, table: EditableTable, sheet: _TableOnScreen) -> None:
    if unfinished.problem and not sheet.problem and unfinished.applied == _texts(table, sheet.applied):
        keys = [column.key for column in table.columns]
        sheet.typed = [
            ({} if number is None else row_origin(sheet.applied[number])) | dict(zip(keys, cells, strict=False))
            for number, cells in unfinished.rows
        ]
        sheet.problem = unfinished.problem
        sheet.redraw()


def _discard(workspace: Workspace, table: EditableTable, sheet: _TableOnScreen) -> None:
    sheet.restart(table.rows(workspace.design))
    _keep(_unfinished(workspace, table), table, sheet)


def show_table_editor(workspace: Workspace, table: EditableTable) -> None:
    """Show the table for editing. Each edit goes into the design as soon as all the rows can be read."""
    rows = table.rows(workspace.design)
    sheet = for_this_tab(f"sheet-{workspace.design.game_name}-{table.key}", lambda: _TableOnScreen(rows, rows, rows))
    if rows != sheet.applied:
        _discard(workspace, table, sheet)
    _restore(_unfinished(workspace, table), table, sheet)
    key = f"table-{table.key}-{sheet.version}"
    if key not in st.session_state:
        # Streamlit drops a widget's changes while its tab is closed.
        sheet.forget_changes()
    adding = "" if table.fixed_rows else " Click the last row to add one. To delete rows, tick them and press Delete."
    picking = " A pick from a cell's list replaces the last one once you press Enter."
    st.caption(plain(table.help + adding + picking * any(column.kind in _LISTED for column in table.columns)))
    frame = downloadable(f"editor-{table.key}", table.title, table.help, table=lambda: _as_table(table, sheet.typed))
    frame.data_editor(
        pd.DataFrame({column.key: _series(column, sheet.start) for column in table.columns}),
        key=key,
        column_config={column.key: _config(column) for column in table.columns_for(workspace.design)},
        num_rows="fixed" if table.fixed_rows else "dynamic",
        hide_index=True,
        placeholder="",
        height="content" if len(sheet.start) <= _MOST_ROWS_IN_VIEW else "auto",
        on_change=lambda: _apply(workspace, table, sheet, st.session_state[key]),
    )
    if sheet.problem:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.warning(
                f"{plain_message(sheet.problem)} Until then, the design keeps its last good table.",
                icon=":material/edit:",
            )
            st.button(
                "Discard the draft", key=f"discard-{table.key}", on_click=_discard, args=(workspace, table, sheet)
            )
    elif table.summary:
        st.caption(plain(table.summary(workspace.design)))


def _as_table(table: EditableTable, rows: Sequence[Row]) -> DataTable:
    cells = [[row.get(column.key) for column in table.columns] for row in rows]
    return DataTable(table.title, [column.label for column in table.columns], cells)


def changed_rows(start: Sequence[Row], changes: Mapping[str, Any], last: Sequence[Row] = ()) -> list[Row]:
    """Return the rows after the changes that `st.data_editor` reports. `last` are the rows before the latest one."""
    held = {row[_LINE]: row for row in last}
    edited = {int(index): cells for index, cells in changes["edited_rows"].items()}
    lines = [
        *((row, edited.get(index, {})) for index, row in enumerate(start)),
        *(({}, row) for row in changes["added_rows"]),
    ]
    return [
        row | {key: _typed(value, held.get(index, row).get(key)) for key, value in cells.items()} | {_LINE: index}
        for index, (row, cells) in enumerate(lines)
        if index >= len(start) or index not in changes["deleted_rows"]
    ]


def _typed(value: Any, old: Any) -> Any:
    """Return a cell's value. A cell with a list reports its old value and the pick, or the parts of a pasted text."""
    if not isinstance(value, list):
        return value
    return ", ".join(value[1:] if len(value) > 1 and value[0] == cell_text(old) else value) or None


def _apply(workspace: Workspace, table: EditableTable, sheet: _TableOnScreen, changes: Mapping[str, Any]) -> None:
    if table.rows(workspace.design) != sheet.applied:
        return  # The painter has changed these rows since they were drawn, and they must not be put back.
    rows = changed_rows(sheet.start, changes, sheet.typed)
    # The widget numbers its added rows anew when one is deleted, so they are then known by their names alone.
    if len(rows) < len(sheet.typed):
        sheet.carried = {line: each for line, each in sheet.carried.items() if line < len(sheet.start)}
    sheet.typed = [row | sheet.carried.get(row[_LINE], {}) for row in rows]
    is_as_read = True
    try:
        workspace.change(replace_rows(workspace.design, table.key, sheet.typed))
    except InputError as error:
        if str(error) != sheet.problem:
            st.toast(plain_message(error), icon=":material/edit:")  # The message under the table may be out of view.
        sheet.problem = str(error)
    else:
        sheet.applied, sheet.problem = table.rows(workspace.design), ""
        filled = [row for row in sheet.typed if not is_blank(row, table.columns)]
        is_as_read = _texts(table, filled) == _texts(table, sheet.applied)
        for row, applied in zip(filled, sheet.applied, strict=True):
            sheet.carried[row[_LINE]] = row_origin(applied)
            row.update(applied)
    _keep(_unfinished(workspace, table), table, sheet)
    # Replacing the widget takes the cursor away, so that is done only where the design reads a row differently.
    if not is_as_read or _holds_two_choices(changes):
        sheet.redraw()


def _holds_two_choices(changes: Mapping[str, Any]) -> bool:
    rows = (*changes["edited_rows"].values(), *changes["added_rows"])
    return any(isinstance(value, list) and len(value) > 1 for row in rows for value in row.values())


def _texts(table: EditableTable, rows: Sequence[Row]) -> list[list[str | None]]:
    return [[cell_text(row.get(column.key)) or None for column in table.columns] for row in rows]


def _series(column: Column, rows: Sequence[Row]) -> "pd.Series[Any]":
    texts = [cell_text(row.get(column.key)) for row in rows]
    if column.kind in _LISTED:
        return pd.Series([[text] if text else [] for text in texts], dtype=object)
    return pd.Series(texts, dtype="string")


def _config(column: Column) -> Any:
    """Return a column whose cells take any text, for `replace_rows` to read or refuse.

    Streamlit's columns of numbers, ticks and single choices drop or alter what they cannot read, without a word.
    """
    shared: dict[str, Any] = {"help": plain(column.help) or None}
    default = cell_text(column.default)
    if column.kind in _LISTED:
        options = column.choices if column.kind == "choice" else ("yes", "no")
        return st.column_config.MultiselectColumn(
            column.label, options=options, accept_new_options=True, default=[default] if default else None, **shared
        )
    alignment: Any = "right" if column.kind == "number" else None
    return st.column_config.TextColumn(column.label, default=default, alignment=alignment, **shared)
