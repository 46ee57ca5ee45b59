"""This module decides which unit a bot moves, and where to."""

from dataclasses import dataclass
from math import sqrt
from typing import Annotated

from engine.runtime.compiled import hot_rule, rule
from engine.runtime.records import Capacity
from engine.skirmish.board import CELLS, NOWHERE, Board, Gait, gap_squared, in_sight
from engine.skirmish.bots.atlas import NO_WAY, Atlas, steps_between
from engine.skirmish.bots.characters import Character
from engine.skirmish.bots.stakes import Stakes, best_shot_worth, line_up, melee_worth
from engine.skirmish.components import MAX_ARMY
from engine.skirmish.movement.paths import NO_SIDE
from engine.skirmish.rules.effects import first_on, has_acted, size_on
from engine.skirmish.rules.moving import steps_allowed
from engine.skirmish.state import NOBODY, Effect, Game, Health, Kind, Phase

_USUAL_ROLL = 3.5
_PATIENCE = 5  # rounds without bloodshed, after which caution is gone
_GATHERING = 15  # such rounds, after which warriors wait no longer for friends who may never arrive

PerCell = Annotated[list[float], Capacity(CELLS)]


@dataclass(slots=True)
class Plan:
    """A `Plan` is what a bot sees of the enemy, and what each destination is worth.

    It is made anew for each decision.
    """

    #: The cells of the enemy's units.
    foes: Annotated[list[int], Capacity(MAX_ARMY)]
    foe_count: int
    #: By destination: its worth so far, the best shot and melee from it, and whether an enemy is next to it.
    worth: PerCell
    shot: PerCell
    melee: PerCell
    pinned: Annotated[list[int], Capacity(CELLS)]
    #: By destination: where it is, and whether the enemy unit that is being weighed sees it.
    x: Annotated[list[int], Capacity(CELLS)]
    y: Annotated[list[int], Capacity(CELLS)]
    seen: Annotated[list[int], Capacity(CELLS)]
    #: The acting unit's steps, shooters, most dice and longest range.
    steps: int
    shooters: int
    dice: int
    reach: int


@rule
def sight_foes(game: Game, plan: Plan) -> None:
    """List the cells of the enemy's standing units in the plan."""
    plan.foe_count = 0
    for number in range(game.sides[1 - game.actor].first, game.sides[1 - game.actor].stop):
        figure = game.figures[number]
        if figure.health == Health.STANDING and game.field.first[figure.cell] == number:
            plan.foes[plan.foe_count] = figure.cell
            plan.foe_count += 1


@rule
def strength_on(game: Game, cell: int, only_fresh: bool) -> tuple[int, int, int, int]:
    """Return the points, shooters, most dice and longest range of a unit, or of those in it that have not acted."""
    points, shooters, dice, reach, member = 0, 0, 0, 0, first_on(game, cell)
    while member != NOBODY:
        figure = game.figures[member]
        if not (only_fresh and has_acted(game, member)):
            points += figure.cost
            if figure.traits[Effect.DICE] > 0 and figure.range > 0:
                shooters, dice, reach = shooters + 1, max(dice, figure.traits[Effect.DICE]), max(reach, figure.range)
        member = figure.next
    return points, shooters, dice, reach


@rule
def nearest_foe(board: Board, plan: Plan, cell: int) -> float:
    """Return the distance to the nearest enemy unit, in steps along the straight line."""
    least = CELLS * CELLS
    for index in range(plan.foe_count):
        least = min(least, gap_squared(board, cell, plan.foes[index]))
    return sqrt(least)


@rule
def urgency(game: Game, board: Board, stakes: Stakes, character: Character, plan: Plan, number: int) -> float:
    """Estimate roughly what moving this figure's unit by the roll would bring. The move itself is weighed later."""
    here = game.figures[number].cell
    points, shooters, dice, reach = strength_on(game, here, True)
    steps = game.roll + game.figures[number].traits[Effect.STEPS]
    best, nearest = 0.0, nearest_foe(board, plan, here)
    for index in range(plan.foe_count):
        gap = gap_squared(board, here, plan.foes[index])
        if shooters and gap <= (reach + steps) ** 2:
            chance_of_line = 1.0 if in_sight(board, here, plan.foes[index]) else 0.4
            best = max(
                best,
                chance_of_line * character.shooting * shooters * best_shot_worth(game, stakes, dice, plan.foes[index]),
            )
    if nearest < 1.5:  # it will fight anyway, and cannot shoot unless it leaves
        return best / 2
    if nearest <= steps + 1:
        best = max(best, character.melee * points * 0.3)
    friends = character.massing * points / size_on(game, here) ** 2 if game.rules.groups_max_size > 1 else 0.0
    return best + friends + character.haste * points * min(steps, nearest)


@rule
def _choose_goal(game: Game, board: Board, atlas: Atlas, stakes: Stakes, plan: Plan, gait: int) -> int:
    """Return the nearest enemy unit that the acting one can hurt, or NOWHERE."""
    leader = game.figures[game.party.members[0]]
    goal, least = NOWHERE, 0.0
    for index in range(plan.foe_count):
        foe = plan.foes[index]
        if goal != NOWHERE and gap_squared(board, foe, leader.cell) > (least + 0.25) ** 2:
            continue  # no way is shorter than the straight line, and the atlas is slow to read
        steps = _steps_to(board, atlas, gait, foe, leader.cell)
        if goal == NOWHERE or steps < least:
            can_fight = leader.kind != Kind.GUN and not game.figures[first_on(game, foe)].flies and steps < NO_WAY
            if can_fight or best_shot_worth(game, stakes, plan.dice, foe) > 0:
                goal, least = foe, steps
    return goal


@hot_rule
def _steps_to(board: Board, atlas: Atlas, gait: int, goal: int, cell: int) -> float:
    """Return the steps to a goal. Where there is no way, the straight line still says which cell is nearer."""
    steps = NO_WAY if gait == Gait.FLYING else steps_between(board, atlas, gait, goal, cell)
    if steps < NO_WAY:
        return steps
    return sqrt(gap_squared(board, goal, cell)) + (0.0 if gait == Gait.FLYING else NO_WAY)


@hot_rule
def _weigh_foe(
    game: Game, board: Board, stakes: Stakes, character: Character, plan: Plan, foe: int, own: float
) -> None:
    """Add what each destination can do to one enemy unit, and what it has to fear from it."""
    found, leader, enemy = game.destinations, game.figures[game.party.members[0]], game.figures[first_on(game, foe)]
    here, steps, shooters, dice, reach = leader.cell, plan.steps, plan.shooters, plan.dice, plan.reach
    _, their_shooters, their_dice, their_reach = strength_on(game, foe, False)
    their_steps = enemy.traits[Effect.STEPS] if enemy.kind == Kind.GUN else _USUAL_ROLL
    apart = sqrt(gap_squared(board, here, foe))
    if apart > steps + max(reach, their_reach + their_steps, 1.5 + their_steps):
        return
    caution = character.caution * max(1 - (game.round - game.last_blood) / _PATIENCE, 0.0)
    shot = character.shooting * shooters * best_shot_worth(game, stakes, dice, foe)
    fire_feared = caution * their_shooters * best_shot_worth(game, stakes, their_dice, here)
    charge, charge_feared = 0.0, 0.0
    if apart <= steps + 1.5 + their_steps and not (leader.flies or enemy.flies):
        destroys, loses = melee_worth(game, stakes, here, own, foe)
        if leader.kind != Kind.GUN and game.phase != Phase.DINOSAURS:
            charge = character.melee * destroys - (0.5 + caution) * loses
        elif leader.kind == Kind.DINOSAUR:  # it fights in the enemy's turn and in its next
            charge = character.melee * destroys - 0.5 * loses
        charge_feared = 0.0 if enemy.kind == Kind.GUN else caution * max(loses - destroys, 0.0)
    if apart <= steps + 1.5:
        _weigh_contact(game, board, plan, foe, charge, enemy.flies)
    # Each danger and chance holds within some distance. Most foes offer only one or two, so each has its own loop.
    if charge_feared > 0:
        within = int((their_steps + 1.5) ** 2)
        for index in range(found.count):
            plan.worth[index] -= charge_feared * (_gap_from(board, plan, index, foe) <= within)
    fire_within = their_reach + their_steps / 2
    nearest = apart - steps - 0.1  # no destination is nearer, even with a diagonal's rounding
    if (shot > 0 and nearest <= reach) or (fire_feared > 0 and nearest <= fire_within):
        within, pinned_within = int(fire_within**2), 2 if enemy.kind == Kind.WARRIOR else -1
        for index in range(found.count):
            plan.seen[index] = in_sight(board, foe, found.cells[index])
        for index in range(found.count):
            gap, seen = _gap_from(board, plan, index, foe), plan.seen[index] != 0
            plan.shot[index] = max(plan.shot[index], shot * (seen & (gap <= reach * reach)))
            plan.worth[index] -= fire_feared * (seen & (gap <= within) & (gap > pinned_within))


@hot_rule
def _gap_from(board: Board, plan: Plan, destination: int, cell: int) -> int:
    """Return `gap_squared`, in a form that lets a loop over destinations use vector instructions."""
    across, down = plan.x[destination] - board.x[cell], plan.y[destination] - board.y[cell]
    return across * across + down * down


@hot_rule
def _weigh_contact(game: Game, board: Board, plan: Plan, foe: int, charge: float, flies: bool) -> None:
    for index in range(game.destinations.count):
        if _gap_from(board, plan, index, foe) <= 2:
            plan.pinned[index] = 1
            if not flies and (plan.melee[index] == 0 or charge > plan.melee[index]):
                plan.melee[index] = charge


@rule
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
def weigh_moves(game: Game, board: Board, atlas: Atlas, stakes: Stakes, character: Character, plan: Plan) -> None:
    """Fill `plan.worth` for each destination."""
    found, leader = game.destinations, game.figures[game.party.members[0]]
    here, is_warrior = leader.cell, leader.kind == Kind.WARRIOR
    points, shooters, dice, reach = strength_on(game, here, True)
    plan.steps, plan.shooters, plan.dice, plan.reach = steps_allowed(game), shooters, dice, reach
    for index in range(found.count):
        plan.worth[index] = plan.shot[index] = plan.melee[index] = 0.0
        plan.pinned[index] = 0
    for index in range(found.count):
        plan.x[index], plan.y[index] = board.x[found.cells[index]], board.y[found.cells[index]]
    own = line_up(game, stakes.own, here)
    for index in range(plan.foe_count):
        _weigh_foe(game, board, stakes, character, plan, plan.foes[index], own)
    gait = Gait.FLYING if leader.flies else Gait.LEVEL if leader.kind == Kind.GUN else Gait.CLIMBING
    goal, pull = _choose_goal(game, board, atlas, stakes, plan, gait), character.haste * points
    stands_off = leader.kind == Kind.GUN or (shooters == game.party.size and character.shooting >= character.melee)
    far_enough = reach if stands_off and leader.traits[Effect.MELEE] < leader.traits[Effect.DICE] else 0
    rallies = is_warrior and character.massing > character.haste * 4
    rally = _rallying_point(game, board, character, here) if rallies else NOWHERE
    if character.gathers_first and rally != NOWHERE and game.round - game.last_blood <= _GATHERING:
        goal = NOWHERE
    for index in range(found.count):
        cell = found.cells[index]
        worth = plan.worth[index] + plan.melee[index] + (0.0 if is_warrior and plan.pinned[index] else plan.shot[index])
        if goal != NOWHERE:
            steps = _steps_to(board, atlas, gait, goal, cell)
            # With a shot from there it is near enough; without, it edges on until it has one.
            worth -= pull * max(steps - far_enough, 0.0) + (0.0 if plan.shot[index] > 0 else pull * steps / 4)
        if rally != NOWHERE:
            worth -= 2 * pull * _steps_to(board, atlas, gait, rally, cell)
        if index > 0 and game.field.holder[cell] != NO_SIDE:
            worth += character.massing * points
        if found.ledges[index] != NOWHERE:
            worth -= 1.5 * stakes.dies_of_ledge * own
        plan.worth[index] = worth


@rule
def weigh_flights(game: Game, board: Board, plan: Plan) -> None:
    """Value each cell to flee to: as far from the enemy as can be, and over a ledge only if that is much further."""
    found = game.destinations
    for index in range(found.count):
        plan.worth[index] = nearest_foe(board, plan, found.cells[index]) - (0 if found.ledges[index] == NOWHERE else 2)
