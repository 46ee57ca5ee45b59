"""This module decides whom a bot shoots, robs and arrests. Worth is counted in time, like all that a bot weighs."""

from engine.abilities.program import Program
from engine.common.actions import NO_ACTION, kind_of, target_of
from engine.common.dice import D6, random_word, with_tie_break
from engine.quest.board import Board
from engine.quest.bots.aims import look_out, take_aim
from engine.quest.bots.atlas import HOMES, Atlas, odds_with
from engine.quest.bots.characters import Character, Trick
from engine.quest.bots.minds import PREY, Lore, Minds
from engine.quest.bots.values import worth_of_copy
from engine.quest.bots.weights import NEVER, TURN
from engine.quest.rules.combat import loot_of
from engine.quest.rules.effects import has_done
from engine.quest.state import NOBODY, Act, Game
from engine.runtime.compiled import hot_rule, rare_rule, rule

_MOST_FOR_GEMS = 12 * TURN
_STAGED = 4 * TURN


@rule
def _is_switched_on(game: Game, act: int) -> bool:
    rules = game.rules
    return (
        rules.shots_enabled if act == Act.SHOOT else rules.robbery_enabled if act == Act.ROB else rules.arrest_enabled
    )


@rare_rule
def _worth_of_staging(game: Game, character: Character, act: int) -> int:
    """Return what a staged attack on a friend is worth.

    Two who farm the reward rob each other to become wanted, and then arrest, until one can pay for the secret.
    """
    hero, friend = game.heroes[game.seat], game.heroes[character.friend]
    if character.trick != Trick.TRADE_ARRESTS or game.holder != NOBODY or game.rules.arrest_reward == 0:
        return 0
    if hero.wanted or hero.knows_secret or friend.knows_secret:
        return 0
    if friend.wanted:
        return _STAGED if act == Act.ARREST else 0
    return _STAGED if act == Act.ROB and max(hero.gems, friend.gems) < game.rules.shop_secret_price else 0


@rare_rule
def _worth_of_loot(game: Game, minds: Minds, target: int) -> float:
    """Return what the items are worth that a robbery or a knockout would take from this rival."""
    hero, outlook, worth = game.heroes[game.seat], minds.outlooks[game.seat], 0.0
    for item in range(game.rules.item_count):
        if game.rules.loot[item] and game.heroes[target].items[item]:
            worth += worth_of_copy(game, minds, outlook, item, hero.items[item] + 1)
    return worth


@hot_rule
def needs_prices(lore: Lore) -> bool:
    """Return whether `worth_of` reads the prices in a hero's outlook. In most designs their aim is enough."""
    return lore.costly_goals != 0 or lore.has_loot


@hot_rule
def worth_of(game: Game, minds: Minds, act: int, target: int) -> int:
    """Return what this attack is worth to the hero whose turn it is, wherever they stand. Their aim is taken.

    A hero who is bringing a winning load home only runs, and gems matter little to the others while there is a carrier.
    """
    hero, rival, outlook = game.heroes[game.seat], game.heroes[target], minds.outlooks[game.seat]
    character, carrier = minds.cast.seats[game.seat], outlook.carrier
    weights = character.weights
    if outlook.heading == HOMES + game.seat or has_done(game, act) or not _is_switched_on(game, act):
        return 0
    if target == character.friend:
        return _worth_of_staging(game, character, act)
    odds, use = odds_with(hero.attack - rival.defence), minds.lore.gem_use * TURN
    for_goal = max(outlook.gem - weights.gem_worth * TURN, 0.0) if minds.lore.costly_goals else 0.0
    if act == Act.ARREST:
        if hero.wanted or not rival.wanted:
            return 0
        # Even a bot that would not step aside for the reward takes it when it is there.
        reward = min(game.rules.arrest_reward * (weights.zeal * use + for_goal), _MOST_FOR_GEMS)
        return 1 + (int(max(reward, 0.0) * odds) if carrier == NOBODY else 0)
    if carrier != NOBODY and carrier != target:
        return 0
    gems = loot_of(game, rival) if act == Act.ROB else rival.gems
    prize = min(gems * (weights.greed * use + for_goal), _MOST_FOR_GEMS) if gems >= weights.least_loot else 0.0
    if carrier == target:
        prize = weights.carrier_worth * TURN
    elif minds.lore.has_loot and (weights.least_loot < NEVER or outlook.heading == PREY):
        prize += _worth_of_loot(game, minds, target)
    if act == Act.ROB:
        return int(max(prize, 0.0) * odds)
    tears = rival.tears + rival.armour - hero.damage - (game.rules.damages[hero.weapon] if hero.reach else 0)
    if prize <= 0 or (carrier != target and tears > weights.shoots_below):
        return 0
    # The chance that one hit knocks out, and a little for wearing the target down.
    return 1 + int(prize * odds * (min(max(D6 + 1 - tears, 0), D6) / (D6 + 1) + max(weights.wearing_down, 0.0)))


@hot_rule
def choose_attack(game: Game, board: Board, program: Program, atlas: Atlas, minds: Minds) -> int:
    """Return the best attack among the options, or NO_ACTION.

    A failed robbery or arrest ends the turn, so a shot goes first, and before moving they must be worth a turn.
    """
    options, least = minds.options, max(minds.cast.seats[game.seat].weights.rashness * TURN, 1.0)
    shot, shot_key, grab, grab_key = NO_ACTION, 0, NO_ACTION, 0
    for index in range(options.count):
        action = options.actions[index]
        act = kind_of(action)
        if act != Act.SHOOT and act != Act.ROB and act != Act.ARREST:
            continue
        take_aim(game, board, program, atlas, minds, game.seat)
        if needs_prices(minds.lore):
            look_out(game, board, program, atlas, minds, game.seat)
        worth = worth_of(game, minds, act, target_of(action))
        if worth < (1 if act == Act.SHOOT or has_done(game, Act.MOVE) else least):
            continue
        key = with_tie_break(worth, random_word(game.dice, game.heroes[game.seat].whims), index)
        if act == Act.SHOOT and key > shot_key:
            shot, shot_key = action, key
        elif act != Act.SHOOT and key > grab_key:
            grab, grab_key = action, key
    # A hit would make the hero wanted, and so unable to arrest.
    arrest_first = grab != NO_ACTION and kind_of(grab) == Act.ARREST and grab_key > shot_key
    return grab if shot == NO_ACTION or arrest_first else shot
