"""This module holds what a hero has done this turn, and what can happen to them, whichever rule causes it."""

from engine.common.decks import put_under, shuffle
from engine.common.log import note
from engine.quest.board import Board
from engine.quest.components import WEAPONS, Item
from engine.quest.events import Event
from engine.quest.layout import NOWHERE, OWN_HOME
from engine.quest.refusals import Refusal
from engine.quest.state import CACHE_DECK, MAX_GEMS, NOBODY, Act, Game, Hero
from engine.runtime.compiled import hot_rule, rule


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


@rule
def add_gems(hero: Hero, gems: int) -> None:
    """Give or take gems, keeping the hero's between 0 and MAX_GEMS."""
    hero.gems = min(max(hero.gems + gems, 0), MAX_GEMS)


@rule
def longest_weapon(game: Game, hero: Hero) -> int:
    """Return the hero's weapon of the longest range, which is the one that counts, or NOWHERE (Q8.3)."""
    longest, reach = NOWHERE, 0
    for weapon in range(WEAPONS):
        if hero.items[weapon] and game.rules.ranges[weapon] > reach:
            longest, reach = weapon, game.rules.ranges[weapon]
    return longest


@rule
def give_up(game: Game, seat: int, item: int, count: int) -> None:
    """Take goods from a hero. They go to the shop (Q6.2)."""
    if count > 0:
        game.heroes[seat].items[item] -= count
        game.stock[item] += count
        note(game.log, Event.LOST, seat, item, count, 0)


@rule
def gain_handbook(game: Game, seat: int, how: int) -> None:
    """Give a hero the handbook. `how` is a member of `Gained`."""
    note(game.log, Event.GOT_HANDBOOK, seat, how, game.holder, 0)
    game.holder = seat


@rule
def lose_handbook(game: Game) -> None:
    """Take the handbook from its carrier, and shuffle it back into the deck (Q7.4)."""
    note(game.log, Event.LOST, game.holder, Item.HANDBOOK, 1, 0)
    game.holder = NOBODY
    put_under(game.cards, game.rules.handbook_card)
    shuffle(game.cards, game.dice, CACHE_DECK)


@hot_rule
def put(game: Game, board: Board, seat: int, spot: int) -> None:
    """Put a hero on a spot or OWN_HOME. Q7.1: any way into the shop is a visit."""
    hero = game.heroes[seat]
    hero.at = board.homes[seat] if spot == OWN_HOME else spot
    if hero.at == board.shop and not hero.shopped:
        hero.shopped = True
        note(game.log, Event.FIRST_SHOP_VISIT, seat, 0, 0, 0)


@rule
def must_skip(game: Game, seat: int, turns: int) -> None:
    """Have a hero skip turns. A new penalty replaces a smaller one (Q2.3)."""
    hero = game.heroes[seat]
    hero.skips = max(hero.skips, turns)
    if turns > 0:
        note(game.log, Event.MUST_SKIP, seat, hero.skips, 0, 0)


@rule
def knock_out(game: Game, board: Board, seat: int, shooter: int) -> None:
    """Send a hero with no tears left home, without gems or crown (Q8.4).

    The caller deals with the handbook. `shooter` is NOBODY if a card did it.
    """
    victim = game.heroes[seat]
    note(game.log, Event.KNOCKED_OUT, seat, shooter, victim.gems, 0)
    if shooter != NOBODY:
        add_gems(game.heroes[shooter], victim.gems)
    victim.gems = 0
    victim.tears = game.rules.knockout_tears
    victim.at = board.homes[seat]
    give_up(game, seat, Item.CROWN, victim.items[Item.CROWN])
    must_skip(game, seat, game.rules.knockout_skip)


@rule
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
