"""This module draws and plays magic cards (S4)."""

from engine.common.decks import draw, put_under
from engine.common.dice import D6, roll
from engine.common.log import note
from engine.runtime.compiled import rule
from engine.skirmish.events import Cause, Event
from engine.skirmish.refusals import Refusal
from engine.skirmish.rules.effects import first_on, why_not_enemy, why_not_own
from engine.skirmish.rules.shooting import dice_against, virtual_shot
from engine.skirmish.state import NOBODY, TRAITS, TURN_DICE, Effect, Game


@rule
def cards_for(die: int, one_card: int, two_cards: int) -> int:
    """Return how many cards a roll draws, given the least roll for one and for two (S4.1)."""
    return 2 if die >= two_cards else int(die >= one_card)


@rule
def roll_for_magic(game: Game) -> None:
    """Roll for the number of cards that the side draws in this turn (S4.1)."""
    die = roll(game.dice, TURN_DICE + game.side, D6)
    cards = cards_for(die, game.rules.magic_one_card, game.rules.magic_two_cards)
    game.sides[game.side].draws_due = cards
    note(game.log, Event.MAGIC_ROLLED, game.side, die, cards, 0)


@rule
def is_card_due(game: Game, side: int) -> bool:
    """Return whether a side has a card to draw. An empty deck gives nothing, and cancels its draws (S4.2)."""
    if game.sides[side].draws_due > 0 and game.magic.size == 0:
        game.sides[side].draws_due = 0
        note(game.log, Event.DECK_EMPTY, side, 0, 0, 0)
    return game.sides[side].draws_due > 0


@rule
def draw_card(game: Game) -> None:
    """Draw one of the cards that are due into the actor's hand."""
    card, side = draw(game.magic), game.sides[game.actor]
    side.hand[card] += 1
    side.draws_due -= 1
    note(game.log, Event.CARD_DRAWN, game.actor, card, 0, 0)


@rule
def why_not_cast(game: Game, card: int, target: int) -> Refusal:
    """Return why a card may not be played on this target.

    A shot is for any enemy, and a spell for an own unit (S4.2).
    """
    if card >= game.rules.magic_kinds or game.sides[game.side].hand[card] == 0:
        return Refusal.NOT_IN_HAND
    if game.rules.magic_effects[card] != Effect.SHOT:
        return why_not_own(game, target)
    refusal = why_not_enemy(game, target)
    if refusal == Refusal.NONE and dice_against(game.rules.magic_amounts[card], game.figures[target]) == 0:
        return Refusal.NO_DICE_LEFT
    return refusal


@rule
def can_cast(game: Game) -> bool:
    """Return whether any card in the side's hand has a legal target."""
    for card in range(game.rules.magic_kinds):
        for target in range(game.sides[1].stop if game.sides[game.side].hand[card] else 0):
            if why_not_cast(game, card, target) == Refusal.NONE:
                return True
    return False


@rule
def cast(game: Game, card: int, target: int) -> None:
    """Play a card (S4.2). A spell is on each figure of the unit, and stays with them if they part."""
    effect, amount = game.rules.magic_effects[card], game.rules.magic_amounts[card]
    game.sides[game.side].hand[card] -= 1
    put_under(game.magic, card)
    note(game.log, Event.CAST, game.side, card, target, 0)
    if effect == Effect.SHOT:
        virtual_shot(game, Cause.MAGIC, amount, target)
        return
    member = first_on(game, game.figures[target].cell)
    while member != NOBODY:
        game.figures[member].traits[effect] += amount
        game.figures[member].spells[effect] += amount
        member = game.figures[member].next


@rule
def end_spells(game: Game) -> None:
    """Lift the side's spells, which last until its next turn (S4.2)."""
    for number in range(game.sides[game.side].first, game.sides[game.side].stop):
        figure = game.figures[number]
        for trait in range(TRAITS):
            figure.traits[trait] -= figure.spells[trait]
            figure.spells[trait] = 0
