"""This module runs the railway (Q4). Where a ride can lead is in `moves`."""

from engine.common.log import note
from engine.quest.board import Board
from engine.quest.components import Item
from engine.quest.events import Event
from engine.quest.movement.moves import has_rides, list_rides
from engine.quest.refusals import Refusal
from engine.quest.rules.effects import has_done
from engine.quest.rules.walking import roll_to_move
from engine.quest.state import Act, Game, Hero, Phase
from engine.runtime.compiled import hot_rule, rule


@rule
def can_pay_fare(game: Game, hero: Hero) -> bool:
    """Return whether a hero has a ticket, or the gems for a ride (Q4.1)."""
    return hero.items[Item.TICKET] > 0 or hero.gems >= game.rules.rail_fare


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
    tickets = min(hero.items[Item.TICKET], 1)
    fare = 0 if tickets else game.rules.rail_fare
    hero.items[Item.TICKET] -= tickets
    game.stock[Item.TICKET] += tickets
    hero.gems -= fare
    pips = roll_to_move(game, board)
    note(game.log, Event.BOARDED, game.seat, pips, tickets, fare)
    list_rides(board, hero.at, pips, game.destinations)
    game.phase = Phase.RIDE


@rule
def ride_to(game: Game, station: int) -> None:
    """End the ride at the station that the hero chose."""
    hero = game.heroes[game.seat]
    note(game.log, Event.RODE, game.seat, hero.at, station, 0)
    hero.at = station
