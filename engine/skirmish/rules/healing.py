"""This module rolls for the wounded, who recover or die (S3)."""

from engine.common.dice import D6, roll
from engine.common.log import note
from engine.runtime.compiled import hot_rule, rule
from engine.skirmish.abilities import Trait
from engine.skirmish.board import Board
from engine.skirmish.events import Event
from engine.skirmish.refusals import Refusal
from engine.skirmish.rules.destinations import list_nearest_free, may_share
from engine.skirmish.rules.effects import has_acted, remove, stand
from engine.skirmish.rules.moving import act_alone
from engine.skirmish.state import TURN_DICE, Game, Health, Rules, Wait


@rule
def roll_to_heal(rules: Rules, wound: int) -> int:
    """Return the least roll that cures a wound of this weight."""
    if wound == Health.LIGHT:
        return rules.healing_light
    return rules.healing_medium if wound == Health.MEDIUM else rules.healing_heavy


@hot_rule
def why_not_heal(game: Game, number: int) -> Refusal:
    """Return why this figure may not roll to heal. Only the acting side rolls (S3.2)."""
    if not game.sides[game.side].first <= number < game.sides[game.side].stop:
        return Refusal.NOT_OWN
    if not Health.LIGHT <= game.figures[number].health <= Health.HEAVY:
        return Refusal.NOT_WOUNDED
    return Refusal.ALREADY_ACTED if has_acted(game, number) else Refusal.NONE


@rule
def heal(game: Game, board: Board, number: int) -> None:
    """Roll for a wounded warrior, who stands up or dies (S3.1).

    One with nowhere on the whole table to stand stays wounded.
    """
    figure, die = game.figures[number], roll(game.dice, TURN_DICE + game.side, D6)
    figure.acted_in, game.wait = game.phase_count, Wait.NOTHING
    if die + figure.traits[Trait.HEALING] < roll_to_heal(game.rules, figure.health):
        note(game.log, Event.NOT_HEALED, number, die, figure.health, 0)
        remove(game, number, figure.health, figure.wounded_by)
        return
    wound = figure.health
    if may_share(game, figure.cell, number, 1):
        figure.health = Health.STANDING
        stand(game, number, figure.cell)
    else:
        list_nearest_free(game, board, figure.cell, figure.kind)  # S1.2
        if game.destinations.count == 0:
            note(game.log, Event.NO_ROOM, number, die, wound, 0)
            return
        act_alone(game, number)
        game.wait = Wait.PLACE
    note(game.log, Event.RECOVERED, number, die, wound, 0)
