"""This module judges which decisions are real choices. Nothing here changes a game or its luck."""

from engine.common.actions import amount_of, kind_of, target_of
from engine.common.dice import D6
from engine.runtime.compiled import hot_rule, rule
from engine.skirmish.abilities import Trait
from engine.skirmish.board import Board, gap_squared
from engine.skirmish.rules.legality import Options
from engine.skirmish.rules.moving import steps_allowed
from engine.skirmish.state import NOBODY, Act, Figure, Game, Health, Kind, Phase, Wait


@hot_rule
def is_real_choice(game: Game, board: Board, options: Options) -> bool:
    """Return whether a decision among several actions offers two things worth doing. It does not depend on who decides.

    A march far from the enemy is none, nor is the order in which machines act, fights are fought or wounds are tended.
    """
    if game.wait == Wait.MOVE:
        reach = 0.0
        for place in range(game.party.size):
            reach = max(reach, _reach_of(game.figures[game.party.members[place]]))
        here = game.figures[game.party.members[0]].cell
        return game.destinations.count > 1 and _is_enemy_within(game, board, here, steps_allowed(game) + reach)
    if game.wait == Wait.SELECT:
        return game.phase == Phase.MANOEUVRE
    if game.wait == Wait.CAST and _has_timely_spell(game, board, options):
        return True
    if game.wait == Wait.CAST or game.wait == Wait.SHOOT or game.wait == Wait.FIGHT or game.wait == Wait.GIVE:
        return _has_unlike_targets(game, options)
    return game.wait == Wait.PICK


@rule
def _reach_of(figure: Figure) -> float:
    """Return a figure's range, or the distance to a neighbouring cell if it cannot shoot so far."""
    return max(figure.traits[Trait.RANGE] if figure.traits[Trait.DICE] > 0 else 0, 1.5)


@hot_rule
def _is_enemy_within(game: Game, board: Board, cell: int, steps: float) -> bool:
    """Return whether a standing enemy is within so many steps, along the straight line."""
    enemy, within = game.sides[1 - game.actor], int(steps * steps)
    for number in range(enemy.first, enemy.stop):
        foe = game.figures[number]
        if (gap_squared(board, cell, foe.cell) <= within) & (foe.health == Health.STANDING):
            return True
    return False


@rule
def _has_timely_spell(game: Game, board: Board, options: Options) -> bool:
    """Return whether a spell suits a unit that could attack this turn, and so may be worth playing or keeping."""
    before = NOBODY
    for index in range(options.count - 1):  # the last is END
        target = target_of(options.actions[index])
        figure = game.figures[target]
        if figure.side == game.actor:
            if target <= before:  # the next spell, for the same units
                break
            before, steps = target, figure.traits[Trait.STEPS] + (0 if figure.kind == Kind.GUN else D6)
            if _is_enemy_within(game, board, figure.cell, steps + _reach_of(figure)):
                return True
    return False


@rule
def _has_unlike_targets(game: Game, options: Options) -> bool:
    """Return whether one shooter, attacker, card or artifact has two targets that differ in kind or cell."""
    for index in range(1, options.count):
        action, before = options.actions[index], options.actions[index - 1]
        if kind_of(action) != Act.END and amount_of(action) == amount_of(before):
            one, other = game.figures[target_of(action)], game.figures[target_of(before)]
            is_spell = kind_of(action) == Act.CAST and one.side == game.actor
            if not is_spell and (one.cell != other.cell or one.profile != other.profile):
                return True
    return False
