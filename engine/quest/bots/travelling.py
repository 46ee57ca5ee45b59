"""This module decides where a bot moves: along its plan's way, round harm, and toward or away from its rivals."""

from engine.abilities.program import Program
from engine.common.dice import random_word
from engine.quest.board import FAR, Board, distance, is_place
from engine.quest.bots.aims import look_out
from engine.quest.bots.atlas import CACHES, HOMES, SHOP, TARGETS, Atlas, row_after, time_to
from engine.quest.bots.attacks import needs_prices, worth_of
from engine.quest.bots.characters import Trick
from engine.quest.bots.judging import worth_of_meeting
from engine.quest.bots.minds import Costs, Lore, Minds, Plan
from engine.quest.bots.planning import make_plan
from engine.quest.bots.tricks import is_meeting_place
from engine.quest.bots.weights import TURN, Weights
from engine.quest.layout import NOWHERE, Terrain
from engine.quest.movement.movement import may_add_of, steps_of
from engine.quest.movement.moves import NEEDS_CROSSING, kind_entered
from engine.quest.numbering import FIRST_CELL
from engine.quest.refusals import Refusal
from engine.quest.rules.caches import fullness
from engine.quest.rules.combat import why_no_line_of_fire, why_out_of_reach
from engine.quest.rules.effects import is_sheltered
from engine.quest.state import NOBODY, Act, Aim, Game, Phase
from engine.runtime.compiled import hot_rule, rare_rule, rule

_LAST = 1 << 62
_STALK_PULL = TURN // 2
#: A turn must still cost something, or circling over a rich cell would be the best way to anywhere.
_MOST_IN_PASSING = 3 * TURN // 4
_WORST_LANDING = -100 * TURN
_PLACES = (1 << 13) - 1  # the bits of a place in the list of destinations
_WHOLE = 64  # the sum of shares


@hot_rule
def _time_to_caches(atlas: Atlas, plan: Plan, row: int, share: int) -> int:
    """Return the time to the nearest of the plan's caches, with a share of the time to each."""
    first = time_to(atlas, plan.route, row, plan.goal) + plan.first_leaning
    second = time_to(atlas, plan.route, row, plan.second_goal) + plan.second_leaning
    third = time_to(atlas, plan.route, row, plan.third_goal) + plan.third_leaning
    return ((_WHOLE - 2 * share) * min(first, second, third) + share * (first + second + third)) >> 6


@hot_rule
def _cost_the_way(game: Game, board: Board, atlas: Atlas, lore: Lore, plan: Plan, costs: Costs, share: int) -> None:
    """Write the time to go from each destination: first as if all were plain ground, and then for the sights."""
    found, is_hunting = game.destinations, plan.second_goal != NOWHERE
    if is_hunting:
        for index in range(found.count):
            costs.times[index] = _time_to_caches(atlas, plan, found.spots[index], share)
    else:
        for index in range(found.count):
            costs.times[index] = time_to(atlas, plan.route, found.spots[index], plan.goal)
    for place in range(found.sight_count):
        index = found.sights[place]
        spot = found.spots[index]
        row, is_full = board.landing[spot] + 0, fullness(game, board, spot)
        if lore.has_detours:
            row = row_after(board, atlas, spot, kind_entered(board, found, spot), board.homes[game.seat])
        if is_hunting:  # any full cache is as good as the nearest
            costs.times[index] = _time_to_caches(atlas, plan, row, share) * (1 - is_full)
        else:
            costs.times[index] = time_to(atlas, plan.route, row, plan.goal) - plan.cache_worth * is_full


@rule
def _worth_of_landing(
    game: Game, board: Board, program: Program, atlas: Atlas, minds: Minds, kind: int, row: int
) -> int:
    """Return what a kind of cell's sentences are worth to the hero as they are now, once it has put them on `row`."""
    look_out(game, board, program, atlas, minds, game.seat)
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


@rare_rule
def _weigh_cells(game: Game, board: Board, program: Program, atlas: Atlas, minds: Minds) -> None:
    """Add what the sentences of each destination would do. On the spot that wins, they no longer matter."""
    found, plan, judged = game.destinations, minds.plan, 0
    wins_there = TARGETS <= plan.goal < CACHES and game.rules.goal_aims[plan.goal - TARGETS] == Aim.REACH
    for place in range(found.sight_count):
        index = found.sights[place]
        spot = found.spots[index]
        kind = kind_entered(board, found, spot)
        if (
            kind != NOWHERE
            and game.rules.triggers[FIRST_CELL + kind]
            and not (wins_there and minds.costs.times[index] == 0)
        ):
            if not judged >> kind & 1:
                judged, row = judged | 1 << kind, row_after(board, atlas, spot, kind, board.homes[game.seat])
                plan.landings[kind] = _worth_of_landing(game, board, program, atlas, minds, kind, row)
            minds.costs.times[index] -= plan.landings[kind]


@hot_rule
def _least_gap(game: Game, board: Board, there: int) -> int:
    """Return how near to a cell any destination can be, at best."""
    here = game.heroes[game.seat].at
    walks_from_cell = game.phase == Phase.WALK and not is_place(board, here)
    return distance(board, here, there) - game.destinations.furthest if walks_from_cell else 0


@hot_rule
def _weigh_rival(game: Game, board: Board, minds: Minds, target: int) -> None:
    """Make destinations cheaper that offer an attack on this hero, or are nearer to one worth following."""
    hero, rival, found, plan = game.heroes[game.seat], game.heroes[target], game.destinations, minds.plan
    character, carrier = minds.cast.seats[game.seat], minds.outlooks[game.seat].carrier
    weights = character.weights
    least_gap = _least_gap(game, board, rival.at)
    if (least_gap > max(hero.reach, int(weights.stalks), 1)) & (plan.prey != target) & (target != character.friend):
        return
    if is_sheltered(board, rival) or (carrier != NOBODY and carrier != target and not rival.wanted):
        return
    if (
        carrier == NOBODY
        and rival.gems < weights.least_loot
        and not (rival.wanted or minds.lore.has_loot or target == character.friend)
    ):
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
    there, width = rival.at, board.widths[board.world[rival.at]]
    for index in range(found.count):
        spot = found.spots[index]
        if matters_within == 1 and abs(spot - there) != 1 and abs(spot - there) != width:
            continue  # the usual case, in which only its neighbours matter, is told at a glance
        cells = distance(board, spot, there)
        # From a portal the hero would be gone, and in a place sheltered.
        if cells <= matters_within and board.terrain[spot] < Terrain.PORTAL:
            gain = pull * max(sight - max(cells, 1), 0)
            if cells == 1 and why_out_of_reach(board, spot, there) == Refusal.NONE:
                gain += grab
            if cells <= reach and why_no_line_of_fire(board, spot, there, reach) == Refusal.NONE:
                gain += shot
            minds.costs.times[index] -= gain


@hot_rule
def _keep_away(game: Game, board: Board, weights: Weights, costs: Costs, seat: int) -> None:
    """Make destinations dearer where this hero could attack the carrier: at once, or after a lucky roll."""
    rival, found = game.heroes[seat], game.destinations
    if rival.skips > 0 or board.world[rival.at] != 0 or is_place(board, rival.at):
        return
    touch, near, fire = int(weights.shuns_touch * TURN), int(weights.shuns_roll * TURN), int(weights.shuns_fire * TURN)
    steps, added, most = steps_of(rival.movement), may_add_of(rival.movement), board.dice * board.die
    if _least_gap(game, board, rival.at) > max(most + max(steps, 0) + added + 1, rival.reach):
        return
    for index in range(found.count if game.rules.robbery_enabled else 0):
        cells = distance(board, found.spots[index], rival.at)
        is_open = int(cells <= board.die + 1) & int(board.terrain[found.spots[index]] < Terrain.PORTAL)
        costs.times[index] += is_open * (touch if cells == 1 else near)
    for index in range(found.count if weights.counts_rolls > 0 and game.rules.robbery_enabled else 0):
        if board.terrain[found.spots[index]] < Terrain.PORTAL:
            # The near side of the carrier is a step less than the distance, and the far side a step more.
            pips, rolls = distance(board, found.spots[index], rival.at) - steps, 0
            for roll in (pips - 1, pips + 1):
                rolls += int(board.dice <= roll <= most) + int(added > 0 and board.dice <= roll - added <= most)
            costs.times[index] += int(weights.counts_rolls * TURN * rolls)
    for index in range(found.count if fire and rival.reach and game.rules.shots_enabled else 0):
        spot = found.spots[index]
        if why_no_line_of_fire(board, rival.at, spot, rival.reach) == Refusal.NONE and not is_place(board, spot):
            costs.times[index] += fire


@hot_rule
def choose_destination(game: Game, board: Board, program: Program, atlas: Atlas, minds: Minds) -> int:
    """Return the spot to move to, weighing the way to the bot's goal against the cells and the rivals nearby."""
    make_plan(game, board, program, atlas, minds)
    found, plan, weights = game.destinations, minds.plan, minds.cast.seats[game.seat].weights
    share = int(min(max(weights.clustering, 0.0), 0.5) * _WHOLE)
    _cost_the_way(game, board, atlas, minds.lore, plan, minds.costs, share)
    if minds.lore.has_detours:
        _weigh_cells(game, board, program, atlas, minds)
    for index in range(found.count if plan.prey != NOBODY and weights.getaway > 0 else 0):
        homeward = time_to(atlas, plan.route, board.landing[found.spots[index]], HOMES + game.seat)
        minds.costs.times[index] += int(weights.getaway * homeward)
    for index in range(found.count if found.swims else 0):
        if found.needs[index] & NEEDS_CROSSING:
            minds.costs.times[index] += game.rules.river_swim_damage * 4 * TURN // game.heroes[game.seat].tears
    for index in range(found.count if plan.goal >= CACHES + board.cache_count else 0):
        if is_meeting_place(board, atlas, plan.goal, found.spots[index]):
            minds.costs.times[index] = -TURN
    if needs_prices(minds.lore):
        look_out(game, board, program, atlas, minds, game.seat)
    for rival in range(game.rules.game_players):
        if rival != game.seat and minds.outlooks[game.seat].carrier == game.seat:
            _keep_away(game, board, weights, minds.costs, rival)
        elif rival != game.seat:
            _weigh_rival(game, board, minds, rival)
    return cheapest_destination(game, minds.costs)


@hot_rule
def cheapest_destination(game: Game, costs: Costs) -> int:
    """Return the destination that costs least. A toss reorders their places in the list, which settle ties."""
    least, toss = _LAST, random_word(game.dice, game.heroes[game.actor].whims) & _PLACES
    for index in range(game.destinations.count):
        least = min(least, costs.times[index] << 13 | index ^ toss)
    return game.destinations.spots[(least ^ toss) & _PLACES]
