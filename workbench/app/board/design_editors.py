"""The tabs under the board: worlds, routes, names, and the game's own tables."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from engine.common.grid import Cell
from workbench.app.board.edit_steps import edit, show_edit_messages
from workbench.app.board.table_editor import show_table_editor
from workbench.app.board.world_editor import show_world_editor
from workbench.app.widgets.plain_text import plain
from workbench.app.widgets.tab_state import mirror, remembered_tabs
from workbench.app.workspace.workspace import Workspace
from workbench.editing import edits
from workbench.editing.declarations import Route, editor_of
from workbench.editing.routes import listed_stops
from workbench.files.designs.table_schema import MAX_NAME_LENGTH
from workbench.model.design import Design


def show_design_editors(workspace: Workspace, selected_cell: Cell | None) -> None:
    """Only the open tab is drawn."""
    editor = editor_of(workspace.design.game)
    panels: dict[str, Callable[[], None]] = {
        "Worlds" if editor.has_worlds else "Size": partial(show_world_editor, workspace),
        **{route.title: partial(_show_route, workspace, route) for route in editor.routes},
        "Names": partial(_show_names, workspace, selected_cell),
        **{table.title: partial(show_table_editor, workspace, table) for table in editor.tables},
    }
    tabs = remembered_tabs("design-editors", list(panels), on_change=lambda: st.session_state.pop("edit-message", None))
    for tab, show in zip(tabs, panels.values(), strict=True):
        if tab.open:
            with tab:
                show_edit_messages(workspace)
                show()


def _show_route(workspace: Workspace, route: Route) -> None:
    design = workspace.design
    stops = edits.route_stops(design, route.key)
    listed = listed_stops(design, route.key)

    def reorder(order: list[Cell] | None) -> None:
        edit(workspace, edits.reorder_route, route.key, order)

    def shift(stop: Cell, step: int) -> None:
        # Looked up afresh, as a second click may come before the page is redrawn.
        order = edits.route_stops(workspace.design, route.key)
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
    design = workspace.design
    left, right = st.columns(2, gap="large")
    with left:
        rename = partial(edit, workspace, edits.rename_design)
        st.text_input("Name of the design", max_chars=MAX_NAME_LENGTH, **mirror("design-name", design.name, rename))
        if selected is None or design.symbol_at(selected) is None:
            st.caption("Click a cell on the board to give it a name.")
        else:
            st.text_input(
                f"Name of {plain(_cell_title(design, selected))}",
                max_chars=MAX_NAME_LENGTH,
                placeholder="Type a name and press Enter",
                **mirror(
                    f"place-name-{selected}",
                    design.name_at(selected) or "",
                    partial(edit, workspace, edits.name_place, selected),
                ),
            )
    with right:
        st.caption("Named places" if design.names else "No place has a name of its own yet.")
        for number, (cell, name) in enumerate(design.names.items()):
            with st.container(horizontal=True, vertical_alignment="center"):
                st.markdown(f"**{plain(name)}** · {plain(_cell_title(design, cell))}")
                st.button(
                    "Remove",
                    key=f"unname-{number}",
                    type="tertiary",
                    on_click=edit,
                    args=(workspace, edits.name_place, cell, None),
                )


def _cell_title(design: Design, cell: Cell) -> str:
    char = design.symbol_at(cell)
    return f"{cell} ({next((symbol.name for symbol in design.game.legend if symbol.char == char), 'off the map')})"
