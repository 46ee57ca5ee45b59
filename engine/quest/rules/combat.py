"""This module settles contests, shots, robbery and arrest (Q8 to Q10)."""

from engine.common.dice import D6, roll
from engine.common.log import note
from engine.quest.board import Board, distance, is_place
from engine.quest.components import WEAPONS
from engine.quest.events import Event, Gained
from engine.quest.layout import NOWHERE
from engine.quest.refusals import Refusal
from engine.quest.rules.effects import (
    add_gems,
    become_wanted,
    gain_handbook,
    give_up,
    has_done,
    knock_out,
    longest_weapon,
    mark_done,
    must_skip,
)
from engine.quest.state import CONTEST_DICE, Act, Game, Hero, Ties
from engine.runtime.compiled import hot_rule, rule


@rule
def contest_margin(attack: int, defence: int, ties: int) -> int:
    """Return above 0 if the attacker wins, below 0 if the defender does, and 0 if they roll again (Q8.1)."""
    if attack != defence or ties == Ties.REROLL:
        return attack - defence
    return 1 if ties == Ties.ATTACKER else -1


@rule
def wins_contest(game: Game, other: int) -> bool:
    """Roll a contest until it is decided, and return whether the actor beat the other seat (Q8.1)."""
    margin = 0
    while margin == 0:
        attack = roll(game.dice, CONTEST_DICE + game.actor, D6)
        defence = roll(game.dice, CONTEST_DICE + other, D6)
        note(game.log, Event.CONTEST, game.actor, other, attack, defence)
        margin = contest_margin(attack, defence, game.rules.contest_ties)
    return margin > 0


@rule
def is_sheltered(board: Board, hero: Hero) -> bool:
    """Return whether a hero is in a home, the shop or jail (Q8.3)."""
    return hero.jailed or is_place(board, hero.at)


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
    """Return why the hero may not shoot at this rival with their longest weapon (Q8.2, Q8.3)."""
    refusal = _why_not_attack(game, board, Act.SHOOT, target)
    if refusal != Refusal.NONE:
        return refusal
    shooter = game.heroes[game.seat]
    weapon = longest_weapon(game, shooter)
    if weapon == NOWHERE:
        return Refusal.NO_WEAPON
    return why_no_line_of_fire(board, shooter.at, game.heroes[target].at, game.rules.ranges[weapon])


@rule
def fire(game: Game, target: int, weapon: int) -> bool:
    """Roll a shot's contest and its damage, and return whether it was a hit (Q8.2)."""
    mark_done(game, Act.SHOOT)
    if not wins_contest(game, target):
        note(game.log, Event.MISSED, game.actor, target, weapon, 0)
        return False
    damage = roll(game.dice, CONTEST_DICE + target, D6)
    game.heroes[target].tears = max(game.heroes[target].tears - damage, 0)
    note(game.log, Event.HIT, game.actor, target, weapon, damage)
    return True


@rule
def shoot(game: Game, board: Board, target: int) -> None:
    """Shoot at a rival. A hit makes the hero wanted (Q8.2), and a knockout takes gems and handbook (Q8.4)."""
    if not fire(game, target, longest_weapon(game, game.heroes[game.seat])):
        return
    become_wanted(game, game.seat)
    if game.heroes[target].tears == 0:
        knock_out(game, board, target, game.seat)
        if game.holder == target:
            gain_handbook(game, game.seat, Gained.SHOT)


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
    return _why_not_lay_hands_on(game, board, Act.ROB, target)


@rule
def loot_from(gems: int, percent: int) -> int:
    """Return a robber's share of so many gems, rounded down (Q9.1)."""
    return gems * percent // 100


@rule
def loot_of(game: Game, victim: Hero) -> int:
    """Return the gems that robbing this victim would bring."""
    return loot_from(victim.gems, game.rules.robbery_percent)


@rule
def rob(game: Game, target: int) -> None:
    """Take a share of the gems and the handbook, or lose the rest of the turn (Q9.1)."""
    mark_done(game, Act.ROB)
    if not wins_contest(game, target):
        note(game.log, Event.ROBBERY_FAILED, game.seat, target, 0, 0)
        game.turn_over = True
        return
    loot = loot_of(game, game.heroes[target])
    game.heroes[target].gems -= loot
    add_gems(game.heroes[game.seat], loot)
    note(game.log, Event.ROBBED, game.seat, target, loot, 0)
    if game.holder == target:
        gain_handbook(game, game.seat, Gained.ROBBED)
    become_wanted(game, game.seat)


@rule
def why_not_arrest(game: Game, board: Board, target: int) -> Refusal:
    """Return why the hero may not try to arrest this rival (Q10.1)."""
    refusal = _why_not_lay_hands_on(game, board, Act.ARREST, target)
    if refusal != Refusal.NONE:
        return refusal
    if game.heroes[game.seat].wanted:
        return Refusal.ARRESTER_WANTED
    return Refusal.NONE if game.heroes[target].wanted else Refusal.NOT_WANTED


@rule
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
    for weapon in range(WEAPONS):
        if game.rules.firearms[weapon]:
            give_up(game, target, weapon, prisoner.items[weapon])
    prisoner.wanted = False
    if board.jail != NOWHERE:
        prisoner.at = board.jail
        note(game.log, Event.SENT, target, board.jail, 1, 0)
    must_skip(game, target, game.rules.arrest_skip)
    prisoner.jailed = prisoner.skips > 0
