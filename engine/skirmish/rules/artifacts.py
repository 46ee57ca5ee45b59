"""This module finds artifacts and gives them to figures (S9)."""

from engine.abilities.program import Program
from engine.common.decks import NO_CARD, draw
from engine.common.dice import D6, roll
from engine.common.log import note
from engine.runtime.compiled import rule
from engine.skirmish.abilities import FIRST_ARTIFACT, TRAITS
from engine.skirmish.components import MAX_CARD_KINDS
from engine.skirmish.events import Event
from engine.skirmish.refusals import Refusal
from engine.skirmish.rules.bonuses import add_up, give_auras
from engine.skirmish.rules.effects import why_not_own
from engine.skirmish.state import MOST_DICE, TURN_DICE, Game, Wait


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
def give_artifact(game: Game, program: Program, number: int) -> None:
    """Give the drawn artifact to a figure, for as long as the figure lasts (S9.2)."""
    figure, rules, artifact = game.figures[number], game.rules, game.artifact
    for trait in range(TRAITS):
        figure.own[trait] += rules.artifact_traits[artifact * TRAITS + trait]
    add_up(rules, figure)
    figure.hull = max(figure.hull + rules.artifact_hull[artifact], 1)
    figure.full_hull = max(figure.full_hull + rules.artifact_hull[artifact], 1)
    figure.blast = min(figure.blast + rules.artifact_blast[artifact], MOST_DICE)
    figure.flies = figure.flies or rules.artifact_flies[artifact] != 0
    figure.lobs = figure.lobs or rules.artifact_lobs[artifact] != 0
    figure.triggers |= program.triggers[FIRST_ARTIFACT + artifact]
    give_auras(game, number, rules.artifact_auras[artifact])
    game.carried[number * MAX_CARD_KINDS + artifact] = 1
    note(game.log, Event.ARTIFACT_GIVEN, number, artifact, 0, 0)
