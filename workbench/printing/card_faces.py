"""This module holds what is printed on cards, as plain data. No text in it is markup."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Protocol, cast

from workbench.files.designs.looks import Look
from workbench.model.design import Design
from workbench.model.language.voice import Voice
from workbench.model.pictures import Picture
from workbench.model.wording import capitalised

Figures = tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class CardFace:
    """A `CardFace` is the front of one kind of card, and how many copies to print."""

    name: str
    #: How many to print. A thing that is set aside, or that has no card, has 0.
    copies: int
    #: What the card does, with a line for each of its rules.
    effect: str
    #: A name from `card_icons.ICON_NAMES`.
    icon: str
    #: Labels with their values, such as ("Price", "4 gems"). At most eight.
    figures: Figures = ()
    #: The designer's own line, of at most 200 characters.
    flavour: str = ""
    #: The designer's own, which takes the icon's place if it can be drawn.
    picture: Picture | None = None


#: The face of each thing, by the key of its kind in a design file and its id, such as ("items", "canoe").
Faces = dict[tuple[str, str], CardFace]


@dataclass(frozen=True)
class Deck:
    """A `Deck` holds cards that share a back. A deck that the design has no use for is not made."""

    #: What the deck is called, such as "Cache cards".
    name: str
    #: The icon on its back.
    icon: str
    colour: str
    cards: tuple[CardFace, ...]
    #: The designer's own, for its back.
    picture: Picture | None = None

    @property
    def size(self) -> int:
        """This is the number of cards, counting copies."""
        return sum(card.copies for card in self.cards)


def face(
    say: Voice, name: str, copies: int, rules: Iterable[str], icon: str, look: Look, figures: Figures = ()
) -> CardFace:
    """Return a card's face with the designer's look. `icon` is used unless the designer chose one."""
    effect = "\n".join(filter(None, (*rules, look.for_people))) or say("Nothing happens.")
    return CardFace(capitalised(say.name(name)), copies, effect, look.icon or icon, figures, look.flavour)


def with_pictures(design: Design, faces: Faces) -> Faces:
    """Give each face the picture that its designer chose for it."""
    own = {(picture.kind, picture.id): picture for picture in design.pictures}
    return {key: replace(card, picture=own[key]) if key in own else card for key, card in faces.items()}


def of_kind(faces: Faces, kind: str) -> tuple[CardFace, ...]:
    """Return the faces of one kind of thing, in the file's order."""
    return tuple(card for (its_kind, _), card in faces.items() if its_kind == kind)


def filled(*decks: Deck) -> tuple[Deck, ...]:
    """Leave out the cards that are set aside, and then the decks that are empty."""
    kept = (replace(deck, cards=tuple(card for card in deck.cards if card.copies)) for deck in decks)
    return tuple(deck for deck in kept if deck.cards)


class HasFaces(Protocol):
    """A game that has kinds of thing implements this, so that each thing can be shown as its card."""

    def faces(self, design: Design) -> Faces:
        """Return the face of every thing, also in a design that cannot be played."""

    def deck_colours(self) -> Mapping[str, str]:
        """Return the colour of each kind's cards, by its key in a design file."""


def faces_of(design: Design) -> Faces:
    """Ask the design's game for the face of each of its things."""
    return cast(HasFaces, design.game).faces(design)


def deck_colours_of(design: Design) -> Mapping[str, str]:
    """Ask the design's game for the colour of each kind's cards."""
    return cast(HasFaces, design.game).deck_colours()
