"""This module shows the list of snapshots, and the field that names a new one."""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial

import streamlit as st

from workbench.app.compare.baselines import snapshot_label
from workbench.app.compare.snapshot_store import SnapshotStore, is_version_of
from workbench.app.widgets.plain_text import plain
from workbench.app.widgets.tab_state import attempt
from workbench.files.designs.snapshots import MAX_NAME_LENGTH, Snapshot
from workbench.model.errors import InputError


def show_snapshots(store: SnapshotStore, snapshots: Sequence[Snapshot], compare_with: Callable[[str], None]) -> None:
    """Show the field for a new snapshot and a card for each one. Compare hands its label to `compare_with`."""

    def keep() -> None:
        store.keep(st.session_state["snapshot-name"])
        st.session_state["snapshot-name"] = ""

    st.markdown("**Snapshots**")
    with st.form("new-snapshot", border=False), st.container(horizontal=True, wrap=False, gap="xsmall"):
        st.text_input(
            "Name of the snapshot",
            key="snapshot-name",
            max_chars=MAX_NAME_LENGTH,
            placeholder="Name the present design",
            label_visibility="collapsed",
        )
        st.form_submit_button("Keep", key="keep-snapshot", on_click=attempt, args=(keep,))
    for snapshot in snapshots:
        _show_snapshot(store, snapshot, compare_with)
    if store.folder:
        st.caption(f"Snapshots are design files in {plain(store.folder)}")
    else:
        st.caption("Snapshots stay with this tab's address. Download those that you want to keep for good.")


def _show_snapshot(store: SnapshotStore, snapshot: Snapshot, compare_with: Callable[[str], None]) -> None:
    present, key = store.workspace.design, f"{snapshot.name}-{snapshot.time}"
    about = [datetime.fromtimestamp(snapshot.time).strftime("%d %b, %H:%M")]
    try:
        design = snapshot.design()
    except InputError as error:
        design = None
        about.append(f"cannot be opened: {error}")
    if design == present:
        about.append("the present design")
    elif design and not is_version_of(design, present):
        about.append(design.name)
    if store.folder and not snapshot.path:
        about.append("only in this tab, as the folder could not be written to")

    button = partial(st.button, type="tertiary", on_click=attempt)
    with st.container(border=True, gap=None, key=f"snapshot-card-{key}"):
        st.markdown(f"**{plain(snapshot.name)}**  \n:small[:gray[{plain(' · '.join(about))}]]")
        with st.container(horizontal=True, gap="small", vertical_alignment="center"):
            if design and design.game_name == present.game_name:
                label = snapshot_label(snapshot)
                st.button("Compare", key=f"compare-{key}", type="tertiary", on_click=compare_with, args=(label,))
            if design:
                label = "Go back" if is_version_of(design, present) else "Open"
                button(label, key=f"back-{key}", disabled=design == present, args=(store.go_back, snapshot))
            with st.popover("More", type="tertiary", key=f"more-{key}"):
                st.download_button(
                    "Download as a design file",
                    snapshot.content,
                    snapshot.file_name,
                    "application/toml",
                    key=f"download-{key}",
                    icon=":material/download:",
                    type="tertiary",
                )
                button("Delete for good", key=f"delete-{key}", icon=":material/delete:", args=(store.delete, snapshot))
