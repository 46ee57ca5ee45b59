"""This module rolls virtual shots, which dice alone decide (S7)."""

from engine.common.dice import D6, roll
from engine.common.log import note
from engine.runtime.compiled import rule
from engine.skirmish.board import NOWHERE, Board, gap_squared, in_sight
from engine.skirmish.events import Cause, Event, Loss, Outcome
from engine.skirmish.refusals import Refusal
from engine.skirmish.rules.effects import is_next_to_enemy, strike, why_not_enemy, wound
from engine.skirmish.rules.moving import place_in_party
from engine.skirmish.state import FIGHT_DICE, MOST_DICE, Effect, Figure, Game, Health, Kind, Wait


@rule
def dice_against(dice: int, target: Figure) -> int:
    """Return the shooting dice, less the target's armour (S7.1)."""
    return min(max(dice - target.traits[Effect.ARMOUR], 0), MOST_DICE)


@rule
def outcome_of(highest_die: int, hit: int, wounding: int) -> Outcome:
    """Return what a shot's highest die does, given the least roll for a hit and for a wound (S7.1)."""
    return Outcome.HIT if highest_die >= hit else Outcome.WOUND if highest_die >= wounding else Outcome.MISS


@rule
def virtual_shot(game: Game, shooter: int, dice: int, target: int) -> None:
    """Roll a shot and apply what it does (S7.1, S7.2). `shooter` is a figure or Cause.MAGIC."""
    count, highest = dice_against(dice, game.figures[target]), 0
    for _ in range(count):
        highest = max(highest, roll(game.dice, FIGHT_DICE + game.side, D6))
    outcome = outcome_of(highest, game.rules.shot_hit, game.rules.shot_wound)
    note(game.log, Event.SHOT, shooter, target, count, outcome)
    if outcome == Outcome.HIT:
        strike(game, target, Loss.MAGIC if shooter == Cause.MAGIC else Loss.SHOT, shooter)
    elif outcome == Outcome.WOUND:
        wound(game, target, Health.HEAVY, shooter)


@rule
def why_no_line_of_fire(board: Board, start: int, end: int, reach: int) -> Refusal:
    """Return why a shot cannot pass between two cells: they are out of range or out of sight (S7.2)."""
    if gap_squared(board, start, end) > reach * reach:
        return Refusal.OUT_OF_RANGE
    return Refusal.NONE if in_sight(board, start, end) else Refusal.OUT_OF_SIGHT


@rule
def is_pinned(game: Game, board: Board, shooter: Figure, cell: int) -> bool:
    """Return whether a shooter on this cell is a warrior with an enemy next to them, and so cannot shoot (S5.3)."""
    return shooter.kind == Kind.WARRIOR and is_next_to_enemy(game, board, cell, shooter.side)


@rule
def why_cannot_fire(game: Game, board: Board, shooter: int) -> Refusal:
    """Return why a figure cannot shoot at all now. Each member of the unit shoots once, after the move (S5.3)."""
    place = place_in_party(game, shooter)
    if place == NOWHERE:
        return Refusal.NOT_IN_UNIT
    if not game.party.loaded >> place & 1:
        return Refusal.ALREADY_ACTED
    figure = game.figures[shooter]
    if figure.traits[Effect.DICE] == 0:
        return Refusal.NO_DICE_LEFT
    return Refusal.ENEMY_ADJACENT if is_pinned(game, board, figure, figure.cell) else Refusal.NONE


@rule
def why_no_target(game: Game, board: Board, shooter: Figure, target: int) -> Refusal:
    """Return why a shooter cannot shoot at this figure."""
    refusal = why_not_enemy(game, target)
    if refusal != Refusal.NONE:
        return refusal
    if dice_against(shooter.traits[Effect.DICE], game.figures[target]) == 0:
        return Refusal.NO_DICE_LEFT
    return why_no_line_of_fire(board, shooter.cell, game.figures[target].cell, shooter.range)


@rule
def has_a_shot(game: Game, board: Board) -> bool:
    """Return whether anyone in the acting unit can still shoot at something."""
    for place in range(game.party.size):
        shooter = game.party.members[place]
        if game.party.loaded >> place & 1 and why_cannot_fire(game, board, shooter) == Refusal.NONE:
            for target in range(game.sides[1 - game.side].first, game.sides[1 - game.side].stop):
                if why_no_target(game, board, game.figures[shooter], target) == Refusal.NONE:
                    return True
    return False


@rule
def shoot(game: Game, shooter: int, target: int) -> None:
    """Spend the one shot of a member of the acting unit on a target."""
    game.party.loaded &= ~(1 << place_in_party(game, shooter))
    virtual_shot(game, shooter, game.figures[shooter].traits[Effect.DICE], target)
    game.wait = Wait.NOTHING
