"""This module is the one place that says what each word of a sentence is worth to a hero.

An effect is worth a time, at the prices of the hero's `Outlook`. A condition and a WHEN say how often that comes about.
"""

from engine.abilities.program import Program
from engine.quest.board import Board
from engine.quest.bots.aims import time_from
from engine.quest.bots.atlas import Atlas, chance_to_beat
from engine.quest.bots.minds import Minds, Outlook
from engine.quest.bots.weights import TURN
from engine.quest.layout import NOWHERE, OWN_HOME
from engine.quest.numbering import FIRST_OPPONENT, MAX_ITEMS
from engine.quest.rules.decisions import holds
from engine.quest.state import Aim, Game
from engine.quest.words import When, Word
from engine.runtime.compiled import hot_rule, rare_rule, rule

_LONG_GAME = 8 * TURN  # with less to play, what is kept for later loses worth
_WOUNDS = 0.5  # the tears that a winner has lost, for each of the foe's


@rule
def worth_of_effect(
    game: Game,
    board: Board,
    atlas: Atlas,
    minds: Minds,
    outlook: Outlook,
    word: int,
    amount: float,
    subject: int,
    other: int,
) -> float:
    """Return what one effect is worth to the hero on whom it falls.

    `subject` is the row's, or for `discard this` the thing. Between the actor and a rival, `other` is the other one.
    """
    hero, lore = game.heroes[outlook.seat], minds.lore
    in_own_turn = minds.is_musing or outlook.seat == game.seat
    match word:
        case Word.GAIN_GEMS:
            return amount * outlook.gem
        case Word.LOSE_GEMS:
            return -min(amount, hero.gems) * outlook.gem
        case Word.PAY_GEMS:
            return -amount * outlook.gem
        case Word.GAIN_TEARS | Word.LOSE_TEARS | Word.PAY_TEARS:
            return _worth_of_tears(game, outlook, amount if word == Word.GAIN_TEARS else -amount)
        case Word.SKIP:
            return -max(amount - hero.skips, 0.0) * outlook.turn
        case Word.GO_TO:
            return _worth_of_going(game, board, atlas, outlook, subject)
        case Word.GET:
            return worth_of_copy(game, minds, outlook, subject, hero.items[subject] + 1) if game.stock[subject] else 0.0
        case Word.LOSE_ITEM | Word.DISCARD:
            if subject >= MAX_ITEMS or hero.items[subject] == 0 or (minds.is_musing and subject == minds.held):
                return 0.0  # While musing, a thing that uses itself up only fires less often.
            return -worth_of_copy(game, minds, outlook, subject, hero.items[subject])
        case Word.PLAY_AGAIN:
            is_earned = minds.is_musing or (in_own_turn and not game.is_extra_turn and not game.plays_again)
            return outlook.turn if is_earned else 0.0
        case Word.DRAW_CARD:
            return lore.card if in_own_turn else 0.0
        case Word.FIGHT | Word.FIGHT_OPPONENT:
            card = lore.usual_opponent if word == Word.FIGHT else subject
            return _worth_of_fight(game, atlas, minds, outlook, card) if in_own_turn else 0.0
        case Word.TAKE_GEMS:
            if outlook.seat == game.actor:
                return min(amount, game.heroes[other].gems) * outlook.gem
            return -min(amount, hero.gems) * outlook.gem
        case Word.SWAP:
            return _worth_of_going(game, board, atlas, outlook, game.heroes[other].at)
        case Word.NOTHING:
            return 0.0
    return 0.0


@rule
def chance_of_condition(game: Game, program: Program, minds: Minds, row: int) -> float:
    """Return how often the condition in a row will hold for the actor in later turns.

    What they hold is taken to last. Anything else may change.
    """
    is_true, word = holds(game.heroes[game.actor], program, row), program.word[row]
    if word != Word.HOLDING and word != Word.NOT_HOLDING:
        return 0.75 if is_true else 0.25
    if program.subject[row] == minds.held or program.subject[row] == minds.lacked:
        is_true = (word == Word.HOLDING) == (program.subject[row] != minds.lacked)
    return 1.0 if is_true else 0.0


@rule
def firings_in_a_turn(game: Game, board: Board, atlas: Atlas, outlook: Outlook, when: int) -> float:
    """Estimate how often a held thing's sentence with this WHEN comes up."""
    rules, has_rivals = game.rules, game.rules.game_players > 1
    match when:
        case When.TURN_START:
            return 1.0
        case When.USED:
            return 0.7
        case When.HIT:
            return 0.02 if has_rivals and rules.shots_enabled else 0.0
        case When.ROBBED | When.ROBBING:
            return 0.03 if has_rivals and rules.robbery_enabled else 0.0
        case When.OPENED_CACHE:
            return TURN / max(atlas.hop[outlook.route], TURN) if board.cache_count else 0.0
    return 0.0


@rule
def fading(outlook: Outlook) -> float:
    """Return the share of its worth that a thing for later still has, so near the end."""
    return min(outlook.horizon / _LONG_GAME, 1.0)


@hot_rule
def worth_for_goals(game: Game, outlook: Outlook, item: int, copy: int) -> float:
    """Return what a hero's copy of an item, counted from 1, is worth for the goals that ask for it."""
    rules, worth = game.rules, 0.0
    for goal in range(rules.goal_count):
        if rules.goal_aims[goal] == Aim.BRING and rules.goal_subjects[goal] == item and copy <= rules.goal_counts[goal]:
            worth = max(worth, outlook.pieces[goal])
    return worth


@rare_rule
def worth_of_copy(game: Game, minds: Minds, outlook: Outlook, item: int, copy: int) -> float:
    """Return what a hero's copy of an item, counted from 1, is usually worth. Only the first gives its bonuses."""
    worth = minds.lore.keeping[item]
    if copy == 1:
        worth = minds.lore.items[item] + minds.cast.seats[game.actor].weights.things[item] * outlook.turn
    worth *= fading(outlook)
    if worth >= 0:
        worth = max(worth, game.rules.resale_prices[item] * outlook.gem * fading(outlook) / 2)
    return worth + worth_for_goals(game, outlook, item, copy)


@rule
def _risk(tears: float) -> float:
    """Estimate the chance that a hero with so many tears is knocked out before they mend."""
    return 1.0 if tears <= 0 else min(6 / ((tears + 2) * (tears + 2)), 1.0)


@rare_rule
def _worth_of_tears(game: Game, outlook: Outlook, change: float) -> float:
    before = float(game.heroes[outlook.seat].tears)
    after = min(max(before + change, 0.0), max(before, game.rules.shop_max_tears))
    return (after - before) * outlook.tear + (_risk(before) - _risk(after)) * outlook.knockout


@rare_rule
def _worth_of_going(game: Game, board: Board, atlas: Atlas, outlook: Outlook, spot: int) -> float:
    if spot == NOWHERE:
        return 0.0
    there = board.homes[outlook.seat] if spot == OWN_HOME else spot
    saved = time_from(game, board, atlas, outlook.route, outlook.at, outlook.heading)
    saved -= time_from(game, board, atlas, outlook.route, there, outlook.heading)
    return saved * outlook.turn / TURN


@rule
def _worth_of_fight(game: Game, atlas: Atlas, minds: Minds, outlook: Outlook, card: int) -> float:
    """Value a fight: a loser gets their tears back, and a winner has the prize but keeps the wounds (Q11.5)."""
    hero, tears = game.heroes[outlook.seat], game.rules.opponent_tears[card]
    if game.opponents.size == 0:
        return 0.0
    wounds = 0.0 if game.rules.arena_heal_winner else min(tears * _WOUNDS, hero.tears * _WOUNDS)
    prize = minds.lore.prizes[card] + _worth_of_tears(game, outlook, -wounds)
    liking = minds.cast.seats[game.actor].weights.things[FIRST_OPPONENT + card] * outlook.turn
    return prize * chance_to_beat(game, atlas, hero, FIRST_OPPONENT + card, tears) / 1000 + liking
