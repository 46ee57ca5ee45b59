"""This module works out what the bets on a fight pay (Q11.5)."""

from engine.common.log import note
from engine.quest.events import Event
from engine.quest.rules.effects import add_gems
from engine.quest.state import NOBODY, OPPONENT, Game
from engine.runtime.compiled import rule


@rule
def payout(stake: int, percent: int) -> int:
    """Return what the bank hands back for a winning bet (Q11.5)."""
    return stake + stake * percent // 100


@rule
def pot_payout(stake: int, percent: int, winning_stakes: int, losing_stakes: int) -> int:
    """Return what a winning bet pays under `arena.duel_pot` (Q11.5).

    The winners share the losing stakes, and the bank keeps what is left of them.
    """
    return min(payout(stake, percent), stake + losing_stakes * stake // winning_stakes)


@rule
def pays_from_pot(game: Game, fighter: int, foe: int) -> bool:
    """Return whether this fight is a duel whose winnings come only out of its losing stakes."""
    return game.rules.arena_duel_pot and fighter != OPPONENT and foe != OPPONENT


@rule
def staked_on(game: Game, fighter: int) -> int:
    """Return the gems that all the heroes together have bet on a fighter."""
    total = 0
    for seat in range(game.rules.game_players):
        if game.heroes[seat].backs == fighter:
            total += game.heroes[seat].stake
    return total


@rule
def settle_bets(game: Game, winner: int, loser: int) -> None:
    """Pay out the bets in turn order. After a void fight both seats are NOBODY, and the stakes are returned."""
    percent = game.rules.arena_payout_percent
    winning_stakes, losing_stakes = staked_on(game, winner), staked_on(game, loser)
    for offset in range(game.rules.game_players):
        seat = (game.seat + offset) % game.rules.game_players
        bettor = game.heroes[seat]
        if bettor.stake > 0:
            if bettor.backs != winner:
                received = bettor.stake if winner == NOBODY else 0
            elif pays_from_pot(game, winner, loser):
                received = pot_payout(bettor.stake, percent, winning_stakes, losing_stakes)
            else:
                received = payout(bettor.stake, percent)
            add_gems(bettor, received)
            note(game.log, Event.BET_SETTLED, seat, bettor.backs, bettor.stake, received)
            bettor.stake = 0
