"""This module decides how a bot duels, bets and fights."""

from engine.common.actions import NO_ACTION, action_of, kind_of, target_of
from engine.quest.board import Board
from engine.quest.bots.aims import carrier_of
from engine.quest.bots.atlas import Atlas, fight_chance
from engine.quest.bots.characters import Character
from engine.quest.bots.minds import Costs
from engine.quest.bots.travelling import cheapest_destination
from engine.quest.bots.tricks import runs_away
from engine.quest.bots.weights import TURN
from engine.quest.rules.arena import foe_of, gap_to_foe
from engine.quest.rules.effects import has_done
from engine.quest.rules.legality import Options
from engine.quest.rules.payouts import pays_from_pot, staked_on
from engine.quest.state import SEATS, Act, Game
from engine.runtime.compiled import hot_rule, rare_rule, rule


@rare_rule
def stake_on(game: Game, atlas: Atlas, character: Character, fighter: int, foe: int) -> int:
    """Return the gems to bet: a share of the Kelly stake, or 0 without an edge.

    The Kelly stake makes gems grow fastest over many such bets.
    """
    chance, percent = fight_chance(game, atlas, fighter, foe), game.rules.arena_payout_percent
    if percent == 0:
        return 0
    if fighter == game.actor:
        chance += int(1000 * character.weights.confidence)
    thousandths = max(chance - (1000 - chance) * 100 // percent, 0)
    stake = int(game.heroes[game.actor].gems * min(max(thousandths * character.weights.boldness, 0.0), 1000.0)) // 1000
    if pays_from_pot(game, fighter, foe):
        # Only as much as the stakes already on the other side would pay in full.
        return max(min(stake, staked_on(game, foe) * 100 // percent - staked_on(game, fighter)), 0)
    return stake


@rare_rule
def choose_bet(game: Game, atlas: Atlas, character: Character, options: Options) -> int:
    """Bet on the likelier fighter that the bot may back, and between equals on the one who acts first; or pass."""
    choice, most = action_of(Act.PASS, 0, 0), 0
    for index in range(options.count):
        if kind_of(options.actions[index]) == Act.BET:
            fighter = target_of(options.actions[index])
            stake = stake_on(game, atlas, character, fighter, foe_of(game, fighter))
            if stake > most:
                choice, most = action_of(Act.BET, fighter, stake), stake
    return choice


@hot_rule
def choose_duel(game: Game, atlas: Atlas, character: Character, options: Options) -> int:
    """Call a duel in which the bot would bet on itself, or return NO_ACTION.

    The winner keeps their wounds, so a carrier never calls one.
    """
    choice, best = NO_ACTION, 0
    for index in range(options.count):
        if kind_of(options.actions[index]) == Act.DUEL and carrier_of(game, game.seat) != game.seat:
            other = target_of(options.actions[index])
            stake = stake_on(game, atlas, character, game.seat, other)
            # Of equal rivals, the next to play: the same rule for every seat.
            key = stake * SEATS + SEATS - 1 - (other - game.seat) % game.rules.game_players
            if stake > 0 and key > best:
                choice, best = options.actions[index], key
    return choice


@rule
def accepts_duel(game: Game, atlas: Atlas, character: Character) -> bool:
    """Return whether the challenged bot has the nerve for its chance of winning. A carrier always refuses."""
    chance = fight_chance(game, atlas, game.actor, game.seat)
    return carrier_of(game, game.actor) != game.actor and chance >= 1000 * character.weights.nerve


@rule
def choose_fight_action(game: Game, character: Character, options: Options) -> int:
    """Shoot if it can; else walk; and once it has done either, stand its ground unless it is one who runs."""
    if runs_away(game, character) and not has_done(game, Act.MOVE):
        return action_of(Act.ROLL, 0, 0)
    last = options.actions[options.count - 1]
    return last if kind_of(last) == Act.SHOOT or game.done == 0 else action_of(Act.END, 0, 0)


@hot_rule
def choose_arena_cell(game: Game, board: Board, character: Character, costs: Costs) -> int:
    """Return the destination that is best for a shot at the foe, or the worst if the bot runs away."""
    sign = -1 if runs_away(game, character) else 1
    for index in range(game.destinations.count):
        costs.times[index] = sign * TURN * gap_to_foe(game, board, game.destinations.spots[index])
    return cheapest_destination(game, costs)
