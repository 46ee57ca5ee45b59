"""A made-up game whose true figures are known, to test the shared code without any engine."""

import time
from dataclasses import dataclass, field

import numpy as np

from engine.common.batch import Batch
from engine.common.grid import Map
from workbench.analysis.figures.measures import Gap, Mean, Median, Share, TallyMean, TallyShare, column, equals
from workbench.analysis.figures.metrics import Bar, BarChart, HeatMap, KeyFigure, LineChart, Metrics, Section
from workbench.analysis.figures.standard_metrics import fixed_bars, histogram, wins_by_bot, wins_by_seat
from workbench.model.design import Bot
from workbench.model.errors import InputError
from workbench.model.legend import Symbol

SEATS = ("North", "East", "South")
CARD_CHANCE = 0.02
UNFINISHED = 0.1


def luck(seed, games, purpose):
    """A number in [0, 1) for each game, by SplitMix64."""
    bits = (games.astype(np.uint64) + np.uint64((seed << 32) + (purpose << 28) + 1)) * np.uint64(0x9E3779B97F4A7C15)
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        bits = (bits ^ (bits >> np.uint64(shift))) * np.uint64(factor)
    return ((bits ^ (bits >> np.uint64(31))) >> np.uint64(11)) / 2.0**53


@dataclass
class CoinDesign:
    """Stands in for a design, its game and its simulator.

    A game ends in each round with chance `ends`. A tenth are unfinished; North wins `north` of the rest, and the
    others split what is left. A third of a game's turns are idle in half of the games. Card 1 is drawn twice in
    CARD_CHANCE of the games, and card 0 never.
    """

    ends: float = 0.1
    north: float = 1 / 3
    name: str = "Coins"
    label: str = "Rare card"
    seconds_a_game: float = 0.0
    fails_at: int | None = None
    playable: bool = True
    calls: list = field(default_factory=list)

    columns = ("winner", "rounds", "turns", "decisions", "idle", "card")
    default_bot = "calm"
    parts = None
    bots = (Bot("calm", ""), Bot("wild one", ""))

    @property
    def game(self):
        return self

    def require_playable(self):
        if not self.playable:
            raise InputError("There is no coin.")

    def seats(self, design):
        return SEATS

    def is_compiled(self):
        return True

    def simulator(self, design, bots):
        return self

    def play(self, seed, first, count):
        self.calls.append((first, count))
        if self.fails_at is not None and first <= self.fails_at < first + count:
            raise ZeroDivisionError("a fault")
        time.sleep(self.seconds_a_game * count)
        games = np.arange(first, first + count)
        winner = 1 + np.searchsorted([self.north, (1 + self.north) / 2], luck(seed, games, 0))
        winner[luck(seed, games, 1) < UNFINISHED] = 0
        rounds = 1 + (np.log1p(-luck(seed, games, 2)) / np.log1p(-self.ends)).astype(int)
        idle = rounds * (luck(seed, games, 3) < 0.5)
        card = 2 * (luck(seed, games, 4) < CARD_CHANCE)
        rows = np.column_stack([winner, rounds, 3 * rounds, 2 * rounds, idle, card]).astype(np.int32)
        return Batch(rows, {"cards": np.array([[0, 0, 0], [card.sum(), (card**2).sum(), (card > 0).sum()]])})

    def metrics(self, design):
        shares = fixed_bars([Bar("Never", TallyShare("cards", 0)), Bar(self.label, TallyShare("cards", 1))])
        means = fixed_bars([Bar("0", TallyMean("cards", 0)), Bar("1", TallyMean("cards", 1))])
        spots = fixed_bars([Bar("A1", TallyMean("cards", 0)), Bar(self.label, TallyMean("cards", 1))])
        charts = (
            wins_by_seat("wins_by_seat", "Wins", "", SEATS),
            wins_by_bot(len(SEATS)),
            histogram("length", "Length", "", "Rounds", column("rounds"), column("winner")),
            BarChart(key="cards", title=self.label, help="", axis="Share", bars=shares),
            LineChart(key="line", title="Line", help="", axis="Draws", across="Card", bars=means, unit="count"),
            HeatMap(
                key="heat",
                title="Heat",
                help="",
                axis="Draws",
                bars=spots,
                unit="count",
                maps=(Map("main", ("..", "..")), Map(self.label, (".",))),
                legend=(Symbol(".", "ground", "", "#eee"),),
                cells=((0, 1, 1, 1), (1,)),
            ),
        )
        figures = (
            KeyFigure("north", "North wins", "", Share(equals("winner", 1), column("winner")), "share"),
            KeyFigure("unfinished", "Unfinished", "", Share(equals("winner", 0)), "share"),
            KeyFigure("mean", "Mean", "", Mean(column("rounds")), "rounds"),
            KeyFigure("median", "Median", "", Median(column("rounds")), "rounds"),
            KeyFigure("minutes", "Minutes", "", Median(column("turns")), "minutes"),
            KeyFigure("idle", "Idle", "", Mean(column("idle"), per=column("turns")), "share"),
            KeyFigure("gap", "Gap", "", Gap(column("winner"), len(SEATS)), "gap"),
        )
        words = {"winner": (None, *SEATS)}
        return Metrics(figures, (Section("All", "", charts),), column("winner"), "wins_by_seat", words)
