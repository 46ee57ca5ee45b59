"""This module shuffles and draws from a deck, in which each card is known by the number of its kind."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np

from engine.common.dice import Dice, random_below
from engine.runtime.compiled import rule
from engine.runtime.records import Capacity

CAPACITY = 512
NO_CARD = -1


@dataclass(slots=True)
class Deck:
    """A `Deck` is a pile of cards in order, and knows how many of them nobody has seen."""

    #: The top card comes first.
    cards: Annotated[list[int], Capacity(CAPACITY, np.int16)]
    size: int
    #: How many cards at the top nobody has seen since the last shuffle.
    unseen: int
    #: The kind that a script wants drawn next, or NO_CARD.
    dictated: int


def stack(deck: Deck, cards: list[int]) -> None:
    """Fill a deck, in order and unseen."""
    deck.cards[: len(cards)] = cards
    deck.size = deck.unseen = len(cards)
    deck.dictated = NO_CARD


@rule
def shuffle_unseen(deck: Deck, dice: Dice, stream: int) -> None:
    """Shuffle only the cards that no player has seen, and leave those that were put under the deck."""
    for last in range(deck.unseen - 1, 0, -1):
        other = random_below(dice, stream, last + 1)
        deck.cards[last], deck.cards[other] = deck.cards[other], deck.cards[last]


@rule
def shuffle(deck: Deck, dice: Dice, stream: int) -> None:
    """Shuffle the whole deck, after which every card counts as unseen."""
    deck.unseen = deck.size
    shuffle_unseen(deck, dice, stream)


@rule
def forget_order(deck: Deck, count: int) -> None:
    """Sort the top cards and forget any dictated card, so that a later shuffle cannot reveal the true order."""
    for sorted_cards in range(1, count):
        card, place = deck.cards[sorted_cards], sorted_cards
        while place > 0 and deck.cards[place - 1] > card:
            deck.cards[place] = deck.cards[place - 1]
            place -= 1
        deck.cards[place] = card
    deck.dictated = NO_CARD


@rule
def take(deck: Deck, card: int) -> bool:
    """Remove the topmost card of this kind, and return whether there was one."""
    for position in range(deck.size):
        if deck.cards[position] == card:
            deck.size -= 1
            if position < deck.unseen:
                deck.unseen -= 1
            for below in range(position, deck.size):
                deck.cards[below] = deck.cards[below + 1]
            return True
    return False


@rule
def draw(deck: Deck) -> int:
    """Draw the card that a script dictated if the deck has it (clearing the wish), else the top one, else NO_CARD."""
    card = deck.dictated
    if card != NO_CARD and take(deck, card):
        deck.dictated = NO_CARD
        return card
    if deck.size == 0:
        return NO_CARD
    card = deck.cards[0]
    take(deck, card)
    return card


@rule
def put_under(deck: Deck, card: int) -> None:
    """Return a card to the bottom of the deck."""
    deck.cards[deck.size] = card
    deck.size += 1
