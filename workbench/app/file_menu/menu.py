"""This module draws the top of the sidebar: which design is open, whether it is saved, and the File menu."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from workbench.app.file_menu import dialogs
from workbench.app.file_menu.exports import show_exports
from workbench.app.file_menu.link_dialog import show_copy_button
from workbench.app.widgets.plain_text import plain
from workbench.app.widgets.tab_state import attempt, mirror_list
from workbench.app.workspace.host_files import HostFiles
from workbench.app.workspace.sources import builtin_source
from workbench.app.workspace.workspace import Workspace
from workbench.files.designs.builtin import builtin_names
from workbench.files.designs.saving import ChangedOnDiskError


def show_file_menu(workspace: Workspace, host: HostFiles | None) -> None:
    """Draw the list of designs, the menu, the state of saving and any open dialog. A visitor has no `host`."""

    def switch_to(label: str) -> None:
        if document := workspace.documents.get(label):
            workspace.switch_to(document.source.key)
        else:
            workspace.open(builtin_source(label))

    with st.container(horizontal=True, vertical_alignment="bottom", wrap=False, gap="xsmall"):
        labels = dict.fromkeys([workspace.label, *workspace.documents, *builtin_names()])
        tied = mirror_list("design", labels, workspace.label, switch_to)
        st.selectbox("Design", label_visibility="collapsed", **tied)
        # The browser alone opens and shuts the menu (menu.js), so no redraw can come between.
        with st.popover("File", key="file-menu"), st.container(gap=None, width=220, key="file-entries"):
            _show_entries(workspace, host)
            st.divider()
            _entry("Import a map…", "grid_on", partial(dialogs.ask, "import"))
            show_exports(workspace)
    with st.container(key="save-status", gap="xxsmall"):
        _show_status(workspace, host)
        _show_put_aside(workspace)
    dialogs.show_asked(workspace, host)


def _show_entries(workspace: Workspace, host: HostFiles | None) -> None:
    _entry("New…", "note_add", partial(dialogs.ask, "new"))
    if host:
        _entry("Open…", "folder_open", partial(dialogs.ask, "open"))
        _entry("Save", "save", partial(_save, workspace, host))
        _entry("Save as…", "save_as", partial(dialogs.ask, "save as"))
    _entry("Upload…", "upload", partial(dialogs.ask, "upload"))
    dialogs.offer_download(workspace, "Download", "file-download", "tertiary")


def _entry(label: str, icon: str, action: Callable[[], None]) -> None:
    st.button(label, key=f"file-{icon}", icon=f":material/{icon}:", type="tertiary", on_click=attempt, args=(action,))


def _save(workspace: Workspace, host: HostFiles) -> None:
    if workspace.saved is None or workspace.saved.path is None:
        dialogs.ask("save as")
        return
    try:
        host.save(workspace, workspace.saved.path)
    except ChangedOnDiskError:
        dialogs.ask("conflict")


def _show_status(workspace: Workspace, host: HostFiles | None) -> None:
    saved = workspace.saved
    with _line():
        if workspace.unsaved:
            st.markdown(f":orange[**● {_why_unsaved(workspace)}**]", width="stretch")
            if host:
                st.button("Save", key="save-now", type="tertiary", on_click=attempt, args=(_save, workspace, host))
        elif host and saved and saved.path:
            st.markdown(":gray[✓ Saved]", help=plain(saved.path), width="stretch")
        else:
            st.markdown(":gray[No changes]", width="stretch")
        show_copy_button()
    if host and saved and saved.path and host.changed_on_disk(saved):
        with _line():
            st.markdown(":orange[The file changed on disk]", width="stretch")
            st.button("Reload", type="tertiary", on_click=attempt, args=(_reload, workspace, host, saved.path))
    elif host and saved and host.is_gone(saved):
        st.markdown(":orange[The file was moved or deleted]")
    if saved and saved.guess:
        st.caption(f"{plain(saved.guess)} If its letters look wrong, open it again and choose its **Encoding**.")


def _why_unsaved(workspace: Workspace) -> str:
    if workspace.saved is None:
        return "Not saved yet"
    return "Only in this tab" if workspace.design == workspace.saved.design else "Unsaved changes"


def _reload(workspace: Workspace, host: HostFiles, path: Path) -> None:
    if workspace.saved and host.changed_on_disk(workspace.saved):  # Not after a first click.
        host.reload(workspace, path)


def _show_put_aside(workspace: Workspace) -> None:
    for label, document in workspace.documents.items():
        key = document.source.key
        if key != workspace.source.key and workspace.holds_work(document):
            with _line():
                st.caption(f"Also unsaved: {plain(label)}", width="stretch")
                st.button("Show", key=f"show-{key}", type="tertiary", on_click=workspace.switch_to, args=(key,))
                st.button("Discard", key=f"close-{key}", type="tertiary", on_click=dialogs.ask, args=("discard", label))


def _line() -> DeltaGenerator:
    return st.container(horizontal=True, vertical_alignment="center", gap="small")
