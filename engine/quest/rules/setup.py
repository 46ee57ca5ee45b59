"""This module sets a game up, and deals its luck (Q1)."""

from engine.common.decks import shuffle_unseen, stack
from engine.common.dice import Dice, random_below, seed_dice
from engine.common.parameters import write_values
from engine.quest.components import HERO_NAMES, ITEM_IDS, TEAR, WEAPONS, CacheCard, Item, Quest
from engine.quest.layout import NOWHERE, Layout
from engine.quest.parameters import PARAMETERS
from engine.quest.rules.shop import draw_hiding_place
from engine.quest.rules.turn import pass_play
from engine.quest.state import (
    CACHE_DECK,
    FIRST_PLAYER,
    GOODS,
    HERO_CARDS,
    NOBODY,
    OPPONENT_DECK,
    Effect,
    Game,
    Phase,
    Rules,
)
from engine.runtime.compiled import rule
from engine.runtime.records import blank


def new_game(layout: Layout) -> Game:
    """Return a game with a playable design's pieces in their starting places. `deal` shuffles and begins."""
    quest, game = layout.quest, blank(Game)
    _write_rules(game.rules, quest)
    _write_cards(game.rules, layout)
    for hero, home in zip(game.heroes, layout.homes[: game.rules.game_players], strict=False):
        hero.at, hero.gems, hero.tears = home, int(quest.rules["start.gems"]), int(quest.rules["start.tears"])
    game.stock[:] = [int(quest.rules.get(f"items.{item}.stock", 0)) for item in ITEM_IDS[:GOODS]]
    stack(game.cards, [kind for kind, card in enumerate(quest.cards) for _ in range(card.copies)])
    stack(game.opponents, list(range(len(quest.opponents))))
    game.full_caches = len(layout.caches)
    game.cache_full[: game.full_caches] = [1] * game.full_caches
    game.holder = game.winner = NOBODY
    game.secret_cache = game.dictated_cache = game.dictated_portal_card = NOWHERE
    return game


def draw_heroes(players: int, seed: int, number: int) -> list[str]:
    """Draw the characters of one game (Q1.1). They differ only in name, so batches never draw them."""
    dice, names = blank(Dice), list(HERO_NAMES)
    seed_dice(dice, seed, number)
    return [names.pop(random_below(dice, HERO_CARDS, len(names))) for _ in range(players)]


def _write_rules(rules: Rules, quest: Quest) -> None:
    write_values(rules, PARAMETERS, quest.rules)
    rules.prices[:GOODS] = [int(quest.rules.get(f"items.{item}.price", 0)) for item in ITEM_IDS[:GOODS]]
    rules.prices[Item.TICKET], rules.prices[TEAR] = rules.rail_fare, int(quest.rules["shop.tear_price"])
    rules.ranges[:] = [int(quest.rules[f"items.{item}.range"]) for item in ITEM_IDS[:WEAPONS]]
    rules.firearms[:] = [int(quest.rules[f"items.{item}.firearm"]) for item in ITEM_IDS[:WEAPONS]]


def _write_cards(rules: Rules, layout: Layout) -> None:
    for kind, card in enumerate(layout.quest.cards):
        rules.card_effects[kind] = Effect[card.effect.upper()]
        rules.card_values[kind] = _card_value(card, layout)
        if card.is_handbook and card.copies:
            rules.handbook_card = kind
    for kind, portal_card in enumerate(layout.quest.portal_cards):
        rules.portal_spots[kind] = layout.card_destination(portal_card.to)
        rules.portal_copies[kind] = portal_card.copies
        rules.portal_card_count += portal_card.copies
    for kind, opponent in enumerate(layout.quest.opponents):
        rules.opponent_tears[kind] = opponent.tears


def _card_value(card: CacheCard, layout: Layout) -> int:
    if not isinstance(card.value, str):
        return int(card.value)
    if card.effect != "go":
        return ITEM_IDS.index(card.value)
    spot = layout.card_destination(card.value)
    in_other_world = spot >= layout.maps[0].width * layout.maps[0].height
    return NOWHERE if in_other_world and not layout.portals_work else spot  # Q5.4


@rule
def deal(game: Game, seed: int, number: int) -> None:
    """Give a game the luck of game `number`: new dice, and all that is hidden shuffled. A new game then begins."""
    game.log.count = 0
    seed_dice(game.dice, seed, number)
    shuffle_unseen(game.cards, game.dice, CACHE_DECK)
    shuffle_unseen(game.opponents, game.dice, OPPONENT_DECK)
    if game.secret_cache != NOWHERE:
        game.secret_cache = draw_hiding_place(game)
    if game.phase == Phase.SET_UP:
        game.first = game.rules.game_first - 1  # Q1.2
        if game.first == NOBODY:
            game.first = random_below(game.dice, FIRST_PLAYER, game.rules.game_players)
        pass_play(game, game.first)
