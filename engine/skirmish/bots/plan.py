"""This module holds what a bot sees of the battle in one decision, and the measures that all its parts share."""

from dataclasses import dataclass
from math import sqrt
from typing import Annotated

import numpy as np

from engine.runtime.compiled import hot_rule
from engine.runtime.records import Capacity
from engine.skirmish.abilities import Trait
from engine.skirmish.board import CELLS, Board, gap_squared
from engine.skirmish.bots.weights import Weights
from engine.skirmish.components import MAX_ARMY
from engine.skirmish.rules.effects import first_on, has_acted
from engine.skirmish.state import NOBODY, Game, Health

#: Rounds without bloodshed, after which a unit no longer waits for friends or keeps out of the fight.
LONGEST_WAIT = 15

#: A little more than a list needs. Lists of a round size would all compete for the same lines of a processor's cache.
_ROOM = CELLS + 104
PerCell = Annotated[list[float], Capacity(_ROOM)]
WholePerCell = Annotated[list[int], Capacity(_ROOM, np.int16)]


@dataclass(slots=True)
class Plan:
    """A `Plan` is what a bot sees of the enemy, and what each destination is worth.

    It is made anew for each decision.
    """

    #: The cells of the enemy's units.
    foes: Annotated[list[int], Capacity(MAX_ARMY)]
    foe_count: int
    #: These weights, as the state of the battle has changed them.
    caution: float
    haste: float
    charge_risk: float
    cohesion: float
    #: By destination: its worth so far, the best shot and melee from it, and whether an enemy is next to it.
    worth: PerCell
    shot: PerCell
    melee: PerCell
    pinned: WholePerCell
    #: By destination: where it is, and whether the enemy unit that is being weighed sees it.
    x: WholePerCell
    y: WholePerCell
    seen: WholePerCell
    #: By destination: the steps to its goal, and whether it would join friends there.
    steps_left: PerCell
    joins: WholePerCell
    #: The acting unit's steps, shooters, most dice and longest range.
    steps: int
    shooters: int
    dice: int
    reach: int
    #: The roll that it expects of an enemy who moves towards it.
    feared_roll: float
    #: The cell that it makes for or NOWHERE, what a step nearer is worth, and how near is near enough.
    goal: int
    pull: float
    near_enough: float


@hot_rule
def waits_in_vain(game: Game) -> bool:
    """Return whether the battle has stood still for long, and the actor would not win it on points."""
    is_ahead = game.sides[game.actor].points > game.sides[1 - game.actor].points
    return game.round - game.last_blood > LONGEST_WAIT and not is_ahead


@hot_rule
def take_stock(game: Game, weights: Weights, plan: Plan) -> None:
    """List the enemy's standing units, and set the mood. Near the round limit, the points decide it (S1.4)."""
    own, enemy = game.sides[game.actor], game.sides[1 - game.actor]
    count = 0
    for number in range(enemy.first, enemy.stop):
        figure = game.figures[number]
        plan.foes[count] = figure.cell
        count += (figure.health == Health.STANDING) & (game.field.first[figure.cell] == number)
    plan.foe_count = count
    calm = max(1 - (game.round - game.last_blood) / max(weights.patience, 1.0), 0.0)
    plan.caution, plan.cohesion = weights.caution * calm, weights.cohesion * calm
    plan.haste, plan.charge_risk = weights.haste, weights.charge_risk
    if waits_in_vain(game):
        plan.charge_risk = 0.0
    if game.rules.game_max_rounds - game.round < weights.last_rounds:
        if own.points > enemy.points:
            plan.caution, plan.haste = max(weights.caution, weights.caution_ahead), weights.haste * weights.haste_ahead
        elif own.points < enemy.points:  # it has lost unless something happens
            plan.caution, plan.charge_risk, plan.haste = 0.0, 0.0, weights.haste * weights.haste_behind
            plan.cohesion = 0.0


@hot_rule
def strength_on(game: Game, cell: int, only_fresh: bool) -> tuple[int, int, int, int]:
    """Return the points, shooters, most dice and longest range of a unit, or of those in it that have not acted."""
    points, shooters, dice, reach, member = 0, 0, 0, 0, first_on(game, cell)
    while member != NOBODY:
        figure = game.figures[member]
        if not (only_fresh and has_acted(game, member)):
            points += figure.cost
            if figure.traits[Trait.DICE] > 0 and figure.traits[Trait.RANGE] > 0:
                shooters, dice = shooters + 1, max(dice, figure.traits[Trait.DICE])
                reach = max(reach, figure.traits[Trait.RANGE])
        member = figure.next
    return points, shooters, dice, reach


@hot_rule
def weapons_on(game: Game, cell: int) -> tuple[bool, int]:
    """Return whether any member of a unit lobs, and its largest blast."""
    lobs, blast, member = False, 0, first_on(game, cell)
    while member != NOBODY:
        figure = game.figures[member]
        lobs, blast, member = lobs or figure.lobs, max(blast, figure.blast), figure.next
    return lobs, blast


@hot_rule
def nearest_foe(board: Board, plan: Plan, cell: int) -> float:
    """Return the distance to the nearest enemy unit, in steps along the straight line."""
    least = CELLS * CELLS
    for index in range(plan.foe_count):
        least = min(least, gap_squared(board, cell, plan.foes[index]))
    return sqrt(least)


@hot_rule
def gap_to_fight(game: Game, board: Board, plan: Plan, number: int) -> float:
    """Return the distance from a figure of either side to the nearest standing figure of the other."""
    cell, own = game.figures[number].cell, game.sides[game.actor]
    if own.first <= number < own.stop:
        return nearest_foe(board, plan, cell)
    least = CELLS * CELLS
    for other in range(own.first, own.stop):
        if game.figures[other].health == Health.STANDING:
            least = min(least, gap_squared(board, cell, game.figures[other].cell))
    return sqrt(least)


@hot_rule
def in_whole_vectors(count: int) -> int:
    """Round a count of destinations up, so that a loop over them has no slow tail. The spare places are never read."""
    return (count + 7) & ~7


@hot_rule
def gap_from(board: Board, plan: Plan, destination: int, cell: int) -> int:
    """Return `gap_squared`, in a form that lets a loop over destinations use vector instructions."""
    across, down = plan.x[destination] - board.x[cell], plan.y[destination] - board.y[cell]
    return across * across + down * down
