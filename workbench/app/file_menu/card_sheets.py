"""This module offers one kind of a design's things as a spreadsheet, and imports one after a preview."""

from functools import partial

import streamlit as st

from workbench.app.file_menu.encoding_picker import pick_encoding
from workbench.app.widgets.plain_text import plain, plain_message
from workbench.app.widgets.uploads import SHEET_MEGABYTES
from workbench.app.workspace.workspace import Workspace
from workbench.editing.kinds import Kind
from workbench.editing.sheets.columns import columns_of, sheet_kinds
from workbench.editing.sheets.exporting import sheet_bytes
from workbench.editing.sheets.importing import SheetImport, import_rows
from workbench.files.maps.sheet import SeveralSheetsError
from workbench.files.row_sheets import ROW_SHEET_SUFFIXES
from workbench.files.spreadsheets import CSV_MIME, XLSX_MIME, file_stem
from workbench.files.text import reading_as
from workbench.model.errors import InputError

_OPEN = "sheet-dialog"
_MOST_PROBLEMS_SHOWN = 8
_ACTIONS = {"added": ":green-badge[Added]", "changed": ":orange-badge[Changed]", "removed": ":red-badge[Removed]"}


def show_sheet_menu(workspace: Workspace, kind: Kind) -> None:
    """Draw the button that exports and imports these things as a spreadsheet, if a sheet can list them."""
    if kind.key not in [each.key for each in sheet_kinds(workspace.design)]:
        return
    about = (workspace.source.key, kind.key)
    if st.button("Spreadsheet", f"sheet-of-{kind.key}", icon=":material/table:"):
        st.session_state[_OPEN] = about
    if st.session_state.get(_OPEN) == about:
        dialog = st.dialog(f"{kind.title} in a spreadsheet", width="medium", on_dismiss=_close)
        dialog(_show_dialog)(workspace, kind)


def _close() -> None:
    st.session_state.pop(_OPEN, None)


def _show_dialog(workspace: Workspace, kind: Kind) -> None:
    if _OPEN not in st.session_state:
        st.rerun()  # A second click on Import.
    with st.container(horizontal=True):
        for suffix, mime in ((".xlsx", XLSX_MIME), (".csv", CSV_MIME)):
            name = file_stem(workspace.design.name, kind.key) + suffix
            build = partial(sheet_bytes, workspace.design, kind, name)
            st.download_button(f"Download ({suffix})", build, name, mime, icon=":material/download:", on_click="ignore")
    file = st.file_uploader(
        f"Import a sheet with a row for each {kind.noun}",
        ROW_SHEET_SUFFIXES,
        key="sheet-upload",
        max_upload_size=SHEET_MEGABYTES,
    )
    if file is None:
        st.caption(f"Its columns, in any order: {', '.join(plain(field.key) for field in columns_of(kind))}.")
        return
    whole = f"The sheet is the whole list: remove the {kind.title.lower()} that it does not have"
    read = partial(import_rows, workspace.design, kind, file.getvalue(), file.name, replace=st.checkbox(whole))
    encoding = None if file.name.lower().endswith(".xlsx") else pick_encoding("sheet-encoding")
    try:
        with reading_as(encoding, lambda note: st.caption(f"{plain(note)} If that is wrong, choose its encoding.")):
            try:
                imported = read()
            except SeveralSheetsError as several:
                imported = read(sheet=st.selectbox("Sheet", several.names))
    except InputError as error:
        st.error(plain_message(error), icon=":material/error:")
        return
    with st.container(horizontal=True, vertical_alignment="center"):
        st.markdown(f"**{imported.summary()}**", width="stretch")
        is_agreed = st.button("Import", type="primary", disabled=imported.design == workspace.design)
    _show_preview(imported)
    if is_agreed:
        workspace.change(imported.design)
        _close()
        st.rerun()


def _show_preview(imported: SheetImport) -> None:
    if imported.changes:
        rows = (
            f"| {_ACTIONS[change.action]} | {plain(change.name)} | {plain(' · '.join(change.details))} |"
            for change in imported.changes
        )
        with st.container(height=280 if len(imported.changes) > 5 else "content", border=False):
            st.markdown("\n".join(["| Change | Name | Values |", "|---|---|---|", *rows]))
    if imported.notes:
        st.info(plain("\n".join(imported.notes)), icon=":material/info:")
    if problems := [problem.message for problem in imported.problems]:
        if len(problems) > _MOST_PROBLEMS_SHOWN:
            problems[_MOST_PROBLEMS_SHOWN - 1 :] = [f"There are {len(problems) - _MOST_PROBLEMS_SHOWN + 1} more."]
        told = plain_message("\n".join(problems))
        st.warning(f"{told}\n\nYou can import the sheet as it is, and mend this afterwards.", icon=":material/warning:")
