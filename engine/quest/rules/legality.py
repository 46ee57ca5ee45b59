"""This module says which actions are legal now, and why the others are not."""

from dataclasses import dataclass
from typing import Annotated

from engine.abilities.program import Program
from engine.common.actions import action_of, amount_of, kind_of, target_of
from engine.quest.board import Board, distance
from engine.quest.layout import NOWHERE
from engine.quest.numbering import MAX_ITEMS, TEAR
from engine.quest.refusals import Refusal
from engine.quest.rules.arena import foe_of, why_not_bet, why_not_duel, why_not_fight
from engine.quest.rules.combat import why_not_arrest, why_not_rob, why_not_shoot
from engine.quest.rules.decisions import why_not_choose, why_not_pick, why_not_use
from engine.quest.rules.effects import why_not_end, why_not_move
from engine.quest.rules.railway import why_not_board
from engine.quest.rules.shop import why_not_ask, why_not_buy, why_not_sell
from engine.quest.rules.walking import destination_index
from engine.quest.state import Act, Game, Phase
from engine.quest.words import When
from engine.runtime.compiled import hot_rule, rare_rule
from engine.runtime.records import Capacity

MOST_OPTIONS = 3 * (MAX_ITEMS + 1) + 4  # in the shop: to buy, sell or use each thing, and to end, roll, board or ask


@dataclass(slots=True)
class Options:
    """`Options` lists the legal actions, unless a destination is due.

    A trade or a bet is listed once, with an amount of 1.
    """

    count: int
    actions: Annotated[list[int], Capacity(MOST_OPTIONS)]


@hot_rule
def awaits_destination(game: Game) -> bool:
    """Return whether a roll has been made, so that the legal actions are a MOVE to each of `game.destinations`."""
    return game.phase == Phase.WALK or game.phase == Phase.RIDE or game.phase == Phase.FIGHT_WALK


def why_not(game: Game, board: Board, program: Program, action: int) -> Refusal:
    """Return why a person's or script's action is not legal.

    Bots choose from `list_options`, which asks the same questions.
    """
    act, target, amount = kind_of(action), target_of(action), amount_of(action)
    match game.phase, act:
        case _, Act.MOVE if awaits_destination(game):
            return Refusal.NOT_A_DESTINATION if destination_index(game, target) == NOWHERE else Refusal.NONE
        case Phase.TURN, Act.END:
            return why_not_end(game)
        case Phase.TURN, Act.ROLL:
            return why_not_move(game)
        case Phase.TURN, Act.BOARD:
            return why_not_board(game, board)
        case Phase.TURN, Act.SHOOT:
            return why_not_shoot(game, board, target)
        case Phase.TURN, Act.ROB:
            return why_not_rob(game, board, target)
        case Phase.TURN, Act.ARREST:
            return why_not_arrest(game, board, target)
        case Phase.TURN, Act.DUEL:
            return why_not_duel(game, board, target)
        case Phase.TURN, Act.BUY:
            return why_not_buy(game, board, target, amount)
        case Phase.TURN, Act.SELL:
            return why_not_sell(game, board, target, amount)
        case Phase.TURN, Act.ASK:
            return why_not_ask(game, board)
        case Phase.TURN, Act.USE:
            return why_not_use(game, program, target)
        case Phase.CHOICE, Act.CHOOSE:
            return why_not_choose(game, program, target)
        case Phase.PICK, Act.PICK:
            return why_not_pick(game, board, program, target)
        case (Phase.ANSWER, Act.ACCEPT | Act.REFUSE) | (Phase.STARTING, Act.START) | (Phase.PAUSED, Act.CONTINUE):
            return Refusal.NONE
        case Phase.BETTING, Act.PASS if amount == 0:
            return Refusal.NONE
        case Phase.BETTING, Act.BET:
            return why_not_bet(game, target, amount)
        case Phase.FIGHT, _:
            return why_not_fight(game, board, act, target)
    return Refusal.NOT_NOW


def legal_actions(game: Game, board: Board, program: Program) -> list[int]:
    """Return every legal action as a list, for uncompiled callers."""
    if awaits_destination(game):
        return [action_of(Act.MOVE, spot, 0) for spot in game.destinations.spots[: game.destinations.count]]
    options = Options(0, [0] * MOST_OPTIONS)
    list_options(game, board, program, options)
    return options.actions[: options.count]


@hot_rule
def _offer(options: Options, refusal: int, act: int, target: int, amount: int) -> None:
    if refusal == Refusal.NONE:
        options.actions[options.count] = action_of(act, target, amount)
        options.count += 1


@hot_rule
def list_options(game: Game, board: Board, program: Program, options: Options) -> None:
    """Fill `options` with the legal actions, unless a destination is due."""
    options.count = 0
    if game.phase == Phase.TURN:
        _offer(options, why_not_end(game), Act.END, 0, 0)
        _offer(options, why_not_move(game), Act.ROLL, 0, 0)
        _offer(options, why_not_board(game, board), Act.BOARD, 0, 0)
        if game.heroes[game.seat].at == board.shop:
            _list_trades(game, board, options)
        else:
            _list_encounters(game, board, options)
        if game.heroes[game.seat].triggers >> When.USED & 1:
            _list_uses(game, program, options)
    else:
        _list_answers(game, board, program, options)


@rare_rule
def _list_answers(game: Game, board: Board, program: Program, options: Options) -> None:
    """List what may be done in the arena, or in answer to a challenge or a sentence."""
    if game.phase == Phase.FIGHT:
        foe = foe_of(game, game.actor)
        _offer(options, why_not_fight(game, board, Act.END, 0), Act.END, 0, 0)
        _offer(options, why_not_fight(game, board, Act.ROLL, 0), Act.ROLL, 0, 0)
        _offer(options, why_not_fight(game, board, Act.SHOOT, foe), Act.SHOOT, foe, 0)
    elif game.phase == Phase.BETTING:
        _offer(options, Refusal.NONE, Act.PASS, 0, 0)
        for fighter in game.fight.fighters:
            _offer(options, why_not_bet(game, fighter, 1), Act.BET, fighter, 1)
    elif game.phase == Phase.ANSWER:
        _offer(options, Refusal.NONE, Act.ACCEPT, 0, 0)
        _offer(options, Refusal.NONE, Act.REFUSE, 0, 0)
    elif game.phase == Phase.CHOICE:
        for option in range(1, program.count[game.queue.now.row] + 1):
            _offer(options, why_not_choose(game, program, option), Act.CHOOSE, option, 0)
    elif game.phase == Phase.PICK:
        for rival in range(game.rules.game_players):
            _offer(options, why_not_pick(game, board, program, rival), Act.PICK, rival, 0)
    elif game.phase == Phase.STARTING or game.phase == Phase.PAUSED:
        _offer(options, Refusal.NONE, Act.START if game.phase == Phase.STARTING else Act.CONTINUE, 0, 0)


@rare_rule
def _list_uses(game: Game, program: Program, options: Options) -> None:
    hero = game.heroes[game.seat]
    for item in range(-1, game.rules.item_count):
        if item < 0 or hero.items[item]:
            thing = hero.thing if item < 0 else item
            _offer(options, why_not_use(game, program, thing), Act.USE, thing, 0)


@rare_rule
def _list_trades(game: Game, board: Board, options: Options) -> None:
    for index in range(game.rules.item_count + 1):
        item = index if index < game.rules.item_count else TEAR
        _offer(options, why_not_buy(game, board, item, 1), Act.BUY, item, 1)
        _offer(options, why_not_sell(game, board, item, 1), Act.SELL, item, 1)
    _offer(options, why_not_ask(game, board), Act.ASK, 0, 0)


@hot_rule
def _list_encounters(game: Game, board: Board, options: Options) -> None:
    here, reach = game.heroes[game.seat].at, max(game.heroes[game.seat].reach, 1)
    in_city, near = board.city[here] != NOWHERE, 0
    for other in range(game.rules.game_players):
        near += distance(board, here, game.heroes[other].at) <= reach
    # Most of the time the hero is the only one so near, and these tests spare the longer ones.
    for other in range(game.rules.game_players if in_city or near > 1 else 0):
        there = game.heroes[other].at
        is_in_line = (board.row[here] == board.row[there]) != (board.x[here] == board.x[there])
        if is_in_line & (distance(board, here, there) <= reach):
            _offer(options, why_not_shoot(game, board, other), Act.SHOOT, other, 0)
            if distance(board, here, there) == 1:
                _offer(options, why_not_rob(game, board, other), Act.ROB, other, 0)
                _offer(options, why_not_arrest(game, board, other), Act.ARREST, other, 0)
        if in_city:
            _offer(options, why_not_duel(game, board, other), Act.DUEL, other, 0)
