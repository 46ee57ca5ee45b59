"""This module finds artifacts and gives them to figures (S9)."""

from engine.common.decks import NO_CARD, draw
from engine.common.dice import D6, roll
from engine.common.log import note
from engine.runtime.compiled import rule
from engine.skirmish.events import Event
from engine.skirmish.refusals import Refusal
from engine.skirmish.rules.effects import why_not_own
from engine.skirmish.state import TURN_DICE, Game, Wait


@rule
def roll_for_artifact(game: Game) -> None:
    """Roll for an artifact, and draw one if it is found (S9.1, S9.2). A side with nobody standing draws none."""
    die, can_carry = roll(game.dice, TURN_DICE + game.side, D6), False
    for number in range(game.sides[game.side].first, game.sides[game.side].stop):
        can_carry = can_carry or why_not_own(game, number) == Refusal.NONE
    game.artifact = draw(game.artifacts) if die >= game.rules.artifacts_find and can_carry else NO_CARD
    note(game.log, Event.ARTIFACT_ROLLED, game.side, die, game.artifact, 0)
    if game.artifact != NO_CARD:
        game.wait = Wait.GIVE


@rule
def give_artifact(game: Game, number: int) -> None:
    """Give the drawn artifact to a figure, for as long as the figure lasts (S9.2)."""
    trait, amount = game.rules.artifact_effects[game.artifact], game.rules.artifact_amounts[game.artifact]
    game.figures[number].traits[trait] += amount
    note(game.log, Event.ARTIFACT_GIVEN, number, game.artifact, 0, 0)
