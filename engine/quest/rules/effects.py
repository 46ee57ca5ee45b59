"""This module holds what a hero has done this turn, and what can happen to them, whichever rule causes it.

No other module moves a hero or changes their gems or tears. Items change hands in `possessions`.
"""

from engine.common.log import note
from engine.quest.board import Board, is_place
from engine.quest.events import Event, Gained
from engine.quest.layout import OWN_HOME
from engine.quest.refusals import Refusal
from engine.quest.rules.possessions import give_up, take_loot
from engine.quest.state import MAX_GEMS, NOBODY, Act, Game, Hero
from engine.runtime.compiled import hot_rule, rare_rule, rule


@rule
def has_done(game: Game, act: int) -> bool:
    """Return whether the hero or fighter has taken this kind of action in this turn."""
    return game.done >> act & 1 == 1


@rule
def mark_done(game: Game, act: int) -> None:
    """Note that this kind of action has been taken in this turn."""
    game.done |= 1 << act


@rule
def why_not_end(game: Game) -> Refusal:
    """Return why the turn may not end yet: a turn is one or more actions (Q2.1)."""
    return Refusal.MUST_ACT if game.done == 0 and game.rules.turn_must_act else Refusal.NONE


@rule
def why_not_move(game: Game) -> Refusal:
    """Return why the hero may not move: a turn has one walk or ride (Q2.2)."""
    return Refusal.ALREADY_DONE if has_done(game, Act.MOVE) else Refusal.NONE


@rule
def seat_after(game: Game, seat: int) -> int:
    """Return the next seat round the table, whether or not it has turns to skip."""
    return seat + 1 if seat + 1 < game.rules.game_players else 0


@hot_rule
def is_sheltered(board: Board, hero: Hero) -> bool:
    """Return whether a hero is in a home, the shop or jail (Q8.3)."""
    return hero.jailed or is_place(board, hero.at)


@rule
def add_gems(hero: Hero, gems: int) -> None:
    """Give or take gems, keeping the hero's between 0 and MAX_GEMS."""
    hero.gems = min(max(hero.gems + gems, 0), MAX_GEMS)


@rule
def add_tears(hero: Hero, tears: int) -> None:
    """Give or take tears, down to 0. The caller knows how many the hero may hold, and what having none means."""
    hero.tears = max(hero.tears + tears, 0)


@hot_rule
def put(game: Game, board: Board, seat: int, spot: int) -> None:
    """Put a hero on a spot or OWN_HOME. Any way into the shop is a visit (Q7.1), and any way off a cell ends jail."""
    hero = game.heroes[seat]
    there = board.homes[seat] if spot == OWN_HOME else spot
    if hero.jailed or hero.sent_home:
        hero.jailed = hero.jailed and there == hero.at
        hero.sent_home = hero.sent_home and (there >= board.arena_start or there == board.homes[seat])
    hero.at = there
    if there == board.shop and not hero.shopped:
        hero.shopped = True
        note(game.log, Event.FIRST_SHOP_VISIT, seat, 0, 0, 0)


@rule
def must_skip(game: Game, seat: int, turns: int) -> None:
    """Have a hero skip turns. A new penalty replaces a smaller one (Q2.3)."""
    hero = game.heroes[seat]
    hero.skips = max(hero.skips, turns)
    if turns > 0:
        note(game.log, Event.MUST_SKIP, seat, hero.skips, 0, 0)


@rare_rule
def knock_out(game: Game, board: Board, seat: int, shooter: int) -> None:
    """Send a hero with no tears left home, without gems or crown (Q8.4). `shooter` is NOBODY if a sentence did it."""
    victim, rules = game.heroes[seat], game.rules
    if shooter == NOBODY:
        give_up(game, seat, rules.handbook, victim.items[rules.handbook])
    note(game.log, Event.KNOCKED_OUT, seat, shooter, victim.gems, 0)
    if shooter != NOBODY:
        add_gems(game.heroes[shooter], victim.gems)
        take_loot(game, shooter, seat, Gained.SHOT)
    add_gems(victim, -victim.gems)
    add_tears(victim, rules.knockout_tears)
    put(game, board, seat, OWN_HOME)
    victim.sent_home = True
    give_up(game, seat, rules.crown, victim.items[rules.crown])
    must_skip(game, seat, rules.knockout_skip)
    if seat == game.seat:
        game.turn_over = True


@rare_rule
def become_wanted(game: Game, seat: int) -> None:
    """Make a hero wanted. The moment every hero is wanted, none is (Q10.4)."""
    if game.heroes[seat].wanted:
        return
    game.heroes[seat].wanted = True
    note(game.log, Event.WANTED, seat, 0, 0, 0)
    for other in range(game.rules.game_players):
        if not game.heroes[other].wanted:
            return
    for other in range(game.rules.game_players):
        game.heroes[other].wanted = False
    note(game.log, Event.PARDON, seat, 0, 0, 0)
