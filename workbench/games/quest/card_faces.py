"""The quest's cards."""

from workbench.design import Design
from workbench.printing.card_faces import CardFace, Deck


def decks(design: Design) -> tuple[Deck, ...]:
    cards = (
        CardFace(c.name, c.copies, f"{c.effect} {c.value}", "star", (("Price", "4 gems"),), "A line of flavour.")
        for c in design.parts.cards
        if c.copies
    )
    return (Deck("Cache cards", "star", tuple(cards)),)
