"""This module decides what a bot buys and sells, and when the shop is worth a walk."""

from math import ceil

from engine.abilities.program import Program
from engine.common.actions import NO_ACTION, action_of, kind_of, target_of
from engine.common.decks import NO_CARD
from engine.quest.board import Board
from engine.quest.bots.aims import look_out
from engine.quest.bots.atlas import SHOP, UNREACHABLE, Atlas, time_to
from engine.quest.bots.gear import worth_in_contests, worth_of_holding
from engine.quest.bots.minds import ANY_CACHE, CASHING_IN, Lore, Minds, Outlook
from engine.quest.bots.values import fading, worth_for_goals
from engine.quest.bots.weights import TURN, Weights
from engine.quest.layout import NOWHERE
from engine.quest.movement.movement import may_add_of, steps_of
from engine.quest.numbering import FIRST_HERO, TEAR
from engine.quest.rules.shop import resale_price
from engine.quest.state import MAX_GEMS, NOBODY, Act, Aim, Game
from engine.runtime.compiled import hot_rule, rare_rule, rule

_JUNK = 0.3  # an item is sold that does less than this share of what its gems would
_NEVER_JUNK = 10 * TURN
_SOLD_BACK = 0.7  # the chance of getting to sell an item again, for a goal that takes gems
_LAST_TURNS = 5 * TURN  # so near a goal that takes gems, it buys nothing but what the goal asks for
_TIME_WITH_SECRET = 12 * TURN
_LEAST_DEPOSIT = 5  # gems
_NEEDED = 1e6 * TURN


@hot_rule
def _is_treasured(lore: Lore, weights: Weights, item: int) -> bool:
    return lore.items[item] + weights.things[item] * TURN > weights.treasure * TURN


@hot_rule
def _can_buy_secret(game: Game, lore: Lore, weights: Weights, outlook: Outlook, share: float) -> bool:
    """Return whether the Goose's secret is of use to the bot, and selling a share of its goods would pay for it."""
    hero, rules = game.heroes[game.seat], game.rules
    goods = hero.resale + max(hero.tears - max(int(weights.last_tears), 1), 0) * resale_price(game, TEAR)
    if hero.gems + min(share, 1.0) * goods < rules.shop_secret_price or weights.secret <= 0:
        return False
    if game.holder != NOBODY or hero.knows_secret or rules.handbook_card == NO_CARD or lore.handbook_goal == NOWHERE:
        return False
    for item in range(rules.item_count):
        if hero.items[item] and _is_treasured(lore, weights, item):
            goods -= hero.items[item] * resale_price(game, item)
    is_of_use = outlook.aim == lore.handbook_goal or outlook.times[outlook.aim] > 2 * _TIME_WITH_SECRET
    return is_of_use and hero.gems + min(share, 1.0) * goods >= rules.shop_secret_price


@hot_rule
def _spare_tears(game: Game, weights: Weights) -> int:
    hero = game.heroes[game.seat]
    kept = game.rules.hero_tears[hero.thing - FIRST_HERO] - weights.spare_tears
    return max(int(hero.tears - max(kept, 1.0)), 0)


@hot_rule
def _can_afford(game: Game, weights: Weights, item: int) -> bool:
    """Return whether the shop has an item for the bot, if need be after it has sold its spare tears."""
    if game.stock[item] == 0 or not game.rules.traded[item] or item == game.rules.crown:
        return False
    lacking = game.rules.prices[item] - game.heroes[game.seat].gems
    return lacking <= _spare_tears(game, weights) * resale_price(game, TEAR)


@hot_rule
def _spare_gems(game: Game, board: Board) -> int:
    hero = game.heroes[game.seat]
    return hero.gems - (game.rules.rail_fare if board.station_count and not hero.items[game.rules.ticket] else 0)


@hot_rule
def _cost(game: Game, minds: Minds, item: int, price: int) -> float:
    """Return what it costs in time to have so many gems tied up in an item. What is used up is never sold back."""
    weights, gem = minds.cast.seats[game.seat].weights, minds.outlooks[game.seat].gem
    usual = min(weights.gem_worth * TURN, gem)
    paid_back = 0 if _is_used_up(game, minds.lore, item) else resale_price(game, item)
    return price * gem - paid_back * (min(weights.refund, 1.0) * usual + _SOLD_BACK * (gem - usual))


@hot_rule
def _is_used_up(game: Game, lore: Lore, item: int) -> bool:
    return lore.keeping[item] > 0 or item == game.rules.ticket


@rare_rule
def _worth_of_cornering(game: Game, minds: Minds, item: int, stock: int) -> float:
    """Return what it is worth that the shop has one copy fewer than this, if then some rival must go without."""
    lacking = 0
    for seat in range(game.rules.game_players):
        lacking += seat != game.seat and game.heroes[seat].items[item] == 0
    share = minds.cast.seats[game.seat].weights.cornering if stock <= lacking else 0.0
    return max(share, 0.0) * max(minds.lore.items[item], 0.0) * fading(minds.outlooks[game.seat])


@hot_rule
def _gain_of_buying(game: Game, board: Board, program: Program, atlas: Atlas, minds: Minds, item: int) -> float:
    look_out(game, board, program, atlas, minds, game.seat)
    hero, rules, outlook = game.heroes[game.seat], game.rules, minds.outlooks[game.seat]
    weights, price = minds.cast.seats[game.seat].weights, rules.prices[item]
    worth = worth_for_goals(game, outlook, item, hero.items[item] + 1)
    if worth > 0 and rules.goal_aims[outlook.aim] == Aim.BRING and rules.goal_subjects[outlook.aim] == item:
        return _NEEDED
    if _is_hoarding(minds.lore, outlook):
        return 0.0
    if hero.items[item] == 0:
        might = weights.fighting * worth_in_contests(game, outlook, item)
        is_dear = price > weights.arms * _spare_gems(game, board) or hero.knows_secret or outlook.carrier == game.seat
        worth += min(might, 0.0) if is_dear and rules.ranges[item] else might
        worth += worth_of_holding(game, board, program, atlas, minds, item)
    if weights.cornering > 0:
        worth += _worth_of_cornering(game, minds, item, game.stock[item])
    return worth - _cost(game, minds, item, price) if worth > 0 else 0.0


@rule
def _is_hoarding(lore: Lore, outlook: Outlook) -> bool:
    is_costly = lore.costly_goals >> outlook.aim & 1 == 1
    return is_costly and outlook.horizon <= _LAST_TURNS and outlook.carrier != outlook.seat


@hot_rule
def _buy_gear(game: Game, board: Board, program: Program, atlas: Atlas, minds: Minds) -> int:
    """Buy the item that does the most beyond what its gems are worth, or sell the tears that it takes."""
    weights, choice, best = minds.cast.seats[game.seat].weights, NOWHERE, 0.0
    for item in range(game.rules.item_count):
        if _can_afford(game, weights, item):
            gain = _gain_of_buying(game, board, program, atlas, minds, item)
            if gain > best:
                choice, best = item, gain
    if choice == NOWHERE:
        return NO_ACTION
    lacking = game.rules.prices[choice] - game.heroes[game.seat].gems
    if lacking > 0:
        return action_of(Act.SELL, TEAR, ceil(lacking / resale_price(game, TEAR)))
    return action_of(Act.BUY, choice, 1)


@hot_rule
def _sell_junk(game: Game, board: Board, program: Program, atlas: Atlas, minds: Minds) -> int:
    """Sell what does harm or next to nothing, and second copies of what is never used up."""
    hero, rules, outlook = game.heroes[game.seat], game.rules, minds.outlooks[game.seat]
    weights = minds.cast.seats[game.seat].weights
    for item in range(rules.item_count):
        copies = hero.items[item]
        if copies and rules.traded[item] and worth_for_goals(game, outlook, item, copies) == 0:
            if weights.cornering > 0 and _worth_of_cornering(game, minds, item, game.stock[item] + 1) > max(
                _cost(game, minds, item, resale_price(game, item)), 0.0
            ):
                continue
            if copies > 1 and resale_price(game, item) and not _is_used_up(game, minds.lore, item):
                return action_of(Act.SELL, item, 1)
            if minds.lore.items[item] > _NEVER_JUNK and not rules.triggers[item]:
                continue
            worth = weights.fighting * worth_in_contests(game, outlook, item)
            worth += worth_of_holding(game, board, program, atlas, minds, item)
            is_idle = worth == 0 and resale_price(game, item) > 0
            if is_idle or worth < _JUNK * _cost(game, minds, item, resale_price(game, item)):
                return action_of(Act.SELL, item, 1)
    return NO_ACTION


@rare_rule
def _raise_gems(game: Game, lore: Lore, weights: Weights, wanted: int, sells_all: bool) -> int:
    """Return the next sale toward having so many gems. What lengthens a walk goes last."""
    hero, last = game.heroes[game.seat], NO_ACTION
    for item in range(game.rules.item_count):
        is_kept = not sells_all and _is_treasured(lore, weights, item)
        if hero.items[item] and resale_price(game, item) > 0 and not is_kept:
            last = action_of(Act.SELL, item, 1)
            if may_add_of(game.rules.movements[item]) + steps_of(game.rules.movements[item]) <= 0:
                return last
    spare, price = hero.tears - (1 if sells_all else max(int(weights.last_tears), 1)), resale_price(game, TEAR)
    if price > 0 and spare > 0 and (spare * price >= wanted - hero.gems or last == NO_ACTION):
        return action_of(Act.SELL, TEAR, min(ceil((wanted - hero.gems) / price), spare))
    return last


@rare_rule
def _buy_tears(game: Game, board: Board, up_to: float) -> int:
    count = int(min(up_to, game.rules.shop_max_tears)) - game.heroes[game.seat].tears
    if game.rules.prices[TEAR] > 0:
        count = min(count, _spare_gems(game, board) // game.rules.prices[TEAR])
    return action_of(Act.BUY, TEAR, count) if count > 0 else NO_ACTION


@rare_rule
def choose_trade(game: Game, board: Board, program: Program, atlas: Atlas, minds: Minds) -> int:
    """Return the next trade, or NO_ACTION. Nothing that is bought is sold again in this visit."""
    look_out(game, board, program, atlas, minds, game.seat)
    hero, rules, outlook = game.heroes[game.seat], game.rules, minds.outlooks[game.seat]
    weights = minds.cast.seats[game.seat].weights
    if outlook.heading == CASHING_IN:
        is_race = rules.goal_aims[outlook.aim] == Aim.HAVE_GEMS
        return _raise_gems(game, minds.lore, weights, rules.goal_counts[outlook.aim] if is_race else MAX_GEMS + 1, True)
    trade = _sell_junk(game, board, program, atlas, minds)
    if trade != NO_ACTION:
        return trade
    trade = _buy_gear(game, board, program, atlas, minds)
    is_urgent = kind_of(trade) == Act.BUY and _is_treasured(minds.lore, weights, target_of(trade))
    if not is_urgent and _can_buy_secret(game, minds.lore, weights, outlook, 1.0):
        if hero.gems >= rules.shop_secret_price:
            return action_of(Act.ASK, 0, 0)
        return _raise_gems(game, minds.lore, weights, rules.shop_secret_price, False)
    if trade == NO_ACTION and not _is_hoarding(minds.lore, outlook):
        carries = outlook.carrier == game.seat or hero.knows_secret
        trade = _buy_tears(game, board, weights.carriers_tears if carries else weights.safe_tears)
    return trade


@hot_rule
def has_errand(game: Game, board: Board, program: Program, atlas: Atlas, minds: Minds) -> bool:
    """Return whether the bot leaves its plan for the shop: for the secret, for gear, or to bank its gems as tears."""
    hero, lore, outlook = game.heroes[game.seat], minds.lore, minds.outlooks[game.seat]
    weights, to_shop = minds.cast.seats[game.seat].weights, time_to(atlas, outlook.route, outlook.at, SHOP)
    route, goal = minds.plan.route, minds.plan.goal
    if to_shop == 0 or to_shop >= UNREACHABLE:
        return False
    if _can_buy_secret(game, lore, weights, outlook, weights.pawns):
        if game.secret_cache != NOWHERE:  # everyone saw that the secret was bought, not what it was
            if to_shop < weights.late_secret * TURN:
                return True
        elif 3 * to_shop * game.rules.game_players < weights.secret * 2 * game.cards.unseen * atlas.hop[outlook.route]:
            return True
    if to_shop <= weights.banking * TURN and hero.gems >= _LEAST_DEPOSIT and outlook.carrier == NOBODY:
        has_room = hero.tears < min(weights.safe_tears - 1, game.rules.shop_max_tears)
        if has_room and not hero.knows_secret and _buy_tears(game, board, weights.safe_tears) != NO_ACTION:
            return not _is_hoarding(lore, outlook)
    # The way on from the shop is to the same goal, or to some other cache.
    onward, from_shop = time_to(atlas, route, outlook.at, goal), time_to(atlas, route, board.shop, goal)
    from_shop = min(from_shop, atlas.hop[route]) if outlook.heading == ANY_CACHE else from_shop
    is_stuck = onward >= UNREACHABLE
    detour = TURN + (to_shop if is_stuck else max(to_shop + from_shop - onward, TURN))
    eagerness = weights.returns if hero.shopped and not is_stuck else 1.0
    purse = hero.gems + _spare_tears(game, weights) * resale_price(game, TEAR)
    for index in range(lore.ware_count if hero.shopped else game.rules.item_count):
        item = lore.wares[index] if hero.shopped else index
        usual = lore.items[item] + (weights.things[item] + weights.curiosity) * TURN
        is_tempting = is_stuck | (usual * eagerness > detour)
        is_in_reach = (game.stock[item] > 0) & (hero.items[item] == 0) & (game.rules.prices[item] <= purse)
        is_on_offer = is_tempting & is_in_reach and _can_afford(game, weights, item)
        if is_on_offer and _gain_of_buying(game, board, program, atlas, minds, item) * eagerness > detour:
            return True
    return False
