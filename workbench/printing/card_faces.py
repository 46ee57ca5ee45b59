"""What is printed on cards, as plain data. No text in it is markup."""

from collections.abc import Iterable
from dataclasses import dataclass

from workbench.files.designs.looks import Look

Figures = tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class CardFace:
    name: str
    #: At least 1.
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
    """Cards that share a back. A deck that the design has no use for is not made."""

    #: Such as "Cache cards".
    name: str
    #: The icon on its back.
    icon: str
    cards: tuple[CardFace, ...]

    @property
    def size(self) -> int:
        return sum(card.copies for card in self.cards)


def face(name: str, copies: int, effect: str, icon: str, look: Look, figures: Figures = ()) -> CardFace:
    """`icon` is used unless the designer chose one."""
    return CardFace(name, copies, effect, look.icon or icon, figures, look.flavour)


def filled_decks(*decks: tuple[str, str, Iterable[CardFace]]) -> tuple[Deck, ...]:
    """Decks from their names, icons and cards, without the cards that are set aside or the decks that are empty."""
    made = (Deck(name, icon, tuple(card for card in cards if card.copies)) for name, icon, cards in decks)
    return tuple(deck for deck in made if deck.cards)
