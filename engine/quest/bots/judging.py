"""This module adds the values of words up into what a sentence is worth to the actor, and decides by that."""

from math import sqrt

from engine.abilities.program import CHOOSE, END, FIRST_WORD, Program, branch_of, first_sentence
from engine.common.actions import NO_ACTION, kind_of, target_of
from engine.common.dice import random_word, with_tie_break
from engine.quest.board import Board
from engine.quest.bots.aims import look_out
from engine.quest.bots.atlas import Atlas
from engine.quest.bots.minds import Minds
from engine.quest.bots.values import fading, worth_of_effect
from engine.quest.bots.weights import TURN
from engine.quest.refusals import Refusal
from engine.quest.rules.decisions import needs_rival, why_not_fire, why_not_pay
from engine.quest.rules.effects import is_sheltered
from engine.quest.state import NOBODY, Act, Game, Phase
from engine.quest.words import When, Who, Word
from engine.runtime.compiled import rare_rule, rule

_HOPELESS = -1e9
_LEAST_USE = TURN / 32


@rare_rule
def _worth_with_rival(
    game: Game, board: Board, program: Program, atlas: Atlas, minds: Minds, thing: int, row: int, rival: int
) -> float:
    """Return what the effect in a row is worth to the actor, with the rival picked if it needs one.

    A rival's loss is the actor's gain, the more so the nearer that rival is to winning.
    """
    me, players, word, who = game.actor, game.rules.game_players, program.word[row], program.who[row]
    subject = thing if word == Word.DISCARD else program.subject[row]
    count, sides = program.count[row], program.sides[row]
    # Dice count as a standard deviation below their mean, and one above, so that a risk of knockout shows.
    mean = count * (sides + 1) / 2 if sides else float(count)
    spread, total = sqrt(count * max(sides * sides - 1, 0) / 12), 0.0
    spite = minds.cast.seats[me].weights.spite
    for offset in range(players):
        seat = me + offset - (players if me + offset >= players else 0)
        if seat == me:
            falls = who == Who.SELF or who == Who.EVERYONE
        else:
            falls = spite != 0 and (seat == rival or who == Who.OTHERS or who == Who.EVERYONE)
        if falls:
            look_out(game, board, program, atlas, minds, seat)
            own, outlook, weight = minds.outlooks[me], minds.outlooks[seat], 0.5 if sides else 1.0
            if seat != me:
                threat = (own.times[own.aim] + TURN) / (outlook.times[outlook.aim] + TURN)
                weight *= -spite * min(max(threat, 0.3), 4.0) / (players - 1)
            for side in range(2 if sides else 1):
                amount, other = mean + (2 * side - 1) * spread, rival if seat == me else me
                total += weight * worth_of_effect(game, board, atlas, minds, outlook, word, amount, subject, other)
    return total


@rule
def _may_pick(game: Game, board: Board, program: Program, row: int, rival: int) -> bool:
    hero = game.heroes[game.actor]
    if program.word[row] == Word.SWAP and (hero.jailed or hero.at == board.homes[game.actor]):
        return False
    return program.who[row] == Who.RIVAL or not is_sheltered(board, game.heroes[rival])


@rare_rule
def _worth_of_run(
    game: Game, board: Board, program: Program, atlas: Atlas, minds: Minds, thing: int, first: int
) -> tuple[float, int]:
    """Return what the effects from a row on are worth, and the row of the end or the fork that follows them."""
    row, total = first, 0.0
    while program.word[row] >= FIRST_WORD:
        best, picks = _HOPELESS, needs_rival(program, row)
        for rival in range(0 if picks else NOBODY, game.rules.game_players if picks else 0):
            if not picks or (rival != game.actor and (minds.is_musing or _may_pick(game, board, program, row, rival))):
                best = max(best, _worth_with_rival(game, board, program, atlas, minds, thing, row, rival))
        total += best if best > _HOPELESS else 0.0
        row += 1
    return total, row


@rare_rule
def worth_of_effects(
    game: Game, board: Board, program: Program, atlas: Atlas, minds: Minds, thing: int, first: int
) -> float:
    """Return what a sentence is worth from a row on: a roll by its mean, and a choice by its best option.

    The actor's outlook must be filled in.
    """
    total, fork = _worth_of_run(game, board, program, atlas, minds, thing, first)
    if program.word[fork] == END:
        return total
    ways, is_choice = program.count[fork], program.word[fork] == CHOOSE
    ahead, worth, latest = _HOPELESS if is_choice else 0.0, 0.0, -1
    for way in range(1, ways + 1):
        branch = branch_of(program, fork, way)
        if branch != latest:
            worth, latest = _worth_of_run(game, board, program, atlas, minds, thing, branch)[0], branch
        if not is_choice:
            ahead += worth / ways
        elif why_not_pay(game.heroes[game.actor], program, branch) == Refusal.NONE:
            ahead = max(ahead, worth)
    return total + ahead


@rule
def worth_of_meeting(game: Game, board: Board, program: Program, atlas: Atlas, minds: Minds, thing: int) -> float:
    """Return what the sentences of a cell, a card or a beaten opponent would be worth to the actor now."""
    total = 0.0
    for sentence in range(first_sentence(program, thing, When.MET), first_sentence(program, thing, When.MET + 1)):
        if why_not_fire(game, program, sentence, game.actor) == Refusal.NONE:
            total += worth_of_effects(game, board, program, atlas, minds, thing, program.effects[sentence])
    return total


@rule
def _worth_of_decision(game: Game, board: Board, program: Program, atlas: Atlas, minds: Minds, action: int) -> float:
    now, target = game.queue.now, target_of(action)
    if kind_of(action) == Act.PICK:
        return _worth_with_rival(game, board, program, atlas, minds, now.thing, now.row, target)
    if kind_of(action) == Act.CHOOSE:
        return _worth_of_run(game, board, program, atlas, minds, now.thing, branch_of(program, now.row, target))[0]
    sentence = first_sentence(program, target, When.USED)
    worth = worth_of_effects(game, board, program, atlas, minds, target, program.effects[sentence])
    if program.once[sentence]:
        worth -= minds.lore.keeping[target] * fading(minds.outlooks[game.actor])
    return worth + minds.cast.seats[game.actor].weights.uses[target] * TURN


@rare_rule
def choose_in_sentence(game: Game, board: Board, program: Program, atlas: Atlas, minds: Minds) -> int:
    """Return the best option or rival; or in a turn, the best use if any is worth making now, and else NO_ACTION."""
    look_out(game, board, program, atlas, minds, game.actor)
    options, choice, best = minds.options, NO_ACTION, 0
    salt = random_word(game.dice, game.heroes[game.actor].whims)
    for index in range(options.count):
        action = options.actions[index]
        if game.phase != Phase.TURN or kind_of(action) == Act.USE:
            worth = _worth_of_decision(game, board, program, atlas, minds, action)
            key = with_tie_break(int(min(max(4 * worth, _HOPELESS), -_HOPELESS)), salt, index)
            if (game.phase != Phase.TURN or worth > _LEAST_USE) and (choice == NO_ACTION or key > best):
                choice, best = action, key
    return choice
