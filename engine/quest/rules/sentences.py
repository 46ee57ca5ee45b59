"""This module works through the sentences that are due, row by row, and stops for a decision (Q12)."""

from engine.abilities.program import CHOOSE, END, ROLL, Program, branch_of, first_sentence, roll_amount
from engine.abilities.queue import BETWEEN, enqueue, is_busy, next_sentence
from engine.common.dice import D6, roll
from engine.common.log import CAPACITY as LOG_CAPACITY
from engine.common.log import note
from engine.quest.board import Board
from engine.quest.events import Event
from engine.quest.numbering import FIRST_CARD, MAX_ITEMS, NO_THING
from engine.quest.refusals import Refusal
from engine.quest.rules.caches import put_away
from engine.quest.rules.decisions import needs_rival, why_not_fire, why_not_pick
from engine.quest.rules.goals import check_goals
from engine.quest.rules.possessions import trigger
from engine.quest.rules.verbs import take_effect
from engine.quest.state import NOBODY, SENTENCE_DICE, Game, Phase
from engine.quest.words import When, Who, Word
from engine.runtime.compiled import rare_rule, rule

# Past either of these, the rest waits for the next action. One more row and the end of the turn always fit.
_FULL_LOG = LOG_CAPACITY - 56
_MANY_DICE = 100


@rule
def use(game: Game, thing: int) -> None:
    """Fire the `when used` sentence of an item, or of the hero's own card (Q12.3)."""
    game.used_in[thing] = game.turn
    enqueue(game.queue, thing, When.USED, game.seat, 0)


@rule
def choose_option(game: Game, program: Program, option: int) -> None:
    """Take an option of the choice at hand. `resolve` then carries it out."""
    now = game.queue.now
    game.log.thing = now.thing
    note(game.log, Event.CHOSE, now.who, option, program.place[now.sentence], 0)
    now.row = branch_of(program, now.row, option)


@rule
def pick_rival(game: Game, rival: int) -> None:
    """Name the rival on whom the effect at hand falls. `resolve` then carries it out."""
    game.picked, game.log.thing = rival, game.queue.now.thing
    note(game.log, Event.PICKED, game.queue.now.who, rival, 0, 0)


@rare_rule
def resolve(game: Game, board: Board, program: Program) -> None:
    """Carry out the sentences that are due, until none is left or the phase changes."""
    queue = game.queue
    while game.phase == Phase.TURN and (is_busy(queue) or game.opened_cache):
        if not is_busy(queue):
            game.opened_cache = False
            trigger(game, game.seat, When.OPENED_CACHE)
        elif game.log.count > _FULL_LOG or game.dice.rolled_count > _MANY_DICE:
            game.phase = Phase.PAUSED
        elif queue.now.row == BETWEEN:
            _begin_sentence(game, program)
        elif program.word[queue.now.row] == END:
            queue.now.row, game.log.thing = BETWEEN, NO_THING
            check_goals(game, board, game.rules.game_players)
        else:
            game.log.thing = queue.now.thing
            _carry_out_row(game, board, program)
    game.log.thing = NO_THING


@rule
def _begin_sentence(game: Game, program: Program) -> None:
    now = game.queue.now
    finished = now.thing
    if not next_sentence(game.queue, program):
        if finished >= FIRST_CARD:
            put_away(game, finished - FIRST_CARD)
        return
    thing, sentence = now.thing, now.sentence
    is_first = sentence == first_sentence(program, thing, now.trigger)
    game.log.thing = thing
    if is_first and thing < MAX_ITEMS and game.heroes[now.who].items[thing] == 0:  # lost while it waited
        now.sentence = first_sentence(program, thing, now.trigger + 1)
    elif why_not_fire(game, program, sentence, now.who) == Refusal.NONE:
        if program.once[sentence]:
            game.spent[program.once[sentence]] |= 1 << now.who
        now.row, now.other = program.effects[sentence], 0
        note(game.log, Event.FIRED, now.who, program.place[sentence], now.trigger, 0)
    elif now.trigger == When.MET:
        note(game.log, Event.UNMET, now.who, program.place[sentence], now.trigger, 0)


@rule
def _carry_out_row(game: Game, board: Board, program: Program) -> None:
    now, players = game.queue.now, game.rules.game_players
    row, hero = now.row, now.who
    if program.word[row] == ROLL:
        face = roll(game.dice, SENTENCE_DICE, D6)
        note(game.log, Event.DICE_ROLLED, hero, face, 1, D6)
        now.row = branch_of(program, row, face)
    elif program.word[row] == CHOOSE:
        game.actor, game.phase = hero, Phase.CHOICE
    elif game.picked == NOBODY and needs_rival(program, row):
        for rival in range(players):
            if why_not_pick(game, board, program, rival) == Refusal.NONE:
                game.actor, game.phase = hero, Phase.PICK
                return
        note(game.log, Event.NO_EFFECT, hero, 0, 0, 0)
        now.row += 1
    else:
        now.row += 1
        seats = _seats_affected(game, program, row)
        amount = roll_amount(program, row, game.dice, SENTENCE_DICE) if seats else 0
        if seats and program.sides[row]:
            note(game.log, Event.DICE_ROLLED, hero, amount, program.count[row], program.sides[row])
        word, subject = program.word[row], program.subject[row]
        for offset in range(players):
            seat = (hero + offset) % players
            if seats >> seat & 1 and not take_effect(game, board, word, seat, amount, subject):
                note(game.log, Event.NO_EFFECT, seat, 0, 0, 0)
        game.picked = NOBODY


@rule
def _seats_affected(game: Game, program: Program, row: int) -> int:
    """Return a bit for each seat that an effect falls on. Whom the sentence knocked out is spared all but a price."""
    now, who = game.queue.now, program.who[row]
    own, everyone = 1 << now.who, (1 << game.rules.game_players) - 1
    if who == Who.RIVAL:
        return 1 << game.picked
    if program.word[row] == Word.PAY_GEMS or program.word[row] == Word.PAY_TEARS:
        return own
    return (own if who == Who.SELF else everyone if who == Who.EVERYONE else everyone - own) & ~now.other
