"""This module settles contests, shots, robbery and arrest (Q8 to Q10)."""

from engine.common.dice import D6, roll
from engine.common.log import note
from engine.quest.board import Board, distance
from engine.quest.events import Event, Gained
from engine.quest.layout import NOWHERE
from engine.quest.numbering import NO_THING
from engine.quest.refusals import Refusal
from engine.quest.rules.effects import (
    add_gems,
    add_tears,
    become_wanted,
    has_done,
    is_sheltered,
    knock_out,
    mark_done,
    must_skip,
    put,
)
from engine.quest.rules.possessions import give_up, take_loot, trigger, weapon_for
from engine.quest.state import Act, Game, Hero, Ties
from engine.quest.words import When
from engine.runtime.compiled import hot_rule, rare_rule, rule


@rule
def contest_margin(attack: int, defence: int, ties: int) -> int:
    """Return above 0 if the attacker wins, below 0 if the defender does, and 0 if they roll again (Q8.1)."""
    if attack != defence or ties == Ties.REROLL:
        return attack - defence
    return 1 if ties == Ties.ATTACKER else -1


@rule
def wins_contest(game: Game, other: int) -> bool:
    """Roll a contest until it is decided, and return whether the actor beat the other seat (Q8.1)."""
    attacker, defender = game.heroes[game.actor], game.heroes[other]
    if attacker.attack != 0 or defender.defence != 0:
        note(game.log, Event.CONTEST_BONUSES, game.actor, other, attacker.attack, defender.defence)
    margin = 0
    while margin == 0:
        attack = roll(game.dice, attacker.contest_dice, D6)
        defence = roll(game.dice, defender.contest_dice, D6)
        note(game.log, Event.CONTEST, game.actor, other, attack, defence)
        margin = contest_margin(attack + attacker.attack, defence + defender.defence, game.rules.contest_ties)
    return margin > 0


@rule
def is_rival(game: Game, seat: int) -> bool:
    """Return whether a seat is a player's, other than the one whose turn it is."""
    return seat != game.seat and seat < game.rules.game_players


@hot_rule
def _why_not_attack(game: Game, board: Board, act: int, target: int) -> Refusal:
    if not is_rival(game, target):
        return Refusal.NO_SUCH_RIVAL
    if has_done(game, act):
        return Refusal.ALREADY_DONE
    if is_sheltered(board, game.heroes[game.seat]):
        return Refusal.ATTACKER_SHELTERED
    if is_sheltered(board, game.heroes[target]):
        return Refusal.TARGET_SHELTERED
    if board.world[game.heroes[game.seat].at] != board.world[game.heroes[target].at]:  # Q5.3
        return Refusal.OTHER_MAP
    return Refusal.NONE


@hot_rule
def why_no_line_of_fire(board: Board, start: int, end: int, reach: int) -> Refusal:
    """Return why a shot of this reach cannot pass between two cells of one map (Q8.2, Q8.3)."""
    if (board.row[start] == board.row[end]) == (board.column[start] == board.column[end]):
        return Refusal.NOT_IN_LINE
    cells = distance(board, start, end)
    if cells > reach:
        return Refusal.OUT_OF_RANGE
    stride = (end - start) // cells
    for step in range(1, cells):
        if board.stops_shots[start + step * stride]:
            return Refusal.SHOT_BLOCKED
    return Refusal.NONE


@hot_rule
def why_not_shoot(game: Game, board: Board, target: int) -> Refusal:
    """Return why the hero may not shoot at this rival (Q8.2, Q8.3)."""
    if not game.rules.shots_enabled:
        return Refusal.SWITCHED_OFF
    refusal = _why_not_attack(game, board, Act.SHOOT, target)
    if refusal != Refusal.NONE:
        return refusal
    shooter = game.heroes[game.seat]
    if shooter.weapon == NO_THING:
        return Refusal.NO_WEAPON
    return why_no_line_of_fire(board, shooter.at, game.heroes[target].at, shooter.reach)


@rule
def fire(game: Game, target: int, weapon: int, weapon_damage: int) -> bool:
    """Roll a shot's contest and its damage, and return whether it was a hit (Q8.2)."""
    mark_done(game, Act.SHOOT)
    if not wins_contest(game, target):
        note(game.log, Event.MISSED, game.actor, target, weapon, 0)
        return False
    victim, added = game.heroes[target], weapon_damage + game.heroes[game.actor].damage
    pips = roll(game.dice, victim.contest_dice, D6)
    if added != 0 or victim.armour != 0:
        note(game.log, Event.DAMAGE_BONUSES, target, pips, added, victim.armour)
    damage = max(pips + added - victim.armour, 0)
    add_tears(victim, -damage)
    note(game.log, Event.HIT, game.actor, target, weapon, damage)
    return True


@rare_rule
def shoot(game: Game, board: Board, target: int) -> None:
    """Shoot at a rival. A hit makes the hero wanted (Q8.2), and a knockout takes gems and loot (Q8.4)."""
    shooter, victim = game.heroes[game.seat], game.heroes[target]
    weapon = weapon_for(game, shooter, distance(board, shooter.at, victim.at))
    if not fire(game, target, weapon, game.rules.damages[weapon]):
        return
    become_wanted(game, game.seat)
    if victim.tears == 0:
        knock_out(game, board, target, game.seat)
    else:
        trigger(game, target, When.HIT)


@rule
def why_out_of_reach(board: Board, start: int, end: int) -> Refusal:
    """Return why a robbery or arrest cannot reach: it takes the next cell, on the main map (Q5.3, Q9.1, Q10.1)."""
    if board.world[start] != 0:
        return Refusal.OTHER_WORLD
    return Refusal.NONE if distance(board, start, end) == 1 else Refusal.NOT_ADJACENT


@rule
def _why_not_lay_hands_on(game: Game, board: Board, act: int, target: int) -> Refusal:
    refusal = _why_not_attack(game, board, act, target)
    if refusal != Refusal.NONE:
        return refusal
    return why_out_of_reach(board, game.heroes[game.seat].at, game.heroes[target].at)


@rule
def why_not_rob(game: Game, board: Board, target: int) -> Refusal:
    """Return why the hero may not try to rob this rival (Q9.1)."""
    return _why_not_lay_hands_on(game, board, Act.ROB, target) if game.rules.robbery_enabled else Refusal.SWITCHED_OFF


@rule
def loot_from(gems: int, percent: int) -> int:
    """Return a robber's share of so many gems, rounded down (Q9.1)."""
    return gems * percent // 100


@rule
def loot_of(game: Game, victim: Hero) -> int:
    """Return the gems that robbing this victim would bring."""
    return loot_from(victim.gems, game.rules.robbery_percent)


@rare_rule
def rob(game: Game, target: int) -> None:
    """Take a share of the gems and the loot, or lose the rest of the turn (Q9.1)."""
    mark_done(game, Act.ROB)
    if not wins_contest(game, target):
        note(game.log, Event.ROBBERY_FAILED, game.seat, target, 0, 0)
        game.turn_over = True
        return
    loot = loot_of(game, game.heroes[target])
    add_gems(game.heroes[target], -loot)
    add_gems(game.heroes[game.seat], loot)
    note(game.log, Event.ROBBED, game.seat, target, loot, 0)
    take_loot(game, game.seat, target, Gained.ROBBED)
    become_wanted(game, game.seat)
    trigger(game, target, When.ROBBED)
    trigger(game, game.seat, When.ROBBING)


@rule
def why_not_arrest(game: Game, board: Board, target: int) -> Refusal:
    """Return why the hero may not try to arrest this rival (Q10.1)."""
    if not game.rules.arrest_enabled:
        return Refusal.SWITCHED_OFF
    refusal = _why_not_lay_hands_on(game, board, Act.ARREST, target)
    if refusal != Refusal.NONE:
        return refusal
    if game.heroes[game.seat].wanted:
        return Refusal.ARRESTER_WANTED
    return Refusal.NONE if game.heroes[target].wanted else Refusal.NOT_WANTED


@rare_rule
def arrest(game: Game, board: Board, target: int) -> None:
    """Jail and disarm a wanted rival for the reward, or lose the rest of the turn (Q10.1 to Q10.3)."""
    mark_done(game, Act.ARREST)
    if not wins_contest(game, target):
        note(game.log, Event.ARREST_FAILED, game.seat, target, 0, 0)
        game.turn_over = True
        return
    prisoner = game.heroes[target]
    add_gems(game.heroes[game.seat], game.rules.arrest_reward)
    note(game.log, Event.ARRESTED, game.seat, target, game.rules.arrest_reward, 0)
    for weapon in range(game.rules.item_count):
        if game.rules.firearms[weapon]:
            give_up(game, target, weapon, prisoner.items[weapon])
    prisoner.wanted = False
    if board.jail != NOWHERE:
        put(game, board, target, board.jail)
        note(game.log, Event.SENT, target, board.jail, 1, 0)
    must_skip(game, target, game.rules.arrest_skip)
    prisoner.jailed = prisoner.skips > 0
