"""This module decides where a bot is heading in this turn."""

from engine.abilities.program import Program
from engine.common.dice import random_word
from engine.quest.board import Board
from engine.quest.bots.aims import richest_in, take_aim
from engine.quest.bots.atlas import CACHES, HOMES, SHOP, UNREACHABLE, Atlas, route_in_seat, time_to, time_to_cache
from engine.quest.bots.characters import Trick
from engine.quest.bots.minds import ANY_CACHE, CASHING_IN, PREY, Costs, Lore, Minds, Outlook, Plan
from engine.quest.bots.shopping import has_errand
from engine.quest.bots.tricks import trick_goal
from engine.quest.bots.weights import TURN, Weights
from engine.quest.layout import NOWHERE
from engine.quest.movement.moves import stop_after
from engine.quest.state import NOBODY, Aim, Game
from engine.runtime.compiled import hot_rule, rare_rule, rule

_LAST = 1 << 62
_MOST_LEANING = 50 * TURN


@hot_rule
def _hero_to_stop(game: Game, atlas: Atlas, lore: Lore, weights: Weights, outlook: Outlook) -> int:
    """Return the rival whose door the bot makes for: a carrier whom it can catch, or a buyer of the secret."""
    if outlook.carrier != NOBODY:
        own_time = time_to(atlas, outlook.route, outlook.at, HOMES + outlook.carrier)
        is_ahead = outlook.aim != lore.handbook_goal and outlook.times[outlook.aim] <= outlook.carriers_time
        # The table is for a hero slowed by the handbook; without it the way takes about a quarter less.
        can_catch = own_time < UNREACHABLE and own_time * 3 // 4 <= outlook.carriers_time + weights.chase_slack * TURN
        may_attack = game.rules.robbery_enabled or (game.rules.shots_enabled and game.heroes[game.seat].reach > 0)
        return outlook.carrier if can_catch and may_attack and not is_ahead else NOBODY
    choice, least = NOBODY, weights.ambush * TURN
    if game.secret_cache != NOWHERE and outlook.aim == lore.handbook_goal and not game.heroes[game.seat].knows_secret:
        for rival in range(game.rules.game_players):
            time = time_to(atlas, outlook.route, outlook.at, HOMES + rival)
            if game.heroes[rival].knows_secret and time < least:
                choice, least = rival, time
    return choice


@hot_rule
def _lean(game: Game, board: Board, atlas: Atlas, weights: Weights, plan: Plan) -> None:
    """Make caches seem further that are far from home, or that a rival is nearer to."""
    here = game.heroes[game.seat].at
    for cache in range(board.cache_count):
        homeward = time_to(atlas, plan.route, board.caches[cache], HOMES + game.seat)
        plan.leanings[cache] = int(min(max(weights.homing * homeward, 0.0), _MOST_LEANING))
    for rival in range(game.rules.game_players if weights.crowding > 0 else 0):
        if rival != game.seat and game.heroes[rival].skips == 0:
            route, there = route_in_seat(game, atlas, rival), game.heroes[rival].at
            for cache in range(board.cache_count):
                if time_to_cache(atlas, route, there, cache) < time_to_cache(atlas, plan.route, here, cache):
                    plan.leanings[cache] += int(min(weights.crowding * TURN, _MOST_LEANING))


@hot_rule
def _least_above(costs: Costs, count: int, floor: int) -> int:
    least = _LAST
    for index in range(count):
        least = min(least, costs.times[index] if costs.times[index] > floor else _LAST)
    return least


@hot_rule
def _aim_at_nearest_caches(game: Game, board: Board, atlas: Atlas, weights: Weights, plan: Plan, costs: Costs) -> None:
    """Find the three nearest full caches. A toss reorders their numbers, which settle ties."""
    here, toss = game.heroes[game.seat].at, random_word(game.dice, game.heroes[game.seat].whims) & 0xFF
    route, count = plan.route, atlas.cache_places
    for cache in range(count):
        time = time_to_cache(atlas, route, here, cache)
        costs.times[cache] = time << 8 | cache ^ toss | (1 - game.cache_full[cache]) << 40
    leans = weights.homing > 0 or weights.crowding > 0
    if leans:
        _lean(game, board, atlas, weights, plan)
        for cache in range(board.cache_count):
            costs.times[cache] += plan.leanings[cache] << 8
    first = _least_above(costs, count, -1)
    second = _least_above(costs, count, first)
    third = _least_above(costs, count, second)
    plan.goal = CACHES + ((first ^ toss) & 0xFF)
    plan.second_goal = CACHES + ((second ^ toss) & 0xFF) if second >> 8 < UNREACHABLE else plan.goal
    plan.third_goal = CACHES + ((third ^ toss) & 0xFF) if third >> 8 < UNREACHABLE else plan.second_goal
    plan.first_leaning = plan.leanings[plan.goal - CACHES] * leans
    plan.second_leaning = plan.leanings[plan.second_goal - CACHES] * leans
    plan.third_leaning = plan.leanings[plan.third_goal - CACHES] * leans


@rare_rule
def _aim_at_prey(game: Game, board: Board, atlas: Atlas, outlook: Outlook, plan: Plan) -> None:
    """Head for whichever known place is nearest to the rival who has what the bot lacks."""
    is_item = game.rules.goal_aims[outlook.aim] == Aim.BRING
    plan.goal, plan.prey = SHOP, richest_in(game, game.seat, game.rules.goal_subjects[outlook.aim] if is_item else -1)
    least = UNREACHABLE
    for goal in range(CACHES + board.cache_count if plan.prey != NOBODY else 0):
        time = time_to(atlas, plan.route, game.heroes[plan.prey].at, goal)
        if time < least and time_to(atlas, plan.route, outlook.at, goal) < UNREACHABLE:
            plan.goal, least = goal, time


@hot_rule
def make_plan(game: Game, board: Board, program: Program, atlas: Atlas, minds: Minds) -> None:
    """Choose the bot's goal: a trick's detour, a carrier's door, the shop, or where its nearest way to win leads."""
    take_aim(game, board, program, atlas, minds, game.seat)
    character, outlook, plan = minds.cast.seats[game.seat], minds.outlooks[game.seat], minds.plan
    weights, heading = character.weights, outlook.heading
    plan.route, plan.second_goal, plan.cache_worth, plan.prey = outlook.route, NOWHERE, 0, NOBODY
    if heading == HOMES + game.seat:
        plan.goal, plan.cache_worth = heading, -TURN // 4  # a card can only get in the way now
        return
    plan.goal = NOWHERE if character.trick == Trick.NONE else trick_goal(game, board, atlas, character, plan.route)
    if plan.goal == NOWHERE and outlook.carrier != game.seat:
        rival = _hero_to_stop(game, atlas, minds.lore, weights, outlook)
        plan.goal = NOWHERE if rival == NOBODY else HOMES + rival
    if plan.goal != NOWHERE:
        plan.prey = plan.goal - HOMES if plan.goal < SHOP else NOBODY
        return
    if heading == ANY_CACHE:
        _aim_at_nearest_caches(game, board, atlas, weights, plan, minds.costs)
    elif heading == PREY or heading == NOWHERE:
        _aim_at_prey(game, board, atlas, outlook, plan)
    else:
        plan.goal = SHOP if heading == CASHING_IN else heading
    if plan.goal != SHOP and has_errand(game, board, program, atlas, minds):
        plan.goal, plan.second_goal, plan.prey = SHOP, NOWHERE, NOBODY


@rule
def prefers_train(game: Game, board: Board, atlas: Atlas, minds: Minds) -> bool:
    """Return whether the train is the quickest way on from this station, on average."""
    hero, plan, weights, total = game.heroes[game.seat], minds.plan, minds.cast.seats[game.seat].weights, 0
    for roll in range(1, board.die + 1):
        one_way = time_to(atlas, plan.route, stop_after(board, hero.at, roll), plan.goal)
        total += TURN + min(one_way, time_to(atlas, plan.route, stop_after(board, hero.at, -roll), plan.goal))
    return total <= (time_to(atlas, plan.route, hero.at, plan.goal) + 1 - weights.train_margin * TURN) * board.die
