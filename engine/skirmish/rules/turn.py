"""This module applies an action, and goes on to whatever must be decided next (S1.4 and S2)."""

from engine.abilities.program import Program
from engine.abilities.queue import is_busy
from engine.common.actions import amount_of, kind_of, target_of
from engine.common.log import note
from engine.runtime.compiled import hot_rule, rule
from engine.skirmish.abilities import Trigger
from engine.skirmish.board import Board
from engine.skirmish.events import Event
from engine.skirmish.refusals import Refusal
from engine.skirmish.rules.artifacts import give_artifact, roll_for_artifact
from engine.skirmish.rules.bonuses import end_spells, take_in_surroundings
from engine.skirmish.rules.effects import trigger
from engine.skirmish.rules.goals import count_holds, goal_met_by
from engine.skirmish.rules.healing import heal, why_not_heal
from engine.skirmish.rules.magic import can_cast, cast, draw_card, is_card_due, pick, roll_for_magic
from engine.skirmish.rules.melee import fight, is_fight_due
from engine.skirmish.rules.moving import fall, is_to_act, leave_behind, move, roll_to_move, select
from engine.skirmish.rules.reinforcements import bring_in
from engine.skirmish.rules.sentences import is_unresolved, resolve
from engine.skirmish.rules.shooting import has_a_shot, shoot
from engine.skirmish.state import NOBODY, Act, Game, Health, Phase, Wait


@rule
def apply(game: Game, board: Board, program: Program, action: int) -> None:
    """Carry out a legal action. The log and the dice then hold what it brought about."""
    game.log.count = 0
    game.dice.rolled_count = 0
    target = target_of(action)
    match kind_of(action):
        case Act.MOVE:
            move(game, board, target)
        case Act.SELECT:
            select(game, board, target)
        case Act.LEAVE:
            leave_behind(game, board, target)
        case Act.FALL:
            fall(game, board, target)
        case Act.SHOOT:
            shoot(game, board, amount_of(action), target)
        case Act.FIGHT:
            fight(game, board, amount_of(action), target)
        case Act.HEAL:
            heal(game, board, target)
        case _:
            _act_off_the_table(game, program, kind_of(action), target, amount_of(action))
    settle(game, board, program)


@rule
def _act_off_the_table(game: Game, program: Program, act: int, target: int, card: int) -> None:
    """End, draw, cast, pick, give, roll or continue: these actions need no board."""
    was_shooting, game.wait = game.wait == Wait.SHOOT, Wait.NOTHING
    if act == Act.END:
        game.party.loaded = 0
        game.phase_over = not was_shooting
    elif act == Act.DRAW:
        draw_card(game)
    elif act == Act.CAST:
        cast(game, card, target)
    elif act == Act.GIVE:
        give_artifact(game, program, target)
    elif act == Act.PICK:
        pick(game, target)
    elif act == Act.ROLL:
        game.rolls += 1
        if game.phase == Phase.MAGIC:
            roll_for_magic(game)
        elif game.phase == Phase.ARTIFACT:
            roll_for_artifact(game)
        else:
            roll_to_move(game)
            game.wait = Wait.SELECT


@rule
def settle(game: Game, board: Board, program: Program) -> None:
    """Advance the battle, as nothing else does. A phase with nothing to do passes by itself."""
    while True:
        if is_unresolved(game):
            resolve(game, board, program)
            if game.wait != Wait.NOTHING:
                return
        take_in_surroundings(game, board)
        if game.sides[0].left == 0 or game.sides[1].left == 0 or game.is_goal_met:
            _finish(game, False)
        if game.wait != Wait.NOTHING:
            return
        game.actor = game.side
        if game.party.loaded and has_a_shot(game, board):
            game.wait = Wait.SHOOT
            return
        game.party.size = game.party.loaded = 0
        while game.wait == Wait.NOTHING and not is_busy(game.queue):
            game.wait = Wait.NOTHING if game.phase_over else _next_in_phase(game, board)
            if game.wait == Wait.NOTHING:
                _next_phase(game)
        if game.wait == Wait.OVER or not (game.disturbed or is_busy(game.queue)):
            return


@hot_rule
def _next_in_phase(game: Game, board: Board) -> Wait:
    side = game.sides[game.side]
    if game.phase == Phase.SET_UP:  # S1.1
        game.actor = game.side if is_card_due(game, game.side) else 1 - game.side
        return Wait.DRAW if is_card_due(game, game.actor) else Wait.NOTHING
    if game.phase == Phase.MAGIC or game.phase == Phase.ARTIFACT:
        if game.rolls == 0:
            return Wait.ROLL
        if is_card_due(game, game.side):
            return Wait.DRAW
        return Wait.CAST if game.phase == Phase.MAGIC and can_cast(game) else Wait.NOTHING
    if game.phase == Phase.MELEE:
        return Wait.FIGHT if is_fight_due(game, board) else Wait.NOTHING
    if game.phase == Phase.MANOEUVRE and 0 < game.rules.manoeuvre_units <= game.rolls:  # S5.2
        return Wait.NOTHING
    if game.phase == Phase.HEALING and side.waiting > 0 and bring_in(game, board):
        return Wait.PLACE
    if game.phase == Phase.HEALING:
        for number in range(side.first, side.stop):
            if why_not_heal(game, number) == Refusal.NONE:
                return Wait.HEAL
        return Wait.NOTHING
    for number in range(side.first, side.stop):
        if is_to_act(game, number):
            return Wait.ROLL if game.phase == Phase.MANOEUVRE else Wait.SELECT
    return Wait.NOTHING


@hot_rule
def _next_phase(game: Game) -> None:
    if game.phase == Phase.ARTIFACT:
        count_holds(game)
        if game.is_goal_met or (game.side != game.first and game.round == game.rules.game_max_rounds):
            _finish(game, not game.is_goal_met)
            return
        game.side = 1 - game.side
    game.phase = game.phase % Phase.ARTIFACT + 1
    game.phase_count += 1
    game.actor, game.rolls, game.phase_over = game.side, 0, False
    if game.phase == Phase.HEALING:
        game.round += game.side == game.first
        end_spells(game)
        note(game.log, Event.TURN_BEGAN, game.side, game.round, 0, 0)
        for number in range(game.sides[game.side].first, game.sides[game.side].stop):
            if game.figures[number].triggers and game.figures[number].health == Health.STANDING:
                trigger(game, number, Trigger.TURN_START)
    note(game.log, Event.PHASE_BEGAN, game.side, game.phase, 0, 0)


@rule
def _finish(game: Game, on_points: bool) -> None:
    """End the battle. If both sides have won at the same moment, it is a draw (S1.4, S12.1)."""
    lead = game.sides[0].points - game.sides[1].points if on_points else _has_won(game, 0) - _has_won(game, 1)
    game.winner = 0 if lead > 0 else 1 if lead < 0 else NOBODY
    game.on_points, game.wait, game.won_by = on_points, Wait.OVER, goal_met_by(game, game.winner)
    note(game.log, Event.WON, game.winner, int(on_points), game.won_by + 1, 0)


@rule
def _has_won(game: Game, side: int) -> int:
    return int(game.sides[1 - side].left == 0 or goal_met_by(game, side) != NOBODY)
