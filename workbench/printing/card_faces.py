"""This module holds what is printed on cards, as plain data. No text in it is markup."""

from collections.abc import Iterable
from dataclasses import dataclass

from workbench.files.designs.looks import Look

Figures = tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class CardFace:
    """A `CardFace` is the front of one kind of card, and how many copies to print."""

    name: str
    #: How many to print, at least 1.
    copies: int
    #: What the card does, in a sentence or three.
    effect: str
    #: A name from `card_icons.ICON_NAMES`.
    icon: str
    #: Labels with their values, such as ("Price", "4 gems"). At most eight.
    figures: Figures = ()
    #: The designer's own line, of at most 200 characters.
    flavour: str = ""


@dataclass(frozen=True)
class Deck:
    """A `Deck` holds cards that share a back. A deck that the design has no use for is not made."""

    #: What the deck is called, such as "Cache cards".
    name: str
    #: The icon on its back.
    icon: str
    cards: tuple[CardFace, ...]

    @property
    def size(self) -> int:
        """This is the number of cards, counting copies."""
        return sum(card.copies for card in self.cards)


def face(name: str, copies: int, effect: str, icon: str, look: Look, figures: Figures = ()) -> CardFace:
    """Return a card's face with the designer's look. `icon` is used unless the designer chose one."""
    return CardFace(name, copies, effect, look.icon or icon, figures, look.flavour)


def filled_decks(*decks: tuple[str, str, Iterable[CardFace]]) -> tuple[Deck, ...]:
    """Make decks from their names, icons and cards, leaving out cards that are set aside and decks that are empty."""
    made = (Deck(name, icon, tuple(card for card in cards if card.copies)) for name, icon, cards in decks)
    return tuple(deck for deck in made if deck.cards)
