"""This module estimates what a magic card or an artifact is worth to a bot, on each figure."""

from engine.runtime.compiled import rule
from engine.skirmish.board import Board
from engine.skirmish.bots.manoeuvring import Plan, nearest_foe, strength_on
from engine.skirmish.bots.stakes import Stakes, shot_worth
from engine.skirmish.state import Effect, Figure, Game, Kind


@rule
def spell_worth(game: Game, board: Board, stakes: Stakes, plan: Plan, card: int, target: int) -> float:
    """Return what a card is worth on this target. It is 0 while it would be wasted, so that the card is kept."""
    figure, effect = game.figures[target], game.rules.magic_effects[card]
    if effect == Effect.SHOT:
        return shot_worth(stakes, game.rules.magic_amounts[card], figure)
    points, shooters, _, reach = strength_on(game, figure.cell, False)
    gap, fights = nearest_foe(board, plan, figure.cell), figure.kind != Kind.GUN
    if effect == Effect.DICE:
        worth = 3.0 * shooters if (gap > 1.5 or figure.kind != Kind.WARRIOR) and gap <= reach + 2 else 0.0
    elif effect == Effect.MELEE:
        # A dinosaur moves after the melee, so it has to be in contact already.
        worth = points / 5 if fights and gap <= (4 if figure.kind == Kind.WARRIOR else 1.5) else 0.0
    elif effect == Effect.ARMOUR:
        worth = points / (gap + 4) if gap <= 12 else 0.0
    else:
        worth = points / 20 if fights and gap > max(reach, 2) + 2 else 0.0
    return 0.0 if figure.spells[effect] > 0 and effect != Effect.DICE else worth


@rule
def artifact_worth(effect: int, figure: Figure) -> float:
    """Return what an artifact is worth on a figure: most on one that can use it and is likely to last."""
    if effect == Effect.DICE:
        return figure.range * (figure.hull + figure.traits[Effect.ARMOUR]) / (figure.traits[Effect.DICE] + 2)
    if effect == Effect.MELEE:
        return 0.0 if figure.kind == Kind.GUN else figure.cost * figure.hull / 20
    return figure.cost * figure.hull / 20
