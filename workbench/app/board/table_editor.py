"""Edits one of a game's tables as a spreadsheet. Rows that cannot be used yet stay on screen as a draft."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import pandas as pd
import streamlit as st

from workbench.app.downloads import downloadable
from workbench.app.state import for_this_tab
from workbench.app.text import plain
from workbench.app.workspace import Workspace
from workbench.editing.editor import Column, EditableTable, Row
from workbench.editing.edits import replace_rows
from workbench.errors import InputError
from workbench.files.spreadsheets import Table

_DTYPES = {"text": "string", "choice": "string", "number": "Int64", "switch": "boolean"}
_MOST_ROWS_IN_VIEW = 10  # so that the message under a table is in view too


@dataclass
class _Sheet:
    #: The design's rows when we last looked. Any others mean undo, or an edit made elsewhere.
    applied: list[Row]
    #: The rows that the widget started with. It reports every change against these.
    start: list[Row]
    #: The rows on screen.
    typed: list[Row]
    problem: str = ""
    #: Part of the widget's key: a widget forgets its changes only by being replaced.
    version: int = 0

    def restart(self, rows: list[Row]) -> None:
        self.applied = self.start = self.typed = rows
        self.problem = ""
        self.version += 1


def show_table_editor(workspace: Workspace, table: EditableTable) -> None:
    rows = table.rows(workspace.design)
    sheet = for_this_tab(f"sheet-{workspace.design.game_name}-{table.key}", lambda: _Sheet(rows, rows, rows))
    if rows != sheet.applied:
        sheet.restart(rows)
    key = f"table-{table.key}-{sheet.version}"
    if key not in st.session_state:
        # Streamlit drops a widget's changes while its tab is closed.
        sheet.start = sheet.typed
    adding = "" if table.fixed_rows else " Click the last row to add one. To delete rows, tick them and press Delete."
    st.caption(plain(table.help + adding))
    frame = downloadable(f"editor-{table.key}", table.title, table.help, table=lambda: _as_table(table, sheet.typed))
    frame.data_editor(
        pd.DataFrame(
            {
                column.key: pd.Series([row.get(column.key) for row in sheet.start], dtype=_DTYPES[column.kind])
                for column in table.columns
            }
        ),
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
                f"{plain(sheet.problem)} Until then, the design keeps its last good table.", icon=":material/edit:"
            )
            st.button("Discard the draft", key=f"discard-{table.key}", on_click=sheet.restart, args=(rows,))
    elif table.summary:
        st.caption(plain(table.summary(workspace.design)))


def _as_table(table: EditableTable, rows: Sequence[Row]) -> Table:
    return Table(table.title, [column.label for column in table.columns], _cells(table, rows))


def changed_rows(start: Sequence[Row], changes: Mapping[str, Any]) -> list[Row]:
    """The rows after the changes that `st.data_editor` reports."""
    edited = {int(index): cells for index, cells in changes["edited_rows"].items()}
    kept = [row | edited.get(index, {}) for index, row in enumerate(start) if index not in changes["deleted_rows"]]
    return [*kept, *map(dict, changes["added_rows"])]


def _apply(workspace: Workspace, table: EditableTable, sheet: _Sheet, changes: Mapping[str, Any]) -> None:
    if table.rows(workspace.design) != sheet.applied:
        return  # The painter has changed these rows since they were drawn, and they must not be put back.
    sheet.typed = changed_rows(sheet.start, changes)
    try:
        workspace.change(replace_rows(workspace.design, table.key, sheet.typed))
    except InputError as error:
        sheet.problem = str(error)
        return
    sheet.applied, sheet.problem = table.rows(workspace.design), ""
    # Replacing the widget takes the cursor away, so that is done only where the design reads a row differently.
    if len(sheet.typed) == len(sheet.applied) and _cells(table, sheet.typed) != _cells(table, sheet.applied):
        sheet.restart(sheet.applied)


def _cells(table: EditableTable, rows: Sequence[Row]) -> list[list[Any]]:
    return [[None if row.get(each.key) == "" else row.get(each.key) for each in table.columns] for row in rows]


def _config(column: Column) -> Any:
    # Neither `required` nor a range is passed on: the widget would hold back a row, or alter a number, without a word.
    shared: dict[str, Any] = {"help": plain(column.help) or None, "disabled": not column.editable}
    shared["default"] = column.default
    match column.kind:
        case "number":
            return st.column_config.NumberColumn(column.label, step=1, **shared)
        case "choice":
            return st.column_config.SelectboxColumn(column.label, options=column.choices, **shared)
        case "switch":
            return st.column_config.CheckboxColumn(column.label, **shared)
    return st.column_config.TextColumn(column.label, **shared)
