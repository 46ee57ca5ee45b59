"""This module estimates how far a hero is from each way to win, and where the nearest one leads."""

from engine.abilities.program import Program
from engine.quest.board import Board
from engine.quest.bots.atlas import (
    CACHES,
    HOMES,
    SHOP,
    TARGETS,
    UNREACHABLE,
    Atlas,
    route_in_seat,
    time_to,
    time_to_cache,
)
from engine.quest.bots.minds import ANY_CACHE, CASHING_IN, EARNING, GEMS, PREY, Lore, Minds, Outlook
from engine.quest.bots.weights import TURN, Weights
from engine.quest.components import MAX_PLAYERS
from engine.quest.layout import NOWHERE
from engine.quest.numbering import TEAR
from engine.quest.refusals import Refusal
from engine.quest.rules.caches import may_open_caches
from engine.quest.rules.decisions import why_not_fire
from engine.quest.rules.effects import seat_after
from engine.quest.state import NOBODY, Aim, Game, Hero
from engine.runtime.compiled import hot_rule, rare_rule, rule

SLOWEST_GEM = 4 * TURN  # rivals can always be robbed, or bets won
_THEFT = 12 * TURN  # the usual time to take an item from a rival
_WINNING_LOAD = 20 * TURN
_LEAST_PIECE, _MOST_PIECE = 2 * TURN, 12 * TURN
_HOME_STRAIGHT = 15 * TURN  # from here on, gear has ever less time to earn its price back
_LONGEST_HORIZON = 40 * TURN
_TIME_IN_HAND = 5 * TURN // 2  # that it allows for reaching the shop before the last round ends


@hot_rule
def carrier_of(game: Game, seat: int) -> int:
    """Return the first hero from this seat on who holds all the loot that a goal asks for, or NOBODY."""
    rules = game.rules
    for goal in range(rules.goal_count):
        item = rules.goal_subjects[goal]
        if rules.goal_aims[goal] == Aim.BRING and item == rules.handbook:
            if game.holder != NOBODY and rules.loot[item]:
                return game.holder
        elif rules.goal_aims[goal] == Aim.BRING and rules.loot[item]:
            other = seat
            for _ in range(rules.game_players):
                if game.heroes[other].items[item] >= rules.goal_counts[goal]:
                    return other
                other = seat_after(game, other)
    return NOBODY


@hot_rule
def time_from(game: Game, board: Board, atlas: Atlas, route: int, spot: int, heading: int) -> int:
    """Return the time from a spot to a heading, or 0 if that is no place on the map."""
    if heading != ANY_CACHE:
        goal = SHOP if heading == CASHING_IN else heading
        return time_to(atlas, route, spot, goal) if goal >= 0 else 0
    least = UNREACHABLE
    for cache in range(board.cache_count):
        least = min(least, time_to_cache(atlas, route, spot, cache) + UNREACHABLE * (1 - game.cache_full[cache]))
    return least or atlas.hop[route]  # standing on a cache does not open it


@hot_rule
def _way_to_handbook(game: Game, board: Board, atlas: Atlas, seat: int, at: int, route: int) -> tuple[int, int]:
    if board.cache_count == 0:
        return UNREACHABLE, NOWHERE
    if game.holder != NOBODY:
        return time_to(atlas, route, at, HOMES + game.holder) + _THEFT, ANY_CACHE
    homeward = atlas.way_home[route * MAX_PLAYERS + seat]
    if not game.heroes[seat].knows_secret:
        # The handbook is half-way down the unseen cards, and the heroes share the drawing.
        return int(atlas.hop[route] * (1 + game.cards.unseen / (2 * game.rules.game_players))) + homeward, ANY_CACHE
    if not game.heroes[game.actor].knows_secret:  # everyone saw that the secret was bought, not what it was
        return 2 * atlas.hop[route] + homeward, NOWHERE
    homeward = time_to(atlas, route, board.caches[game.secret_cache], HOMES + seat)
    return time_to(atlas, route, at, CACHES + game.secret_cache) + homeward, CACHES + game.secret_cache


@hot_rule
def _best_source(
    game: Game, program: Program, atlas: Atlas, lore: Lore, seat: int, at: int, route: int, goal: int, missing: float
) -> tuple[int, int]:
    """Return the time to come by so many GEMS, or to bring so many of a goal's item home, and where to head for it."""
    hero, best, heading = game.heroes[seat], float(UNREACHABLE), NOWHERE
    in_deck, in_stock = 0, 1
    if goal != GEMS:
        item = game.rules.goal_subjects[goal]
        in_stock = game.stock[item] + 0
        for place in range(game.cards.size):  # which cards the deck has is no secret
            in_deck += game.rules.card_items[game.cards.cards[place]] == item
    for index in range(lore.source_count):
        source = lore.sources[index]
        if source.goal != goal or (source.kind != NOWHERE and hero.movement >> source.kind & 1):
            continue
        if source.kind != NOWHERE and why_not_fire(game, program, source.sentence, seat) != Refusal.NONE:
            continue
        gain, first, again = source.gain * min(in_stock, 1), atlas.hop[route], atlas.hop[route]
        homeward = atlas.way_home[route * MAX_PLAYERS + seat]
        if source.heading == ANY_CACHE:
            gain += _income(game, lore, hero)[1] if goal == GEMS else in_deck / max(game.cards.size, 1)
        else:
            first, again = time_to(atlas, route, at, source.heading) or source.again, source.again
            homeward = time_to(atlas, route, source.spot, HOMES + seat)
        if gain > 0:
            lacking = max(missing / gain * source.fee - hero.gems, 0.0)
            time = first + again * max(missing / gain - 1, 0.0) + lacking * lore.gem_time
            if goal != GEMS:
                time += homeward + max(missing - in_deck - in_stock, 0.0) * _THEFT
            if time < best:
                is_short = lacking > 0 if source.heading == SHOP else hero.gems < source.fee
                best, heading = time, EARNING if is_short else source.heading
    return int(best), heading


@rare_rule
def richest_in(game: Game, seat: int, item: int) -> int:
    """Return the rival who has most of an item, or with NOWHERE most gems. It is NOBODY if none has any."""
    choice, most, rival = NOBODY, 0, seat_after(game, seat)
    while rival != seat:
        count = game.heroes[rival].gems if item == NOWHERE else game.heroes[rival].items[item]
        if count > most:
            choice, most = rival, count
        rival = seat_after(game, rival)
    return choice


@hot_rule
def _income(game: Game, lore: Lore, hero: Hero) -> tuple[float, float]:
    """Return the gems that a hero's things bring in a turn, and with each cache."""
    gems, finds = lore.income[hero.thing], lore.finds[hero.thing]
    for item in range(game.rules.item_count if hero.triggers else 0):
        if hero.items[item]:
            gems, finds = gems + lore.income[item], finds + lore.finds[item]
    return max(gems, 0.0), finds


@hot_rule
def _way_to_riches(
    game: Game, program: Program, atlas: Atlas, lore: Lore, seat: int, at: int, route: int, goal: int
) -> tuple[int, int]:
    hero, rules, to_shop = game.heroes[seat], game.rules, time_to(atlas, route, at, SHOP)
    spare = hero.resale + (hero.tears - 1) * rules.resale_prices[TEAR] if to_shop < UNREACHABLE else 0
    if rules.goal_aims[goal] == Aim.MOST_GEMS:
        left, rival = max(rules.goal_counts[goal] - game.round + 1, 1) * TURN, richest_in(game, seat, NOWHERE)
        behind = 0 if rival == NOBODY else max(game.heroes[rival].gems - hero.gems, 0)
        is_late = to_shop <= left <= to_shop + _TIME_IN_HAND and (spare * lore.gem_time > left or to_shop == 0)
        return int(min(left + behind * lore.gem_time, UNREACHABLE - 1)), CASHING_IN if is_late else EARNING
    missing = max(rules.goal_counts[goal] - hero.gems, 1)
    if spare >= missing and to_shop <= (missing + 2) * lore.gem_time:
        return to_shop, CASHING_IN
    sells_up = spare < missing and spare * lore.gem_time > to_shop
    missing -= spare if sells_up else 0
    time, heading = _best_source(game, program, atlas, lore, seat, at, route, GEMS, float(missing))
    rate = 1 / (min(time, missing * SLOWEST_GEM) + 1) + _income(game, lore, hero)[0] / (missing * TURN)
    return min(int(1 / rate) + (to_shop if sells_up else 0), UNREACHABLE - 1), heading


@hot_rule
def way_to(
    game: Game, board: Board, program: Program, atlas: Atlas, lore: Lore, seat: int, at: int, route: int, goal: int
) -> tuple[int, int]:
    """Return the time that a hero on this spot and route would take to meet a goal, and their heading for it."""
    rules, subject = game.rules, game.rules.goal_subjects[goal]
    if rules.goal_aims[goal] == Aim.REACH:
        return time_to(atlas, route, at, TARGETS + goal), TARGETS + goal
    if rules.goal_aims[goal] != Aim.BRING:
        return _way_to_riches(game, program, atlas, lore, seat, at, route, goal)
    missing = rules.goal_counts[goal] - game.heroes[seat].items[subject]
    if missing <= 0:
        return time_to(atlas, route, at, HOMES + seat), HOMES + seat
    if subject == rules.handbook:
        return _way_to_handbook(game, board, atlas, seat, at, route)
    time, heading = _best_source(game, program, atlas, lore, seat, at, route, goal, float(missing))
    if heading == NOWHERE and rules.loot[subject] and richest_in(game, seat, subject) != NOBODY:
        return missing * _THEFT + time_to(atlas, route, at, HOMES + seat), PREY
    return time, heading


@hot_rule
def _choose_goal(
    game: Game, board: Board, program: Program, atlas: Atlas, lore: Lore, weights: Weights, outlook: Outlook
) -> None:
    rules, seat, at, route, least = game.rules, outlook.seat, outlook.at, outlook.route, 1e18
    for goal in range(rules.goal_count):
        time, heading = way_to(game, board, program, atlas, lore, seat, at, route, goal)
        outlook.times[goal] = time
        seeming = time * (1 - weights.rummaging * (heading == ANY_CACHE)) - weights.goals[goal] * TURN
        if time > max(rules.richest_round - game.round + 2, 2) * TURN and rules.goal_aims[goal] != Aim.MOST_GEMS:
            seeming += UNREACHABLE  # the gems will have been counted by then
        if seeming < least:
            least, outlook.aim, outlook.heading = seeming, goal, heading
    if outlook.heading == EARNING:
        gems = max(outlook.times[outlook.aim] / lore.gem_time, 1.0)
        heading = _best_source(game, program, atlas, lore, seat, at, route, GEMS, gems)[1]
        outlook.heading = heading if heading >= 0 or board.cache_count == 0 else ANY_CACHE
    if outlook.heading == NOWHERE and not game.heroes[seat].knows_secret:
        outlook.heading = ANY_CACHE if board.cache_count else PREY
    if outlook.heading == ANY_CACHE and not may_open_caches(game, game.heroes[seat]):
        outlook.heading = SHOP


@rule
def _set_prices(game: Game, lore: Lore, weights: Weights, outlook: Outlook) -> None:
    """Say what things come to. What a goal asks for is worth the time to come by it, the more so the nearer it is."""
    hero, rules = game.heroes[outlook.seat], game.rules
    gem, load = weights.gem_worth * TURN * lore.gem_use, 0.0
    for goal in range(rules.goal_count):
        time = outlook.times[goal]
        share = 1.0 if goal == outlook.aim else min((outlook.times[outlook.aim] + TURN) / (time + TURN), 1.0)
        if lore.costly_goals >> goal & 1:
            gem = max(gem, lore.gem_time * share * share * max(weights.hoarding, 1 - time / _HOME_STRAIGHT))
        if rules.goal_aims[goal] == Aim.BRING:
            missing = rules.goal_counts[goal] - hero.items[rules.goal_subjects[goal]]
            piece = max(min(time / (max(missing, 0) + 1), _MOST_PIECE) * share * share, _LEAST_PIECE)
            outlook.pieces[goal] = piece if missing > 0 else _WINNING_LOAD
            load = _WINNING_LOAD if missing <= 0 else load
    outlook.turn, outlook.gem, outlook.tear = TURN, gem, weights.tear_worth * TURN
    outlook.knockout = (rules.knockout_skip + 3) * TURN + hero.gems * gem + load


@hot_rule
def take_aim(game: Game, board: Board, program: Program, atlas: Atlas, minds: Minds, seat: int) -> None:
    """Fill in a hero's outlook as the actor sees it, but for its prices, unless this decision has done so already."""
    if minds.aimed >> seat & 1:
        return
    minds.aimed |= 1 << seat
    outlook, weights = minds.outlooks[seat], minds.cast.seats[game.actor].weights
    outlook.seat, outlook.at, outlook.route = seat, game.heroes[seat].at, route_in_seat(game, atlas, seat)
    outlook.aim, outlook.heading = 0, NOWHERE
    _choose_goal(game, board, program, atlas, minds.lore, weights, outlook)
    rounds_left = min(game.rules.game_max_rounds, game.rules.richest_round) - game.round + 1
    outlook.horizon = min(outlook.times[outlook.aim], max(rounds_left, 1) * TURN, _LONGEST_HORIZON)
    carrier = outlook.carrier = carrier_of(game, seat)
    if carrier != NOBODY:
        route, hero = route_in_seat(game, atlas, carrier), game.heroes[carrier]
        outlook.carriers_time = time_to(atlas, route, hero.at, HOMES + carrier) + hero.skips * TURN
        outlook.horizon = min(outlook.horizon, 2 * outlook.carriers_time)


@rare_rule
def look_out(game: Game, board: Board, program: Program, atlas: Atlas, minds: Minds, seat: int) -> None:
    """Fill in all of a hero's outlook as the actor sees it, unless this decision has done so already."""
    if not minds.priced >> seat & 1:
        minds.priced |= 1 << seat
        take_aim(game, board, program, atlas, minds, seat)
        _set_prices(game, minds.lore, minds.cast.seats[game.actor].weights, minds.outlooks[seat])
