"""This module holds the tricks by which the probes' bots depart from an all-rounder's play.

They too see only what a player at the table sees.
"""

from engine.common.actions import NO_ACTION, action_of, kind_of, target_of
from engine.quest.board import Board
from engine.quest.bots.atlas import CACHES, HOMES, PLAIN_ROUTE, SHOP, UNREACHABLE, Atlas, fight_chance, time_to
from engine.quest.bots.characters import Character, Trick
from engine.quest.bots.weights import TURN
from engine.quest.layout import NOWHERE
from engine.quest.movement.movement import may_add_of
from engine.quest.refusals import Refusal
from engine.quest.rules.arena import foe_of, is_fighter, why_not_duel
from engine.quest.rules.effects import has_done
from engine.quest.rules.legality import Options
from engine.quest.state import NOBODY, OPPONENT, Act, Game, Phase
from engine.runtime.compiled import rare_rule, rule

_PATIENCE = 12  # rounds that friends give to meeting and duelling, beyond the usual way to the city
_EDGE_OF_RUNNING = 100  # thousandths


@rare_rule
def _next_to_double(game: Game, character: Character, seat: int) -> int:
    """Return the friend whose gems to double: the faster, or else the richer.

    It is NOBODY once either can pay for the secret.
    """
    price, choice, best = game.rules.shop_secret_price, NOBODY, 0
    for one in (min(seat, character.friend), max(seat, character.friend)):
        hero = game.heroes[one]
        gems = hero.gems + hero.stake
        if gems >= price:
            return NOBODY
        merit = gems + (price if may_add_of(hero.movement) > 0 else 0)
        if gems > 0 and merit > best:
            choice, best = one, merit
    return choice


@rare_rule
def _meeting_place(game: Game, board: Board, atlas: Atlas, character: Character) -> int:
    """Return the goal of the city where two friends fix their duels, or NOWHERE if this is not the time for it.

    They shop first, or the elephants would be gone.
    """
    hero, friend = game.heroes[game.seat], game.heroes[character.friend]
    if game.holder != NOBODY or hero.knows_secret or friend.knows_secret or not (hero.shopped and friend.shopped):
        return NOWHERE
    if (
        board.shop == NOWHERE
        or game.rules.arena_payout_percent == 0
        or _next_to_double(game, character, game.seat) == NOBODY
    ):
        return NOWHERE
    choice, least = NOWHERE, UNREACHABLE
    for goal in range(CACHES + board.cache_count, atlas.goals):
        if time_to(atlas, PLAIN_ROUTE, board.shop, goal) < least:
            choice, least = goal, time_to(atlas, PLAIN_ROUTE, board.shop, goal)
    to_shop = time_to(atlas, PLAIN_ROUTE, board.homes[game.seat], SHOP)
    to_shop = max(to_shop, time_to(atlas, PLAIN_ROUTE, board.homes[character.friend], SHOP))
    return choice if game.round <= (to_shop + least) // TURN + _PATIENCE else NOWHERE


@rare_rule
def trick_goal(game: Game, board: Board, atlas: Atlas, character: Character, route: int) -> int:
    """Return where the trick takes a hero who is not the carrier, or NOWHERE."""
    hero, goal = game.heroes[game.seat], NOWHERE
    if character.trick == Trick.FIX_DUELS and character.friend != NOBODY:
        goal = _meeting_place(game, board, atlas, character)
    elif character.trick == Trick.KEEP_DOOR and game.holder != NOBODY:
        goal = HOMES + game.holder
    return goal if goal != NOWHERE and time_to(atlas, route, hero.at, goal) < UNREACHABLE else NOWHERE


@rule
def is_meeting_place(board: Board, atlas: Atlas, goal: int, spot: int) -> bool:
    """Return whether a spot lies in the city that is this goal."""
    return board.city[spot] == atlas.cities[goal - CACHES - board.cache_count]


@rule
def _fix_duel(game: Game, board: Board, atlas: Atlas, character: Character) -> int:
    friend = character.friend
    if game.phase == Phase.TURN:
        may_duel = why_not_duel(game, board, friend) == Refusal.NONE
        if may_duel and _meeting_place(game, board, atlas, character) != NOWHERE:
            return action_of(Act.DUEL, friend, 0)
    elif game.phase == Phase.ANSWER:
        if game.seat == friend:
            return action_of(Act.ACCEPT, 0, 0)
    elif is_fighter(game, game.actor) and foe_of(game, game.actor) == friend:
        if game.phase == Phase.BETTING:
            if _next_to_double(game, character, game.actor) == game.actor:
                return action_of(Act.BET, game.actor, game.heroes[game.actor].gems)
            return action_of(Act.PASS, 0, 0)
        if game.heroes[friend].stake > 0:  # so it walks into range, and never shoots
            return action_of(Act.END if has_done(game, Act.MOVE) else Act.ROLL, 0, 0)
    return NO_ACTION


@rule
def _stake_everything(game: Game, atlas: Atlas, options: Options) -> int:
    """Bet all the gems on whichever side pays on average, in a fight against the War King's opponent."""
    for index in range(options.count):
        if kind_of(options.actions[index]) == Act.BET:
            fighter = target_of(options.actions[index])
            chance = fight_chance(game, atlas, fighter, foe_of(game, fighter))
            if fighter == game.actor:
                chance += _EDGE_OF_RUNNING
            if chance * (100 + game.rules.arena_payout_percent) > 100_000:
                return action_of(Act.BET, fighter, game.heroes[game.actor].gems)
    return action_of(Act.PASS, 0, 0)


@rule
def runs_away(game: Game, character: Character) -> bool:
    """Return whether the bot runs after its shot.

    An opponent then has to walk back into range, which a roll often does not allow.
    """
    gambles = character.trick == Trick.STAKE_ALL and game.fight.fighters[1] == OPPONENT
    return (gambles or character.weights.running > 0.5) and has_done(game, Act.SHOOT)


@rare_rule
def trick_action(game: Game, board: Board, atlas: Atlas, character: Character, options: Options) -> int:
    """Return what the trick calls for, when no destination is due; or NO_ACTION."""
    if character.trick == Trick.FIX_DUELS and character.friend != NOBODY:
        return _fix_duel(game, board, atlas, character)
    if character.trick == Trick.STAKE_ALL and game.phase == Phase.BETTING and game.fight.fighters[1] == OPPONENT:
        return _stake_everything(game, atlas, options)
    return NO_ACTION
