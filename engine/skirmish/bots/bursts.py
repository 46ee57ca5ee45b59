"""This module estimates what blasts and explosions bring the actor: the enemies that they catch, less the friends."""

from engine.abilities.program import END, Program, first_sentence
from engine.runtime.compiled import hot_rule, rule
from engine.skirmish.abilities import FIRST_ARTIFACT, Trigger, Word
from engine.skirmish.board import Board
from engine.skirmish.bots.stakes import Stakes, shot_worth
from engine.skirmish.bots.weights import Weights
from engine.skirmish.components import MAX_CARD_KINDS
from engine.skirmish.rules.effects import cheapest_on, takes_wounds
from engine.skirmish.rules.shooting import dice_against, is_caught
from engine.skirmish.state import Game


@hot_rule
def burst_worth(
    game: Game, board: Board, stakes: Stakes, weights: Weights, cell: int, steps: int, dice: int, spared: int
) -> float:
    """Return the worth of a shot at each unit within some steps of a cell, but for the one on the cell `spared`."""
    worth = 0.0
    for number in range(game.sides[1].stop):
        figure = game.figures[number]
        if figure.cell != spared and is_caught(game, board, number, cell, 0, steps):
            harm = shot_worth(game, stakes, dice, cheapest_on(game, figure.cell))
            worth += -weights.friendly_fire * harm if figure.side == game.actor else harm
    return worth


@rule
def explosion_worth(
    game: Game, board: Board, program: Program, stakes: Stakes, weights: Weights, number: int, cell: int
) -> float:
    """Return what it would be worth if a figure were destroyed on a cell, for what it takes with it."""
    figure, worth = game.figures[number], 0.0
    for artifact in range(-1, game.rules.artifact_kinds):  # its own sentences come first
        if artifact < 0 or game.carried[number * MAX_CARD_KINDS + artifact]:
            thing = figure.profile if artifact < 0 else FIRST_ARTIFACT + artifact
            first = first_sentence(program, thing, Trigger.DESTROYED)
            for sentence in range(first, first_sentence(program, thing, Trigger.DESTROYED + 1)):
                row = program.effects[sentence]
                while program.word[row] != END:
                    if program.word[row] == Word.EXPLODES:
                        steps, dice = program.subject[row], program.count[row]
                        worth += burst_worth(game, board, stakes, weights, cell, steps, dice, figure.cell)
                    row += 1
    return worth


@hot_rule
def explodes(game: Game, number: int) -> bool:
    """Return whether the next blow would set off a figure's sentences."""
    return game.figures[number].triggers >> Trigger.DESTROYED & 1 == 1 and game.figures[number].hull == 1


@hot_rule
def attack_worth(
    game: Game, board: Board, program: Program, stakes: Stakes, weights: Weights, dice: int, blast: int, target: int
) -> float:
    """Return the worth of a shot with all that it sets off: its own blast, and the target's explosion."""
    figure, worth = game.figures[target], shot_worth(game, stakes, dice, target)
    count = dice_against(dice, figure)
    if blast > 0:
        worth += stakes.hits[count] * burst_worth(game, board, stakes, weights, figure.cell, 1, blast, figure.cell)
    if explodes(game, target):
        dies = stakes.kills[count] if takes_wounds(figure) else stakes.hits[count]
        worth += dies * explosion_worth(game, board, program, stakes, weights, target, figure.cell)
    return worth
