"""This module runs the shop, and the Goose's secret (Q6)."""

from engine.common.decks import NO_CARD, take
from engine.common.dice import random_below
from engine.common.log import note
from engine.quest.board import Board
from engine.quest.events import Event
from engine.quest.layout import NOWHERE
from engine.quest.numbering import TEAR
from engine.quest.refusals import Refusal
from engine.quest.rules.effects import add_gems, add_tears
from engine.quest.rules.possessions import add_items
from engine.quest.state import HIDING_PLACE, NOBODY, Game
from engine.runtime.compiled import rule


def resale_of(price: int, percent: int) -> int:
    """Return what the shop pays back of a price, rounded down for each piece (Q6.2)."""
    return price * percent // 100


@rule
def resale_price(game: Game, item: int) -> int:
    """Return what the shop pays for one of this item, or for a TEAR."""
    return game.rules.resale_prices[item] + 0


@rule
def why_not_trade(game: Game, board: Board, item: int, count: int) -> Refusal:
    """Return why the hero may neither buy nor sell this."""
    if game.heroes[game.seat].at != board.shop:
        return Refusal.NOT_IN_SHOP
    if not game.rules.traded[item]:
        return Refusal.NOT_FOR_SALE
    return Refusal.NONE if count > 0 else Refusal.NO_AMOUNT


@rule
def why_not_buy(game: Game, board: Board, item: int, count: int) -> Refusal:
    """Return why the hero may not buy so many of an item, or of TEAR."""
    hero = game.heroes[game.seat]
    refusal = why_not_trade(game, board, item, count)
    if refusal != Refusal.NONE:
        return refusal
    if item == game.rules.crown:
        return Refusal.NOT_FOR_SALE
    if item == TEAR and hero.tears + count > game.rules.shop_max_tears:
        return Refusal.TOO_MANY_TEARS
    if item != TEAR and count > game.stock[item]:
        return Refusal.OUT_OF_STOCK
    return Refusal.NONE if hero.gems >= count * game.rules.prices[item] else Refusal.TOO_FEW_GEMS


@rule
def why_not_sell(game: Game, board: Board, item: int, count: int) -> Refusal:
    """Return why the hero may not sell so many of an item, or of TEAR."""
    hero = game.heroes[game.seat]
    refusal = why_not_trade(game, board, item, count)
    if refusal != Refusal.NONE:
        return refusal
    if item == TEAR:
        return Refusal.NONE if count < hero.tears else Refusal.LAST_TEAR
    return Refusal.NONE if count <= hero.items[item] else Refusal.NOT_OWNED


@rule
def _hand_over(game: Game, item: int, count: int) -> None:
    """Move goods from the shop to the hero; a negative count goes the other way."""
    hero = game.heroes[game.seat]
    game.trades += 1
    if item == TEAR:
        add_tears(hero, count)
    else:
        add_items(game, game.seat, item, count)
        game.stock[item] -= count


@rule
def buy(game: Game, item: int, count: int) -> None:
    """Take the hero's gems, and hand over goods from the shop's stock."""
    cost = count * game.rules.prices[item]
    _hand_over(game, item, count)
    add_gems(game.heroes[game.seat], -cost)
    note(game.log, Event.BOUGHT, game.seat, item, count, cost)


@rule
def sell(game: Game, item: int, count: int) -> None:
    """Put the hero's goods into the shop's stock, and pay the resale price."""
    proceeds = count * resale_price(game, item)
    _hand_over(game, item, -count)
    add_gems(game.heroes[game.seat], proceeds)
    note(game.log, Event.SOLD, game.seat, item, count, proceeds)


@rule
def why_not_ask(game: Game, board: Board) -> Refusal:
    """Return why the hero may not buy the Goose's secret (Q6.4)."""
    hero = game.heroes[game.seat]
    if hero.at != board.shop:
        return Refusal.NOT_IN_SHOP
    if game.rules.handbook_card == NO_CARD:
        return Refusal.NO_SECRET
    if game.holder != NOBODY:
        return Refusal.HANDBOOK_IS_HELD
    if hero.knows_secret:
        return Refusal.KNOWS_SECRET
    return Refusal.NONE if hero.gems >= game.rules.shop_secret_price else Refusal.TOO_FEW_GEMS


@rule
def draw_hiding_place(game: Game) -> int:
    """Pick a full cache, at random (Q6.4)."""
    position, cache = random_below(game.dice, HIDING_PLACE, game.full_caches), game.dictated_cache
    if cache != NOWHERE and game.cache_full[cache]:
        game.dictated_cache = NOWHERE
        return cache
    cache = -1
    for _ in range(1 + position):
        cache += 1
        while not game.cache_full[cache]:
            cache += 1
    return cache


@rule
def ask(game: Game, board: Board) -> None:
    """Buy the Goose's secret (Q6.4).

    The first buyer makes the handbook leave the deck for a cache, and every buyer learns which.
    """
    hero = game.heroes[game.seat]
    add_gems(hero, -game.rules.shop_secret_price)
    hero.knows_secret = True
    hidden_now = take(game.cards, game.rules.handbook_card)
    if hidden_now:
        game.secret_cache = draw_hiding_place(game)
    spot = board.caches[game.secret_cache]
    note(game.log, Event.BOUGHT_SECRET, game.seat, game.rules.shop_secret_price, spot, int(hidden_now))
