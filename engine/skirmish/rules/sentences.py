"""This module carries out the sentences that are due, and the shots of blasts and explosions (S4.2 and S10).

A chain of explosions ends because a figure is destroyed only once. It may still be too long for the log and the dice
of one action, and then stops at `Wait.CONTINUE`.
"""

from engine.abilities.program import END, Program
from engine.abilities.queue import BETWEEN, interrupt, is_busy, next_sentence
from engine.common.log import CAPACITY
from engine.runtime.compiled import rule
from engine.skirmish.abilities import FIRST_ARTIFACT, Trigger, Whom, Word
from engine.skirmish.board import Board
from engine.skirmish.components import MAX_ARMY, MAX_CARD_KINDS
from engine.skirmish.events import Cause, Loss
from engine.skirmish.movement.paths import holder_of
from engine.skirmish.parameters import MAX_GROUP
from engine.skirmish.refusals import Refusal
from engine.skirmish.rules.bonuses import enchant, take_in_surroundings
from engine.skirmish.rules.effects import cheapest_on, first_on, regain
from engine.skirmish.rules.magic import why_not_aim
from engine.skirmish.rules.shooting import dice_against, set_off, virtual_shot
from engine.skirmish.state import NOBODY, Game, Health, Wait

DICE_AN_ACTION = 120  # as many as a line of a script can give
#: Past this, the log must keep room for a row that falls on a whole group, an army's arrival and a change of turn.
_LONGEST_LOG = CAPACITY - MAX_GROUP - MAX_ARMY - 20


@rule
def is_unresolved(game: Game) -> bool:
    """Return whether a sentence is due, or a burst has shots left to roll."""
    return is_busy(game.queue) or game.burst.done < game.burst.count


@rule
def resolve(game: Game, board: Board, program: Program) -> None:
    """Carry out all that is due, unless something must be awaited first. A burst ends before the next begins."""
    queue, burst = game.queue, game.burst
    while game.wait == Wait.NOTHING and is_unresolved(game):
        take_in_surroundings(game, board)
        if game.log.count > _LONGEST_LOG:
            game.wait = Wait.CONTINUE
        elif burst.done < burst.count:
            if _has_dice_for(game, burst.dice, burst.victims[burst.done]):
                virtual_shot(game, burst.source, burst.dice, burst.victims[burst.done], Loss.BURST)
                burst.done += 1
        elif queue.now.row == BETWEEN:
            if next_sentence(queue, program):
                queue.now.row = program.effects[queue.now.sentence]
            elif queue.now.trigger != Trigger.CAST:
                _go_on_to_next_artifact(game, program)
        elif program.word[queue.now.row] == END:
            queue.now.row = BETWEEN
        else:
            _carry_out(game, board, program, queue.now.row)
            queue.now.row += game.wait == Wait.NOTHING


@rule
def _has_dice_for(game: Game, dice: int, target: int) -> bool:
    """Return whether this action can still roll a shot. If it cannot, the next one will."""
    if game.dice.rolled_count + dice_against(dice, game.figures[target]) > DICE_AN_ACTION:
        game.wait = Wait.CONTINUE
    return game.wait == Wait.NOTHING


@rule
def _go_on_to_next_artifact(game: Game, program: Program) -> None:
    """After a figure's own sentences come its artifacts', in the file's order. Copies of one artifact fire once."""
    now = game.queue.now
    for thing in range(max(now.thing + 1, FIRST_ARTIFACT), FIRST_ARTIFACT + game.rules.artifact_kinds):
        is_carried = game.carried[now.who * MAX_CARD_KINDS + thing - FIRST_ARTIFACT]
        if is_carried and program.triggers[thing] >> now.trigger & 1:
            interrupt(game.queue, thing, now.trigger, now.who, 0)
            return


@rule
def _carry_out(game: Game, board: Board, program: Program, row: int) -> None:
    now, word, amount = game.queue.now, program.word[row], program.count[row]
    if program.who[row] == Whom.ITSELF:
        if word == Word.EXPLODES:
            set_off(game, board, now.who, now.thing, game.figures[now.who].cell, program.subject[row], amount)
        else:
            regain(game, now.who, amount, now.thing)
        return
    member = _target_of_card(game, program.who[row])
    if word == Word.IS_SHOT:
        if member != NOBODY and _has_dice_for(game, amount, member):
            virtual_shot(game, Cause.MAGIC, amount, member, Loss.MAGIC)
        return
    member = NOBODY if member == NOBODY else first_on(game, game.figures[member].cell)
    while member != NOBODY:
        if word == Word.GETS:
            enchant(game, member, program.subject[row], amount)
        else:
            regain(game, member, amount, now.thing)
        member = game.figures[member].next


@rule
def _target_of_card(game: Game, whom: int) -> int:
    """Return the figure that a card's effect for a friend or an enemy falls on, or NOBODY.

    If none has been named yet and any could be, a pick is awaited. One that has fallen leaves it to its group.
    """
    named = game.targets[whom]
    if named == NOBODY:
        for number in range(game.sides[1].stop):
            if why_not_aim(game, whom, number) == Refusal.NONE:
                game.wait = Wait.PICK
        return NOBODY
    figure = game.figures[named]
    if figure.health == Health.STANDING:
        return named
    return cheapest_on(game, figure.cell) if game.field.holder[figure.cell] == holder_of(figure.side) else NOBODY
