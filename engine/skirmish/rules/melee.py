"""This module fights out melees between neighbouring units (S6)."""

from engine.common.dice import D6, roll
from engine.common.log import note
from engine.runtime.compiled import hot_rule, rule
from engine.skirmish.abilities import Trait
from engine.skirmish.board import Board, Gait, exits_from, gap_squared
from engine.skirmish.events import Event, Flight, Loss
from engine.skirmish.movement.paths import holder_of
from engine.skirmish.refusals import Refusal
from engine.skirmish.rules.destinations import list_moves
from engine.skirmish.rules.effects import (
    first_on,
    has_acted,
    is_next_to_enemy,
    is_plane,
    strike,
    takes_wounds,
    why_not_enemy,
    why_not_own,
    wound,
)
from engine.skirmish.rules.moving import act_alone
from engine.skirmish.state import FIGHT_DICE, NOBODY, Game, GroupTotal, Health, Kind, LosersFate, Wait


@rule
def why_cannot_attack(game: Game, attacker: int) -> Refusal:
    """Return why a figure's unit cannot attack. Each unit fights once (S6.2), and guns only when attacked (S8.2)."""
    refusal = why_not_own(game, attacker)
    if refusal != Refusal.NONE:
        return refusal
    if game.figures[attacker].kind == Kind.GUN:
        return Refusal.WRONG_KIND
    return Refusal.ALREADY_ACTED if has_acted(game, attacker) else Refusal.NONE


@rule
def why_no_foe(game: Game, board: Board, attacker: int, defender: int) -> Refusal:
    """Return why the attacker cannot fight this figure, which must be a standing neighbour and no plane."""
    refusal = why_not_enemy(game, defender)
    if refusal != Refusal.NONE:
        return refusal
    if is_plane(game.figures[defender]):
        return Refusal.PLANE_IN_MELEE
    is_neighbour = gap_squared(board, game.figures[attacker].cell, game.figures[defender].cell) <= 2
    return Refusal.NONE if is_neighbour else Refusal.NOT_ADJACENT


@hot_rule
def foe_toward(game: Game, board: Board, attacker: int, way: int) -> int:
    """Return the first figure of a unit that this one may fight, in one of the eight directions; or NOBODY."""
    cell = game.figures[attacker].cell
    is_on_table = exits_from(board, cell, Gait.FLYING) >> way & 1
    if not is_on_table or game.field.holder[cell + board.offsets[way]] != holder_of(1 - game.side):
        return NOBODY
    defender = first_on(game, cell + board.offsets[way])
    return defender if why_no_foe(game, board, attacker, defender) == Refusal.NONE else NOBODY


@hot_rule
def leads_attack(game: Game, number: int) -> bool:
    """Return whether this is the first figure of a unit that has yet to fight."""
    figure = game.figures[number]
    leads = (figure.health == Health.STANDING) & (game.field.first[figure.cell] == number)
    return leads and why_cannot_attack(game, number) == Refusal.NONE


@hot_rule
def is_fight_due(game: Game, board: Board) -> bool:
    """Return whether any unit of the side has yet to fight an enemy next to it."""
    for attacker in range(game.sides[game.side].first, game.sides[game.side].stop):
        if leads_attack(game, attacker) and is_next_to_enemy(game, board, game.figures[attacker].cell, game.side):
            for way in range(8):
                if foe_toward(game, board, attacker, way) != NOBODY:
                    return True
    return False


@rule
def _roll_unit(game: Game, cell: int) -> tuple[int, int]:
    """Roll a unit's total, and return it with the member who bears a tie or a loss (S6.3).

    That is the best, and the cheapest among equals.
    """
    member, best, best_total, sum_total = first_on(game, cell), NOBODY, 0, 0
    while member != NOBODY:
        figure = game.figures[member]
        total = roll(game.dice, FIGHT_DICE + figure.side, D6) + figure.traits[Trait.MELEE]
        sum_total += total
        if best == NOBODY or total > best_total or (total == best_total and figure.cost < game.figures[best].cost):
            best, best_total = member, total
        if figure.side == game.side:
            figure.acted_in = game.phase_count
        member = figure.next
    return sum_total if game.rules.melee_group == GroupTotal.SUM else best_total, best


@rule
def fight(game: Game, board: Board, attacker: int, defender: int) -> None:
    """Fight a melee: the attackers roll, then the defenders, then a warrior who lost (S6.1)."""
    attack, attacker = _roll_unit(game, game.figures[attacker].cell)
    defence, defender = _roll_unit(game, game.figures[defender].cell)
    note(game.log, Event.MELEE, attacker, defender, attack, defence)
    game.wait = Wait.NOTHING
    if attack == defence:
        wound(game, attacker, Health.MEDIUM, defender)
        wound(game, defender, Health.MEDIUM, attacker)
    else:
        winner, loser = (attacker, defender) if attack > defence else (defender, attacker)
        _lose(game, board, loser, winner)


@rule
def _lose(game: Game, board: Board, loser: int, winner: int) -> None:
    """Have the loser of a melee flee, or take the wound or the blow (S6.1, S6.2, S8.2, S10.2)."""
    figure = game.figures[loser]
    if takes_wounds(figure):
        die, flight = roll(game.dice, FIGHT_DICE + figure.side, D6), Flight.STANDS
        if die <= game.rules.melee_flee:
            act_alone(game, loser)
            list_moves(game, board, game.rules.melee_flee_steps, True)
            flight = Flight.FLEES if game.destinations.count > 0 else Flight.TRAPPED
        note(game.log, Event.FLEE_ROLLED, loser, die, flight, 0)
        if flight == Flight.FLEES:
            game.wait = Wait.FLEE
            return
        if game.rules.melee_loser == LosersFate.WOUNDED:
            wound(game, loser, Health.MEDIUM, winner)
            return
    strike(game, loser, Loss.MELEE, winner)
