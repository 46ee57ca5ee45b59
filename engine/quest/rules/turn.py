"""This module applies an action, and everything that follows by itself (Q1 and Q2)."""

from engine.common.actions import amount_of, kind_of, target_of
from engine.common.decks import NO_CARD
from engine.common.log import note
from engine.quest.board import Board
from engine.quest.events import Event
from engine.quest.rules.arena import bet, challenge, end_fight_turn, open_betting, refuse, roll_in_arena, shoot_in_arena
from engine.quest.rules.caches import open_cache, refill
from engine.quest.rules.combat import arrest, rob, shoot
from engine.quest.rules.effects import seat_after
from engine.quest.rules.portals import pass_through
from engine.quest.rules.railway import board_train, ride_to
from engine.quest.rules.shop import ask, buy, sell
from engine.quest.rules.walking import roll_to_walk, walk_to
from engine.quest.state import NOBODY, Act, Game, Phase
from engine.runtime.compiled import hot_rule, rule


@rule
def apply(game: Game, board: Board, action: int) -> None:
    """Carry out a legal action. The log and the dice then hold what it brought about."""
    game.log.count = 0
    game.dice.rolled_count = 0
    act, target = kind_of(action), target_of(action)
    if game.phase == Phase.TURN:
        _act_in_turn(game, board, act, target, amount_of(action))
    elif game.phase == Phase.WALK:
        game.phase = Phase.TURN
        if walk_to(game, board, target):
            pass_through(game, board)
            open_cache(game, board)
    elif game.phase == Phase.RIDE:
        game.phase = Phase.TURN
        ride_to(game, target)
    else:
        _act_in_arena(game, board, act, target, amount_of(action))
    if game.phase == Phase.TURN:
        settle(game, board)


@rule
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


@rule
def _act_in_arena(game: Game, board: Board, act: int, target: int, amount: int) -> None:
    match act:
        case Act.END:
            end_fight_turn(game)
        case Act.ROLL:
            roll_in_arena(game, board)
        case Act.MOVE:
            game.phase = Phase.FIGHT
            walk_to(game, board, target)
        case Act.SHOOT:
            shoot_in_arena(game)
        case Act.BET | Act.PASS:
            bet(game, board, target, amount)
        case Act.ACCEPT:
            open_betting(game, game.actor, NO_CARD)
        case Act.REFUSE:
            refuse(game)


@hot_rule
def settle(game: Game, board: Board) -> None:
    """Advance the game, as nothing else does: victory (Q1.3), the refill (Q7.3) and the next turn."""
    if game.holder == game.seat and game.heroes[game.seat].at == board.homes[game.seat]:
        game.winner = game.seat
        game.phase = Phase.OVER
        note(game.log, Event.TURN_ENDED, game.seat, game.heroes[game.seat].at, 0, 0)
        note(game.log, Event.WON, game.seat, 0, 0, 0)
        return
    if game.refill_due:
        refill(game, board)
    if game.turn_over:
        note(game.log, Event.TURN_ENDED, game.seat, game.heroes[game.seat].at, 0, 0)
        pass_play(game, seat_after(game, game.seat))


@hot_rule
def pass_play(game: Game, next_seat: int) -> None:
    """Pass play to the first hero in line with no turn to skip (Q2.3), or end an unfinished game (Q1.4)."""
    seat, passed = next_seat, 0
    while True:
        if seat == game.first:
            if game.round == game.rules.game_max_rounds:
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
    if game.phase == Phase.OVER:
        note(game.log, Event.UNFINISHED, NOBODY, game.round, 0, 0)
        return
    game.seat = game.actor = seat
    game.done = game.challenged = game.trades = 0
    game.turn_over = False
    game.phase = Phase.TURN
    note(game.log, Event.TURN_BEGAN, seat, game.round, 0, 0)
