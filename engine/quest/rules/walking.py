"""This module rolls for a walk and carries it out (Q3). Where a roll can lead is in `moves`."""

from engine.common.dice import roll
from engine.common.log import note
from engine.quest.board import Board
from engine.quest.events import Event
from engine.quest.layout import NOWHERE
from engine.quest.movement.movement import SWIMS, Movement, crosses_of
from engine.quest.movement.moves import NEEDS_ADDED_STEPS, NEEDS_CROSSING, list_walks
from engine.quest.rules.effects import add_tears, mark_done, put
from engine.quest.state import Act, Game, Phase
from engine.runtime.compiled import hot_rule, rule


@hot_rule
def roll_to_move(game: Game, board: Board) -> int:
    """Roll one die for a walk or ride. Rolling is the turn's move, even if the hero then stays (Q2.2)."""
    mark_done(game, Act.MOVE)
    return roll(game.dice, game.heroes[game.actor].move_dice, board.die)


@hot_rule
def roll_steps(game: Game, board: Board) -> int:
    """Roll all the dice of a walk, and return their sum."""
    pips = roll_to_move(game, board)
    for _ in range(1, board.dice):
        pips += roll(game.dice, game.heroes[game.actor].move_dice, board.die)
    return pips


@hot_rule
def movement_in_seat(game: Game, seat: int) -> Movement:
    """Return the movement of a hero's walks outside the arena, with swimming if they have the tears for it."""
    hero, rules = game.heroes[seat], game.rules
    return hero.movement | (SWIMS if may_swim(rules.river_swim, hero.tears, rules.river_swim_damage) else 0)


@rule
def may_swim(swimming: bool, tears: int, damage: int) -> bool:
    """Return whether a hero may swim, which takes more tears than it costs (Q3.8)."""
    return swimming and tears > damage


@hot_rule
def roll_to_walk(game: Game, board: Board) -> None:
    """Roll for the hero's walk, and list where it may end (Q3.1, Q3.8)."""
    hero, movement = game.heroes[game.seat], movement_in_seat(game, game.seat)
    pips = roll_steps(game, board)
    note(game.log, Event.ROLLED, game.seat, pips, 0, 0)
    list_walks(board, hero.at, board.homes[game.seat], movement, pips, game.destinations)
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
    swims = needs & NEEDS_CROSSING and game.destinations.swims
    note(game.log, Event.WALKED, game.actor, hero.at, spot, needs - NEEDS_CROSSING if swims else needs)
    if swims:
        add_tears(hero, -game.rules.river_swim_damage)
        note(game.log, Event.SWAM, game.actor, game.rules.river_swim_damage, 0, 0)
    elif needs & NEEDS_CROSSING:
        _note_crossing(game, board)
    if needs & NEEDS_ADDED_STEPS:
        note(game.log, Event.HELPED, game.actor, hero.adder, 0, 0)
    put(game, board, game.actor, spot)
    return True


@hot_rule
def _note_crossing(game: Game, board: Board) -> None:
    hero = game.heroes[game.actor]
    for item in range(-1, game.rules.item_count):
        thing = hero.thing if item < 0 else item
        if (item < 0 or hero.items[item]) and crosses_of(game.rules.movements[thing]) & board.blocked_kinds:
            note(game.log, Event.HELPED, game.actor, thing, 0, 0)
