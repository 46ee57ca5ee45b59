"""This module decides whom a bot shoots, robs and arrests. Worth is counted in time, like all that a bot weighs."""

from engine.common.actions import NO_ACTION, kind_of, target_of
from engine.common.dice import D6, random_word, with_tie_break
from engine.quest.bots.characters import TURN, Character, Trick
from engine.quest.rules.combat import loot_of
from engine.quest.rules.effects import has_done
from engine.quest.rules.legality import Options
from engine.quest.state import NOBODY, Act, Game
from engine.runtime.compiled import hot_rule, rule

_HANDBOOK = 40 * TURN
_MOST_FOR_GEMS = 12 * TURN
_STAGED = 4 * TURN


@rule
def _is_switched_on(game: Game, act: int) -> bool:
    rules = game.rules
    return (
        rules.shots_enabled if act == Act.SHOOT else rules.robbery_enabled if act == Act.ROB else rules.arrest_enabled
    )


@rule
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


@hot_rule
def worth_of(game: Game, character: Character, act: int, target: int) -> int:
    """Return what this attack is worth to the hero whose turn it is, wherever they stand.

    A carrier only runs, and gems matter little to the others while there is one.
    """
    hero, rival = game.heroes[game.seat], game.heroes[target]
    if game.holder == game.seat or has_done(game, act):
        return 0
    if not _is_switched_on(game, act):
        return 0
    if target == character.friend:
        return _worth_of_staging(game, character, act)
    if act == Act.ARREST:
        if hero.wanted or not rival.wanted:
            return 0
        # Even a bot that would not step aside for the reward takes it when it is there.
        return 1 + (min(game.rules.arrest_reward * character.zeal, _MOST_FOR_GEMS) if game.holder == NOBODY else 0)
    if game.holder != NOBODY and game.holder != target:
        return 0
    if act == Act.ROB:
        if game.holder == target:
            return _HANDBOOK
        loot = loot_of(game, rival)
        return min(loot * character.greed, _MOST_FOR_GEMS) if loot >= character.least_loot else 0
    if game.holder == target:
        prize = _HANDBOOK
    elif rival.gems >= character.least_loot and rival.tears <= character.shoots_below:
        prize = min(rival.gems * character.greed, _MOST_FOR_GEMS)
    else:
        return 0
    # The chance that one hit knocks out, and a little for wearing the target down.
    return 1 + prize * max(D6 + 1 - rival.tears, 0) // (D6 + 1) + prize // 10


@hot_rule
def choose_attack(game: Game, character: Character, options: Options) -> int:
    """Return the best attack among the options, or NO_ACTION.

    A failed robbery or arrest ends the turn, so a shot goes first, and before moving they must be worth a turn.
    """
    shot, shot_key, grab, grab_key = NO_ACTION, 0, NO_ACTION, 0
    for index in range(options.count):
        action = options.actions[index]
        act = kind_of(action)
        if act != Act.SHOOT and act != Act.ROB and act != Act.ARREST:
            continue
        worth = worth_of(game, character, act, target_of(action))
        if worth < (1 if act == Act.SHOOT or has_done(game, Act.MOVE) else 3 * TURN):
            continue
        key = with_tie_break(worth, random_word(game.dice, game.heroes[game.seat].whims), index)
        if act == Act.SHOOT and key > shot_key:
            shot, shot_key = action, key
        elif act != Act.SHOOT and key > grab_key:
            grab, grab_key = action, key
    # A hit would make the hero wanted, and so unable to arrest.
    arrest_first = grab != NO_ACTION and kind_of(grab) == Act.ARREST and grab_key > shot_key
    return grab if shot == NO_ACTION or arrest_first else shot
