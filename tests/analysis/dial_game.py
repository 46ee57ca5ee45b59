"""A made-up game with many rules, whose true figures are known, so that an optimum can be planted."""

from dataclasses import dataclass, field, replace

import numpy as np

from engine.common.batch import Batch
from engine.common.parameters import Parameter
from tests.analysis.coin_game import luck
from workbench.analysis.figures.measures import Mean, Share, column, equals
from workbench.analysis.figures.metrics import KeyFigure, Metrics
from workbench.analysis.figures.standard_metrics import seat_figures
from workbench.analysis.tuning.knobs import Tunables
from workbench.model.design import Bot
from workbench.model.errors import InputError

IDLE_RULES = 24
NAMES = ("length", "tilt", *(f"idle{number}" for number in range(IDLE_RULES)))


@dataclass(frozen=True)
class DialDesign:
    """Stands in for a design, its game and its simulator.

    A game lasts `length` rounds on average, and the first seat wins 50% + 2 points for each step of `tilt` over 6.
    The other rules only stir the luck. With `idle0` under 10 it cannot be played.
    """

    changes: tuple = ()
    #: The seed and rules of each call.
    calls: list = field(default_factory=list, compare=False)

    name = "Dials"
    parameters = tuple(Parameter(name, 12, name.title(), "", "", "ruling", "", 0, 30) for name in NAMES)
    settable, parts = parameters, None
    columns = ("winner", "rounds", "turns", "decisions")
    default_bot = "calm"
    bots = (Bot("calm", ""),)

    @property
    def game(self):
        return self

    def idle_rules(self, design):
        return ()

    @property
    def rules(self):
        return dict.fromkeys(NAMES, 12) | dict(self.changes)

    @property
    def fingerprint(self):
        return repr(self.changes)

    def with_rules(self, rules):
        return replace(self, changes=tuple(sorted((dict(self.changes) | rules).items())))

    def require_playable(self):
        if self.rules["idle0"] < 10:
            raise InputError("The dial is stuck.")

    def seats(self, design):
        return ("North", "South")

    def is_compiled(self):
        return True

    def simulator(self, design, bots):
        return self

    def play(self, seed, first, count):
        self.calls.append((seed, self.changes))
        rules, games = self.rules, np.arange(first, first + count)
        seed = (seed + 7919 * sum(value * 31**index for index, value in enumerate(rules.values()))) % 2**31
        winner = 1 + (luck(seed, games, 0) >= 0.5 + 0.02 * (rules["tilt"] - 6))
        rounds = (luck(seed, games, 1) * (2 * rules["length"] + 1)).astype(int)
        return Batch(np.column_stack([winner, rounds, rounds, rounds]).astype(np.int32), {})

    def metrics(self, design):
        figures = (
            KeyFigure("length", "Length", "", Mean(column("rounds")), "rounds"),
            KeyFigure("never", "Never", "", Share(equals("winner", 1), among=equals("winner", 0)), "share"),
        )
        return Metrics(figures, (), column("winner"), "wins", {}, details=tuple(seat_figures("seat", self.seats(self))))

    def tunables(self, design):
        return Tunables(groups=(), targets=("fair=1.5",), changes=("rulings",), games=40_000, seat_figure="seat{}_wins")
