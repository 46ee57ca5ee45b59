"""This module applies an action, and everything that follows by itself (Q1 and Q2)."""

from engine.abilities.program import Program
from engine.abilities.queue import is_busy
from engine.common.actions import amount_of, kind_of, target_of
from engine.common.decks import NO_CARD
from engine.common.log import note
from engine.quest.board import Board
from engine.quest.events import Event
from engine.quest.layout import NOWHERE
from engine.quest.movement.moves import kind_entered
from engine.quest.numbering import FIRST_CELL
from engine.quest.rules.arena import (
    bet,
    call_war_king,
    challenge,
    end_fight_turn,
    open_betting,
    refuse,
    roll_in_arena,
    shoot_in_arena,
)
from engine.quest.rules.caches import open_cache, refill
from engine.quest.rules.combat import arrest, rob, shoot
from engine.quest.rules.effects import put, seat_after
from engine.quest.rules.goals import check_goals, richest, win
from engine.quest.rules.portals import pass_through
from engine.quest.rules.possessions import meet, trigger
from engine.quest.rules.railway import board_train, ride_to
from engine.quest.rules.sentences import choose_option, pick_rival, resolve, use
from engine.quest.rules.shop import ask, buy, sell
from engine.quest.rules.walking import roll_to_walk, walk_to
from engine.quest.state import NOBODY, Act, Game, Phase
from engine.quest.words import When
from engine.runtime.compiled import hot_rule, rule


@hot_rule
def apply(game: Game, board: Board, program: Program, action: int) -> None:
    """Carry out a legal action. The log and the dice then hold what it brought about."""
    game.log.count = 0
    game.dice.rolled_count = 0
    act, target = kind_of(action), target_of(action)
    may_have_won = 1  # most actions change nothing for the rivals
    if game.phase == Phase.TURN:
        _act_in_turn(game, board, act, target, amount_of(action))
    elif game.phase == Phase.WALK:
        game.phase = Phase.TURN
        if walk_to(game, board, target):
            _arrive(game, board, target)
    elif game.phase == Phase.RIDE:
        game.phase = Phase.TURN
        ride_to(game, board, target)
    elif game.phase > Phase.OVER:
        _go_on_with_sentences(game, program, act, target)
    else:
        _act_in_arena(game, board, act, target, amount_of(action))
        may_have_won = game.rules.game_players
    if game.phase == Phase.TURN:
        settle(game, board, program, game.rules.game_players if act == Act.ARREST else may_have_won)


@hot_rule
def _act_in_turn(game: Game, board: Board, act: int, target: int, amount: int) -> None:
    match act:
        case Act.END:
            game.turn_over = True
        case Act.ROLL:
            roll_to_walk(game, board)
        case Act.BOARD:
            board_train(game, board)
        case Act.SHOOT:
            shoot(game, board, target)
        case Act.ROB:
            rob(game, target)
        case Act.ARREST:
            arrest(game, board, target)
        case Act.DUEL:
            challenge(game, target)
        case Act.BUY:
            buy(game, target, amount)
        case Act.SELL:
            sell(game, target, amount)
        case Act.ASK:
            ask(game, board)
        case Act.USE:
            use(game, target)


@hot_rule
def _arrive(game: Game, board: Board, spot: int) -> None:
    """Set off what a walk has ended on: a link, a cell's sentences, a portal or a cache."""
    if board.link[spot] != NOWHERE:
        put(game, board, game.seat, board.link[spot])
        note(game.log, Event.FOLLOWED_LINK, game.seat, spot, game.heroes[game.seat].at, 0)
    elif board.kind[spot] != NOWHERE:
        kind = kind_entered(board, game.destinations, spot)
        if kind != NOWHERE:
            meet(game, FIRST_CELL + kind)
    else:
        pass_through(game, board)
        open_cache(game, board)


@rule
def _go_on_with_sentences(game: Game, program: Program, act: int, target: int) -> None:
    game.actor, game.phase = game.seat, Phase.TURN
    match act:
        case Act.START:
            trigger(game, game.seat, When.TURN_START)
        case Act.CHOOSE:
            choose_option(game, program, target)
        case Act.PICK:
            pick_rival(game, target)


@rule
def _act_in_arena(game: Game, board: Board, act: int, target: int, amount: int) -> None:
    match act:
        case Act.END:
            end_fight_turn(game, board)
        case Act.ROLL:
            roll_in_arena(game, board)
        case Act.MOVE:
            game.phase = Phase.FIGHT
            walk_to(game, board, target)
        case Act.SHOOT:
            shoot_in_arena(game, board)
        case Act.BET | Act.PASS:
            bet(game, board, target, amount)
        case Act.ACCEPT:
            open_betting(game, game.actor, NO_CARD)
        case Act.REFUSE:
            refuse(game)


@hot_rule
def settle(game: Game, board: Board, program: Program, may_have_won: int) -> None:
    """Advance the game, as nothing else does: victory (Q1.3), sentences (Q12), the refill (Q7.3) and the next turn.

    Goals are checked for `may_have_won` heroes, from the one whose turn it is.
    """
    if game.queue.depth == 0:
        check_goals(game, board, may_have_won)
    if is_busy(game.queue) or game.opened_cache:
        resolve(game, board, program)
        if game.phase == Phase.TURN and game.opponent_due != NO_CARD and not game.turn_over:
            call_war_king(game)
    if game.phase != Phase.TURN:
        return
    if game.refill_due:
        refill(game, board)
    if game.turn_over:
        hero = game.heroes[game.seat]
        note(game.log, Event.TURN_ENDED, game.seat, hero.at, 0, 0)
        if game.plays_again and hero.skips == 0:
            _begin_turn(game, game.seat, True)
            return
        if game.plays_again:  # Q12.7
            hero.skips -= 1
            note(game.log, Event.PASSED_OVER, game.seat, 1, 0, 0)
        pass_play(game, seat_after(game, game.seat))


@hot_rule
def pass_play(game: Game, next_seat: int) -> None:
    """Pass play to the first hero in line with no turn to skip (Q2.3), unless the game ends with a round (Q1.4)."""
    seat, passed, winner = next_seat, 0, NOBODY
    while True:
        if seat == game.first:
            if game.round >= game.rules.richest_round:
                winner = richest(game)
            if game.round == game.rules.game_max_rounds or winner != NOBODY:
                game.phase = Phase.OVER
                break
            game.round += 1
        hero = game.heroes[seat]
        if hero.skips == 0:
            break
        hero.skips -= 1
        hero.jailed = hero.jailed and hero.skips > 0  # Q10.3
        passed += 1
        seat = seat_after(game, seat)
    players = game.rules.game_players
    for offset in range(min(passed, players)):
        note(game.log, Event.PASSED_OVER, (next_seat + offset) % players, (passed - offset - 1) // players + 1, 0, 0)
    if winner != NOBODY:
        win(game, winner, game.rules.richest_goal)
    elif game.phase == Phase.OVER:
        note(game.log, Event.UNFINISHED, NOBODY, game.round, 0, 0)
    else:
        _begin_turn(game, seat, False)


@hot_rule
def _begin_turn(game: Game, seat: int, is_extra: bool) -> None:
    game.seat = game.actor = seat
    game.done = game.challenged = game.trades = 0
    game.turn += 1
    game.turn_over = game.plays_again = False
    game.is_extra_turn, game.opponent_due = is_extra, NO_CARD
    game.phase = Phase.STARTING if game.heroes[seat].triggers >> When.TURN_START & 1 else Phase.TURN
    note(game.log, Event.TURN_BEGAN, seat, game.round, int(is_extra), 0)
