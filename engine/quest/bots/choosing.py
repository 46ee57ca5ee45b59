"""This module chooses a bot's next action."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.abilities.program import Program
from engine.common.actions import NO_ACTION, action_of, kind_of, target_of
from engine.common.dice import random_below
from engine.quest.board import Board
from engine.quest.bots.atlas import Atlas
from engine.quest.bots.attacks import choose_attack
from engine.quest.bots.characters import CHARACTERS, Cast, Character, Trick
from engine.quest.bots.fighting import accepts_duel, choose_arena_cell, choose_bet, choose_duel, choose_fight_action
from engine.quest.bots.shopping import choose_trade
from engine.quest.bots.travelling import Plan, choose_destination, make_plan, prefers_train
from engine.quest.bots.tricks import trick_action
from engine.quest.refusals import Refusal
from engine.quest.rules.effects import has_done
from engine.quest.rules.legality import Options, awaits_destination, list_options
from engine.quest.rules.railway import why_not_board
from engine.quest.state import SEATS, Act, Game, Phase
from engine.runtime.compiled import hot_rule, rule
from engine.runtime.records import blank

MOST_TRADES = 30  # in one turn


@dataclass(slots=True)
class Minds:
    """`Minds` holds the bots of one game, and their scratch space."""

    cast: Cast
    plan: Plan
    options: Options
    #: How many actions the last choice was among.
    choices: int


def minds_of(bots: Sequence[str]) -> Minds:
    """Return the minds for a game, given a character's name for each player's seat."""
    characters = [CHARACTERS[name] for name in bots]
    return replace(blank(Minds), cast=Cast(characters + [Character()] * (SEATS - len(characters))))


@hot_rule
def choose(game: Game, board: Board, program: Program, atlas: Atlas, minds: Minds) -> int:
    """Return the action that the actor's bot takes, and note in `minds.choices` how many it had."""
    character, options = minds.cast.seats[game.actor], minds.options
    if awaits_destination(game):
        minds.choices = game.destinations.count
        if not character.plans or minds.choices == 1:
            spot = game.destinations.spots[random_below(game.dice, game.heroes[game.actor].whims, minds.choices)]
        elif game.phase == Phase.FIGHT_WALK:
            spot = choose_arena_cell(game, board, character, minds.plan)
        else:
            spot = choose_destination(game, board, atlas, character, minds.plan)
        return action_of(Act.MOVE, spot, 0)
    list_options(game, board, program, options)
    minds.choices = options.count
    if options.count == 1:
        return options.actions[0]
    if not character.plans or game.phase == Phase.CHOICE or game.phase == Phase.PICK:
        return _choose_at_random(game, options)
    if character.trick != Trick.NONE:
        action = trick_action(game, board, atlas, character, options)
        if action != NO_ACTION:
            return action
    if game.phase == Phase.TURN:
        return _choose_in_turn(game, board, atlas, character, minds)
    if game.phase == Phase.FIGHT:
        return choose_fight_action(game, options)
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
def _choose_in_turn(game: Game, board: Board, atlas: Atlas, character: Character, minds: Minds) -> int:
    """Trade or attack; then move; then perhaps call a duel, which ends the turn."""
    if game.heroes[game.seat].at != board.shop:
        action = choose_attack(game, character, minds.options)
    else:
        action = choose_trade(game, board, atlas, character) if game.trades < MOST_TRADES else NO_ACTION
    if action != NO_ACTION:
        return action
    if has_done(game, Act.MOVE):
        action = choose_duel(game, atlas, character, minds.options)
        return action_of(Act.END, 0, 0) if action == NO_ACTION else action
    if why_not_board(game, board) == Refusal.NONE:
        make_plan(game, board, atlas, character, minds.plan)
        if prefers_train(game, board, atlas, minds.plan):
            return action_of(Act.BOARD, 0, 0)
    return action_of(Act.ROLL, 0, 0)
