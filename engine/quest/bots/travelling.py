"""This module decides where a bot moves: along its plan's way, round harm, and toward or away from its rivals."""

from engine.abilities.program import Program
from engine.common.dice import random_below
from engine.quest.board import FAR, Board, distance, is_place
from engine.quest.bots.atlas import CACHES, SHOP, TARGETS, Atlas, row_after, time_to
from engine.quest.bots.attacks import worth_of
from engine.quest.bots.characters import Trick
from engine.quest.bots.judging import worth_of_meeting
from engine.quest.bots.minds import Minds, Plan
from engine.quest.bots.planning import make_plan
from engine.quest.bots.tricks import is_meeting_place
from engine.quest.bots.weights import TURN, Weights
from engine.quest.components import MAX_CACHES
from engine.quest.layout import NOWHERE, Terrain
from engine.quest.movement.moves import NEEDS_CROSSING, kind_entered
from engine.quest.numbering import FIRST_CELL
from engine.quest.refusals import Refusal
from engine.quest.rules.combat import why_no_line_of_fire, why_out_of_reach
from engine.quest.rules.effects import is_sheltered
from engine.quest.state import NOBODY, Act, Aim, Game, Phase
from engine.runtime.compiled import hot_rule, rule

_LAST = 1 << 62
_STALK_PULL = TURN // 2
#: A turn must still cost something, or circling over a rich cell would be the best way to anywhere.
_MOST_IN_PASSING = 3 * TURN // 4
_WORST_LANDING = -100 * TURN
_WHOLE = 64  # the sum of shares


@hot_rule
def _cost_the_way(game: Game, board: Board, atlas: Atlas, weights: Weights, plan: Plan) -> None:
    """Write the time to the goal from each destination. `plan.costs` holds the row where each leaves the hero."""
    found, route, goal, second_goal, third_goal = (
        game.destinations,
        plan.route,
        plan.goal,
        plan.second_goal,
        plan.third_goal,
    )
    if second_goal == NOWHERE:
        for index in range(found.count):
            plan.costs[index] = time_to(atlas, route, plan.costs[index], goal)
        for index in range(int(found.may_stay), found.count if plan.cache_worth else 0):
            plan.costs[index] -= plan.cache_worth * _is_full(game, board, found.spots[index])
        return
    first_more = second_more = third_more = 0
    if plan.has_leanings:
        first_more, second_more = plan.leanings[goal - CACHES], plan.leanings[second_goal - CACHES]
        third_more = plan.leanings[third_goal - CACHES]
    share, staying = int(min(max(weights.clustering, 0.0), 0.5) * _WHOLE), 0 if found.may_stay else NOWHERE
    for index in range(found.count):
        row = plan.costs[index]
        first, second = (
            time_to(atlas, route, row, goal) + first_more,
            time_to(atlas, route, row, second_goal) + second_more,
        )
        third = time_to(atlas, route, row, third_goal) + third_more
        cost = ((_WHOLE - 2 * share) * min(first, second, third) + share * (first + second + third)) >> 6
        plan.costs[index] = cost * (1 - (_is_full(game, board, found.spots[index]) & int(index != staying)))


@hot_rule
def _is_full(game: Game, board: Board, spot: int) -> int:
    """Return 1 for a full cache and else 0, by bits in place of tests, which the processor would guess wrong."""
    return int(board.cache[spot] != NOWHERE) & game.cache_full[board.cache[spot] % MAX_CACHES]


@rule
def _worth_of_landing(
    game: Game, board: Board, program: Program, atlas: Atlas, minds: Minds, kind: int, row: int
) -> int:
    """Return what a kind of cell's sentences are worth to the hero as they are now, once it has put them on `row`."""
    outlook, goal = minds.outlooks[game.seat], minds.plan.goal
    here, outlook.at = outlook.at, row
    worth = worth_of_meeting(game, board, program, atlas, minds, FIRST_CELL + kind)
    worth += minds.cast.seats[game.seat].weights.things[FIRST_CELL + kind] * TURN
    outlook.at, is_sought = here, False
    for index in range(minds.lore.source_count):
        source = minds.lore.sources[index]
        is_sought = is_sought or (source.heading == goal and source.kind == kind)
    if is_sought:
        return int(min(max(worth, TURN), -_WORST_LANDING))
    return int(min(max(worth, _WORST_LANDING), _MOST_IN_PASSING))


@rule
def _weigh_cells(game: Game, board: Board, program: Program, atlas: Atlas, minds: Minds) -> None:
    """Add what the sentences of each destination would do. On the spot that wins, they no longer matter."""
    found, plan, judged = game.destinations, minds.plan, 0
    wins_there = TARGETS <= plan.goal < CACHES and game.rules.goal_aims[plan.goal - TARGETS] == Aim.REACH
    for index in range(int(found.may_stay), found.count):
        spot = found.spots[index]
        kind = kind_entered(board, found, spot)
        if kind != NOWHERE and game.rules.triggers[FIRST_CELL + kind] and not (wins_there and plan.costs[index] == 0):
            if not judged >> kind & 1:
                judged, row = judged | 1 << kind, row_after(board, atlas, spot, kind, board.homes[game.seat])
                plan.landings[kind] = _worth_of_landing(game, board, program, atlas, minds, kind, row)
            plan.costs[index] -= plan.landings[kind]


@hot_rule
def _weigh_rival(game: Game, board: Board, minds: Minds, target: int) -> None:
    """Make destinations cheaper that offer an attack on this hero, or are nearer to one worth following."""
    hero, rival, found, plan = game.heroes[game.seat], game.heroes[target], game.destinations, minds.plan
    character, carrier = minds.cast.seats[game.seat], minds.outlooks[game.seat].carrier
    weights = character.weights
    walks_from_cell = game.phase == Phase.WALK and not is_place(board, hero.at)
    least_gap = distance(board, hero.at, rival.at) - board.longest if walks_from_cell else 0
    if least_gap > max(hero.reach, weights.stalks, 1) and plan.prey != target and target != character.friend:
        return
    if is_sheltered(board, rival) or (carrier != NOBODY and carrier != target and not rival.wanted):
        return
    grab = worth_of(game, minds, Act.ROB, target)
    if rival.wanted:
        grab = max(grab, worth_of(game, minds, Act.ARREST, target))
    shot = worth_of(game, minds, Act.SHOOT, target) if hero.reach else 0
    reach = hero.reach if shot else 0
    if grab + reach == 0:
        return
    pull, sight = 0, 0
    if plan.prey == target and (carrier == target or game.secret_cache == NOWHERE):
        pull = int(weights.chase_pull * TURN)
        sight = board.die + 1 if character.trick == Trick.KEEP_DOOR else int(min(weights.chase_sight, FAR))
    elif grab >= 3 * TURN and board.world[rival.at] == 0 and not hero.knows_secret and plan.goal != SHOP:
        pull, sight = _STALK_PULL, board.die if target == character.friend else int(min(weights.stalks, FAR))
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
def _keep_away(game: Game, board: Board, weights: Weights, plan: Plan, seat: int) -> None:
    """Make destinations dearer where this hero could attack the carrier: at once, or after a lucky roll."""
    rival, found = game.heroes[seat], game.destinations
    if rival.skips > 0 or board.world[rival.at] != 0 or is_place(board, rival.at):
        return
    touch, near, fire = int(weights.shuns_touch * TURN), int(weights.shuns_roll * TURN), int(weights.shuns_fire * TURN)
    for index in range(found.count if game.rules.robbery_enabled else 0):
        cells = distance(board, found.spots[index], rival.at)
        is_open = int(cells <= board.die + 1) & int(board.terrain[found.spots[index]] < Terrain.PORTAL)
        plan.costs[index] += is_open * (touch if cells == 1 else near)
    for index in range(found.count if fire and rival.reach and game.rules.shots_enabled else 0):
        spot = found.spots[index]
        if why_no_line_of_fire(board, rival.at, spot, rival.reach) == Refusal.NONE and not is_place(board, spot):
            plan.costs[index] += fire


@hot_rule
def choose_destination(game: Game, board: Board, program: Program, atlas: Atlas, minds: Minds) -> int:
    """Return the spot to move to, weighing the way to the bot's goal against the cells and the rivals nearby."""
    make_plan(game, board, program, atlas, minds)
    found, plan, weights = game.destinations, minds.plan, minds.cast.seats[game.seat].weights
    if minds.lore.has_detours:
        for index in range(found.count):
            spot = found.spots[index]
            plan.costs[index] = row_after(board, atlas, spot, kind_entered(board, found, spot), board.homes[game.seat])
    else:
        for index in range(found.count):
            plan.costs[index] = board.landing[found.spots[index]]
    if found.may_stay:
        plan.costs[0] = found.spots[0]
    _cost_the_way(game, board, atlas, weights, plan)
    if minds.lore.has_detours:
        _weigh_cells(game, board, program, atlas, minds)
    for index in range(found.count if found.swims else 0):
        if found.needs[index] & NEEDS_CROSSING:
            plan.costs[index] += game.rules.river_swim_damage * 4 * TURN // game.heroes[game.seat].tears
    for index in range(found.count if plan.goal >= CACHES + board.cache_count else 0):
        if is_meeting_place(board, atlas, plan.goal, found.spots[index]):
            plan.costs[index] = -TURN
    for rival in range(game.rules.game_players):
        if rival != game.seat and minds.outlooks[game.seat].carrier == game.seat:
            _keep_away(game, board, weights, plan, rival)
        elif rival != game.seat:
            _weigh_rival(game, board, minds, rival)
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
