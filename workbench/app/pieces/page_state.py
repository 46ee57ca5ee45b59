"""This module keeps where the designer is on the Pieces page, and makes each edit one step of the undo history."""

from dataclasses import dataclass, field
from typing import Any, NoReturn

import streamlit as st

from workbench.app.widgets.next_steps import switch_to
from workbench.app.widgets.plain_text import plain
from workbench.app.widgets.tab_state import kept
from workbench.app.workspace.workspace import Workspace
from workbench.editing import things
from workbench.editing.declarations import kinds_of
from workbench.editing.gallery import Idea, with_idea
from workbench.editing.kinds import Kind, Thing
from workbench.model.design import Design


@dataclass
class Place:
    """A `Place` is what the page shows: a whole deck, the gallery for it, or one of its cards with its form."""

    #: The key of the open design's source, since another design has other things.
    source: str = ""
    kind: str = ""
    in_gallery: bool = False
    #: The id of the open thing, or "". Its place and the deck's size find it again when an undo has changed its id.
    thing: str = ""
    index: int = 0
    count: int = 0
    #: The fields of the open thing that stay on its form though they are 0.
    revealed: list[str] = field(default_factory=list)
    #: The key of the control for which a cell is being picked on the board.
    picking: str = ""

    def show_deck(self, kind: str) -> None:
        """Go to all the things of one kind."""
        self.kind, self.thing, self.in_gallery, self.revealed, self.picking = kind, "", False, [], ""

    def show_gallery(self) -> None:
        """Go to the ready ideas for the open kind."""
        self.show_deck(self.kind)
        self.in_gallery = True

    def show_thing(self, thing_id: str) -> None:
        """Go to the form of one thing of the open kind."""
        self.show_deck(self.kind)
        self.thing, self.count = thing_id, 0

    def open_kind(self, design: Design) -> Kind:
        """Return the kind that is shown, which is the game's first unless another of its kinds was chosen."""
        kinds = kinds_of(design)
        kind = next((each for each in kinds if each.key == self.kind), kinds[0])
        if kind.key != self.kind:
            self.show_deck(kind.key)
        return kind

    def open_thing(self, deck: list[Thing]) -> Thing | None:
        """Return the thing whose form is shown. If it is gone, the page goes back to its deck."""
        ids = [thing.id for thing in deck]
        if self.thing in ids:
            self.index = ids.index(self.thing)
        elif not self.thing or self.count != len(deck):
            self.thing = ""
            return None
        self.thing, self.count = ids[self.index], len(deck)
        return deck[self.index]


def place_in(workspace: Workspace) -> Place:
    """Return the tab's place on the page. Opening another design goes back to the deck."""
    place = kept("pieces-place", Place)
    if place.source != workspace.source.key:
        place.source = workspace.source.key
        place.show_deck(place.kind)
    return place


def open_on_pieces_page(workspace: Workspace, kind: str, thing_id: str) -> NoReturn:
    """Switch to the form of one thing. Call it from a page's body, not from a callback."""
    place = place_in(workspace)
    place.show_deck(kind)
    place.show_thing(thing_id)
    switch_to("pieces")


@dataclass
class DeckEdits:
    """`DeckEdits` are what the page's buttons do to one kind of thing. Each may raise an `InputError`."""

    workspace: Workspace
    place: Place
    kind: Kind

    def add(self, idea: Idea | None = None) -> None:
        """Add a ready idea, or else a plain thing to start from, and open its form."""
        design = self.workspace.design
        self.open_last(with_idea(design, idea) if idea else things.add_thing(design, self.kind.key))

    def open_last(self, design: Design) -> None:
        """Go on with this design, and open the form of its last thing."""
        self.workspace.change(design)
        self.place.show_thing(things.things_of(design, self.kind.key)[-1].id)

    def remove_standard(self) -> None:
        """Delete every standard thing of the kind."""
        self.workspace.change(things.without_standard_things(self.workspace.design, self.kind.key))

    def restore_standard(self) -> None:
        """Bring back the standard things of the kind."""
        self.workspace.change(things.with_standard_things(self.workspace.design, self.kind.key))


@dataclass
class ThingEdits:
    """`ThingEdits` are what one drawing of a form does to its thing. Each may raise an `InputError`."""

    deck: DeckEdits
    #: It follows a rename, as a second edit may arrive before the form is drawn again.
    id: str

    def set(self, key: str, value: Any) -> None:
        """Give one of the thing's fields another value."""
        workspace, place, kind = self.deck.workspace, self.deck.place, self.deck.kind.key
        index = [thing.id for thing in things.things_of(workspace.design, kind)].index(self.now().id)
        workspace.change(things.change_thing(workspace.design, kind, self.id, {key: value}))
        old_id, self.id = self.id, things.things_of(workspace.design, kind)[index].id
        if (place.kind, place.thing) == (kind, old_id):
            place.thing = self.id

    def now(self) -> Thing:
        """Return the thing as the design has it by now."""
        return things.find_thing(self.deck.workspace.design, self.deck.kind.key, self.id)

    def copy(self) -> None:
        """Add a copy of the thing, and open its form."""
        self.deck.open_last(things.copy_thing(self.deck.workspace.design, self.deck.kind.key, self.id))

    def delete(self) -> None:
        """Delete the thing, and go back to its deck."""
        workspace, kind, name = self.deck.workspace, self.deck.kind.key, self.now().name
        workspace.change(things.delete_thing(workspace.design, kind, self.id))
        st.toast(plain(f"“{name}” is deleted. Undo brings it back."), icon=":material/delete:")
        self.deck.place.show_deck(kind)
