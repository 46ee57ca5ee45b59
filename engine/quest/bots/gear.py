"""This module says what holding an item is worth to the actor for the rest of the game, by what the item does."""

from engine.abilities.program import Program, first_sentence
from engine.abilities.sentences import MAX_SENTENCES
from engine.quest.board import Board
from engine.quest.bots.aims import time_from, way_to
from engine.quest.bots.atlas import UNREACHABLE, Atlas, route_of
from engine.quest.bots.judging import worth_of_effects
from engine.quest.bots.minds import ANY_CACHE, EARNING, Minds, Outlook
from engine.quest.bots.values import chance_of_condition, fading, firings_in_a_turn
from engine.quest.bots.weights import TURN
from engine.quest.layout import NOWHERE
from engine.quest.movement.movement import PLAIN, RIDES, joined, may_add_of, steps_of
from engine.quest.numbering import NO_THING
from engine.quest.state import Game
from engine.quest.words import When
from engine.runtime.compiled import hot_rule, rare_rule, rule

# The turns that one point of a bonus is worth in a game with fighting, and the most points that make a difference.
_RANGE, _DAMAGE, _ATTACK, _DEFENCE, _ARMOUR = 0.6, 0.3, 4.0, 4.0, 0.3
_MOST_POINTS, _MOST_IN_A_CONTEST = 6, 3
_PACE_OF_A_STEP = 0.08  # the share of a journey that it saves, where no route tells
_WITHOUT_ROBBERY = 0.2  # of an edge in contests, since robbery decides the most
_TICKET = 0.5  # of a fare, as the ride may never come
_MOST_SAVED = 40 * TURN
_WHENS = len(When)


@rule
def _points(bonus: int) -> int:
    return min(max(bonus, -_MOST_POINTS), _MOST_POINTS)


@rule
def _edge(bonus: int, total: int, is_held: bool) -> int:
    """Return what an item's bonus adds to the hero's total in a contest, where a few points make it all but certain."""
    without = total - bonus * is_held
    most = _MOST_IN_A_CONTEST
    return min(max(without + bonus, -most), most) - min(max(without, -most), most)


@hot_rule
def worth_in_contests(game: Game, outlook: Outlook, item: int) -> float:
    """Return what an item's fighting bonuses add to those that the hero has without it."""
    hero, rules, worth = game.heroes[outlook.seat], game.rules, 0.0
    if rules.shots_enabled or rules.robbery_enabled or rules.arrest_enabled:
        is_held = hero.items[item] > 0
        worth = _ATTACK * _edge(rules.attacks[item], hero.attack, is_held)
        worth += _DEFENCE * _edge(rules.defences[item], hero.defence, is_held)
        worth *= 1.0 if rules.robbery_enabled else _WITHOUT_ROBBERY
    if rules.shots_enabled:
        reach, damage = rules.ranges[item] + 0, rules.damages[item] + 0
        if reach == 0:
            damage *= int(hero.reach > 0)
        elif hero.reach > 0 and hero.weapon != item:
            reach = max(_points(reach) - hero.reach, 0)
            damage = max(damage - rules.damages[hero.weapon], 0)
        worth += _RANGE * _points(reach) + _DAMAGE * _points(damage) + _ARMOUR * _points(rules.armours[item])
    return worth * outlook.turn * fading(outlook) if rules.game_players > 1 else 0.0


@hot_rule
def _time_saved(game: Game, board: Board, program: Program, atlas: Atlas, minds: Minds, item: int) -> float:
    """Return how much sooner the actor would win with an item than without it, setting out from the shop."""
    seat, rules, outlook = game.actor, game.rules, minds.outlooks[game.actor]
    hero, at = game.heroes[seat], outlook.at if board.shop == NOWHERE else board.shop
    without = rules.movements[hero.thing] | RIDES
    for other in range(rules.item_count):
        if hero.items[other] and other != item:
            without = joined(without, rules.movements[other])
    better, saved, time, routes = joined(without, rules.movements[item]), 0.0, 0.0, 0
    for sign in (1, -1):
        route = route_of(atlas, without if sign == 1 else better, game.holder == seat)
        way, heading = way_to(game, board, program, atlas, minds.lore, seat, at, route, outlook.aim)
        time = float(way)
        if heading == EARNING and board.cache_count:
            heading, time = ANY_CACHE, min(way, outlook.horizon) * atlas.hop[route] / max(atlas.hop[outlook.route], 1)
        if heading == ANY_CACHE and way < UNREACHABLE:
            time += time_from(game, board, atlas, route, at, heading) - atlas.hop[route]
        saved, routes = saved + sign * time, routes + sign * route
    if routes == 0:
        steps = steps_of(better) - steps_of(without) + (may_add_of(better) - may_add_of(without)) / 2
        saved = _PACE_OF_A_STEP * steps * outlook.horizon
    return min(max(saved, -_MOST_SAVED), _MOST_SAVED) * outlook.turn / TURN


@rare_rule
def worth_of_sentences(game: Game, board: Board, program: Program, atlas: Atlas, minds: Minds, thing: int) -> float:
    """Return what the sentences of a held thing will come to, while musing."""
    outlook, lore, total = minds.outlooks[game.actor], minds.lore, 0.0
    turns = outlook.horizon / TURN
    for when in range(When.MET + 1, _WHENS):
        for sentence in range(first_sentence(program, thing, when), first_sentence(program, thing, when + 1)):
            chance = 0.0 if game.spent[program.once[sentence]] >> game.actor & 1 else 1.0
            for row in range(program.conditions[sentence], program.effects[sentence]):
                chance *= chance_of_condition(game, program, minds, row)
            worth = worth_of_effects(game, board, program, atlas, minds, thing, program.effects[sentence])
            firings = chance * turns * firings_in_a_turn(game, board, atlas, outlook, when)
            lives = lore.lives[thing * MAX_SENTENCES + program.place[sentence]]
            firings = min(firings, lives) if lives else firings
            if when == When.USED:
                # The first use waits for a good moment, and one that would do harm is never made.
                total += min(firings, 1.0) * lore.keeping[thing] + max(firings - 1, 0.0) * max(worth, 0.0)
            else:
                total += firings * worth
    # The more time that a thing saves, the fewer turns it has to do so in.
    return total * outlook.horizon / (outlook.horizon + total) if total > 0 and outlook.turn else total


@rare_rule
def worth_of_holding(game: Game, board: Board, program: Program, atlas: Atlas, minds: Minds, item: int) -> float:
    """Return what one copy of an item does for the actor, besides in contests and for a goal.

    The actor's outlook must be filled in.
    """
    hero, rules, lore, outlook = game.heroes[game.actor], game.rules, minds.lore, minds.outlooks[game.actor]
    weights = minds.cast.seats[game.actor].weights
    worth = weights.things[item] + (weights.curiosity if item != rules.crown else 0.0)
    worth = (worth * outlook.turn + lore.unlocks[item]) * fading(outlook)
    if rules.movements[item] != PLAIN:
        worth += weights.pace * _time_saved(game, board, program, atlas, minds, item)
    if item == rules.ticket and board.station_count:
        worth += _TICKET * rules.rail_fare * outlook.gem
    if rules.triggers[item] or lore.is_key[item]:
        minds.is_musing, minds.held = True, item
        for other in range(-1, rules.item_count):
            thing = hero.thing if other < 0 else other
            is_held = other < 0 or hero.items[other] > 0
            if rules.triggers[thing] and (thing == item or (is_held and lore.is_key[item])):
                for sign in range(1, 0 if thing == item else -2, -2):
                    minds.lacked = NO_THING if sign == 1 else item
                    worth += sign * worth_of_sentences(game, board, program, atlas, minds, thing)
        minds.is_musing = False
    return worth
