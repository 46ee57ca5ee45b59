"""Who is ahead in a battle, and which decisions are real choices. Nothing here changes a battle or its luck."""

from engine.actions import amount_of, kind_of, target_of
from engine.compiled import hot_rule, rule
from engine.dice import D6
from engine.skirmish.board import Board, gap_squared
from engine.skirmish.components import SIDES
from engine.skirmish.events import Event
from engine.skirmish.legality import Options
from engine.skirmish.moving import steps_allowed
from engine.skirmish.state import Act, Effect, Game, Health, Kind, Phase, Wait
from engine.standings import Standings, note_round, note_turn

_CLEAR_LEAD = 0.1  # of the points that an army starts with, on average


@rule
def clear_lead(game: Game) -> int:
    """In points."""
    points = 0
    for number in range(game.sides[1].stop):
        points += game.figures[number].cost
    return round(_CLEAR_LEAD * points / SIDES)


@rule
def follow(game: Game, standings: Standings, margin: int) -> None:
    """Note the turns that the last action began, and the rounds that it ended. A score is the points on the table."""
    for index in range(game.log.count):
        if game.log.entries[index].event == Event.TURN_BEGAN:
            note_turn(standings, game.log.entries[index].who)
    while standings.rounds < (game.round if game.wait == Wait.OVER else game.round - 1):
        for side in range(SIDES):
            standings.scores[side] = game.sides[side].points
        note_round(standings, margin)


@rule
def is_real_choice(game: Game, board: Board, options: Options) -> bool:
    """Whether a decision among several actions offers two things worth doing. It does not depend on who decides.

    A march far from the enemy is none, nor is the order in which machines act, fights are fought or wounds are tended.
    """
    if game.wait == Wait.MOVE:
        steps, can_attack = steps_allowed(game), False
        for place in range(game.party.size):
            can_attack = can_attack or _is_within_reach(game, board, game.party.members[place], steps)
        return can_attack and game.destinations.count > 1
    if game.wait == Wait.SELECT:
        return game.phase == Phase.MANOEUVRE
    if game.wait == Wait.CAST and _has_timely_spell(game, board, options):
        return True
    if game.wait == Wait.CAST or game.wait == Wait.SHOOT or game.wait == Wait.FIGHT or game.wait == Wait.GIVE:
        return _has_unlike_targets(game, options)
    return False


@hot_rule
def _is_within_reach(game: Game, board: Board, number: int, steps: int) -> bool:
    """Whether so many steps in a straight line would bring this figure into range of an enemy, or next to one."""
    figure, enemy = game.figures[number], game.sides[1 - game.actor]
    reach = steps + max(figure.range if figure.traits[Effect.DICE] > 0 else 0, 1.5)
    for other in range(enemy.first, enemy.stop):
        foe = game.figures[other]
        if foe.health == Health.STANDING and gap_squared(board, figure.cell, foe.cell) <= reach * reach:
            return True
    return False


@rule
def _has_timely_spell(game: Game, board: Board, options: Options) -> bool:
    """One for a unit that could attack in this turn, so that it may be worth playing now or keeping."""
    for index in range(options.count - 1):  # the last is END
        target = target_of(options.actions[index])
        figure = game.figures[target]
        steps = figure.traits[Effect.STEPS] + (0 if figure.kind == Kind.GUN else D6)
        if figure.side == game.actor and _is_within_reach(game, board, target, steps):
            return True
    return False


@rule
def _has_unlike_targets(game: Game, options: Options) -> bool:
    """Whether one shooter, attacker, card or artifact has two targets that differ in their kind or their cell."""
    for index in range(1, options.count):
        action, before = options.actions[index], options.actions[index - 1]
        if kind_of(action) != Act.END and amount_of(action) == amount_of(before):
            one, other = game.figures[target_of(action)], game.figures[target_of(before)]
            is_spell = kind_of(action) == Act.CAST and one.side == game.actor
            if not is_spell and (one.cell != other.cell or one.profile != other.profile):
                return True
    return False
