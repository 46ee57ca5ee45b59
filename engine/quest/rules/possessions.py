"""This module changes what heroes hold, and keeps track of the bonuses and sentences that come with it (Q12, Q13)."""

from engine.abilities.queue import enqueue
from engine.common.decks import put_under, shuffle
from engine.common.log import note
from engine.quest.events import Event
from engine.quest.movement.movement import PLAIN, joined, may_add_of
from engine.quest.numbering import NO_THING
from engine.quest.state import CACHE_DECK, NOBODY, OPPONENT, Game, Hero, Rules
from engine.quest.words import When
from engine.runtime.compiled import hot_rule, rare_rule, rule


@hot_rule
def add_up_bonuses(game: Game, seat: int, with_items: bool) -> None:
    """Work out what a hero's own card comes to, with one copy of each kind of item that they hold (Q13.1)."""
    hero, rules = game.heroes[seat], game.rules
    hero.movement, hero.adder, hero.weapon = PLAIN, NO_THING, NO_THING
    hero.attack = hero.defence = hero.armour = hero.damage = hero.reach = hero.triggers = hero.resale = 0
    _count_in(hero, rules, hero.thing)
    for item in range(rules.item_count if with_items else 0):
        if hero.items[item]:
            _count_in(hero, rules, item)
            hero.resale += hero.items[item] * rules.resale_prices[item]


@hot_rule
def _count_in(hero: Hero, rules: Rules, thing: int) -> None:
    if may_add_of(rules.movements[thing]) > may_add_of(hero.movement):
        hero.adder = thing
    hero.movement = joined(hero.movement, rules.movements[thing])
    hero.attack += rules.attacks[thing]
    hero.defence += rules.defences[thing]
    hero.armour += rules.armours[thing]
    hero.triggers |= rules.triggers[thing]
    if rules.ranges[thing] == 0:
        hero.damage += rules.damages[thing]
    elif rules.ranges[thing] > hero.reach:
        hero.weapon, hero.reach = thing, rules.ranges[thing]


@rare_rule
def arm_for_arena(game: Game, seat: int) -> None:
    """Set a fighter's items aside, and give a hero the arena's sword (Q11.3)."""
    add_up_bonuses(game, seat, False)
    if seat != OPPONENT:
        game.heroes[seat].reach = max(game.heroes[seat].reach, game.rules.arena_range)


@rule
def weapon_for(game: Game, hero: Hero, cells: int) -> int:
    """Return the weapon that counts at a distance within the hero's reach: the most damaging, then the longest."""
    rules, best = game.rules, hero.weapon
    for item in range(-1, rules.item_count):
        thing = hero.thing if item < 0 else item
        if (item < 0 or hero.items[item]) and rules.ranges[thing] >= cells:
            more = rules.damages[thing] - rules.damages[best]
            if more > 0 or (more == 0 and rules.ranges[thing] > rules.ranges[best]):
                best = thing
    return best


@rare_rule
def add_items(game: Game, seat: int, item: int, count: int) -> None:
    """Give a hero copies of an item, or with a negative count take them. The caller says where they come from."""
    hero = game.heroes[seat]
    hero.items[item] += count
    if item == game.rules.handbook:
        game.holder = seat if hero.items[item] else NOBODY
    add_up_bonuses(game, seat, True)


@rare_rule
def give_up(game: Game, seat: int, item: int, count: int) -> None:
    """Take goods from a hero. They go to the shop (Q6.2), but the handbook is shuffled into the deck (Q7.4)."""
    if count == 0:
        return
    add_items(game, seat, item, -count)
    note(game.log, Event.LOST, seat, item, count, 0)
    if item == game.rules.handbook:
        put_under(game.cards, game.rules.handbook_card)
        shuffle(game.cards, game.dice, CACHE_DECK)
    else:
        game.stock[item] += count


@rare_rule
def take_loot(game: Game, seat: int, victim: int, how: int) -> None:
    """Have a hero take one of each kind of loot that the victim holds (Q8.4, Q9.1). `how` is a member of `Gained`."""
    for item in range(game.rules.item_count):
        if game.rules.loot[item] and game.heroes[victim].items[item]:
            add_items(game, victim, item, -1)
            add_items(game, seat, item, 1)
            if item == game.rules.handbook:
                note(game.log, Event.GOT_HANDBOOK, seat, how, victim, 0)
            else:
                note(game.log, Event.LOOTED, seat, victim, item, how)


@rare_rule
def trigger(game: Game, seat: int, when: int) -> None:
    """Line up the hero's own sentences for this `When`, and then those of each kind of item held (Q12.2)."""
    hero = game.heroes[seat]
    if hero.triggers >> when & 1:
        for item in range(-1, game.rules.item_count):
            thing = hero.thing if item < 0 else item
            if (item < 0 or hero.items[item]) and game.rules.triggers[thing] >> when & 1:
                enqueue(game.queue, thing, when, seat, 0)


@rule
def meet(game: Game, thing: int) -> None:
    """Line up the sentences of a card, a cell or a beaten opponent, for the hero whose turn it is."""
    if game.rules.triggers[thing]:
        enqueue(game.queue, thing, When.MET, game.seat, 0)
