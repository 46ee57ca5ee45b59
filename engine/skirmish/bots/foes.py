"""This module weighs what the acting unit can do to one enemy unit from each destination, and what it has to fear."""

from math import sqrt

from engine.abilities.program import Program
from engine.runtime.compiled import hot_rule
from engine.skirmish.abilities import Trait
from engine.skirmish.board import Board, gap_squared, in_sight
from engine.skirmish.bots.bursts import attack_worth
from engine.skirmish.bots.plan import Plan, gap_from, in_whole_vectors, strength_on, weapons_on
from engine.skirmish.bots.stakes import Stakes, best_shot_worth, melee_worth
from engine.skirmish.bots.weights import Weights
from engine.skirmish.rules.effects import first_on, is_plane
from engine.skirmish.state import NOBODY, Game, Kind, Phase


@hot_rule
def weigh_foe(
    game: Game, board: Board, program: Program, stakes: Stakes, weights: Weights, plan: Plan, foe: int, own: float
) -> None:
    """Weigh the unit on the cell `foe`. `own` is the points that the acting unit risks in a melee."""
    found, leader, enemy = game.destinations, game.figures[game.party.members[0]], game.figures[first_on(game, foe)]
    here, steps, reach, caution = leader.cell, plan.steps, plan.reach, plan.caution
    _, their_shooters, their_dice, their_reach = strength_on(game, foe, False)
    their_steps = enemy.traits[Trait.STEPS] if enemy.kind == Kind.GUN else plan.feared_roll + enemy.own[Trait.STEPS]
    advance = weights.feared_advance
    farthest = steps + max(reach, their_reach + their_steps * advance, 1.5 + their_steps) + 0.2
    if gap_squared(board, here, foe) > farthest * farthest:
        return
    apart = sqrt(gap_squared(board, here, foe))
    if apart > steps + max(reach, their_reach + their_steps * max(advance, 1.0), 1.5 + their_steps):
        return
    charge, charge_feared = 0.0, 0.0
    if apart <= steps + 1.5 + their_steps and not (is_plane(leader) or is_plane(enemy)):
        destroys, loses = melee_worth(game, stakes, here, own, foe)
        if leader.kind != Kind.GUN:  # a dinosaur fights in the enemy's turn and in its next
            risk = plan.charge_risk + (0.0 if game.phase == Phase.DINOSAURS else caution)
            charge = weights.melee * destroys - risk * loses
        charge_feared = 0.0 if enemy.kind == Kind.GUN else caution * max(loses - destroys, 0.0)
    if apart <= steps + 1.5:
        _weigh_contact(game, board, plan, foe, charge, is_plane(enemy))
    # Each danger and chance holds within some distance. Most foes offer only one or two, so each has its own loop.
    if charge_feared > 0:
        within = int((their_steps + 1.5) ** 2)
        for index in range(in_whole_vectors(found.count)):
            plan.worth[index] -= charge_feared * (gap_from(board, plan, index, foe) <= within)

    nearest, fire_within = apart - steps - 0.1, their_reach + their_steps * advance  # 0.1 is for a diagonal's rounding
    shot, lobs, fire = 0.0, False, caution * their_shooters if nearest <= fire_within else 0.0
    if plan.shooters > 0 and nearest <= reach:
        lobs, blast = weapons_on(game, here)
        shot = weights.shooting * plan.shooters * _best_attack(game, board, program, stakes, weights, plan, blast, foe)
    fire_feared = fire * best_shot_worth(game, stakes, their_dice, here) if fire > 0 and not board.has_armour else 0.0
    if shot > 0 or fire_feared > 0 or (fire > 0 and board.has_armour):
        within, pinned_within = int(fire_within**2), 2 if enemy.kind == Kind.WARRIOR else -1
        for index in range(found.count):
            plan.seen[index] = in_sight(board, foe, found.cells[index])
        they_lob = enemy.lobs
        for index in range(in_whole_vectors(found.count)):
            gap, seen = gap_from(board, plan, index, foe), plan.seen[index] != 0
            is_exposed = (seen | they_lob) & (gap <= within) & (gap > pinned_within)
            plan.shot[index] = max(plan.shot[index], shot * ((seen | lobs) & (gap <= reach * reach)))
            plan.worth[index] -= fire_feared * is_exposed
            plan.seen[index] = is_exposed
        if board.has_armour and fire > 0:
            _fear_fire_by_ground(game, board, stakes, plan, fire, their_dice)


@hot_rule
def _best_attack(
    game: Game, board: Board, program: Program, stakes: Stakes, weights: Weights, plan: Plan, blast: int, cell: int
) -> float:
    worth, member = 0.0, first_on(game, cell)
    while member != NOBODY:
        worth = max(worth, attack_worth(game, board, program, stakes, weights, plan.dice, blast, member))
        member = game.figures[member].next
    return worth


@hot_rule
def _fear_fire_by_ground(game: Game, board: Board, stakes: Stakes, plan: Plan, weight: float, dice: int) -> None:
    """Take from each exposed destination what a shot would cost there, with the armour that its ground gives."""
    found, here = game.destinations, game.figures[game.party.members[0]].cell
    in_the_open = weight * best_shot_worth(game, stakes, dice + board.armour[here], here)
    for index in range(found.count):
        armour = board.armour[found.cells[index]]
        if plan.seen[index] and armour != 0:
            plan.worth[index] -= weight * best_shot_worth(game, stakes, dice + board.armour[here] - armour, here)
        elif plan.seen[index]:
            plan.worth[index] -= in_the_open


@hot_rule
def _weigh_contact(game: Game, board: Board, plan: Plan, foe: int, charge: float, is_aloft: bool) -> None:
    for index in range(in_whole_vectors(game.destinations.count)):
        touches, best = gap_from(board, plan, index, foe) <= 2, plan.melee[index]
        plan.pinned[index] |= touches
        plan.melee[index] = charge if touches & (not is_aloft) & ((best == 0) | (charge > best)) else best
