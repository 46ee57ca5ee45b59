"""The Pieces page shows a design's things as the cards that they will be, and lets the designer invent more."""

import streamlit as st

from workbench.app.pictures.drops import receive_drops
from workbench.app.pieces import deck_view
from workbench.app.pieces.card_view import show_card
from workbench.app.pieces.catalogue import catalogue_of
from workbench.app.pieces.page_state import DeckEdits, place_in
from workbench.app.widgets.design_status import show_title
from workbench.app.widgets.next_steps import show_next_steps
from workbench.app.widgets.tab_state import current_workspace

workspace = current_workspace()
place, catalogue = place_in(workspace), catalogue_of(workspace.design)
receive_drops(workspace)

with st.container(horizontal=True, vertical_alignment="center"):
    show_title(workspace)
    deck_view.show_history_buttons(workspace)
if not catalogue.things:
    st.info(f"{workspace.design.game.title} has no cards or other things to edit.")
    st.stop()

edits = DeckEdits(workspace, place, place.open_kind(workspace.design))
thing = place.open_thing(catalogue.things[edits.kind.key])
deck_view.show_kind_tabs(place, catalogue)
deck_view.show_other_errors(catalogue)
if thing:
    show_card(edits, catalogue, thing)
elif place.in_gallery:
    deck_view.show_gallery(edits, catalogue)
else:
    deck_view.show_deck(edits, catalogue)
    show_next_steps("statistics", "findings", "share")
