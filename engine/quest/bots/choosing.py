"""This module chooses a bot's next action."""

from engine.abilities.program import Program
from engine.common.actions import NO_ACTION, action_of, kind_of, target_of
from engine.common.dice import random_below
from engine.quest.board import Board
from engine.quest.bots.atlas import Atlas
from engine.quest.bots.attacks import choose_attack
from engine.quest.bots.characters import Trick
from engine.quest.bots.fighting import accepts_duel, choose_arena_cell, choose_bet, choose_duel, choose_fight_action
from engine.quest.bots.judging import choose_in_sentence
from engine.quest.bots.minds import Minds
from engine.quest.bots.planning import make_plan, prefers_train
from engine.quest.bots.shopping import choose_trade
from engine.quest.bots.travelling import choose_destination
from engine.quest.bots.tricks import trick_action
from engine.quest.refusals import Refusal
from engine.quest.rules.effects import has_done
from engine.quest.rules.legality import Options, awaits_destination, list_options
from engine.quest.rules.railway import why_not_board
from engine.quest.state import Act, Game, Phase
from engine.runtime.compiled import hot_rule, rule

MOST_TRADES = 30  # in one turn


@hot_rule
def choose(game: Game, board: Board, program: Program, atlas: Atlas, minds: Minds) -> int:
    """Return the action that the actor's bot takes, and note in `minds.choices` how many it had."""
    character, options = minds.cast.seats[game.actor], minds.options
    minds.aimed = minds.priced = 0
    if awaits_destination(game):
        minds.choices = game.destinations.count
        if not character.plans or minds.choices == 1:
            spot = game.destinations.spots[random_below(game.dice, game.heroes[game.actor].whims, minds.choices)]
        elif game.phase == Phase.FIGHT_WALK:
            spot = choose_arena_cell(game, board, character, minds.costs)
        else:
            spot = choose_destination(game, board, program, atlas, minds)
        return action_of(Act.MOVE, spot, 0)
    list_options(game, board, program, options)
    minds.choices = options.count
    if options.count == 1:
        return options.actions[0]
    return _choose_among_options(game, board, program, atlas, minds)


@hot_rule
def _choose_among_options(game: Game, board: Board, program: Program, atlas: Atlas, minds: Minds) -> int:
    """Choose one of several listed actions. With this apart, `choose` is short enough to be inlined."""
    character, options = minds.cast.seats[game.actor], minds.options
    if not character.plans:
        return _choose_at_random(game, options)
    if game.phase == Phase.CHOICE or game.phase == Phase.PICK:
        return choose_in_sentence(game, board, program, atlas, minds)
    if character.trick != Trick.NONE:
        action = trick_action(game, board, atlas, character, options)
        if action != NO_ACTION:
            return action
    if game.phase == Phase.TURN:
        return _choose_in_turn(game, board, program, atlas, minds)
    if game.phase == Phase.FIGHT:
        return choose_fight_action(game, character, options)
    if game.phase == Phase.BETTING:
        return choose_bet(game, atlas, character, options)
    return action_of(Act.ACCEPT if accepts_duel(game, atlas, character) else Act.REFUSE, 0, 0)


@rule
def _choose_at_random(game: Game, options: Options) -> int:
    if game.phase == Phase.TURN and game.trades >= MOST_TRADES:
        return options.actions[0]
    action = options.actions[random_below(game.dice, game.heroes[game.actor].whims, options.count)]
    if kind_of(action) != Act.BET:
        return action
    stake = 1 + random_below(game.dice, game.heroes[game.actor].whims, game.heroes[game.actor].gems)
    return action_of(Act.BET, target_of(action), stake)


@hot_rule
def _choose_in_turn(game: Game, board: Board, program: Program, atlas: Atlas, minds: Minds) -> int:
    """Trade or attack; use what helps; then move; then perhaps call a duel, which ends the turn."""
    options, action = minds.options, NO_ACTION
    if game.heroes[game.seat].at != board.shop:
        action = choose_attack(game, board, program, atlas, minds)
    elif game.trades < MOST_TRADES:
        action = choose_trade(game, board, program, atlas, minds)
    if action == NO_ACTION and kind_of(options.actions[options.count - 1]) == Act.USE:
        action = choose_in_sentence(game, board, program, atlas, minds)
    if action != NO_ACTION:
        return action
    if has_done(game, Act.MOVE):
        action = choose_duel(game, atlas, minds.cast.seats[game.seat], options)
        return action_of(Act.END, 0, 0) if action == NO_ACTION else action
    if why_not_board(game, board) == Refusal.NONE:
        make_plan(game, board, program, atlas, minds)
        if prefers_train(game, board, atlas, minds):
            return action_of(Act.BOARD, 0, 0)
    return action_of(Act.ROLL, 0, 0)
