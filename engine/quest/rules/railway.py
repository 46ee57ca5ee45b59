"""This module runs the railway (Q4). Where a ride can lead is in `moves`."""

from engine.common.log import note
from engine.quest.board import Board
from engine.quest.events import Event
from engine.quest.movement.moves import has_rides, list_rides
from engine.quest.refusals import Refusal
from engine.quest.rules.effects import add_gems, has_done, put
from engine.quest.rules.possessions import add_items
from engine.quest.rules.walking import roll_to_move
from engine.quest.state import Act, Game, Hero, Phase
from engine.runtime.compiled import hot_rule, rule


@hot_rule
def can_pay_fare(game: Game, hero: Hero) -> bool:
    """Return whether a hero has a ticket, or the gems for a ride (Q4.1)."""
    return hero.items[game.rules.ticket] > 0 or hero.gems >= game.rules.rail_fare


@hot_rule
def why_not_board(game: Game, board: Board) -> Refusal:
    """Return why the hero may not take the train now."""
    hero = game.heroes[game.seat]
    if has_done(game, Act.MOVE):
        return Refusal.ALREADY_DONE
    if not has_rides(board, hero.at):
        return Refusal.NO_STATION
    return Refusal.NONE if can_pay_fare(game, hero) else Refusal.NO_FARE


@rule
def board_train(game: Game, board: Board) -> None:
    """Pay, then roll (Q4.2). The direction is chosen afterwards."""
    hero = game.heroes[game.seat]
    tickets = min(hero.items[game.rules.ticket], 1)
    fare = 0 if tickets else game.rules.rail_fare
    if tickets:
        add_items(game, game.seat, game.rules.ticket, -1)
        game.stock[game.rules.ticket] += 1
    add_gems(hero, -fare)
    pips = roll_to_move(game, board)
    note(game.log, Event.BOARDED, game.seat, pips, tickets, fare)
    list_rides(board, hero.at, pips, game.destinations)
    game.phase = Phase.RIDE


@rule
def ride_to(game: Game, board: Board, station: int) -> None:
    """End the ride at the station that the hero chose."""
    hero = game.heroes[game.seat]
    note(game.log, Event.RODE, game.seat, hero.at, station, 0)
    put(game, board, game.seat, station)
