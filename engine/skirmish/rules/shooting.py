"""This module rolls virtual shots, which dice alone decide (S7)."""

from engine.common.dice import D6, roll
from engine.common.log import note
from engine.runtime.compiled import hot_rule, rule
from engine.skirmish.abilities import NO_THING, Trait
from engine.skirmish.board import NOWHERE, Board, gap_squared, in_sight, steps_apart
from engine.skirmish.events import Event, Loss, Outcome
from engine.skirmish.refusals import Refusal
from engine.skirmish.rules.effects import cheapest_on, is_next_to_enemy, strike, why_not_enemy, wound
from engine.skirmish.rules.moving import place_in_party
from engine.skirmish.state import FIGHT_DICE, MOST_DICE, Figure, Game, Health, Kind, Wait


@rule
def dice_against(dice: int, target: Figure) -> int:
    """Return the shooting dice, less the target's armour (S7.1)."""
    return min(max(dice - target.traits[Trait.ARMOUR], 0), MOST_DICE)


@rule
def outcome_of(highest_die: int, hit: int, wounding: int) -> Outcome:
    """Return what a shot's highest die does, given the least roll for a hit and for a wound (S7.1)."""
    return Outcome.HIT if highest_die >= hit else Outcome.WOUND if highest_die >= wounding else Outcome.MISS


@rule
def virtual_shot(game: Game, shooter: int, dice: int, target: int, loss: int) -> Outcome:
    """Roll a shot and apply what it does (S7.1, S7.2). `shooter` is a figure or Cause.MAGIC, and `loss` a `Loss`."""
    count, highest = dice_against(dice, game.figures[target]), 0
    for _ in range(count):
        highest = max(highest, roll(game.dice, FIGHT_DICE + game.side, D6))
    outcome = outcome_of(highest, game.rules.shot_hit, game.rules.shot_wound)
    note(game.log, Event.CAUGHT if loss == Loss.BURST else Event.SHOT, shooter, target, count, outcome)
    if outcome == Outcome.HIT:
        strike(game, target, loss, shooter)
    elif outcome == Outcome.WOUND:
        wound(game, target, Health.HEAVY, shooter)
    return outcome


@rule
def is_caught(game: Game, board: Board, number: int, cell: int, nearest: int, farthest: int) -> bool:
    """Return whether this is the first figure of a unit that stands between so many steps from a cell."""
    figure = game.figures[number]
    leads = figure.health == Health.STANDING and game.field.first[figure.cell] == number
    return leads and nearest <= steps_apart(board, cell, figure.cell) <= farthest


@rule
def set_off(game: Game, board: Board, source: int, thing: int, cell: int, steps: int, dice: int) -> None:
    """Begin a thing's explosion, or with NO_THING a blast, which spares the cell itself (S10.4, S10.7).

    Those caught are listed now, in the order of the army lists. `sentences.resolve` rolls their shots.
    """
    burst = game.burst
    burst.source, burst.dice, burst.count, burst.done = source, dice, 0, 0
    for number in range(game.sides[1].stop):
        if is_caught(game, board, number, cell, int(thing == NO_THING), steps):
            burst.victims[burst.count] = cheapest_on(game, game.figures[number].cell)
            burst.count += 1
    note(game.log, Event.BURST, source, thing, dice, burst.count)


@rule
def why_no_line_of_fire(board: Board, start: int, end: int, reach: int, lobs: bool) -> Refusal:
    """Return why a shot cannot pass between two cells: they are out of range or out of sight (S7.2, S10.3)."""
    if gap_squared(board, start, end) > reach * reach:
        return Refusal.OUT_OF_RANGE
    return Refusal.NONE if lobs or in_sight(board, start, end) else Refusal.OUT_OF_SIGHT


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
    if figure.health != Health.STANDING:  # caught in a burst since the move
        return Refusal.NOT_STANDING
    if figure.traits[Trait.DICE] == 0:
        return Refusal.NO_DICE_LEFT
    return Refusal.ENEMY_ADJACENT if is_pinned(game, board, figure, figure.cell) else Refusal.NONE


@hot_rule
def why_no_target(game: Game, board: Board, shooter: Figure, target: int) -> Refusal:
    """Return why a shooter cannot shoot at this figure."""
    refusal = why_not_enemy(game, target)
    if refusal != Refusal.NONE:
        return refusal
    if dice_against(shooter.traits[Trait.DICE], game.figures[target]) == 0:
        return Refusal.NO_DICE_LEFT
    reach = shooter.traits[Trait.RANGE]
    return why_no_line_of_fire(board, shooter.cell, game.figures[target].cell, reach, shooter.lobs)


@hot_rule
def is_in_range(game: Game, board: Board, shooter: Figure, target: int) -> bool:
    """Return whether a figure stands in range. It rules out most targets more quickly than `why_no_target` does."""
    figure, reach = game.figures[target], shooter.traits[Trait.RANGE]
    return (figure.health == Health.STANDING) & (gap_squared(board, shooter.cell, figure.cell) <= reach * reach)


@hot_rule
def has_a_shot(game: Game, board: Board) -> bool:
    """Return whether anyone in the acting unit can still shoot at something."""
    for place in range(game.party.size):
        shooter = game.party.members[place]
        figure = game.figures[shooter]
        if game.party.loaded >> place & 1 and why_cannot_fire(game, board, shooter) == Refusal.NONE:
            for target in range(game.sides[1 - game.side].first, game.sides[1 - game.side].stop):
                if (
                    is_in_range(game, board, figure, target)
                    and why_no_target(game, board, figure, target) == Refusal.NONE
                ):
                    return True
    return False


@rule
def shoot(game: Game, board: Board, shooter: int, target: int) -> None:
    """Spend the one shot of a member of the acting unit on a target."""
    game.party.loaded &= ~(1 << place_in_party(game, shooter))
    figure = game.figures[shooter]
    if virtual_shot(game, shooter, figure.traits[Trait.DICE], target, Loss.SHOT) == Outcome.HIT and figure.blast > 0:
        set_off(game, board, shooter, NO_THING, game.figures[target].cell, 1, figure.blast)
    game.wait = Wait.NOTHING
