"""This module has a bot play for the armies' goals: whom to hunt, whom to guard, and which cell to hold (S12.1)."""

from math import sqrt

from engine.runtime.compiled import hot_rule, rule
from engine.skirmish.abilities import Trait
from engine.skirmish.board import Board, gap_squared, may_stand
from engine.skirmish.bots.plan import LONGEST_WAIT, Plan, nearest_foe, strength_on, waits_in_vain
from engine.skirmish.bots.stakes import Stakes
from engine.skirmish.bots.weights import Weights
from engine.skirmish.movement.paths import NO_SIDE, holder_of
from engine.skirmish.rules.effects import first_on, size_on
from engine.skirmish.rules.goals import is_quarry
from engine.skirmish.state import NOBODY, Game, GoalKind, Health, Kind, Objective, Wait

_ESCORT = 2  # figures with which a hunted one dares to advance


@rule
def army_worth(game: Game) -> float:
    """Return the points of an army, on average. It is the scale of what a goal is worth."""
    return (game.sides[0].points + game.sides[1].points) / 2


@rule
def hold_worth(game: Game, weights: Weights, goal: Objective) -> float:
    """Return what it is worth to stand on a goal's cell for its next turn. The last turn is worth the battle."""
    share = weights.holding * (goal.progress + 1) / goal.needed
    return army_worth(game) * (share + (goal.progress + 1 >= goal.needed))


@hot_rule
def set_bounties(game: Game, board: Board, stakes: Stakes, weights: Weights) -> None:
    """Work out what each figure is worth to the actor beyond its cost, because of the goals."""
    for number in range(game.sides[1].stop):
        stakes.bounties[number] = 0.0
    for place in range(game.goal_count):
        goal = game.goals[place]
        if goal.progress >= goal.needed:
            continue
        if goal.kind == GoalKind.DESTROY:
            for number in range(game.sides[1 - goal.side].first, game.sides[1 - goal.side].stop):
                if is_quarry(goal, game.figures[number]) and game.figures[number].health == Health.STANDING:
                    stakes.bounties[number] += weights.quarry * army_worth(game) / (goal.needed - goal.progress)
                    if goal.side != game.actor and goal.needed - goal.progress == 1:
                        _mark_hunters(game, board, stakes, weights, game.figures[number].cell)
        elif game.field.holder[goal.subject] == holder_of(1 - game.actor):
            member, share = first_on(game, goal.subject), hold_worth(game, weights, goal) / size_on(game, goal.subject)
            while member != NOBODY:
                stakes.bounties[member] += share
                member = game.figures[member].next


@hot_rule
def _mark_hunters(game: Game, board: Board, stakes: Stakes, weights: Weights, cell: int) -> None:
    for number in range(game.sides[1 - game.actor].first, game.sides[1 - game.actor].stop):
        if gap_squared(board, cell, game.figures[number].cell) <= weights.guard_steps**2:
            stakes.bounties[number] += weights.guarding * game.figures[number].cost


@rule
def bounty_on(game: Game, stakes: Stakes, cell: int) -> float:
    """Return the largest bounty on a member of the unit on a cell."""
    bounty, member = 0.0, first_on(game, cell)
    while member != NOBODY:
        bounty, member = max(bounty, stakes.bounties[member]), game.figures[member].next
    return bounty


@rule
def keeps_back(game: Game, stakes: Stakes, cell: int) -> bool:
    """Return whether the actor's unit on a cell is too precious to lead the attack, while others can."""
    if game.goal_count == 0 or game.round - game.last_blood > LONGEST_WAIT:
        return False
    bounty = bounty_on(game, stakes, cell)
    if bounty == 0 or size_on(game, cell) > _ESCORT:
        return False
    points = strength_on(game, cell, False)[0]
    return bounty > points and game.sides[game.actor].points > 1.5 * points


@rule
def weigh_safety(game: Game, board: Board, stakes: Stakes, weights: Weights, plan: Plan, here: int) -> None:
    """Add to each destination of a unit that keeps back the worth of being far from the enemy."""
    found, worth = game.destinations, weights.hiding * bounty_on(game, stakes, here) / max(weights.safe_steps, 1.0)
    for index in range(found.count):
        plan.worth[index] += worth * min(nearest_foe(board, plan, found.cells[index]), weights.safe_steps)


@rule
def post_of(game: Game, board: Board, stakes: Stakes, weights: Weights, here: int) -> int:
    """Return the place of the goal whose cell the actor's unit on `here` should make for, or NOBODY.

    The nearest few units go, whoever's goal it is. All go once the enemy holds the cell of its own goal.
    """
    post, least = NOBODY, 0
    for place in range(game.goal_count):
        goal = game.goals[place]
        if goal.side != game.actor and goal.progress == 0 and waits_in_vain(game):
            continue  # To sit on the enemy's cell any longer would only lose on points.
        if goal.kind == GoalKind.HOLD and goal.needed > 0 and _could_hold(game, board, stakes, here, goal.subject):
            gap = gap_squared(board, here, goal.subject)
            is_urgent = goal.side != game.actor and game.field.holder[goal.subject] == holder_of(goal.side)
            if (post == NOBODY or gap < least) and (
                is_urgent or _units_nearer(game, board, stakes, goal.subject, here) < weights.holders
            ):
                post, least = place, gap
    return post


@rule
def _could_hold(game: Game, board: Board, stakes: Stakes, here: int, cell: int) -> bool:
    leader = game.figures[first_on(game, here)]
    moves = leader.kind != Kind.GUN or leader.traits[Trait.STEPS] > 0
    return here == cell or (moves and may_stand(board, cell, leader.kind) and not keeps_back(game, stakes, here))


@hot_rule
def _units_nearer(game: Game, board: Board, stakes: Stakes, cell: int, here: int) -> int:
    """Count the actor's units that are better placed to hold a cell than the one on `here`. Guns come last."""
    count, gap, is_gun = 0, gap_squared(board, here, cell), game.figures[first_on(game, here)].kind == Kind.GUN
    for number in range(game.sides[game.actor].first, game.sides[game.actor].stop):
        figure = game.figures[number]
        leads = figure.health == Health.STANDING and game.field.first[figure.cell] == number
        is_alike = (figure.kind == Kind.GUN) == is_gun
        if leads and (gap_squared(board, figure.cell, cell) < gap if is_alike else is_gun):
            count += _could_hold(game, board, stakes, figure.cell, cell)
    return count


@rule
def _step_worth(game: Game, weights: Weights, goal: Objective) -> float:
    """Return what a step nearer to a goal's cell is worth, which is more as the enemy's count goes up."""
    return weights.approaching * army_worth(game) * (1 + weights.rushing * goal.progress * (goal.side != game.actor))


@rule
def make_for_post(game: Game, weights: Weights, plan: Plan, goal: Objective, here: int) -> None:
    """Send the acting unit to a goal's cell: onto it, or round the friend who holds it, or at the enemy who does."""
    holder = NO_SIDE if here == goal.subject else game.field.holder[goal.subject] + 0
    plan.goal, plan.pull = goal.subject, _step_worth(game, weights, goal)
    if holder == holder_of(game.actor):
        plan.near_enough = 2.0
    elif holder == NO_SIDE:
        plan.near_enough = 0.0
        for index in range(game.destinations.count):
            if game.destinations.cells[index] == goal.subject:
                plan.worth[index] += hold_worth(game, weights, goal)


@rule
def post_urgency(game: Game, board: Board, weights: Weights, goal: Objective, here: int, steps: int) -> float:
    """Estimate what moving the unit on `here` by so many steps does for a goal."""
    gap, holder = sqrt(gap_squared(board, here, goal.subject)), game.field.holder[goal.subject]
    if holder == holder_of(game.actor):
        return _step_worth(game, weights, goal) * max(min(steps, gap - 2), 0.0)
    arrives = gap <= steps + (holder != NO_SIDE)
    # The same steps are worth more to the unit that they bring nearer to arriving, or two would take turns to walk.
    walked = min(steps, gap) * (1 + min(steps, gap) / gap)
    return _step_worth(game, weights, goal) * walked + arrives * hold_worth(game, weights, goal)


@rule
def gap_to_post(game: Game, board: Board, cell: int) -> float:
    """Return the distance to the nearest cell that any goal says to hold, or -1 if there is none."""
    least = -1.0
    for place in range(game.goal_count):
        goal = game.goals[place]
        if goal.kind == GoalKind.HOLD and goal.needed > 0:
            gap = sqrt(gap_squared(board, cell, goal.subject))
            least = gap if least < 0 else min(least, gap)
    return least


@rule
def lead_on_goals(game: Game, weights: Weights, side: int) -> float:
    """Return what the cells held, and a battle that a goal has decided, are worth to a side."""
    if game.wait == Wait.OVER and game.won_by != NOBODY:
        return army_worth(game) * (1 if game.winner == side else -1)
    lead = 0.0
    for place in range(game.goal_count):
        goal = game.goals[place]
        if goal.kind == GoalKind.HOLD and goal.needed > 0 and game.field.holder[goal.subject] != NO_SIDE:
            lead += hold_worth(game, weights, goal) * (1 if game.field.holder[goal.subject] == holder_of(side) else -1)
    return lead
