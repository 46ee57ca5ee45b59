"""Resizes maps, and adds, renames and deletes worlds."""

import streamlit as st

from engine.common.grid import MAIN, Map
from workbench.app.board.edit_steps import edit
from workbench.app.widgets.tab_state import mirror, mirror_list, remembered
from workbench.app.workspace.workspace import Workspace
from workbench.editing import edits
from workbench.editing.declarations import editor_of
from workbench.files.designs.table_schema import MAX_NAME_LENGTH

_NEW_WORLD_SIDE = 7


def show_world_editor(workspace: Workspace) -> None:
    design = workspace.design
    grid = design.maps[0]
    if not editor_of(design.game).has_worlds:
        _show_resize(workspace, grid)
        return
    grid = design.map_named(remembered("edited-map", MAIN)[0]) or grid
    with st.container(horizontal=True, vertical_alignment="bottom"):
        names = [each.name for each in design.maps]
        st.selectbox("Map", width=200, **mirror_list("map-choice", names, grid.name, _choose))
        _show_rename_and_delete(workspace, grid)
    _show_resize(workspace, grid)
    _show_add(workspace)


def _choose(name: str) -> None:
    _, choose = remembered("edited-map", MAIN)
    choose(name)


def _show_rename_and_delete(workspace: Workspace, grid: Map) -> None:
    def rename(name: str) -> None:
        old_names = {each.name for each in workspace.design.maps}
        edit(workspace, edits.rename_world, grid.name, name)
        _choose(next((each.name for each in workspace.design.maps if each.name not in old_names), grid.name))

    is_main = grid.name == MAIN
    why_not = "Play starts on the main map, so it keeps its name and cannot be deleted." if is_main else None
    st.text_input(
        "Rename it",
        max_chars=MAX_NAME_LENGTH,
        disabled=is_main,
        width=236,
        **mirror("world-name", grid.name, rename),
    )
    st.button(
        "Delete",
        key="delete-world",
        icon=":material/delete:",
        disabled=is_main,
        help=why_not,
        on_click=lambda: edit(workspace, edits.delete_world, grid.name, ask_to="Delete"),
    )


def _show_resize(workspace: Workspace, grid: Map) -> None:
    state = st.session_state
    # The fields keep what is typed until the map or its size changes, as it does on undo.
    if state.get("resized-map") != (grid.name, grid.width, grid.height) or "map-columns" not in state:
        state.update({"resized-map": (grid.name, grid.width, grid.height)})
        state.update({"map-columns": grid.width, "map-rows": grid.height})

    def resize() -> None:
        size = state["map-columns"] or 0, state["map-rows"] or 0
        edit(workspace, edits.resize, grid.name, *size, state["map-anchor"], ask_to="Resize")

    with st.container(horizontal=True, vertical_alignment="bottom"):
        # With bounds, a field would hold back a number outside them, and the old size would be used unsaid.
        st.number_input("Columns", step=1, value=None, key="map-columns", width=92)
        st.number_input("Rows", step=1, value=None, key="map-rows", width=92)
        st.selectbox(
            "Anchor",
            edits.ANCHORS,
            format_func=lambda anchor: anchor.replace("-", " ").capitalize(),
            key="map-anchor",
            help="This part stays. Cells are added or cut off on the other sides.",
            width=236,
        )
        st.button("Resize", key="resize-map", icon=":material/resize:", on_click=resize)


def _show_add(workspace: Workspace) -> None:
    def add() -> None:
        before = workspace.design
        edit(workspace, edits.add_world, st.session_state["new-world"], _NEW_WORLD_SIDE, _NEW_WORLD_SIDE)
        if workspace.design is not before:
            _choose(workspace.design.maps[-1].name)
            st.session_state["new-world"] = ""

    with st.form("add-world-form", border=False), st.container(horizontal=True, vertical_alignment="bottom"):
        st.text_input("Another world", placeholder="Its name", max_chars=MAX_NAME_LENGTH, key="new-world", width=452)
        st.form_submit_button("Add", key="add-world", icon=":material/add:", on_click=add)
