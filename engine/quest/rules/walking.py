"""This module rolls for a walk and carries it out (Q3). Where a roll can lead is in `moves`."""

from engine.common.dice import roll
from engine.common.log import note
from engine.quest.board import WITH_ELEPHANT, WITH_HANDBOOK, Board
from engine.quest.components import Item
from engine.quest.events import Event
from engine.quest.layout import NOWHERE
from engine.quest.movement.moves import NEEDS_WATER, list_walks
from engine.quest.rules.effects import mark_done, put
from engine.quest.state import MOVE_DICE, Act, Game, Phase
from engine.runtime.compiled import hot_rule, rule


@rule
def roll_to_move(game: Game, board: Board) -> int:
    """Roll the die for a walk or ride. Rolling is the turn's move, even if the hero then stays (Q2.2)."""
    mark_done(game, Act.MOVE)
    return roll(game.dice, MOVE_DICE + game.actor, board.die)


@hot_rule
def pace_in_seat(game: Game, seat: int) -> int:
    """Return how a hero's elephant and the handbook change their steps, as a pace (Q3.3)."""
    has_elephant = game.heroes[seat].items[Item.ELEPHANT] > 0
    return (WITH_ELEPHANT if has_elephant else 0) + (WITH_HANDBOOK if game.holder == seat else 0)


@rule
def pace_of(game: Game) -> int:
    """Return the pace of the hero whose turn it is."""
    return pace_in_seat(game, game.seat)


@rule
def may_swim(swimming: bool, tears: int, damage: int) -> bool:
    """Return whether a hero may swim, which takes more tears than it costs (Q3.8)."""
    return swimming and tears > damage


@hot_rule
def roll_to_walk(game: Game, board: Board) -> None:
    """Roll for the hero's walk, and list where it may end (Q3.1, Q3.8)."""
    hero, rules = game.heroes[game.seat], game.rules
    pips = roll_to_move(game, board)
    note(game.log, Event.ROLLED, game.seat, pips, 0, 0)
    may_cross = hero.items[Item.CANOE] > 0 or may_swim(rules.river_swim, hero.tears, rules.river_swim_damage)
    list_walks(board, hero.at, board.homes[game.seat], pace_of(game), may_cross, pips, game.destinations)
    game.phase = Phase.WALK


@hot_rule
def destination_index(game: Game, spot: int) -> int:
    """Return a spot's place among the current destinations, or NOWHERE."""
    for index in range(game.destinations.count):
        if game.destinations.spots[index] == spot:
            return index
    return NOWHERE


@hot_rule
def walk_to(game: Game, board: Board, spot: int) -> bool:
    """Move the actor to a destination. Return False if they stayed, which triggers nothing (Q3.3)."""
    hero = game.heroes[game.actor]
    if game.destinations.may_stay and spot == hero.at:
        note(game.log, Event.STAYED, game.actor, spot, int(game.destinations.count == 1), 0)
        return False
    needs = game.destinations.needs[destination_index(game, spot)]
    swims = needs & NEEDS_WATER and hero.items[Item.CANOE] == 0
    note(game.log, Event.WALKED, game.actor, hero.at, spot, needs - NEEDS_WATER if swims else needs)
    if swims:
        hero.tears -= game.rules.river_swim_damage
        note(game.log, Event.SWAM, game.actor, game.rules.river_swim_damage, 0, 0)
    put(game, board, game.actor, spot)
    return True
