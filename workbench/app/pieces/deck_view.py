"""This module shows the tabs of the kinds of thing, all the cards of one kind, and the gallery of ready ideas."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from html import escape

import streamlit as st

from workbench.app.file_menu.card_sheets import show_sheet_menu
from workbench.app.pictures.panels import show_deck_pictures
from workbench.app.pieces.card_html import blank_card_html, card_html, problems_html
from workbench.app.pieces.catalogue import Catalogue, gallery_of
from workbench.app.pieces.live_figures import LiveFigures, follow_games
from workbench.app.pieces.page_state import DeckEdits, Place
from workbench.app.pieces.tiles import Tile, show_tiles
from workbench.app.pieces.worth_panel import show_deck_button, show_deck_worth
from workbench.app.widgets.comments import open_threads
from workbench.app.widgets.next_steps import show_next_steps
from workbench.app.widgets.plain_text import plain
from workbench.app.widgets.tab_state import attempt
from workbench.app.workspace.workspace import Workspace
from workbench.editing.declarations import kinds_of
from workbench.editing.gallery import ideas_of
from workbench.editing.kinds import Kind
from workbench.editing.things import missing_standard_things
from workbench.model.errors import Problem
from workbench.model.text import folded
from workbench.model.wording import capitalised, counted
from workbench.views.common.markup import tag

#: The id of the tile that adds a thing. No thing's id has a space.
_NEW = "new one"
#: A deck of more things than this has a box to search it.
_MOST_UNSEARCHED = 12
_MOST_ERRORS_LISTED = 4


def show_history_buttons(workspace: Workspace) -> None:
    """Show Undo and Redo, which the sidebar has too but hides on a narrow screen."""
    for label, act, possible in (
        ("Undo", workspace.undo, workspace.can_undo),
        ("Redo", workspace.redo, workspace.can_redo),
    ):
        icon = f":material/{label.lower()}:"
        st.button(label, f"pieces-{label.lower()}", on_click=act, icon=icon, type="tertiary", disabled=not possible)


def show_kind_tabs(place: Place, catalogue: Catalogue) -> None:
    """Show a tab for each kind, with how many things it has, and a mark if one of them has an error."""
    with st.container(horizontal=True, gap="xxsmall", key="piece-kinds"):
        for kind in kinds_of(catalogue.design):
            mark = " :red[:material/error:]" if catalogue.errors(kind) else ""
            st.button(
                f"{kind.title} :small[{len(catalogue.things[kind.key])}]{mark}",
                f"kind-{kind.key}",
                on_click=place.show_deck,
                args=(kind.key,),
                type="primary" if kind.key == place.kind else "tertiary",
            )


def show_other_errors(catalogue: Catalogue) -> None:
    """Show the errors that belong to no one card, such as a missing home."""
    errors = [problem for problem in catalogue.problems.get(None, ()) if problem.severity == "error"]
    # The place is always there, so that an error does not redraw everything after it.
    with st.container(key="piece-errors", horizontal=True, vertical_alignment="center"):
        if errors:
            shown = [replace(each, message=each.to_do or each.message) for each in errors[:_MOST_ERRORS_LISTED]]
            st.html(f"<b>Before it can be played</b>{problems_html(shown)}")
            if any(problem.to_do or problem.cells for problem in errors):
                show_next_steps("board", key="mend")


def show_deck(edits: DeckEdits, catalogue: Catalogue) -> None:
    """Show every thing of one kind as its card, with its figures under it."""
    kind, place = edits.kind, edits.place
    things = catalogue.things[kind.key]
    add: Callable[[], None] = place.show_gallery if ideas_of(catalogue.design, kind.key) else edits.add
    with st.container(horizontal=True, vertical_alignment="center", key="deck-bar"):
        if not kind.fixed:
            label = f"New {kind.noun}"
            st.button(label, "add-piece", on_click=attempt, args=(add,), icon=":material/add:", type="primary")
        show_deck_button(edits, catalogue)
        show_sheet_menu(edits.workspace, kind)
        show_deck_pictures(edits.workspace, kind)
        _show_standard_buttons(edits, catalogue)
        sought = ""
        if len(things) > _MOST_UNSEARCHED:
            st.space("stretch")
            sought = st.text_input(
                "Find",
                key=f"find-{kind.key}",
                placeholder="Find a name or a word",
                label_visibility="collapsed",
                width=220,
                icon=":material/search:",
            )
    st.caption(plain(f"{kind.help} {kind.summary(catalogue.design)}"))
    show_deck_worth(edits)
    cards = _cards(catalogue, kind, sought)
    blank = Tile(
        _NEW, f"Make another {kind.noun}", blank_card_html(f"New {kind.noun}", "" if things else "There are none yet.")
    )

    @st.fragment
    def show_cards(drawn_for: Place) -> None:
        if place != drawn_for or edits.workspace.design is not catalogue.design:
            st.rerun()  # A card was clicked.
        live = follow_games(edits.workspace, catalogue)
        tiles = [replace(card, under=card.under + live.of_thing(kind.key, card.id)) for card in cards]
        tiles += [blank] * (not kind.fixed)
        show_tiles(
            "deck", "deck", tiles, lambda own: add() if own == _NEW else place.show_thing(own), live.poll_seconds
        )
        show_status(live)

    show_cards(replace(place))


def _cards(catalogue: Catalogue, kind: Kind, sought: str) -> list[Tile]:
    """Return the kind's cards that have the words sought, each with its problems and comments under it."""
    threads = Counter(thread.opening.pin.key for thread in open_threads("thing"))
    cards = []
    for thing in catalogue.things[kind.key]:
        piece, comments = catalogue.piece(thing), threads[f"{kind.key}.{thing.id}"]
        if folded(sought) in folded(f"{thing.name} {piece.face.name} {piece.face.effect}"):
            notes = [*piece.problems, *[Problem("note", counted(comments, "open comment"))] * bool(comments)]
            cards.append(Tile(thing.id, capitalised(thing.name), card_html(piece, kind.title), problems_html(notes)))
    return cards


def show_status(live: LiveFigures) -> None:
    """Say how far the games have got."""
    st.html(f'<p class="piece-status" data-state="{live.state}">{escape(live.status)}</p>')


def show_gallery(edits: DeckEdits, catalogue: Catalogue) -> None:
    """Show a blank card and the ready ideas of one kind. A click adds one, and opens its form."""
    kind = edits.kind
    with st.container(horizontal=True, vertical_alignment="center"):
        show_way_back(edits)
        st.markdown("**Start from a blank card, or from an idea.** You can change all of it afterwards.")
    ideas = {str(number): pair for number, pair in enumerate(gallery_of(catalogue.design.game_name, kind.key))}
    tiles = [Tile(_NEW, "Blank card", blank_card_html("Blank card", "Write your own."))]
    for number, (idea, piece) in ideas.items():
        tiles.append(Tile(number, piece.thing.name, card_html(piece, kind.title), tag("p", idea.blurb, "blurb")))
    show_tiles("gallery", "deck", tiles, lambda own: edits.add(ideas[own][0] if own in ideas else None))


def show_way_back(edits: DeckEdits) -> None:
    """Show the button that leads back to the whole deck."""
    label, back = f"All {edits.kind.title.lower()}", edits.place.show_deck
    st.button(label, "all-pieces", on_click=back, args=(edits.kind.key,), icon=":material/arrow_back:")


def _show_standard_buttons(edits: DeckEdits, catalogue: Catalogue) -> None:
    kind = edits.kind
    if kind.shape == "table" and not kind.standard_switch:
        return
    if any(thing.is_standard and thing.id not in kind.undeletable for thing in catalogue.things[kind.key]):
        st.button(
            f"No standard {kind.title.lower()}",
            "no-standard",
            "Take out all that came with the game, and keep your own.",
            attempt,
            (edits.remove_standard,),
            icon=":material/layers_clear:",
        )
    if missing_standard_things(catalogue.design, kind.key):
        label = "Bring the standard ones back"
        st.button(label, "restore-standard", None, attempt, (edits.restore_standard,), icon=":material/layers:")
