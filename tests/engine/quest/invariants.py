"""What holds after every action of any quest."""

from collections import Counter

from engine.quest.layout import NOWHERE, Terrain
from engine.quest.numbering import FIRST_CARD, NO_ITEM
from engine.quest.refusals import Refusal
from engine.quest.rules.goals import meets_goal
from engine.quest.rules.legality import legal_actions, why_not
from engine.quest.rules.possessions import add_up_bonuses
from engine.quest.state import MAX_GEMS, NOBODY, OPPONENT, Phase
from engine.runtime.records import clone
from tests.engine.quest.stepping import positions


def census(game):
    """Every item wherever it is, and every event card, even one that is being played."""
    rules, queue, things = game.rules, game.queue, Counter()
    waiting = [queue.things[(queue.head + place) % len(queue.things)] for place in range(queue.count)]
    at_work = [firing.thing for firing in (queue.now, queue.interrupted)[: queue.depth]]
    in_hand = [thing - FIRST_CARD for thing in waiting + at_work if thing >= FIRST_CARD]
    for card in game.cards.cards[: game.cards.size]:
        things[("event", card) if rules.card_items[card] == NO_ITEM else ("item", rules.card_items[card])] += 1
    things.update(("event", card) for card in in_hand if rules.card_items[card] == NO_ITEM)
    for item in range(rules.item_count):
        things["item", item] += game.stock[item] + sum(hero.items[item] for hero in game.heroes)
    things["item", rules.handbook] += game.secret_cache != NOWHERE
    return things


def _assert_heroes_are_sound(game, layout):
    heroes = game.heroes[: game.rules.game_players]
    fighting = game.fight.fighters if game.phase in (Phase.FIGHT, Phase.FIGHT_WALK) else []
    for seat, hero in enumerate(heroes):
        assert 1 <= hero.tears <= game.rules.shop_max_tears
        assert 0 <= hero.gems <= MAX_GEMS
        assert min(hero.items) >= 0 == hero.items[NO_ITEM]
        assert hero.items[game.rules.handbook] == (game.holder == seat)
        assert layout.spots[hero.at] == hero.at
        assert (hero.at >= layout.arena_start) == (seat in fighting)
        assert layout.terrain[hero.at] != Terrain.WAY_BACK
        assert layout.may_hold_a_hero(hero.at)
        assert layout.terrain[hero.at] != Terrain.HOME or hero.at == layout.homes[seat]
        assert hero.skips > 0 or not hero.jailed
        assert not hero.sent_home or hero.at == layout.homes[seat] or seat in fighting
        assert not hero.knows_secret or game.secret_cache != NOWHERE
        assert hero.stake == 0 or game.phase in (Phase.BETTING, Phase.FIGHT, Phase.FIGHT_WALK)
        if seat not in fighting:
            remembered = clone(hero)
            add_up_bonuses(game, seat, True)
            assert hero == remembered
    assert not all(hero.wanted for hero in heroes)
    assert OPPONENT not in fighting or game.heroes[OPPONENT].tears > 0


def play_checking(simulator, seed, number):
    """Play one of the bots' games, and return how often each event came up."""
    tables, at_start, events = (simulator.board.plain, simulator.program.plain), None, Counter()
    for game, action in positions(simulator, seed, number):
        at_start = at_start or census(game)
        assert census(game) == at_start
        assert min(game.stock) >= 0
        _assert_heroes_are_sound(game, simulator.layout)
        assert game.full_caches == sum(game.cache_full)
        assert game.secret_cache == NOWHERE or game.cache_full[game.secret_cache]
        if game.phase in (Phase.STARTING, Phase.TURN, Phase.WALK, Phase.RIDE):
            assert game.full_caches > 0 or not simulator.layout.caches
            assert (game.queue.count, game.queue.depth, game.picked, game.actor) == (0, 0, NOBODY, game.seat)
            seats, goals = range(game.rules.game_players), range(game.rules.goal_count)
            assert not any(meets_goal(game, tables[0], seat, goal) for seat in seats for goal in goals)
        assert bool(legal_actions(game, *tables)) == (game.phase != Phase.OVER)
        assert action is None or why_not(game, *tables, action) == Refusal.NONE
        events.update(entry.event for entry in game.log.entries[: game.log.count])
    return events
