"""This module decides what a bot buys and sells."""

from engine.common.actions import NO_ACTION, action_of
from engine.common.decks import NO_CARD
from engine.quest.board import Board
from engine.quest.bots.atlas import CACHES, UNREACHABLE, Atlas, route_in_seat, route_with, time_to
from engine.quest.bots.characters import TURN, Character, Trick
from engine.quest.components import MAX_PLAYERS
from engine.quest.movement.movement import PLAIN, RIDES, may_add_of, steps_of
from engine.quest.numbering import TEAR
from engine.quest.refusals import Refusal
from engine.quest.rules.shop import resale_price, why_not_buy
from engine.quest.state import NOBODY, Act, Aim, Game
from engine.runtime.compiled import hot_rule, rule

_SAFE_TEARS = 7  # one more than a shot can take
_CARRIERS_TEARS = 19


@hot_rule
def wealth(game: Game, character: Character, in_shop: bool) -> int:
    """Return the gems that the bot would have in the shop, after selling all that it would for the secret."""
    hero = game.heroes[game.seat]
    if not (character.pawns or in_shop):
        return hero.gems + hero.items[game.rules.crown] * resale_price(game, game.rules.crown)
    gems = hero.gems + max(hero.tears - character.last_tears, 0) * resale_price(game, TEAR)
    for item in range(game.rules.item_count):
        if hero.items[item]:
            gems += hero.items[item] * resale_price(game, item)
    return gems


@hot_rule
def can_buy_secret(game: Game, character: Character, in_shop: bool) -> bool:
    """Return whether the Goose's secret is still of use to the bot, and selling up would pay for it."""
    if game.holder != NOBODY or game.heroes[game.seat].knows_secret or game.rules.handbook_card == NO_CARD:
        return False
    return wealth(game, character, in_shop) >= game.rules.shop_secret_price


@hot_rule
def time_to_next_cache(game: Game, board: Board, atlas: Atlas, route: int, spot: int) -> int:
    """Return the time to the cache with the handbook if the bot knows it, else to the nearest full one."""
    if game.heroes[game.seat].knows_secret:
        return time_to(atlas, route, spot, CACHES + game.secret_cache)
    least = UNREACHABLE
    for cache in range(board.cache_count):
        if game.cache_full[cache]:
            least = min(least, time_to(atlas, route, spot, CACHES + cache))
    return least


@rule
def time_saved_by(game: Game, board: Board, atlas: Atlas, item: int) -> int:
    """Estimate the time saved by an item bought now, over the rest of the game."""
    hero = game.heroes[game.seat]
    route = route_with(atlas, route_in_seat(game, atlas, game.seat), RIDES)
    better = route_with(atlas, route, game.rules.movements[item])
    if better == route:
        return 0
    if game.holder == game.seat:
        return time_to(atlas, route, board.shop, game.seat) - time_to(atlas, better, board.shop, game.seat)
    first = time_to_next_cache(game, board, atlas, route, board.shop)
    first -= time_to_next_cache(game, board, atlas, better, board.shop)
    homeward = atlas.way_home[route * MAX_PLAYERS + game.seat] - atlas.way_home[better * MAX_PLAYERS + game.seat]
    if hero.knows_secret:
        return first + homeward
    # The handbook is half-way down the unseen cards, and the heroes share the drawing.
    return (
        first
        + homeward // 2
        + (atlas.hop[route] - atlas.hop[better]) * game.cards.unseen // (2 * game.rules.game_players)
    )


@rule
def _raise_gems(game: Game, character: Character) -> int:
    """Return the next sale toward the secret. What lengthens a walk goes last."""
    hero, last = game.heroes[game.seat], NO_ACTION
    for item in range(game.rules.item_count):
        if hero.items[item] and resale_price(game, item) > 0:
            last = action_of(Act.SELL, item, 1)
            if may_add_of(game.rules.movements[item]) + steps_of(game.rules.movements[item]) <= 0:
                return last
    spare, price = hero.tears - character.last_tears, resale_price(game, TEAR)
    lacking = game.rules.shop_secret_price - hero.gems
    if price > 0 and spare * price >= lacking:
        return action_of(Act.SELL, TEAR, (lacking + price - 1) // price)
    return last


@rule
def _sell_spares(game: Game) -> int:
    hero, rules = game.heroes[game.seat], game.rules
    for item in range(rules.item_count):
        kept = 0 if item == rules.crown or (rules.ranges[item] > 0 and item != hero.weapon) else 1
        if (
            hero.items[item] > kept
            and item != rules.ticket
            and resale_price(game, item) > 0
            and not _is_sought(game, item)
        ):
            return action_of(Act.SELL, item, hero.items[item] - kept)
    return NO_ACTION


@rule
def _is_sought(game: Game, item: int) -> bool:
    """Return whether a goal is to bring this item home."""
    for goal in range(game.rules.goal_count):
        if game.rules.goal_aims[goal] == Aim.BRING and game.rules.goal_subjects[goal] == item:
            return True
    return False


@rule
def _buy_weapon(game: Game, board: Board, budget: int) -> int:
    """Buy the longest weapon within the budget, for a hero who has none."""
    if game.heroes[game.seat].reach > 0 or not game.rules.shots_enabled:
        return NO_ACTION
    choice, reach = NO_ACTION, 0
    for weapon in range(game.rules.item_count):
        affordable = game.rules.prices[weapon] <= budget and why_not_buy(game, board, weapon, 1) == Refusal.NONE
        if affordable and game.rules.ranges[weapon] > reach:
            choice, reach = action_of(Act.BUY, weapon, 1), game.rules.ranges[weapon]
    return choice


@rule
def _buy_transport(game: Game, board: Board, atlas: Atlas, character: Character) -> int:
    """Buy the item that saves the most time beyond what its gems are worth."""
    choice, best = NO_ACTION, TURN // 4
    for item in range(game.rules.item_count):
        is_new_gear = game.rules.movements[item] != PLAIN and game.heroes[game.seat].items[item] == 0
        if is_new_gear and why_not_buy(game, board, item, 1) == Refusal.NONE:
            cost = game.rules.prices[item] - (resale_price(game, item) if character.saves else 0)
            gain = time_saved_by(game, board, atlas, item) - cost * character.gem_worth
            if gain > best:
                choice, best = action_of(Act.BUY, item, 1), gain
    return choice


@rule
def _buy_tears(game: Game, up_to: int, budget: int) -> int:
    count = min(up_to, game.rules.shop_max_tears) - game.heroes[game.seat].tears
    if game.rules.prices[TEAR] > 0:
        count = min(count, budget // game.rules.prices[TEAR])
    return action_of(Act.BUY, TEAR, count) if count > 0 else NO_ACTION


@rule
def choose_trade(game: Game, board: Board, atlas: Atlas, character: Character) -> int:
    """Return the next trade, or NO_ACTION. Nothing is bought while the secret is within reach, so this never loops."""
    hero = game.heroes[game.seat]
    trade = _sell_spares(game)
    if trade != NO_ACTION:
        return trade
    if can_buy_secret(game, character, True):
        return action_of(Act.ASK, 0, 0) if hero.gems >= game.rules.shop_secret_price else _raise_gems(game, character)
    carries = game.holder == game.seat or hero.knows_secret
    spare = hero.gems - (game.rules.rail_fare if board.station_count and not hero.items[game.rules.ticket] else 0)
    if character.arms == 100 and not carries:
        trade = _buy_weapon(game, board, spare)
    if trade == NO_ACTION:
        trade = _buy_transport(game, board, atlas, character)
    if trade == NO_ACTION and (carries or not character.saves):
        trade = _buy_tears(game, _CARRIERS_TEARS if carries else _SAFE_TEARS, spare)
    if trade == NO_ACTION and character.arms > 0 and not carries:
        trade = _buy_weapon(game, board, spare * character.arms // 100)
    if trade == NO_ACTION and character.trick == Trick.BANK_TEARS:
        trade = _buy_tears(game, game.rules.shop_max_tears, spare)
    return trade
