"""This module opens caches and carries out their cards (Q7)."""

from engine.common.decks import NO_CARD, draw, put_under, shuffle
from engine.common.log import note
from engine.quest.board import Board
from engine.quest.components import Item
from engine.quest.events import Event, Gained
from engine.quest.layout import NOWHERE, OWN_HOME
from engine.quest.rules.arena import call_war_king
from engine.quest.rules.effects import add_gems, gain_handbook, give_up, knock_out, lose_handbook, must_skip, put
from engine.quest.state import CACHE_DECK, NOBODY, Effect, Game, Hero
from engine.runtime.compiled import hot_rule, rule


@rule
def may_open_caches(game: Game, hero: Hero) -> bool:
    """Return whether a hero has made the visit to the shop that caches may require (Q7.1)."""
    return hero.shopped or not game.rules.caches_need_shop_visit


@hot_rule
def is_full_cache(game: Game, board: Board, spot: int) -> bool:
    """Return whether a spot has a cache that is unopened since the last refill."""
    return board.cache[spot] != NOWHERE and game.cache_full[board.cache[spot]] == 1


@rule
def open_cache(game: Game, board: Board) -> None:
    """Open the cache and draw its card, if the walk has ended on a full one (Q7.1)."""
    hero = game.heroes[game.seat]
    if not is_full_cache(game, board, hero.at):
        return
    if not may_open_caches(game, hero):
        note(game.log, Event.CACHE_STAYS_SHUT, game.seat, hero.at, 0, 0)
        return
    cache = board.cache[hero.at]
    game.cache_full[cache] = 0
    game.full_caches -= 1
    game.refill_due = game.full_caches == 0
    note(game.log, Event.CACHE_OPENED, game.seat, hero.at, 0, 0)
    if cache == game.secret_cache:  # Q6.4
        gain_handbook(game, game.seat, Gained.SECRET if hero.knows_secret else Gained.FOUND)
        game.secret_cache = NOWHERE
        for anyone in game.heroes:
            anyone.knows_secret = False
        return
    card = draw(game.cards)
    if card == NO_CARD:
        note(game.log, Event.DECK_EMPTY, game.seat, 0, 0, 0)
        return
    note(game.log, Event.CARD_DRAWN, game.seat, card, 0, 0)
    effect, value = game.rules.card_effects[card], game.rules.card_values[card]
    if effect == Effect.ITEM:  # Q7.2
        _keep(game, value)
    else:
        if not _take_effect(game, board, effect, value):
            note(game.log, Event.NO_EFFECT, game.seat, 0, 0, 0)
        put_under(game.cards, card)


@rule
def _keep(game: Game, item: int) -> None:
    if item == Item.HANDBOOK:
        gain_handbook(game, game.seat, Gained.FOUND)
    else:
        game.heroes[game.seat].items[item] += 1
        note(game.log, Event.FOUND, game.seat, item, 0, 0)


@rule
def _take_effect(game: Game, board: Board, effect: int, value: int) -> bool:
    """Carry out an event card (Q7.4). Return False if it could do nothing."""
    seat, hero = game.seat, game.heroes[game.seat]
    if effect == Effect.GEMS:
        before = hero.gems
        add_gems(hero, value)
        note(game.log, Event.GEMS_CHANGED, seat, hero.gems - before, 0, 0)
    elif effect == Effect.TEARS:
        _change_tears(game, board, value)
    elif effect == Effect.SKIP:
        must_skip(game, seat, value)
    elif effect == Effect.GO and value != NOWHERE:  # Q5.4
        note(game.log, Event.SENT, seat, board.homes[seat] if value == OWN_HOME else value, 0, 0)
        put(game, board, seat, value)
    elif effect == Effect.LOSE and value == Item.HANDBOOK and game.holder == seat:
        lose_handbook(game)
    elif effect == Effect.LOSE and value != Item.HANDBOOK and hero.items[value] > 0:
        give_up(game, seat, value, 1)
    elif effect == Effect.ARENA and game.opponents.size > 0:
        call_war_king(game)
    else:
        return False
    return True


@rule
def _change_tears(game: Game, board: Board, change: int) -> None:
    hero = game.heroes[game.seat]
    tears = min(max(hero.tears + change, 0), game.rules.shop_max_tears)
    note(game.log, Event.TEARS_CHANGED, game.seat, tears - hero.tears, 0, 0)
    hero.tears = tears
    if tears == 0:  # Q8.4
        if game.holder == game.seat:
            lose_handbook(game)
        knock_out(game, board, game.seat, NOBODY)
        game.turn_over = True


@rule
def refill(game: Game, board: Board) -> None:
    """Fill every cache again, and shuffle the deck (Q7.3)."""
    for cache in range(board.cache_count):
        game.cache_full[cache] = 1
    game.full_caches = board.cache_count
    game.refill_due = False
    shuffle(game.cards, game.dice, CACHE_DECK)
    note(game.log, Event.REFILLED, game.seat, 0, 0, 0)
