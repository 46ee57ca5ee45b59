"""What is printed on cards, as plain data. No text in it is markup."""

from dataclasses import dataclass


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
    figures: tuple[tuple[str, str], ...] = ()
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
