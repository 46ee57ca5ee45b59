"""This module decides where a bot is heading, and so where it moves."""

from dataclasses import dataclass
from typing import Annotated

from engine.common.dice import random_below, random_word, with_tie_break
from engine.quest.board import MAP_CELLS, Board, distance, is_place
from engine.quest.bots.atlas import (
    CACHES,
    HOMES,
    SHOP,
    TARGETS,
    UNREACHABLE,
    Atlas,
    route_in_seat,
    route_with,
    row_after,
    time_to,
    toll_at,
)
from engine.quest.bots.attacks import worth_of
from engine.quest.bots.characters import TURN, Character, Trick
from engine.quest.bots.shopping import can_buy_secret, time_to_next_cache
from engine.quest.bots.tricks import is_meeting_place, trick_goal
from engine.quest.layout import NOWHERE, Terrain
from engine.quest.movement.movement import RIDES, crosses_of
from engine.quest.movement.moves import NEEDS_CROSSING, stop_after
from engine.quest.refusals import Refusal
from engine.quest.rules.caches import is_full_cache, may_open_caches
from engine.quest.rules.combat import why_no_line_of_fire, why_out_of_reach
from engine.quest.rules.effects import is_sheltered
from engine.quest.state import NOBODY, Act, Aim, Game, Phase
from engine.runtime.compiled import hot_rule, rule
from engine.runtime.records import Capacity

_LAST = 1 << 62
_SIGHT = 12  # cells; a hero further off than this is simply far
_CHASE_PULL = TURN * 3 // 10  # for each cell nearer to the carrier
_STALK_PULL = TURN // 2


@dataclass(slots=True)
class Plan:
    """A `Plan` is where a bot is heading.

    It is made anew for each decision, so that a bot can take over any game at any point.
    """

    route: int
    goal: int
    #: While it hunts caches: the second and third nearest, which draw it to where several rolls would open one.
    second_goal: int
    third_goal: int
    #: What opening any full cache is worth.
    cache_worth: int
    #: The time still to go from each destination, less what can be gained there.
    costs: Annotated[list[int], Capacity(MAP_CELLS + 1)]


@hot_rule
def _can_catch_carrier(game: Game, atlas: Atlas, character: Character, route: int) -> bool:
    carrier, door = game.heroes[game.holder], HOMES + game.holder
    time_left = time_to(atlas, route_in_seat(game, atlas, game.holder), carrier.at, door) + carrier.skips * TURN
    own_time = time_to(atlas, route, game.heroes[game.seat].at, door)
    # The table is for a hero slowed by the handbook; without it the way takes about a quarter less.
    return own_time < UNREACHABLE and own_time * 3 // 4 <= time_left + character.chase_slack


@rule
def _wants_secret(game: Game, board: Board, atlas: Atlas, character: Character, route: int) -> bool:
    if board.shop == NOWHERE or game.heroes[game.seat].at == board.shop or not can_buy_secret(game, character, False):
        return False
    if character.saves or game.secret_cache != NOWHERE:  # everyone saw that the secret was bought, not what it was
        return True
    cards_drawn_meanwhile = time_to(atlas, route, game.heroes[game.seat].at, SHOP) * game.rules.game_players
    return 3 * cards_drawn_meanwhile < 2 * game.cards.unseen * atlas.hop[route]


@rule
def _needs_crossing(game: Game, board: Board, atlas: Atlas, route: int) -> bool:
    """Return whether something from the shop, such as a canoe, would help a hero who cannot reach the next cache."""
    for item in range(game.rules.item_count if board.shop != NOWHERE else 0):
        movement = game.rules.movements[item]
        for_sale = game.rules.traded[item] and game.stock[item] > 0
        if crosses_of(movement) and for_sale and game.heroes[game.seat].gems >= game.rules.prices[item]:
            better = route_with(atlas, route, movement | RIDES)
            if time_to_next_cache(game, board, atlas, better, board.shop) < UNREACHABLE:
                return True
    return False


@hot_rule
def _way_to_win(game: Game) -> int:
    """Return where the hero would meet a goal by arriving, or NOWHERE."""
    rules, items, way = game.rules, game.heroes[game.seat].items, NOWHERE
    for goal in range(rules.goal_count):
        if rules.goal_aims[goal] == Aim.REACH:
            way = TARGETS + goal
        elif rules.goal_aims[goal] == Aim.BRING and items[rules.goal_subjects[goal]] >= rules.goal_counts[goal]:
            return HOMES + game.seat
    return way


@hot_rule
def _least_above(plan: Plan, count: int, floor: int) -> int:
    least = _LAST
    for index in range(count):
        least = min(least, plan.costs[index] if plan.costs[index] > floor else _LAST)
    return least


@hot_rule
def _aim_at_nearest_caches(game: Game, board: Board, atlas: Atlas, plan: Plan) -> None:
    here, salt = game.heroes[game.seat].at, random_word(game.dice, game.heroes[game.seat].whims)
    route = plan.route
    for cache in range(board.cache_count):
        key = with_tie_break(time_to(atlas, route, here, CACHES + cache), salt, cache) << 8 | cache
        plan.costs[cache] = key if game.cache_full[cache] else _LAST  # scratch until the way is costed
    first = _least_above(plan, board.cache_count, -1)
    second = _least_above(plan, board.cache_count, first)
    third = _least_above(plan, board.cache_count, second)
    plan.goal = CACHES + (first & 0xFF)
    plan.second_goal = CACHES + (second & 0xFF) if second >> 28 < UNREACHABLE else plan.goal
    plan.third_goal = CACHES + (third & 0xFF) if third >> 28 < UNREACHABLE else plan.second_goal


@hot_rule
def make_plan(game: Game, board: Board, atlas: Atlas, character: Character, plan: Plan) -> None:
    """Choose the bot's goal: where it wins, a trick's detour, the carrier's door, the shop or a cache."""
    hero = game.heroes[game.seat]
    route = route_in_seat(game, atlas, game.seat)
    plan.route, plan.second_goal, plan.cache_worth = route, NOWHERE, 0
    detour = NOWHERE if character.trick == Trick.NONE else trick_goal(game, board, atlas, character, route)
    way = _way_to_win(game)
    if way != NOWHERE:
        plan.goal, plan.cache_worth = way, -TURN // 4  # a card can only get in the way now
    elif detour != NOWHERE:
        plan.goal = detour
    elif game.holder != NOBODY and _can_catch_carrier(game, atlas, character, route):
        plan.goal = HOMES + game.holder
    elif (
        board.cache_count == 0 or not may_open_caches(game, hero) or _wants_secret(game, board, atlas, character, route)
    ):
        plan.goal = SHOP
    else:
        if hero.knows_secret:
            plan.goal = CACHES + game.secret_cache
        else:
            _aim_at_nearest_caches(game, board, atlas, plan)
        if time_to(atlas, route, hero.at, plan.goal) == UNREACHABLE and _needs_crossing(game, board, atlas, route):
            plan.goal, plan.second_goal = SHOP, NOWHERE


@rule
def prefers_train(game: Game, board: Board, atlas: Atlas, plan: Plan) -> bool:
    """Return whether the train is the quickest way on from this station, on average."""
    here, total = game.heroes[game.seat].at, 0
    for roll in range(1, board.die + 1):
        one_way = time_to(atlas, plan.route, stop_after(board, here, roll), plan.goal)
        total += TURN + min(one_way, time_to(atlas, plan.route, stop_after(board, here, -roll), plan.goal))
    return total <= (time_to(atlas, plan.route, here, plan.goal) + 1) * board.die


@hot_rule
def _cost_the_way(game: Game, board: Board, atlas: Atlas, plan: Plan) -> None:
    hero, found = game.heroes[game.seat], game.destinations
    home = board.homes[game.seat]
    route, goal, second_goal, third_goal = plan.route, plan.goal, plan.second_goal, plan.third_goal
    staying = 0 if found.may_stay else NOWHERE
    for index in range(found.count):
        spot = found.spots[index]
        row = spot if index == staying else row_after(board, atlas, found, spot, home)
        cost = time_to(atlas, route, row, goal)
        if second_goal != NOWHERE:
            second, third = time_to(atlas, route, row, second_goal), time_to(atlas, route, row, third_goal)
            cost = (6 * min(cost, second, third) + cost + second + third) >> 3
        if index != staying and cost > 0:
            cost += toll_at(board, atlas, found, spot)
        if is_full_cache(game, board, spot) and index != staying:
            cost = cost - plan.cache_worth if second_goal == NOWHERE else 0
        if found.swims and found.needs[index] & NEEDS_CROSSING:
            cost += game.rules.river_swim_damage * 4 * TURN // hero.tears
        plan.costs[index] = cost


@hot_rule
def _weigh_rival(game: Game, board: Board, character: Character, plan: Plan, target: int, weapon_range: int) -> None:
    """Make destinations cheaper that offer an attack on this hero, or are nearer to one worth following."""
    hero, rival, found = game.heroes[game.seat], game.heroes[target], game.destinations
    if is_sheltered(board, rival) or (game.holder != NOBODY and game.holder != target and not rival.wanted):
        return
    walks_from_cell = game.phase == Phase.WALK and not is_place(board, hero.at)
    least_gap = distance(board, hero.at, rival.at) - board.longest if walks_from_cell else 0
    follows = plan.goal == HOMES + target or target == character.friend
    if least_gap > max(weapon_range, character.stalks, 1) and not follows:
        return
    grab = max(worth_of(game, character, Act.ROB, target), worth_of(game, character, Act.ARREST, target))
    shot = worth_of(game, character, Act.SHOOT, target)
    reach = weapon_range if shot else 0
    if grab + reach == 0:
        return
    pull, sight = 0, 0
    if plan.goal == HOMES + target:
        pull, sight = _CHASE_PULL, board.die + 1 if character.trick == Trick.KEEP_DOOR else _SIGHT
    elif grab >= 3 * TURN and board.world[rival.at] == 0 and not hero.knows_secret and plan.goal != SHOP:
        pull, sight = _STALK_PULL, board.die if target == character.friend else character.stalks
    matters_within = max(reach, sight, 1)
    if least_gap > matters_within:
        return
    there = rival.at
    for index in range(found.count):
        spot = found.spots[index]
        cells = distance(board, spot, there)
        # From a portal the hero would be gone, and in a place sheltered.
        if cells <= matters_within and board.terrain[spot] < Terrain.PORTAL:
            gain = pull * max(sight - max(cells, 1), 0)
            if cells == 1 and why_out_of_reach(board, spot, there) == Refusal.NONE:
                gain += grab
            if cells <= reach and why_no_line_of_fire(board, spot, there, reach) == Refusal.NONE:
                gain += shot
            plan.costs[index] -= gain


@hot_rule
def _keep_away(game: Game, board: Board, plan: Plan, seat: int) -> None:
    """Make destinations dearer where this hero could rob the carrier: at once, or after a lucky roll."""
    rival, found = game.heroes[seat], game.destinations
    if rival.skips > 0 or board.world[rival.at] != 0 or is_place(board, rival.at):
        return
    for index in range(found.count):
        cells = distance(board, found.spots[index], rival.at)
        if cells <= board.die + 1 and board.terrain[found.spots[index]] < Terrain.PORTAL:
            plan.costs[index] += 2 * TURN if cells == 1 else TURN // 4


@hot_rule
def choose_destination(game: Game, board: Board, atlas: Atlas, character: Character, plan: Plan) -> int:
    """Return the spot to move to, weighing the way to the bot's goal against the rivals nearby."""
    make_plan(game, board, atlas, character, plan)
    _cost_the_way(game, board, atlas, plan)
    if plan.goal >= CACHES + board.cache_count:
        for index in range(game.destinations.count):
            if is_meeting_place(board, atlas, plan.goal, game.destinations.spots[index]):
                plan.costs[index] = -TURN
    weapon_range = game.heroes[game.seat].reach
    for rival in range(game.rules.game_players):
        if rival != game.seat and game.holder == game.seat:
            _keep_away(game, board, plan, rival)
        elif rival != game.seat:
            _weigh_rival(game, board, character, plan, rival, weapon_range)
    return cheapest_destination(game, plan)


@hot_rule
def cheapest_destination(game: Game, plan: Plan) -> int:
    """Return the destination that costs least; of those that differ only by rounding, one at random."""
    least = _LAST
    for index in range(game.destinations.count):
        least = min(least, plan.costs[index])
    ties = 0
    for index in range(game.destinations.count):
        cost = plan.costs[index]
        plan.costs[ties] = index  # the costs are spent, so their place holds the list
        ties += cost <= least + 1
    return game.destinations.spots[plan.costs[random_below(game.dice, game.heroes[game.actor].whims, ties)]]
