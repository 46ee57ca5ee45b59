"""This module sets a battle up, and deals its luck (S1)."""

from engine.common.decks import NO_CARD, Deck, shuffle_unseen, stack
from engine.common.dice import random_below, seed_dice
from engine.common.parameters import Values, write_values
from engine.runtime.compiled import rule
from engine.runtime.records import blank
from engine.skirmish.board import Board
from engine.skirmish.components import SIDES, Card, Skirmish, muster
from engine.skirmish.parameters import PARAMETERS
from engine.skirmish.rules.effects import stand
from engine.skirmish.rules.turn import settle
from engine.skirmish.state import ARTIFACT_DECK, FIRST_PLAYER, MAGIC_DECK, NOBODY, Effect, Game, Kind, Rules, Wait


def rules_of(values: Values) -> Rules:
    """Return the rules with these parameters, and with no cards."""
    rules = blank(Rules)
    write_values(rules, PARAMETERS, values)
    return rules


def new_game(skirmish: Skirmish) -> Game:
    """Return a battle with a playable design's figures in their places. `deal` shuffles and begins."""
    game = blank(Game)
    rules = game.rules = rules_of(skirmish.rules)
    rules.magic_kinds, rules.artifact_kinds = len(skirmish.magic), len(skirmish.artifacts)
    _fill_deck(game.magic, skirmish.magic, rules.magic_effects, rules.magic_amounts)
    _fill_deck(game.artifacts, skirmish.artifacts, rules.artifact_effects, rules.artifact_amounts)
    recruits = muster(skirmish)
    for number, recruit in enumerate(recruits):
        figure, profile = game.figures[number], skirmish.profiles[recruit.profile]
        is_gun = profile.kind == "gun"
        figure.side, figure.profile, figure.kind = recruit.side, recruit.profile, Kind[profile.kind.upper()]
        figure.cost, figure.range, figure.flies = profile.cost, profile.range, profile.is_plane
        figure.traits = [profile.armour, profile.melee, profile.dice, profile.speed if is_gun else 0]
        figure.hull = 1 if profile.kind == "warrior" else profile.hull
        figure.acted_in = figure.wounded_by = NOBODY
        stand(game, number, skirmish.cell_number(recruit.cell))
        game.sides[recruit.side].left += 1
        game.sides[recruit.side].points += profile.cost
    game.sides[0].stop = game.sides[1].first = game.sides[0].left
    game.sides[1].stop = len(recruits)
    for side in game.sides:
        side.draws_due = rules.magic_start_cards
    game.winner, game.artifact = NOBODY, NO_CARD
    return game


def _fill_deck(deck: Deck, cards: tuple[Card, ...], effects: list[int], amounts: list[int]) -> None:
    stack(deck, [kind for kind, card in enumerate(cards) for _ in range(card.copies)])
    for kind, card in enumerate(cards):
        effects[kind], amounts[kind] = Effect[card.effect.upper()], card.amount


@rule
def deal(game: Game, board: Board, seed: int, number: int) -> None:
    """Give a battle the luck of game `number`: new dice, and the unseen cards shuffled. A new battle then begins."""
    game.log.count = 0
    seed_dice(game.dice, seed, number)
    shuffle_unseen(game.magic, game.dice, MAGIC_DECK)
    shuffle_unseen(game.artifacts, game.dice, ARTIFACT_DECK)
    if game.wait == Wait.NOTHING:
        game.first = game.rules.game_first - 1  # S1.3
        if game.first == NOBODY:
            game.first = random_below(game.dice, FIRST_PLAYER, SIDES)
        game.side = game.first
        settle(game, board)
