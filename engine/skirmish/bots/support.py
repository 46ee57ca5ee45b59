"""This module values bonuses by what they change, and has a bot seek those that auras and the ground give."""

from engine.runtime.compiled import hot_rule, rule
from engine.skirmish.abilities import TRAITS, Trait
from engine.skirmish.board import NOWHERE, Board, steps_apart
from engine.skirmish.bots.plan import LONGEST_WAIT, Plan, gap_to_fight, nearest_foe, strength_on
from engine.skirmish.bots.stakes import Stakes, points_of
from engine.skirmish.bots.weights import Weights
from engine.skirmish.rules.bonuses import auras_for, auras_from
from engine.skirmish.rules.effects import first_on, is_plane
from engine.skirmish.state import NOBODY, Game, Health, Kind

_IN_THE_THICK = 3.0  # steps from the enemy


@hot_rule
def bonus_worth(game: Game, weights: Weights, cell: int, trait: int, gap: float) -> float:
    """Return what one more of a trait is worth for a round to the unit on a cell, which is `gap` steps from its enemy.

    It is 0 while the bonus would be wasted.
    """
    figure = game.figures[first_on(game, cell)]
    points, shooters, _, reach = strength_on(game, cell, False)
    fights, is_warrior = figure.kind != Kind.GUN, figure.kind == Kind.WARRIOR
    if trait == Trait.DICE:
        return weights.die_bonus * shooters if (gap > 1.5 or not is_warrior) and gap <= reach + 2 else 0.0
    if trait == Trait.RANGE:
        return weights.range_bonus * shooters if reach - 3 < gap <= reach + 6 and gap > 1.5 else 0.0
    if trait == Trait.MELEE:
        # A dinosaur moves after the melee, so it has to be in contact already.
        return weights.melee_bonus * points if fights and gap <= (4 if is_warrior else 1.5) else 0.0
    if trait == Trait.ARMOUR:
        return weights.armour_bonus * points / (gap + 4) if gap <= 12 else 0.0
    if trait == Trait.STEPS:
        return weights.step_bonus * points if fights and gap > max(reach, 2) + 2 else 0.0
    return weights.healing_bonus * points / (gap + 2) if is_warrior and gap <= 12 else 0.0


@rule
def felt_change(game: Game, number: int, trait: int, amount: int) -> int:
    """Return how much of a bonus a figure would feel, since armour, dice and range stop at 0."""
    stops = trait == Trait.ARMOUR or trait == Trait.DICE or trait == Trait.RANGE
    return max(amount, -game.figures[number].traits[trait]) if stops else amount


@rule
def _aura_worth(
    game: Game, board: Board, stakes: Stakes, weights: Weights, plan: Plan, aura: int, number: int
) -> float:
    """Return what an aura is worth to the actor on a wounded figure, or on the unit that a standing one leads."""
    figure, worth = game.figures[number], 0.0
    if figure.health != Health.STANDING:
        worth = game.rules.aura_traits[aura * TRAITS + Trait.HEALING] * points_of(game, stakes, number) / 6
    else:
        gap = gap_to_fight(game, board, plan, number)
        for trait in range(TRAITS):
            amount = game.rules.aura_traits[aura * TRAITS + trait]
            if amount != 0:
                # A bearer has to keep up with those who will need it, so a far unit counts for a little too.
                later = bonus_worth(game, weights, figure.cell, trait, _IN_THE_THICK) * _IN_THE_THICK / (gap + 3)
                worth += amount * max(bonus_worth(game, weights, figure.cell, trait, gap), later)
    return worth if figure.side == game.actor else -worth


@hot_rule
def _add_within(game: Game, board: Board, plan: Plan, aura: int, cell: int, worth: float) -> None:
    """Add a worth to each destination that an aura would join with a cell."""
    for index in range(game.destinations.count):
        steps = max(abs(plan.x[index] - board.x[cell]), abs(plan.y[index] - board.y[cell]))
        plan.worth[index] += worth * (game.rules.auras_reaching[steps] >> aura & 1)


@rule
def auras_on(game: Game, cell: int) -> int:
    """Return the mask of the auras that the members of a unit give."""
    auras, member = 0, first_on(game, cell)
    while member != NOBODY:
        auras, member = auras | game.figures[member].auras, game.figures[member].next
    return auras


@rule
def _needs(game: Game, board: Board, aura: int, number: int, here: int) -> bool:
    """Return whether a wounded figure, or the unit that this one leads, relies on the unit on `here` for an aura."""
    figure = game.figures[number]
    is_for_friends = game.rules.friendly_auras >> aura & 1 == 1
    if figure.health >= Health.GONE or is_for_friends != (figure.side == game.actor):
        return False
    if figure.health == Health.STANDING and (figure.cell == here or game.field.first[figure.cell] != number):
        return False
    for place in range(game.bearer_count if figure.under >> aura & 1 else 0):
        bearer = game.bearers[place]
        if game.figures[bearer].cell != here and auras_from(game, board, bearer, number, figure.cell) >> aura & 1:
            return False
    return True


@rule
def weigh_giving(
    game: Game, board: Board, stakes: Stakes, weights: Weights, plan: Plan, here: int, is_moving: bool
) -> tuple[int, float]:
    """Find the ward of the unit on `here`: the friend that needs its auras most, for the way there.

    Return the ward's cell or NOWHERE, and the worth of all that the unit could give but does not from where it is.
    If it `is_moving`, also add to each destination what it gives from there.
    """
    auras, ward, most, missed = auras_on(game, here), NOWHERE, 0.0, 0.0
    for aura in range(game.rules.aura_count):
        for number in range(game.sides[1].stop if auras >> aura & 1 else 0):
            if _needs(game, board, aura, number, here):
                figure = game.figures[number]
                worth = weights.giving_auras * _aura_worth(game, board, stakes, weights, plan, aura, number)
                steps = steps_apart(board, here, figure.cell)
                if is_moving:
                    _add_within(game, board, plan, aura, figure.cell, worth)
                # Two medics that followed each other would go nowhere.
                leads_on = figure.health != Health.STANDING or figure.auras >> aura & 1 == 0
                if figure.side == game.actor and leads_on and worth / (steps + 8) > most:
                    ward, most = figure.cell, worth / (steps + 8)
                    missed = 0.0 if game.rules.auras_reaching[steps] >> aura & 1 else worth
    return ward, missed


@rule
def only_supports(game: Game, here: int) -> bool:
    """Return whether all of a unit give auras and are no fighters, so that it does best to follow its friends."""
    member = first_on(game, here)
    while member != NOBODY:
        figure = game.figures[member]
        fights = figure.own[Trait.DICE] > 0 or (figure.own[Trait.MELEE] > 0 and not is_plane(figure))
        if fights or figure.auras & game.rules.friendly_auras == 0:
            return False
        member = figure.next
    return game.round - game.last_blood <= LONGEST_WAIT


@rule
def weigh_getting(game: Game, board: Board, stakes: Stakes, weights: Weights, plan: Plan, here: int) -> None:
    """Add to each destination what other units' auras and the ground would do to the acting unit there."""
    found, leader, counted = game.destinations, first_on(game, here), 0
    for place in range(game.bearer_count):
        bearer = game.figures[game.bearers[place]]
        least_steps = steps_apart(board, here, bearer.cell) - plan.steps
        if bearer.health == Health.STANDING and bearer.cell != here:
            auras = auras_for(game, bearer, game.actor) & game.rules.auras_reaching[max(least_steps, 0)] & ~counted
            counted |= auras
            for aura in range(game.rules.aura_count if auras else 0):
                if auras >> aura & 1:
                    worth = weights.getting_auras * _aura_worth(game, board, stakes, weights, plan, aura, leader)
                    _add_within(game, board, plan, aura, bearer.cell, worth)
    if board.has_armour and _enemy_shoots(game, plan):
        worth = weights.shelter * bonus_worth(game, weights, here, Trait.ARMOUR, nearest_foe(board, plan, here))
        for index in range(found.count):
            plan.worth[index] += worth * min(board.armour[found.cells[index]], 2)


@rule
def _enemy_shoots(game: Game, plan: Plan) -> bool:
    for index in range(plan.foe_count):
        if strength_on(game, plan.foes[index], False)[1] > 0:
            return True
    return False
