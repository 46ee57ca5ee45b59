"""This module draws and plays magic cards (S4)."""

from engine.abilities.queue import enqueue
from engine.common.decks import draw, put_under
from engine.common.dice import D6, roll
from engine.common.log import note
from engine.runtime.compiled import hot_rule, rule
from engine.skirmish.abilities import FIRST_MAGIC, Trigger, Whom
from engine.skirmish.events import Event
from engine.skirmish.refusals import Refusal
from engine.skirmish.rules.effects import why_not_enemy, why_not_own
from engine.skirmish.rules.shooting import dice_against
from engine.skirmish.state import NOBODY, TURN_DICE, Game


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
def why_not_aim(game: Game, whom: int, target: int) -> Refusal:
    """Return why this figure cannot be a card's "a friend" or "an enemy", as `whom` says."""
    return why_not_own(game, target) if whom == Whom.FRIEND else why_not_enemy(game, target)


@rule
def why_not_cast(game: Game, card: int, target: int) -> Refusal:
    """Return why a card may not be played on this target. One that only shoots needs a die left (S4.2)."""
    if card >= game.rules.magic_kinds or game.sides[game.side].hand[card] == 0:
        return Refusal.NOT_IN_HAND
    refusal = why_not_aim(game, game.rules.magic_aims[card], target)
    is_a_shot = refusal == Refusal.NONE and game.rules.magic_only_shoots[card] != 0
    if is_a_shot and dice_against(game.rules.magic_dice[card], game.figures[target]) == 0:
        return Refusal.NO_DICE_LEFT
    return refusal


@hot_rule
def can_cast(game: Game) -> bool:
    """Return whether any card in the side's hand has a legal target."""
    for card in range(game.rules.magic_kinds):
        aimed = game.sides[game.side ^ game.rules.magic_aims[card]]
        for target in range(aimed.first, aimed.stop if game.sides[game.side].hand[card] else 0):
            if why_not_cast(game, card, target) == Refusal.NONE:
                return True
    return False


@rule
def cast(game: Game, card: int, target: int) -> None:
    """Play a card (S4.2). Its sentence is carried out as the action settles."""
    game.sides[game.side].hand[card] -= 1
    put_under(game.magic, card)
    note(game.log, Event.CAST, game.side, card, target, 0)
    game.targets[Whom.FRIEND] = game.targets[Whom.ENEMY] = NOBODY
    game.targets[game.rules.magic_aims[card]] = target
    enqueue(game.queue, FIRST_MAGIC + card, Trigger.CAST, game.side, 0)


@rule
def card_at_work(game: Game) -> int:
    """Return the card that is being played."""
    return game.queue.now.thing - FIRST_MAGIC


@rule
def whom_to_pick(game: Game) -> int:
    """Return whether the card being played still needs a friend or an enemy, as a `Whom`."""
    return 1 - game.rules.magic_aims[card_at_work(game)]


@rule
def pick(game: Game, target: int) -> None:
    """Name the second unit of a card that has effects for both a friend and an enemy (S4.2)."""
    game.targets[whom_to_pick(game)] = target
    note(game.log, Event.PICKED, game.side, card_at_work(game), target, 0)
