"""This module works out what bets on a fight are worth (Q11.5)."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.quest.rules.payouts import payout, pot_payout
from workbench.analysis.figures.estimates import Estimate, share
from workbench.analysis.runs.results import Results
from workbench.games.quest.odds.chances import can_be_decided, odds_by_tears
from workbench.games.quest.odds.duel import Bet, Duel


@dataclass(frozen=True)
class FightOdds:
    """`FightOdds` holds the chance of each end of a fight. In each pair, the first fighter comes first.

    An exact figure rests on no games, and its interval is the figure itself.
    """

    wins: tuple[Estimate, Estimate]
    #: The chances of winning among the fights that are not void.
    wins_if_decided: tuple[Estimate, Estimate]
    void: Estimate
    exact: bool


@dataclass(frozen=True)
class BetWorth:
    """A `BetWorth` says what one bet pays, and what it should pay to be fair."""

    #: What the bank hands back if the bet wins, the stake included.
    payout: int
    expected_gain: Estimate
    #: The payout at which the expected gain would be 0. Infinite for a fighter who never wins.
    fair_payout: Estimate


def toe_to_toe(duel: Duel) -> FightOdds:
    """Return the exact odds when both fighters always have a shot, and no round limit stops them."""
    chance = float(odds_by_tears(duel.design, max(duel.tears), duel.bonuses)[duel.tears])
    chances = (chance, 1 - chance, 0.0) if can_be_decided(duel.design, duel.bonuses) else (0.0, 0.0, 1.0)
    first, second, void = (Estimate(value, value, value, 0) for value in chances)
    return FightOdds((first, second), (first, second), void, exact=True)


def on_the_floor(fights: Results) -> FightOdds:
    """Estimate the odds from fights simulated on the arena's floor."""
    void, first, second = map(int, np.bincount(fights.sample["winner"], minlength=3))
    return FightOdds(
        (share(first, fights.played), share(second, fights.played)),
        (share(first, first + second), share(second, first + second)),
        share(void, fights.played),
        exact=False,
    )


def worth_of(duel: Duel, bet: Bet, odds: FightOdds, bets: Sequence[Bet] = ()) -> BetWorth:
    """Value one bet. `bets` are all those on the fight, which matter when it pays from the pot."""
    bets = [bet, *(other for other in bets if other != bet)]
    duel.require_legal(bets)
    chance = odds.wins_if_decided[duel.fighters.index(bet.fighter)]
    value, low, high = (bet.stake / one if one else math.inf for one in (chance.value, chance.high, chance.low))
    fair = Estimate(value, low, high, chance.games)
    return BetWorth(_payout(duel, bet, bets), _expected(_gains(duel, bet, bets), odds), fair)


def bank_gains(duel: Duel, bets: Sequence[Bet]) -> tuple[int, int]:
    """Return what the bank gains if the first fighter wins, and if the second does."""
    duel.require_legal(bets)
    gains = [_gains(duel, bet, bets) for bet in bets]
    return -sum(first for first, _ in gains), -sum(second for _, second in gains)


def bank_expects(duel: Duel, bets: Sequence[Bet], odds: FightOdds) -> Estimate:
    """Return the bank's average gain from these bets, in gems a fight."""
    return _expected(bank_gains(duel, bets), odds)


def _payout(duel: Duel, bet: Bet, bets: Sequence[Bet]) -> int:
    percent = int(duel.design.rules["arena.payout_percent"])
    if not duel.pays_from_pot:
        return payout(bet.stake, percent)
    winning = sum(other.stake for other in bets if other.fighter == bet.fighter)
    return pot_payout(bet.stake, percent, winning, sum(other.stake for other in bets) - winning)


def _gains(duel: Duel, bet: Bet, bets: Sequence[Bet]) -> tuple[int, int]:
    won, lost = _payout(duel, bet, bets) - bet.stake, -bet.stake
    return (won, lost) if bet.fighter == duel.fighters[0] else (lost, won)


def _expected(gains: tuple[int, int], odds: FightOdds) -> Estimate:
    """Weigh the gains of the two outcomes by their chances. A void fight gains nothing.

    Adding the two intervals end to end errs on the wide side, if at all.
    """
    terms = [
        (gain * one.value, *sorted((gain * one.low, gain * one.high)))
        for gain, one in zip(gains, odds.wins, strict=True)
    ]
    value, low, high = map(sum, zip(*terms, strict=True))
    return Estimate(value, low, high, odds.void.games)
