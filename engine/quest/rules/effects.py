"""What a hero has done this turn, and what can happen to them, whichever rule causes it."""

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
    return game.done >> act & 1 == 1


@rule
def mark_done(game: Game, act: int) -> None:
    game.done |= 1 << act


@rule
def why_not_end(game: Game) -> Refusal:
    """Q2.1: a turn is one or more actions."""
    return Refusal.MUST_ACT if game.done == 0 and game.rules.turn_must_act else Refusal.NONE


@rule
def why_not_move(game: Game) -> Refusal:
    """Q2.2: one walk or ride a turn."""
    return Refusal.ALREADY_DONE if has_done(game, Act.MOVE) else Refusal.NONE


@rule
def seat_after(game: Game, seat: int) -> int:
    return seat + 1 if seat + 1 < game.rules.game_players else 0


@rule
def add_gems(hero: Hero, gems: int) -> None:
    hero.gems = min(max(hero.gems + gems, 0), MAX_GEMS)


@rule
def longest_weapon(game: Game, hero: Hero) -> int:
    """Q8.3: the weapon that counts, or NOWHERE."""
    longest, reach = NOWHERE, 0
    for weapon in range(WEAPONS):
        if hero.items[weapon] and game.rules.ranges[weapon] > reach:
            longest, reach = weapon, game.rules.ranges[weapon]
    return longest


@rule
def give_up(game: Game, seat: int, item: int, count: int) -> None:
    """Q6.2: lost goods go to the shop."""
    if count > 0:
        game.heroes[seat].items[item] -= count
        game.stock[item] += count
        note(game.log, Event.LOST, seat, item, count, 0)


@rule
def gain_handbook(game: Game, seat: int, how: int) -> None:
    note(game.log, Event.GOT_HANDBOOK, seat, how, game.holder, 0)
    game.holder = seat


@rule
def lose_handbook(game: Game) -> None:
    """Q7.4: it is shuffled back into the deck."""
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
    """Q2.3: a new penalty replaces a smaller one."""
    hero = game.heroes[seat]
    hero.skips = max(hero.skips, turns)
    if turns > 0:
        note(game.log, Event.MUST_SKIP, seat, hero.skips, 0, 0)


@rule
def knock_out(game: Game, board: Board, seat: int, shooter: int) -> None:
    """Q8.4, but for the handbook, which the caller has dealt with. `shooter` is NOBODY if a card did it."""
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
    """Q10.4: the moment every hero is wanted, none is."""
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
