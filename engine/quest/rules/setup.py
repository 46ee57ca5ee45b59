"""This module sets a game up, and deals its luck (Q1)."""

from engine.common.decks import NO_CARD, shuffle_unseen, stack
from engine.common.dice import random_below, seed_dice
from engine.common.parameters import write_values
from engine.quest.components import CacheCard, Opponent, Quest
from engine.quest.layout import NOWHERE, Layout
from engine.quest.movement.movement import movement_from
from engine.quest.numbering import (
    FIRST_CARD,
    FIRST_HERO,
    MAX_ITEMS,
    NO_THING,
    PLAIN_HERO,
    TEAR,
    item_number,
    numbered_things,
)
from engine.quest.parameters import MAX_ROUNDS, PARAMETERS
from engine.quest.rules.effects import add_gems
from engine.quest.rules.possessions import add_items, add_up_bonuses
from engine.quest.rules.shop import draw_hiding_place, resale_of
from engine.quest.rules.turn import pass_play
from engine.quest.state import (
    BOT_WHIMS,
    CACHE_DECK,
    CONTEST_DICE,
    FIRST_PLAYER,
    HERO_CARDS,
    MOVE_DICE,
    NOBODY,
    OPPONENT,
    OPPONENT_DECK,
    Aim,
    Game,
    Phase,
    Rules,
)
from engine.quest.things import CellKind, HeroCard
from engine.quest.words import When
from engine.runtime.compiled import rare_rule, rule
from engine.runtime.records import blank


def new_game(layout: Layout) -> Game:
    """Return a game with a playable design's pieces in their starting places. `deal` shuffles and begins."""
    quest, game = layout.quest, blank(Game)
    write_values(game.rules, PARAMETERS, quest.rules)
    game.rules.caches_need_shop_visit = game.rules.caches_need_shop_visit and layout.shop != NOWHERE
    _write_items(game.rules, quest)
    _write_heroes(game.rules, quest)
    _write_bonuses_and_triggers(game.rules, quest)
    _write_cards(game.rules, layout)
    _write_goals(game.rules, layout)
    for seat, hero in enumerate(game.heroes):
        hero.move_dice, hero.contest_dice, hero.whims = MOVE_DICE[seat], CONTEST_DICE[seat], BOT_WHIMS[seat]
    for seat in range(game.rules.game_players):
        game.heroes[seat].at = layout.homes[seat]
        seat_hero(game, seat, PLAIN_HERO)
    game.heroes[OPPONENT].shopped = True  # between fights it waits on cell 0, which may be the shop
    game.deals_heroes = len(quest.heroes) >= game.rules.game_players
    game.stock[: len(quest.items)] = [item.stock for item in quest.items]
    cards = quest.cards if layout.caches else ()
    stack(game.cards, [kind for kind, card in enumerate(cards) for _ in range(card.copies)])
    stack(game.opponents, list(range(len(quest.opponents))))
    game.full_caches = len(layout.caches)
    game.cache_full[: game.full_caches] = [1] * game.full_caches
    game.holder = game.winner = game.picked = NOBODY
    game.secret_cache = game.dictated_cache = game.dictated_portal_card = NOWHERE
    game.log.thing = NO_THING
    return game


def _write_items(rules: Rules, quest: Quest) -> None:
    rules.item_count = len(quest.items)
    rules.handbook, rules.ticket, rules.crown = (item_number(quest, each) for each in ("handbook", "ticket", "crown"))
    for number, item in enumerate(quest.items):
        rules.prices[number], rules.traded[number] = (
            item.price or 0,
            item.price is not None and number != rules.handbook,
        )
        rules.loot[number], rules.firearms[number] = item.loot, item.firearm
    rules.prices[TEAR], rules.traded[TEAR] = int(quest.rules["shop.tear_price"]), True
    rules.resale_prices = [resale_of(price, rules.shop_sell_percent) for price in rules.prices]


def _write_heroes(rules: Rules, quest: Quest) -> None:
    rules.hero_count = len(quest.heroes)
    for number, hero in (*enumerate(quest.heroes), (PLAIN_HERO - FIRST_HERO, HeroCard("", ""))):
        rules.hero_gems[number] = int(quest.rules["start.gems"]) if hero.gems is None else hero.gems
        rules.hero_tears[number] = int(quest.rules["start.tears"]) if hero.tears is None else hero.tears
        for item in hero.items:
            rules.hero_items[number * MAX_ITEMS + item_number(quest, item)] += 1


def _write_bonuses_and_triggers(rules: Rules, quest: Quest) -> None:
    for number, thing in numbered_things(quest).items():
        for sentence in thing.does:
            rules.triggers[number] |= 1 << When[sentence.when.upper() or "MET"]
        if not isinstance(thing, CacheCard | CellKind):
            bonuses = thing.bonuses
            rules.movements[number] = movement_from(quest, bonuses)
            rules.attacks[number], rules.defences[number] = bonuses.attack, bonuses.defence
            rules.armours[number], rules.damages[number] = bonuses.armour, bonuses.damage
            rules.ranges[number] = bonuses.range or (rules.arena_range if isinstance(thing, Opponent) else 0)


def _write_cards(rules: Rules, layout: Layout) -> None:
    rules.handbook_card = NO_CARD
    for kind, card in enumerate(layout.quest.cards):
        rules.card_items[kind] = item_number(layout.quest, card.item)
        if card.item == "handbook" and card.copies and layout.caches:
            rules.handbook_card = kind
    for kind, portal_card in enumerate(layout.quest.portal_cards):
        rules.portal_spots[kind] = layout.card_destination(portal_card.to)
        rules.portal_copies[kind] = portal_card.copies
        rules.portal_card_count += portal_card.copies
    for kind, opponent in enumerate(layout.quest.opponents):
        rules.opponent_tears[kind] = opponent.tears


def _write_goals(rules: Rules, layout: Layout) -> None:
    rules.goal_count, rules.richest_round = len(layout.quest.goals), MAX_ROUNDS + 1
    for number, goal in enumerate(layout.quest.goals):
        rules.goal_aims[number], rules.goal_counts[number] = Aim[goal.kind.upper()], goal.count
        subject = layout.find(goal.subject) if goal.kind == "reach" else item_number(layout.quest, goal.subject)
        rules.goal_subjects[number] = subject
        if goal.kind == "most_gems" and goal.count < rules.richest_round:
            rules.richest_goal, rules.richest_round = number, goal.count


@rare_rule
def seat_hero(game: Game, seat: int, thing: int) -> None:
    """Give a seat a hero's card or PLAIN_HERO, with the gems, tears and items that it starts with (Q1.1)."""
    hero, rules, card = game.heroes[seat], game.rules, thing - FIRST_HERO
    hero.thing, hero.gems, hero.tears = thing, rules.hero_gems[card], rules.hero_tears[card]
    for item in range(rules.item_count):
        hero.items[item] = rules.hero_items[card * MAX_ITEMS + item]
    add_up_bonuses(game, seat, True)


@rule
def _deal_heroes(game: Game) -> None:
    dealt = 0
    for seat in range(game.rules.game_players):
        card = -1
        for _ in range(1 + random_below(game.dice, HERO_CARDS, game.rules.hero_count - seat)):
            card += 1
            while dealt >> card & 1:
                card += 1
        dealt |= 1 << card
        seat_hero(game, seat, FIRST_HERO + card)


@rule
def _hand_over_gift(game: Game) -> None:
    """Give the seat all of its gift but a card, which waits in its first cache."""
    gift, hero = game.gift, game.heroes[game.gift.seat]
    if FIRST_HERO <= gift.thing < PLAIN_HERO:
        for seat in range(game.rules.game_players):
            if game.heroes[seat].thing == gift.thing:
                seat_hero(game, seat, hero.thing)
        seat_hero(game, gift.seat, PLAIN_HERO if gift.is_blank else gift.thing)
    elif 0 <= gift.thing < MAX_ITEMS:
        add_items(game, gift.seat, gift.thing, 1)
    add_gems(hero, gift.gems)
    gift.is_due = gift.thing >= FIRST_CARD


@rare_rule
def deal(game: Game, seed: int, number: int) -> None:
    """Give a game the luck of game `number`: new dice, and all that is hidden shuffled. A new game then begins."""
    game.log.count = 0
    seed_dice(game.dice, seed, number)
    shuffle_unseen(game.cards, game.dice, CACHE_DECK)
    shuffle_unseen(game.opponents, game.dice, OPPONENT_DECK)
    if game.secret_cache != NOWHERE:
        game.secret_cache = draw_hiding_place(game)
    if game.phase == Phase.SET_UP:
        if game.deals_heroes:
            _deal_heroes(game)
        if game.gift.is_due:
            _hand_over_gift(game)
        game.first = game.rules.game_first - 1  # Q1.2
        if game.first == NOBODY:
            game.first = random_below(game.dice, FIRST_PLAYER, game.rules.game_players)
        pass_play(game, game.first)
