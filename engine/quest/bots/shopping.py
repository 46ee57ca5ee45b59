"""This module decides what a bot buys and sells, and when the shop is worth a walk."""

from math import ceil

from engine.abilities.program import Program
from engine.common.actions import NO_ACTION, action_of
from engine.common.decks import NO_CARD
from engine.quest.board import Board
from engine.quest.bots.aims import look_out, time_from
from engine.quest.bots.atlas import SHOP, UNREACHABLE, Atlas, time_to
from engine.quest.bots.gear import worth_in_contests, worth_of_holding
from engine.quest.bots.minds import CASHING_IN, Lore, Minds, Outlook
from engine.quest.bots.values import worth_for_goals
from engine.quest.bots.weights import TURN, Weights
from engine.quest.layout import NOWHERE
from engine.quest.movement.movement import may_add_of, steps_of
from engine.quest.numbering import FIRST_HERO, TEAR
from engine.quest.rules.shop import resale_price
from engine.quest.state import MAX_GEMS, NOBODY, Act, Aim, Game
from engine.runtime.compiled import hot_rule, rule

_JUNK = 0.3  # an item is sold that does less than this share of what its gems would
_SOLD_BACK = 0.7  # the chance of getting to sell an item again, for a goal that takes gems
_LAST_TURNS = 5 * TURN  # so near a goal that takes gems, it buys nothing but what the goal asks for
_TIME_WITH_SECRET = 12 * TURN
_LEAST_DEPOSIT = 5  # gems
_NEEDED = 1e6 * TURN


@hot_rule
def _can_buy_secret(game: Game, lore: Lore, weights: Weights, outlook: Outlook, share: float) -> bool:
    """Return whether the Goose's secret is of use to the bot, and selling a share of its goods would pay for it."""
    hero, rules = game.heroes[game.seat], game.rules
    goods = hero.resale + max(hero.tears - max(int(weights.last_tears), 1), 0) * resale_price(game, TEAR)
    if hero.gems + min(share, 1.0) * goods < rules.shop_secret_price or weights.secret <= 0:
        return False
    if game.holder != NOBODY or hero.knows_secret or rules.handbook_card == NO_CARD or lore.handbook_goal == NOWHERE:
        return False
    return outlook.aim == lore.handbook_goal or outlook.times[outlook.aim] > 2 * _TIME_WITH_SECRET


@rule
def _spare_tears(game: Game, weights: Weights) -> int:
    hero = game.heroes[game.seat]
    kept = game.rules.hero_tears[hero.thing - FIRST_HERO] - weights.spare_tears
    return max(int(hero.tears - max(kept, 1.0)), 0)


@rule
def _can_afford(game: Game, weights: Weights, item: int) -> bool:
    """Return whether the shop has an item for the bot, if need be after it has sold its spare tears."""
    if game.stock[item] == 0 or not game.rules.traded[item] or item == game.rules.crown:
        return False
    lacking = game.rules.prices[item] - game.heroes[game.seat].gems
    return lacking <= _spare_tears(game, weights) * resale_price(game, TEAR)


@rule
def _spare_gems(game: Game, board: Board) -> int:
    hero = game.heroes[game.seat]
    return hero.gems - (game.rules.rail_fare if board.station_count and not hero.items[game.rules.ticket] else 0)


@rule
def _cost(game: Game, weights: Weights, outlook: Outlook, item: int, price: int) -> float:
    """Return what it costs in time to have so many gems tied up in an item."""
    usual = min(weights.gem_worth * TURN, outlook.gem)
    return price * outlook.gem - resale_price(game, item) * (
        min(weights.refund, 1.0) * usual + _SOLD_BACK * (outlook.gem - usual)
    )


@rule
def _gain_of_buying(game: Game, board: Board, program: Program, atlas: Atlas, minds: Minds, item: int) -> float:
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
        worth += min(might, 0.0) if is_dear else might
        worth += worth_of_holding(game, board, program, atlas, minds, item)
    return worth - _cost(game, weights, outlook, item, price) if worth > 0 else 0.0


@rule
def _is_hoarding(lore: Lore, outlook: Outlook) -> bool:
    is_costly = lore.costly_goals >> outlook.aim & 1 == 1
    return is_costly and outlook.horizon <= _LAST_TURNS and outlook.carrier != outlook.seat


@rule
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


@rule
def _sell_junk(game: Game, board: Board, program: Program, atlas: Atlas, minds: Minds) -> int:
    """Sell what does harm or next to nothing, and second copies of what is never used up."""
    hero, rules, outlook = game.heroes[game.seat], game.rules, minds.outlooks[game.seat]
    weights = minds.cast.seats[game.seat].weights
    for item in range(rules.item_count):
        copies = hero.items[item]
        if copies and rules.traded[item] and worth_for_goals(game, outlook, item, copies) == 0:
            if copies > 1 and resale_price(game, item) and minds.lore.keeping[item] == 0 and item != rules.ticket:
                return action_of(Act.SELL, item, 1)
            worth = weights.fighting * worth_in_contests(game, outlook, item)
            worth += worth_of_holding(game, board, program, atlas, minds, item)
            if worth < _JUNK * _cost(game, weights, outlook, item, resale_price(game, item)):
                return action_of(Act.SELL, item, 1)
            if worth == 0 and resale_price(game, item):
                return action_of(Act.SELL, item, 1)
    return NO_ACTION


@rule
def _raise_gems(game: Game, wanted: int, kept_tears: int) -> int:
    """Return the next sale toward having so many gems. What lengthens a walk goes last."""
    hero, last = game.heroes[game.seat], NO_ACTION
    for item in range(game.rules.item_count):
        if hero.items[item] and resale_price(game, item) > 0:
            last = action_of(Act.SELL, item, 1)
            if may_add_of(game.rules.movements[item]) + steps_of(game.rules.movements[item]) <= 0:
                return last
    spare, price = hero.tears - kept_tears, resale_price(game, TEAR)
    if price > 0 and spare > 0 and (spare * price >= wanted - hero.gems or last == NO_ACTION):
        return action_of(Act.SELL, TEAR, min(ceil((wanted - hero.gems) / price), spare))
    return last


@rule
def _buy_tears(game: Game, board: Board, up_to: float) -> int:
    count = int(min(up_to, game.rules.shop_max_tears)) - game.heroes[game.seat].tears
    if game.rules.prices[TEAR] > 0:
        count = min(count, _spare_gems(game, board) // game.rules.prices[TEAR])
    return action_of(Act.BUY, TEAR, count) if count > 0 else NO_ACTION


@rule
def choose_trade(game: Game, board: Board, program: Program, atlas: Atlas, minds: Minds) -> int:
    """Return the next trade, or NO_ACTION. Nothing is bought while the bot is selling up."""
    look_out(game, board, program, atlas, minds, game.seat)
    hero, rules, outlook = game.heroes[game.seat], game.rules, minds.outlooks[game.seat]
    weights = minds.cast.seats[game.seat].weights
    if outlook.heading == CASHING_IN:
        is_race = rules.goal_aims[outlook.aim] == Aim.HAVE_GEMS
        return _raise_gems(game, rules.goal_counts[outlook.aim] if is_race else 2 * MAX_GEMS, 1)
    trade = _sell_junk(game, board, program, atlas, minds)
    if trade == NO_ACTION and _can_buy_secret(game, minds.lore, weights, outlook, 1.0):
        if hero.gems >= rules.shop_secret_price:
            return action_of(Act.ASK, 0, 0)
        return _raise_gems(game, rules.shop_secret_price, max(int(weights.last_tears), 1))
    if trade == NO_ACTION:
        trade = _buy_gear(game, board, program, atlas, minds)
    if trade == NO_ACTION and not _is_hoarding(minds.lore, outlook):
        carries = outlook.carrier == game.seat or hero.knows_secret
        trade = _buy_tears(game, board, weights.carriers_tears if carries else weights.safe_tears)
    return trade


@rule
def _is_worth_fetching(game: Game, board: Board, program: Program, atlas: Atlas, minds: Minds, item: int) -> bool:
    """Return whether an item that the bot can afford gains more than the detour to the shop costs."""
    hero, outlook, weights = game.heroes[game.seat], minds.outlooks[game.seat], minds.cast.seats[game.seat].weights
    eagerness = weights.returns if hero.shopped else 1.0
    onward = time_from(game, board, atlas, outlook.route, outlook.at, outlook.heading)
    if onward >= UNREACHABLE:
        eagerness = 1.0
    detour = time_to(atlas, outlook.route, outlook.at, SHOP) + TURN
    detour += max(time_from(game, board, atlas, outlook.route, board.shop, outlook.heading) - onward, -detour + TURN)
    usual = minds.lore.items[item] + (weights.things[item] + weights.curiosity) * TURN
    if usual * eagerness <= detour and onward < UNREACHABLE:
        return False
    return _gain_of_buying(game, board, program, atlas, minds, item) * eagerness > detour


@hot_rule
def has_errand(game: Game, board: Board, program: Program, atlas: Atlas, minds: Minds) -> bool:
    """Return whether the bot leaves its way for the shop: for the secret, for gear, or to bank its gems as tears."""
    hero, lore, outlook = game.heroes[game.seat], minds.lore, minds.outlooks[game.seat]
    weights, to_shop = minds.cast.seats[game.seat].weights, time_to(atlas, outlook.route, outlook.at, SHOP)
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
    for index in range(lore.ware_count if hero.shopped else game.rules.item_count):
        item = lore.wares[index] if hero.shopped else index
        is_on_offer = game.stock[item] and hero.items[item] == 0 and _can_afford(game, weights, item)
        if is_on_offer and _is_worth_fetching(game, board, program, atlas, minds, item):
            return True
    return False
