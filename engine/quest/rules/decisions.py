"""This module says when a sentence applies, and which uses, options and rivals a hero may decide on (Q12)."""

from engine.abilities.program import Program, branch_of, first_sentence
from engine.quest.board import Board
from engine.quest.numbering import MAX_ITEMS
from engine.quest.refusals import Refusal
from engine.quest.rules.effects import is_sheltered
from engine.quest.state import Game, Hero
from engine.quest.words import When, Who, Word
from engine.runtime.compiled import rare_rule, rule


@rule
def holds(hero: Hero, program: Program, row: int) -> bool:
    """Return whether the condition in a row is true of a hero."""
    match program.word[row]:
        case Word.HOLDING:
            return hero.items[program.subject[row]] > 0
        case Word.NOT_HOLDING:
            return hero.items[program.subject[row]] == 0
        case Word.WANTED:
            return hero.wanted
        case Word.NOT_WANTED:
            return not hero.wanted
        case Word.AT_LEAST_GEMS:
            return hero.gems >= program.count[row]
        case Word.UNDER_GEMS:
            return hero.gems < program.count[row]
        case Word.AT_LEAST_TEARS:
            return hero.tears >= program.count[row]
        case Word.UNDER_TEARS:
            return hero.tears < program.count[row]
    return False


@rare_rule
def why_not_fire(game: Game, program: Program, sentence: int, seat: int) -> Refusal:
    """Return why a sentence does not apply to a hero now."""
    if game.spent[program.once[sentence]] >> seat & 1:
        return Refusal.USED_THIS_GAME
    for row in range(program.conditions[sentence], program.effects[sentence]):
        if not holds(game.heroes[seat], program, row):
            return Refusal.CONDITION_UNMET
    return Refusal.NONE


@rare_rule
def why_not_pay(hero: Hero, program: Program, first_row: int) -> Refusal:
    """Return why a hero cannot make the payments that open a use or an option. The last tear cannot be paid."""
    row, gems, tears = first_row, hero.gems + 0, hero.tears + 0
    while program.word[row] == Word.PAY_GEMS or program.word[row] == Word.PAY_TEARS:
        if program.word[row] == Word.PAY_GEMS:
            gems -= program.count[row]
        else:
            tears -= program.count[row]
        row += 1
    return Refusal.NONE if gems >= 0 and tears > 0 else Refusal.CANNOT_PAY


@rule
def why_not_use(game: Game, program: Program, thing: int) -> Refusal:
    """Return why the hero may not use an item, or their own power (Q12.3)."""
    hero = game.heroes[game.seat]
    if thing != hero.thing and (thing >= MAX_ITEMS or hero.items[thing] == 0):
        return Refusal.NOT_OWNED
    if not game.rules.triggers[thing] >> When.USED & 1:
        return Refusal.HAS_NO_USE
    sentence = first_sentence(program, thing, When.USED)
    refusal = why_not_fire(game, program, sentence, game.seat)
    if refusal != Refusal.USED_THIS_GAME and game.used_in[thing] == game.turn:
        return Refusal.USED_THIS_TURN
    return why_not_pay(hero, program, program.effects[sentence]) if refusal == Refusal.NONE else refusal


@rule
def why_not_choose(game: Game, program: Program, option: int) -> Refusal:
    """Return why the actor may not take this option, counted from 1, of the choice at hand (Q12.6)."""
    now = game.queue.now
    if option < 1 or option > program.count[now.row]:
        return Refusal.NO_SUCH_OPTION
    return why_not_pay(game.heroes[now.who], program, branch_of(program, now.row, option))


@rule
def needs_rival(program: Program, row: int) -> bool:
    """Return whether the hero picks a rival for the effect in a row."""
    return program.who[row] == Who.RIVAL or program.word[row] == Word.TAKE_GEMS or program.word[row] == Word.SWAP


@rare_rule
def why_not_pick(game: Game, board: Board, program: Program, rival: int) -> Refusal:
    """Return why the effect at hand may not fall on this seat (Q12.5)."""
    now = game.queue.now
    if rival == now.who or rival >= game.rules.game_players:
        return Refusal.NO_SUCH_RIVAL
    if now.other >> rival & 1:
        return Refusal.LEFT_OUT
    word, hero = program.word[now.row], game.heroes[now.who]
    if word != Word.TAKE_GEMS and word != Word.SWAP:
        return Refusal.NONE
    if now.other >> now.who & 1:
        return Refusal.LEFT_OUT
    if word == Word.SWAP and (hero.jailed or hero.at == board.homes[now.who]):
        return Refusal.ATTACKER_SHELTERED
    return Refusal.TARGET_SHELTERED if is_sheltered(board, game.heroes[rival]) else Refusal.NONE
