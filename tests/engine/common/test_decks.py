from collections import Counter
from itertools import permutations

import numpy as np
import pytest
from scipy.stats import chisquare

from engine.common.decks import CAPACITY, NO_CARD, Deck, draw, put_under, shuffle, shuffle_unseen, stack, take
from engine.common.dice import Dice, seed_dice
from engine.runtime.records import blank


def deck_of(*kinds):
    deck = blank(Deck)
    stack(deck, list(kinds))
    return deck


def cards(deck):
    return deck.cards[: deck.size]


def shuffles(kinds, games):
    """The first shuffle of each of so many games."""
    deck, dice = deck_of(), blank(Dice)
    for game in range(games):
        seed_dice(dice, 11, game)
        stack(deck, list(kinds))
        shuffle(deck, dice, 0)
        yield tuple(cards(deck))


def test_cards_come_from_the_top_until_none_is_left():
    deck = deck_of(3, 0, 2)
    assert [draw(deck) for _ in range(5)] == [3, 0, 2, NO_CARD, NO_CARD]
    assert (deck.size, deck.unseen) == (0, 0)


def test_a_card_put_under_comes_last_and_has_been_seen():
    deck = deck_of(1, 2, 3)
    put_under(deck, draw(deck))
    assert (cards(deck), deck.unseen) == ([2, 3, 1], 2)


def test_take_removes_only_the_topmost_of_a_kind():
    deck = deck_of(1, 2, 3, 2)
    assert take(deck, 2)
    assert (cards(deck), deck.unseen) == ([1, 3, 2], 3)


def test_a_card_that_has_left_the_deck_cannot_be_taken():
    deck = deck_of(1, 2)
    assert take(deck, 2)
    assert not take(deck, 2)
    assert cards(deck) == [1]


def test_taking_a_seen_card_leaves_the_unseen_ones_unseen():
    deck = deck_of(1, 2)
    put_under(deck, 3)
    take(deck, 3)
    assert deck.unseen == 2


def test_a_dictated_card_is_drawn_from_anywhere_once():
    deck = deck_of(1, 0, 2, 0)
    deck.dictated = 0
    assert [draw(deck) for _ in range(4)] == [0, 1, 2, 0]


def test_a_dictated_card_that_is_missing_gives_the_top_card_and_stays_wished_for():
    deck = deck_of(1, 2)
    deck.dictated = 7
    assert (draw(deck), deck.dictated) == (1, 7)


def test_a_full_deck_turns_over_and_overflow_is_an_error():
    deck = deck_of(*range(CAPACITY))
    put_under(deck, draw(deck))
    assert cards(deck) == [*range(1, CAPACITY), 0]
    with pytest.raises(IndexError):
        put_under(deck, 0)


def test_every_order_is_equally_likely():
    orders = Counter(shuffles(range(4), 12_000))
    assert set(orders) == set(permutations(range(4)))
    assert chisquare(list(orders.values())).pvalue > 1e-4


def test_the_top_card_of_a_big_deck_ends_anywhere_with_equal_chance():
    places = [order.index(0) for order in shuffles(range(32), 3200)]
    assert chisquare(np.bincount(places, minlength=32)).pvalue > 1e-4


@pytest.mark.parametrize("kinds", [(), (5,)])
def test_a_deck_of_one_card_or_none_can_be_shuffled(kinds):
    assert set(shuffles(kinds, 3)) == {kinds}


def test_shuffling_what_is_unseen_leaves_the_known_cards_in_place():
    deck, dice, tops = deck_of(1, 2, 3), blank(Dice), set()
    put_under(deck, 8)
    put_under(deck, 9)
    for _ in range(100):
        shuffle_unseen(deck, dice, 0)
        assert cards(deck)[3:] == [8, 9]
        tops.add(tuple(cards(deck)[:3]))
    assert tops == set(permutations([1, 2, 3]))


def test_a_whole_shuffle_makes_every_card_unseen():
    deck = deck_of(1, 2)
    put_under(deck, 3)
    shuffle(deck, blank(Dice), 0)
    assert (sorted(cards(deck)), deck.unseen) == ([1, 2, 3], 3)
