"""This module opens caches and draws their cards (Q7). What a card says is carried out in `sentences`."""

from engine.abilities.queue import interrupt
from engine.common.decks import CAPACITY, NO_CARD, draw, put_under, shuffle, take
from engine.common.log import note
from engine.quest.board import Board
from engine.quest.components import MAX_CACHES
from engine.quest.events import Event, Gained
from engine.quest.layout import NOWHERE
from engine.quest.numbering import FIRST_CARD, NO_ITEM
from engine.quest.rules.possessions import add_items, meet
from engine.quest.state import CACHE_DECK, NOBODY, Game, Hero
from engine.quest.words import When
from engine.runtime.compiled import hot_rule, rare_rule, rule


@rule
def may_open_caches(game: Game, hero: Hero) -> bool:
    """Return whether a hero has made the visit to the shop that caches may require (Q7.1)."""
    return hero.shopped or not game.rules.caches_need_shop_visit


@hot_rule
def fullness(game: Game, board: Board, spot: int) -> int:
    """Return 1 if a spot has a cache that is unopened since the last refill, and else 0."""
    # Bits in place of tests, which the processor would guess wrong on most turns.
    return int(board.cache[spot] != NOWHERE) & game.cache_full[board.cache[spot] & (MAX_CACHES - 1)]


@hot_rule
def open_cache(game: Game, board: Board) -> None:
    """Open the cache and draw its card, if the walk has ended on a full one (Q7.1)."""
    hero = game.heroes[game.seat]
    if not fullness(game, board, hero.at):
        return
    if not may_open_caches(game, hero):
        note(game.log, Event.CACHE_STAYS_SHUT, game.seat, hero.at, 0, 0)
        return
    cache = board.cache[hero.at]
    game.cache_full[cache] = 0
    game.full_caches -= 1
    game.refill_due = game.full_caches == 0
    note(game.log, Event.CACHE_OPENED, game.seat, hero.at, 0, 0)
    game.opened_cache = True
    if cache != game.secret_cache:
        if game.gift.is_due and game.gift.seat == game.seat:
            _find_gift(game)
        else:
            draw_card(game, False)
        return
    _keep(game, game.rules.handbook, Gained.SECRET if hero.knows_secret else Gained.FOUND)  # Q6.4
    game.secret_cache = NOWHERE
    for anyone in game.heroes:
        anyone.knows_secret = False


@rare_rule
def draw_card(game: Game, by_sentence: bool) -> None:
    """Draw a cache card for the hero whose turn it is (Q7.2). A sentence that draws one waits for it to be played."""
    if game.dictated_card_count > 0:
        game.dictated_card_count -= 1
        game.cards.dictated = game.dictated_cards[game.dictated_card_count]
    card = draw(game.cards)
    if card == NO_CARD:
        note(game.log, Event.DECK_EMPTY, game.seat, 0, 0, 0)
    else:
        _play_card(game, card, by_sentence)


@rule
def _find_gift(game: Game) -> None:
    """Play a spare copy of an experiment's card, so that the deck keeps its order. There is no spare handbook."""
    card, game.gift.is_due = game.gift.thing - FIRST_CARD, False
    if game.gift.is_blank:
        return
    is_handbook = game.rules.card_items[card] == game.rules.handbook != NO_ITEM
    is_taken = (is_handbook or game.cards.size >= CAPACITY - 1) and take(game.cards, card)
    if is_taken or not is_handbook:
        _play_card(game, card, False)


@rare_rule
def _play_card(game: Game, card: int, by_sentence: bool) -> None:
    note(game.log, Event.CARD_DRAWN, game.seat, card, int(by_sentence), 0)
    item, has_sentences = game.rules.card_items[card], game.rules.triggers[FIRST_CARD + card] != 0
    if item != NO_ITEM:
        _keep(game, item, Gained.FOUND)
    if has_sentences and by_sentence:
        interrupt(game.queue, FIRST_CARD + card, When.MET, game.seat, 0)
    elif has_sentences:
        meet(game, FIRST_CARD + card)
    else:
        put_away(game, card)


@rule
def put_away(game: Game, card: int) -> None:
    """Put a card that has been played under the deck, unless it is kept (Q7.2)."""
    if game.rules.card_items[card] == NO_ITEM:
        put_under(game.cards, card)


@rule
def _keep(game: Game, item: int, how: int) -> None:
    add_items(game, game.seat, item, 1)
    if item == game.rules.handbook:
        note(game.log, Event.GOT_HANDBOOK, game.seat, how, NOBODY, 0)
    else:
        note(game.log, Event.FOUND, game.seat, item, 0, 0)


@rare_rule
def refill(game: Game, board: Board) -> None:
    """Fill every cache again, and shuffle the deck (Q7.3)."""
    for cache in range(board.cache_count):
        game.cache_full[cache] = 1
    game.full_caches = board.cache_count
    game.refill_due = False
    shuffle(game.cards, game.dice, CACHE_DECK)
    note(game.log, Event.REFILLED, game.seat, 0, 0, 0)
