"""This module decides which unit a bot moves, and where to."""

from math import sqrt

from engine.abilities.program import Program
from engine.common.dice import D6
from engine.runtime.compiled import hot_rule, rule
from engine.skirmish.abilities import Trait
from engine.skirmish.board import CELLS, NOWHERE, Board, gap_squared, in_sight
from engine.skirmish.bots.atlas import NO_WAY, Atlas, prefetch_around, steps_between
from engine.skirmish.bots.bursts import explodes, explosion_worth
from engine.skirmish.bots.characters import Character
from engine.skirmish.bots.foes import weigh_foe
from engine.skirmish.bots.goals import (
    bounty_on,
    gap_to_post,
    keeps_back,
    make_for_post,
    post_of,
    post_urgency,
    weigh_safety,
)
from engine.skirmish.bots.plan import LONGEST_WAIT, Plan, gap_from, in_whole_vectors, nearest_foe, strength_on
from engine.skirmish.bots.stakes import Stakes, best_shot_worth, line_up
from engine.skirmish.bots.support import auras_on, only_supports, weigh_getting, weigh_giving
from engine.skirmish.bots.weights import Weights
from engine.skirmish.components import MAX_ARMY
from engine.skirmish.rules.destinations import party_flies
from engine.skirmish.rules.effects import first_on, is_plane, size_on
from engine.skirmish.rules.moving import steps_allowed
from engine.skirmish.state import NOBODY, Game, Health, Kind

_USUAL_ROLL = 3.5
_FARTHEST = 2 * CELLS * MAX_ARMY
_IN_FLIGHT = -1  # in place of a kind of figure, for one that goes in a straight line


@hot_rule
def urgency(game: Game, board: Board, stakes: Stakes, weights: Weights, plan: Plan, number: int) -> float:
    """Estimate roughly what moving this figure's unit by the roll would bring. The move itself is weighed later."""
    figure = game.figures[number]
    here, steps = figure.cell, max(game.roll + figure.traits[Trait.STEPS], 0)
    points, shooters, dice, reach = strength_on(game, here, True)
    best, nearest = 0.0, nearest_foe(board, plan, here)
    for index in range(plan.foe_count if shooters else 0):
        foe = plan.foes[index]
        if gap_squared(board, here, foe) <= (reach + steps) ** 2:
            chance_of_line = 1.0 if figure.lobs or in_sight(board, here, foe) else weights.sight_hope
            best = max(best, chance_of_line * weights.shooting * shooters * best_shot_worth(game, stakes, dice, foe))
    errand, is_busy = 0.0, False
    if game.goal_count > 0 or game.bearer_count > 0:
        errand, is_busy = _errand_urgency(game, board, stakes, weights, plan, here, steps)
    if nearest < 1.5:  # it will fight anyway, and cannot shoot unless it leaves
        return best / 2 + errand
    if is_busy:
        return best + errand
    if nearest <= steps + 1:
        best = max(best, weights.melee * points * weights.charge_hope)
    friends = weights.massing * points / size_on(game, here) ** 2 if game.rules.groups_max_size > 1 else 0.0
    return best + errand + friends + max(plan.haste, 0.0) * points * min(steps, nearest)


@rule
def _errand_urgency(
    game: Game, board: Board, stakes: Stakes, weights: Weights, plan: Plan, here: int, steps: int
) -> tuple[float, bool]:
    """Return what a unit's move may do for a goal or by its auras, and whether it is to keep from advancing."""
    worth, is_busy = 0.0, False
    if auras_on(game, here):
        ward, worth = weigh_giving(game, board, stakes, weights, plan, here, False)
        is_busy = ward != NOWHERE and worth == 0 and only_supports(game, here)
    post = post_of(game, board, stakes, weights, here)
    if post != NOBODY:
        worth += post_urgency(game, board, weights, game.goals[post], here, steps)
        is_busy = is_busy or game.goals[post].subject == here
    elif keeps_back(game, stakes, here):
        is_threatened = nearest_foe(board, plan, here) <= weights.guard_steps
        worth, is_busy = worth + is_threatened * weights.hiding * bounty_on(game, stakes, here), True
    return worth, is_busy


@hot_rule
def _look_for_prey(board: Board, atlas: Atlas, plan: Plan, way: int, here: int) -> int:
    """Return the place of the foe that is nearest in a straight line, and send for the ways that may soon be read."""
    nearest = _FARTHEST
    for index in range(plan.foe_count):
        nearest = min(nearest, gap_squared(board, plan.foes[index], here) * MAX_ARMY + index)
    if way != _IN_FLIGHT and plan.foe_count > 0:
        prefetch_around(board, atlas, way, plan.foes[nearest % MAX_ARMY], here, plan.steps)
    return nearest % MAX_ARMY


@hot_rule
def _choose_prey(
    game: Game, board: Board, atlas: Atlas, stakes: Stakes, weights: Weights, plan: Plan, way: int, nearest: int
) -> int:
    """Return the nearest enemy unit that the acting one can hurt, or NOWHERE. One with a bounty seems nearer."""
    leader = game.figures[game.party.members[0]]
    prey, least = NOWHERE, 0.0
    for turn in range(plan.foe_count):
        index = nearest if turn == 0 else turn - (turn <= nearest)  # The nearest comes first, to rule out most others.
        foe, lure = plan.foes[index], 0.0
        if game.goal_count > 0:
            bounty = bounty_on(game, stakes, foe)
            lure = weights.lure * bounty / (bounty + game.figures[first_on(game, foe)].cost)
        if prey != NOWHERE and gap_squared(board, foe, leader.cell) > max(least + lure + 0.25, 0.0) ** 2:
            continue  # no way is shorter than the straight line, and the atlas is slow to read
        steps = _steps_to(board, atlas, way, foe, leader.cell)
        if prey == NOWHERE or steps - lure < least or (steps - lure == least and index < prey):
            can_fight = leader.kind != Kind.GUN and not is_plane(game.figures[first_on(game, foe)]) and steps < NO_WAY
            if can_fight or best_shot_worth(game, stakes, plan.dice, foe) > 0:
                prey, least = index, steps - lure
    return NOWHERE if prey == NOWHERE else plan.foes[prey]


@hot_rule
def _steps_to(board: Board, atlas: Atlas, way: int, goal: int, cell: int) -> float:
    """Return the steps to a goal for a kind of figure. Where it has no way, the straight line says what is nearer."""
    steps = NO_WAY if way == _IN_FLIGHT else steps_between(board, atlas, way, goal, cell)
    if steps < NO_WAY:
        return steps
    return sqrt(gap_squared(board, goal, cell)) + (0.0 if way == _IN_FLIGHT else NO_WAY)


@rule
def _weigh_errands(game: Game, board: Board, stakes: Stakes, weights: Weights, plan: Plan, here: int) -> None:
    """Weigh what auras, the ground and the goals add to each destination. They may send the unit elsewhere."""
    weigh_getting(game, board, stakes, weights, plan, here)
    is_hunted = keeps_back(game, stakes, here)
    if is_hunted:
        weigh_safety(game, board, stakes, weights, plan, here)
        plan.goal = NOWHERE
    if auras_on(game, here):
        ward, _ = weigh_giving(game, board, stakes, weights, plan, here, True)
        if ward != NOWHERE and (is_hunted or only_supports(game, here)):
            plan.goal, plan.near_enough, plan.pull = ward, 1.5, abs(plan.pull)
    post = post_of(game, board, stakes, weights, here)
    if post != NOBODY:
        make_for_post(game, weights, plan, game.goals[post], here)


@hot_rule
def _rallying_point(game: Game, board: Board, character: Character, here: int) -> int:
    """Return the nearest friendly unit with room for the acting one, or NOWHERE.

    On the march, only a smaller one joins.
    """
    point, least = NOWHERE, 0
    smallest, largest = 1 if character.gathers_first else game.party.size, game.rules.groups_max_size - game.party.size
    for number in range(game.sides[game.side].first, game.sides[game.side].stop):
        figure = game.figures[number]
        if figure.kind == Kind.WARRIOR and figure.health == Health.STANDING and figure.cell != here:
            gap = gap_squared(board, here, figure.cell)
            if (point == NOWHERE or gap < least) and smallest <= size_on(game, figure.cell) <= largest:
                point, least = figure.cell, gap
    return point


@hot_rule
def weigh_moves(
    game: Game, board: Board, program: Program, atlas: Atlas, stakes: Stakes, character: Character, plan: Plan
) -> None:
    """Fill `plan.worth` for each destination."""
    found, leader, weights = game.destinations, game.figures[game.party.members[0]], character.weights
    here, is_warrior = leader.cell, leader.kind == Kind.WARRIOR
    points, shooters, dice, reach = strength_on(game, here, True)
    plan.steps, plan.shooters, plan.dice, plan.reach = steps_allowed(game), shooters, dice, reach
    plan.feared_roll = _USUAL_ROLL
    plan.caution *= character.wariness[leader.profile]
    plan.haste *= character.hurry[leader.profile]
    if keeps_back(game, stakes, here):
        plan.feared_roll, plan.caution = float(D6), max(plan.caution, weights.caution)
    way = _IN_FLIGHT if party_flies(game) else leader.kind
    nearest = _look_for_prey(board, atlas, plan, way, here)
    for index in range(in_whole_vectors(found.count)):
        plan.worth[index] = plan.shot[index] = plan.melee[index] = 0.0
        plan.pinned[index] = 0
    for index in range(found.count):
        cell = found.cells[index]
        plan.x[index], plan.y[index], plan.joins[index] = board.x[cell], board.y[cell], game.field.holder[cell]
    own = line_up(game, stakes, stakes.own, here)
    for index in range(plan.foe_count):
        weigh_foe(game, board, program, stakes, weights, plan, plan.foes[index], own)

    plan.goal, plan.pull = _choose_prey(game, board, atlas, stakes, weights, plan, way, nearest), plan.haste * points
    stands_off = leader.kind == Kind.GUN or (shooters == game.party.size and weights.shooting >= weights.melee)
    plan.near_enough = reach if stands_off and leader.traits[Trait.MELEE] < leader.traits[Trait.DICE] else 0
    rallies = is_warrior and weights.massing > weights.haste * 4
    rally = _rallying_point(game, board, character, here) if rallies else NOWHERE
    if character.gathers_first and rally != NOWHERE and game.round - game.last_blood <= LONGEST_WAIT:
        plan.goal = NOWHERE
    if game.goal_count > 0 or game.rules.has_surroundings:
        _weigh_errands(game, board, stakes, weights, plan, here)
    for index in range(found.count if explodes(game, game.party.members[0]) else 0):
        bang = explosion_worth(game, board, program, stakes, weights, game.party.members[0], found.cells[index])
        plan.worth[index] += weights.bombing * bang

    for index in range(in_whole_vectors(found.count)):
        is_silenced = is_warrior & (plan.pinned[index] != 0)
        plan.worth[index] = plan.worth[index] + plan.melee[index] + (0.0 if is_silenced else plan.shot[index])
    if plan.goal != NOWHERE:
        _weigh_approach(game, board, atlas, weights.edging, plan, way)
    for index in range(found.count if rally != NOWHERE else 0):
        plan.worth[index] -= 2 * weights.haste * points * _steps_to(board, atlas, way, rally, found.cells[index])
    if plan.cohesion > 0:
        _weigh_company(game, board, plan, plan.cohesion * points)
    joining, falling = weights.massing * points, weights.ledge_risk * stakes.dies_of_ledge * own * (leader.hull == 1)
    plan.joins[0] = 0
    for index in range(in_whole_vectors(found.count)):
        worth = plan.worth[index] + (joining if plan.joins[index] else 0.0)
        plan.worth[index] = worth - (falling if found.ledges[index] != NOWHERE else 0.0)


@hot_rule
def _weigh_company(game: Game, board: Board, plan: Plan, pull: float) -> None:
    """Take from each destination what its distance from the middle of the army costs."""
    across, down, points = 0.0, 0.0, 0.0
    for number in range(game.sides[game.actor].first, game.sides[game.actor].stop):
        figure = game.figures[number]
        weight = (figure.cost + 1) * (figure.health == Health.STANDING)
        across, down = across + weight * board.x[figure.cell], down + weight * board.y[figure.cell]
        points += weight
    across, down = across / points, down / points
    for index in range(in_whole_vectors(game.destinations.count)):
        plan.worth[index] -= pull * sqrt((plan.x[index] - across) ** 2 + (plan.y[index] - down) ** 2)


@hot_rule
def _weigh_approach(game: Game, board: Board, atlas: Atlas, edging: float, plan: Plan, way: int) -> None:
    """Take from each destination what its distance from the unit's goal costs."""
    found, goal, pull, near_enough = game.destinations, plan.goal, plan.pull, plan.near_enough
    if way == _IN_FLIGHT:
        for index in range(in_whole_vectors(found.count)):
            plan.steps_left[index] = sqrt(gap_from(board, plan, index, goal))
    else:
        for index in range(found.count):
            plan.steps_left[index] = _steps_to(board, atlas, way, goal, found.cells[index])
    for index in range(in_whole_vectors(found.count)):
        # With a shot from there it is near enough; without, it edges on until it has one.
        steps = plan.steps_left[index]
        plan.worth[index] -= pull * (max(steps - near_enough, 0.0) + (0.0 if plan.shot[index] > 0 else edging * steps))


@rule
def weigh_flights(game: Game, board: Board, stakes: Stakes, plan: Plan) -> None:
    """Value each cell to flee to: as far from the enemy as can be, and over a ledge only if that is much further.

    With a cell to hold, one who is not hunted only gets out of reach, and stays near enough to come back.
    """
    found, is_hunted = game.destinations, stakes.bounties[game.party.members[0]] > 0
    for index in range(found.count):
        worth, gap = nearest_foe(board, plan, found.cells[index]), gap_to_post(game, board, found.cells[index])
        if gap >= 0 and not is_hunted:
            worth = min(worth, 3.0) - gap / 2
        plan.worth[index] = worth - (0 if found.ledges[index] == NOWHERE else 2)
