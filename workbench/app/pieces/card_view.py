"""This module shows one thing's card, with its problems and its figures, beside its form."""

import streamlit as st

from workbench.app.pieces.card_html import card_html, problems_html
from workbench.app.pieces.catalogue import Catalogue
from workbench.app.pieces.deck_view import show_status, show_way_back
from workbench.app.pieces.form import Form
from workbench.app.pieces.live_figures import follow_games
from workbench.app.pieces.page_state import DeckEdits, ThingEdits
from workbench.app.pieces.tiles import Tile, show_tiles
from workbench.app.pieces.worth_panel import show_card_worth
from workbench.app.widgets.comments import show_comment_button
from workbench.app.widgets.tab_state import attempt
from workbench.editing.kinds import Thing
from workbench.team.comments import Pin


def show_card(deck: DeckEdits, catalogue: Catalogue, thing: Thing) -> None:
    """Show a bar of buttons, and under it the card, its form, and what the games say of it."""
    edits, piece = ThingEdits(deck, thing.id), catalogue.piece(thing)
    _show_bar(edits, thing, catalogue.things[deck.kind.key])
    with st.container(key="piece"):
        with st.container(key="piece-card"):
            card = Tile("card", thing.name, card_html(piece, deck.kind.title), problems_html(piece.problems))
            show_tiles("card", "single", [card])
        with st.container(key="piece-form", gap="xsmall"):
            Form(edits, catalogue, thing).show()
        with st.container(key="piece-in-play", gap="xsmall"):
            with st.container(key="piece-worth", gap="xsmall"):
                show_card_worth(deck, catalogue, thing)
            _show_in_play(deck, catalogue, thing)


def _show_bar(edits: ThingEdits, thing: Thing, things: list[Thing]) -> None:
    deck, place = edits.deck, edits.deck.place
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key="card-bar"):
        show_way_back(deck)
        for label, step, icon in (("Previous", -1, "chevron_left"), ("Next", 1, "chevron_right")):
            other = things[(place.index + step) % len(things)].id
            st.button(
                label, f"{label.lower()}-piece", label, place.show_thing, (other,), icon=f":material/{icon}:",
                disabled=len(things) == 1,
            )  # fmt: skip
        st.caption(f"{place.index + 1} of {len(things)}", width="stretch")
        show_comment_button(Pin("thing", f"{thing.kind}.{thing.id}", f"the {deck.kind.noun} “{thing.name}”"))
        if not deck.kind.fixed:
            st.button("Copy", "copy-piece", on_click=attempt, args=(edits.copy,), icon=":material/content_copy:")
        if not deck.kind.fixed and thing.id not in deck.kind.undeletable:
            st.button("Delete", "delete-piece", on_click=attempt, args=(edits.delete,), icon=":material/delete:")


@st.fragment
def _show_in_play(deck: DeckEdits, catalogue: Catalogue, thing: Thing) -> None:
    """Show how the thing and the whole game fare. Only this part is redrawn while the games go on."""
    live = follow_games(deck.workspace, catalogue)
    parts = {
        f"This {deck.kind.noun} in play": live.of_thing(thing.kind, thing.id, in_full=True),
        "The whole game": live.of_game(),
    }
    tiles = [
        Tile(title, title, f'<h4 class="piece-heading">{title}</h4>{html}') for title, html in parts.items() if html
    ]
    show_tiles("in-play", "figures", tiles, poll_seconds=live.poll_seconds)
    show_status(live)
