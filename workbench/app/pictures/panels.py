"""This module shows the pictures that belong to no one card: those of a whole deck, and those of the board."""

import streamlit as st

from workbench.app.pictures.control import drop_zone, show_picture_control
from workbench.app.widgets.tab_state import mirror_list, remembered
from workbench.app.workspace.workspace import Workspace
from workbench.editing.kinds import Kind
from workbench.model.legend import picture_place
from workbench.model.pictures import BACK_SHAPE, BACKS, MAPS


def show_deck_pictures(workspace: Workspace, kind: Kind) -> None:
    """Show the menu that takes pictures for many cards at once, and the picture on the deck's back."""
    if not kind.field_of_kind("picture"):
        return
    menu = st.popover("Pictures", key="deck-pictures", icon=":material/add_photo_alternate:", on_change="rerun")
    with menu, st.container(width=620):
        if menu.open:
            st.markdown(f"Drop a picture on any card. Or bring many at once, each file named after its {kind.noun}.")
            st.html(drop_zone(kind.key, "", "Drop several here, or choose them"))
            if kind.key in workspace.design.parts.looks.decks:
                st.markdown("**The back of these cards**")
                show_picture_control(workspace, BACKS, kind.key, BACK_SHAPE)


def show_board_pictures(workspace: Workspace) -> None:
    """Show the picture of one map, or of one kind of cell."""
    design = workspace.design
    places = {(MAPS, grid.name): (f"Map: {grid.name}", grid.width / grid.height) for grid in design.maps}
    for symbol in design.legend:
        places[picture_place(symbol, design.game.standard_legend)] = f"Cell: {symbol.name}", 1
    st.caption(
        "Drop a picture on the board: on plain ground for the whole map, or on another cell for all of its kind."
    )
    tied = mirror_list("board-picture", places, *remembered("board-picture", next(iter(places)), places))
    kind, own_id = st.selectbox("Picture of", format_func=lambda each: places[each][0], width=260, **tied)
    show_picture_control(workspace, kind, own_id, places[kind, own_id][1])
