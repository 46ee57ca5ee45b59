"""This module shows the editors under the board: worlds and their sizes and looks, routes and names.

Each edit is one step of the undo history. An edit that is refused, or that needs consent, says so beside the editor.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import streamlit as st

from engine.common.grid import MAIN, Cell, Map
from workbench.app.widgets.plain_text import plain, plain_message
from workbench.app.widgets.tab_state import mirror, mirror_list, remembered, remembered_tabs
from workbench.app.workspace.workspace import Workspace
from workbench.editing import edits
from workbench.editing.declarations import Route, editor_of
from workbench.editing.own_words import with_look
from workbench.editing.references import losses
from workbench.editing.routes import listed_stops, reorder_route, route_stops
from workbench.files.designs.table_schema import MAX_NAME_LENGTH
from workbench.model.design import Design
from workbench.model.errors import InputError
from workbench.model.map_looks import LOOK_NAMES


@dataclass(frozen=True)
class _Message:
    """A `_Message` is a refusal, or with `proposal` a question. It lapses once the design is no longer `about`."""

    about: Design
    text: str
    proposal: Design | None = None
    action: str = ""


def show_design_editors(workspace: Workspace, selected_cell: Cell | None) -> None:
    """Show a tab for each of the game's editors. Only the open one is drawn."""
    editor = editor_of(workspace.design.game)
    panels: dict[str, Callable[[], None]] = {
        "Worlds" if editor.has_worlds else "Size": partial(_show_worlds, workspace),
        **{route.title: partial(_show_route, workspace, route) for route in editor.routes},
        "Names": partial(_show_names, workspace, selected_cell),
    }
    tabs = remembered_tabs("design-editors", list(panels), on_change=_dismiss)
    for tab, show in zip(tabs, panels.values(), strict=True):
        if tab.open:
            with tab:
                _show_edit_messages(workspace)
                show()


def _apply_edit(workspace: Workspace, change: Callable[..., Design], *arguments: object, ask_to: str = "") -> None:
    """Apply `change(design, *arguments)`.

    With `ask_to`, such as "Delete", a change that loses something waits for the designer's consent.
    """
    _dismiss()
    before = workspace.design
    try:
        after = change(before, *arguments)
    except InputError as error:
        st.session_state["edit-message"] = _Message(before, plain_message(error))
        return
    if ask_to and (lost := losses(before, after)):
        text = "\n".join(f"- {plain(sentence)}" for sentence in lost)
        st.session_state["edit-message"] = _Message(before, text, after, ask_to)
        return
    workspace.change(after)


def _show_edit_messages(workspace: Workspace) -> None:
    # The container is always there, so that a message does not redraw the widgets after it.
    with st.container(key="edit-messages"):
        message: _Message | None = st.session_state.get("edit-message")
        if message is None or message.about is not workspace.design:
            _dismiss()
        elif message.proposal is None:
            st.error(message.text, icon=":material/error:")
        else:
            st.warning(f"Nothing has changed yet. If you go on:\n\n{message.text}", icon=":material/warning:")
            with st.container(horizontal=True):
                st.button(f"{message.action} anyway", key="edit-confirm", on_click=_confirm, args=(workspace, message))
                st.button("Keep it as it is", key="edit-cancel", type="primary", on_click=_dismiss)


def _confirm(workspace: Workspace, message: _Message) -> None:
    _dismiss()
    if message.proposal and message.about is workspace.design:
        workspace.change(message.proposal)


def _dismiss() -> None:
    st.session_state.pop("edit-message", None)


def _show_route(workspace: Workspace, route: Route) -> None:
    design = workspace.design
    stops = route_stops(design, route.key)
    listed = listed_stops(design, route.key)

    def reorder(order: list[Cell] | None) -> None:
        _apply_edit(workspace, reorder_route, route.key, order)

    def shift(stop: Cell, step: int) -> None:
        # Looked up afresh, as a second click may come before the page is redrawn.
        order = route_stops(workspace.design, route.key)
        if stop in order:
            here = order.index(stop)
            there = (here + step) % len(order)
            order[here], order[there] = order[there], order[here]
            reorder(order)

    st.caption(route.help)
    if len(stops) < 2:
        st.info(f"Paint at least two {route.noun}s ({plain(route.symbol)}) on the main map.")
    with st.container(horizontal=True, gap="xsmall"):
        for number, stop in enumerate(stops, 1):
            with st.container(horizontal=True, border=True, width="content", gap=None, vertical_alignment="center"):
                move = partial(st.button, on_click=shift, type="tertiary", disabled=len(stops) < 2)
                move(":material/chevron_left:", key=f"{route.key}-earlier-{stop}", help="Earlier", args=(stop, -1))
                name = plain(design.name_at(stop) or "")
                st.markdown(f"&nbsp;{number}\\. **{stop}** {name}&nbsp;", width="content")
                move(":material/chevron_right:", key=f"{route.key}-later-{stop}", help="Later", args=(stop, 1))
    with st.container(horizontal=True, vertical_alignment="center"):
        st.button(
            "Back to automatic", key=f"{route.key}-automatic", on_click=reorder, args=(None,), disabled=listed is None
        )
        if listed is not None and design.data()[route.key] != [str(stop) for stop in stops]:
            st.button("Correct the file's list to this", key=f"{route.key}-correct", on_click=reorder, args=(stops,))
        st.caption("The order is automatic." if listed is None else "The order is your own.", width="content")


def _show_names(workspace: Workspace, selected: Cell | None) -> None:
    design, name_place = workspace.design, partial(_apply_edit, workspace, edits.name_place)
    left, right = st.columns(2, gap="large")
    with left:
        rename = partial(_apply_edit, workspace, edits.rename_design)
        st.text_input("Name of the design", max_chars=MAX_NAME_LENGTH, **mirror("design-name", design.name, rename))
        if selected is None or design.symbol_at(selected) is None:
            st.caption("Click a cell on the board to give it a name.")
        else:
            name_it = partial(name_place, selected)
            tied = mirror(f"place-name-{selected}", design.name_at(selected) or "", name_it)
            label = f"Name of {plain(_cell_title(design, selected))}"
            st.text_input(label, max_chars=MAX_NAME_LENGTH, placeholder="Type a name and press Enter", **tied)
    with right:
        st.caption("Named places" if design.names else "No place has a name of its own yet.")
        for number, (cell, name) in enumerate(design.names.items()):
            with st.container(horizontal=True, vertical_alignment="center"):
                st.markdown(f"**{plain(name)}** · {plain(_cell_title(design, cell))}")
                st.button("Remove", key=f"unname-{number}", type="tertiary", on_click=name_place, args=(cell, None))


def _cell_title(design: Design, cell: Cell) -> str:
    char = design.symbol_at(cell)
    return f"{cell} ({next((symbol.name for symbol in design.legend if symbol.char == char), 'off the map')})"


_NEW_WORLD_SIDE = 7


def _show_worlds(workspace: Workspace) -> None:
    design = workspace.design
    grid = design.maps[0]
    if not editor_of(design.game).has_worlds:
        _show_resize(workspace, grid)
        _show_look(workspace, grid)
        return
    grid = design.map_named(remembered("edited-map", MAIN)[0]) or grid
    with st.container(horizontal=True, vertical_alignment="bottom"):
        names = [each.name for each in design.maps]
        st.selectbox("Map", width=200, **mirror_list("map-choice", names, grid.name, _choose_map))
        _show_rename_and_delete(workspace, grid)
    _show_resize(workspace, grid)
    _show_look(workspace, grid)
    _show_add_world(workspace)


def _show_look(workspace: Workspace, grid: Map) -> None:
    own = workspace.design.own_words
    choose = partial(_apply_edit, workspace, with_look, grid.name)
    st.selectbox(
        "Look",
        format_func=str.capitalize,
        help="How this map is drawn, here and in print. It changes no rule.",
        width=200,
        **mirror_list("map-look", LOOK_NAMES, own.look_of(grid.name), choose),
    )


def _choose_map(name: str) -> None:
    _, choose = remembered("edited-map", MAIN)
    choose(name)


def _show_rename_and_delete(workspace: Workspace, grid: Map) -> None:
    def rename(name: str) -> None:
        old_names = {each.name for each in workspace.design.maps}
        _apply_edit(workspace, edits.rename_world, grid.name, name)
        _choose_map(next((each.name for each in workspace.design.maps if each.name not in old_names), grid.name))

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
        on_click=lambda: _apply_edit(workspace, edits.delete_world, grid.name, ask_to="Delete"),
    )


def _show_resize(workspace: Workspace, grid: Map) -> None:
    state = st.session_state
    # The fields keep what is typed until the map or its size changes, as it does on undo.
    if state.get("resized-map") != (grid.name, grid.width, grid.height) or "map-columns" not in state:
        state["resized-map"] = grid.name, grid.width, grid.height
        state["map-columns"], state["map-rows"] = grid.width, grid.height

    def resize() -> None:
        size = state["map-columns"] or 0, state["map-rows"] or 0
        _apply_edit(workspace, edits.resize, grid.name, *size, state["map-anchor"], ask_to="Resize")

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


def _show_add_world(workspace: Workspace) -> None:
    def add() -> None:
        before = workspace.design
        _apply_edit(workspace, edits.add_world, st.session_state["new-world"], _NEW_WORLD_SIDE, _NEW_WORLD_SIDE)
        if workspace.design is not before:
            _choose_map(workspace.design.maps[-1].name)
            st.session_state["new-world"] = ""

    with st.form("add-world-form", border=False), st.container(horizontal=True, vertical_alignment="bottom"):
        st.text_input("Another world", placeholder="Its name", max_chars=MAX_NAME_LENGTH, key="new-world", width=452)
        st.form_submit_button("Add", key="add-world", icon=":material/add:", on_click=add)
