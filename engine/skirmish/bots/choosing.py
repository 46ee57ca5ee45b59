"""This module chooses a bot's next action: the legal one that it finds worth most, and among equals one at random."""

from dataclasses import dataclass
from typing import Annotated

from engine.abilities.program import Program
from engine.common.actions import action_of, amount_of, kind_of, target_of
from engine.common.dice import random_below
from engine.runtime.compiled import hot_rule, rule
from engine.runtime.records import Capacity
from engine.skirmish.abilities import Trait
from engine.skirmish.board import Board
from engine.skirmish.bots.atlas import Atlas
from engine.skirmish.bots.bursts import attack_worth
from engine.skirmish.bots.casting import artifact_worth, card_worth
from engine.skirmish.bots.characters import Character
from engine.skirmish.bots.goals import set_bounties
from engine.skirmish.bots.manoeuvring import urgency, weigh_flights, weigh_moves
from engine.skirmish.bots.plan import Plan, take_stock
from engine.skirmish.bots.stakes import Stakes, line_up, melee_worth, points_of
from engine.skirmish.components import SIDES
from engine.skirmish.rules.destinations import list_moves
from engine.skirmish.rules.effects import takes_wounds
from engine.skirmish.rules.legality import Options, list_options
from engine.skirmish.rules.magic import card_at_work
from engine.skirmish.rules.moving import gather_party, steps_allowed
from engine.skirmish.state import BOT_WHIMS, Act, Game, Phase, Wait

_ROUNDING = 1e-6


@dataclass(slots=True)
class Minds:
    """`Minds` holds the bots of one battle, and their scratch space."""

    characters: Annotated[list[Character], Capacity(SIDES)]
    stakes: Stakes
    plan: Plan
    options: Options
    #: How many actions the last choice was among.
    choices: int


@hot_rule
def choose(game: Game, board: Board, program: Program, atlas: Atlas, minds: Minds) -> int:
    """Return the action that the actor's bot takes. Planning bots never split a group."""
    character, options, plan = minds.characters[game.actor], minds.options, minds.plan
    if character.plans and (game.wait == Wait.MOVE or game.wait == Wait.FLEE):
        minds.choices = game.destinations.count + (game.party.size if game.party.size > 1 else 0)
        take_stock(game, character.weights, plan)
        appraise(game, board, minds)
        if game.wait == Wait.MOVE:
            weigh_moves(game, board, program, atlas, minds.stakes, character, plan)
        else:
            weigh_flights(game, board, minds.stakes, plan)
        return action_of(Act.MOVE, game.destinations.cells[_best_of(game, plan, game.destinations.count)], 0)
    list_options(game, board, options)
    minds.choices = options.count
    if options.count == 1:
        return options.actions[0]
    if not character.plans:
        return options.actions[random_below(game.dice, BOT_WHIMS + game.actor, options.count)]
    if game.phase == Phase.MAGIC or (game.wait == Wait.SELECT and game.phase == Phase.MANOEUVRE):
        take_stock(game, character.weights, plan)
    if game.wait != Wait.ROLL:
        appraise(game, board, minds)
    if character.weights.deliberation > 0 and game.wait == Wait.SELECT and game.phase == Phase.MANOEUVRE:
        return _deliberate(game, board, program, atlas, minds)
    for index in range(options.count):
        plan.worth[index] = worth_of(game, board, program, minds, options.actions[index])
    return options.actions[_best_of(game, plan, options.count)]


@hot_rule
def _deliberate(game: Game, board: Board, program: Program, atlas: Atlas, minds: Minds) -> int:
    """Pick the unit to move by weighing the moves of each. The acting unit is scratch space until one is picked."""
    character, options, plan = minds.characters[game.actor], minds.options, minds.plan
    choice, most = options.actions[0], 0.0
    for option in range(options.count):
        action = options.actions[option]
        take_stock(game, character.weights, plan)
        worth = worth_of(game, board, program, minds, action)
        gather_party(game, target_of(action))
        list_moves(game, board, steps_allowed(game), False)
        weigh_moves(game, board, program, atlas, minds.stakes, character, plan)
        best = plan.worth[0]
        for index in range(game.destinations.count):
            best = max(best, plan.worth[index])
        worth += character.weights.deliberation * (best - plan.worth[0] + plan.shot[0] * (plan.pinned[0] == 0))
        if option == 0 or worth > most:
            choice, most = action, worth
    game.party.size = 0
    return choice


@rule
def appraise(game: Game, board: Board, minds: Minds) -> None:
    """Bring up to date what the figures are worth to the actor's bot. Without goals, that is their cost."""
    if game.goal_count > 0:
        set_bounties(game, board, minds.stakes, minds.characters[game.actor].weights)


@hot_rule
def worth_of(game: Game, board: Board, program: Program, minds: Minds, action: int) -> float:
    """Return what an action other than a move is worth to the actor's bot, roughly in points."""
    act, target, stakes = kind_of(action), target_of(action), minds.stakes
    weights = minds.characters[game.actor].weights
    if act == Act.END:
        return 100 * _ROUNDING if game.wait == Wait.CAST else -100 * _ROUNDING
    if act == Act.SHOOT:
        shooter = game.figures[amount_of(action)]
        return attack_worth(game, board, program, stakes, weights, shooter.traits[Trait.DICE], shooter.blast, target)
    if act == Act.SELECT and game.phase == Phase.MANOEUVRE:
        priority = minds.characters[game.actor].priority[game.figures[target].profile]
        return priority * urgency(game, board, stakes, weights, minds.plan, target)
    if act == Act.FIGHT:
        here = game.figures[amount_of(action)].cell
        own = line_up(game, stakes, stakes.own, here)
        destroys, loses = melee_worth(game, stakes, here, own, game.figures[target].cell)
        return destroys - loses
    if act == Act.CAST or act == Act.PICK:
        card = amount_of(action) if act == Act.CAST else card_at_work(game)
        kept_for = minds.characters[game.actor].keeping[card]
        return card_worth(game, board, program, stakes, weights, minds.plan, card, target) - kept_for
    if act == Act.GIVE:
        return artifact_worth(game, board, program, stakes, target)
    if act == Act.HEAL:  # one who gives an aura may help the others up
        return 1.0 if game.figures[target].auras else 0.0
    return -points_of(game, stakes, target) * takes_wounds(game.figures[target]) if act == Act.FALL else 0.0


@hot_rule
def _best_of(game: Game, plan: Plan, count: int) -> int:
    best = plan.worth[0]
    for index in range(1, count):
        best = max(best, plan.worth[index])
    ties = 0
    for index in range(count):
        plan.pinned[ties] = index  # spent by now, so its place holds the list
        ties += plan.worth[index] >= best - _ROUNDING
    return plan.pinned[random_below(game.dice, BOT_WHIMS + game.actor, ties)]
