"""This module simulates fights on the arena's real floor, with the engine that plays whole games."""

import time
from dataclasses import replace
from functools import lru_cache

import numpy as np

from engine.quest.measuring.observer import Column
from engine.quest.simulator import QuestSimulator
from workbench.analysis.figures.measures import Median, column
from workbench.analysis.figures.metrics import Metrics, Section
from workbench.analysis.figures.sample import Sample
from workbench.analysis.figures.standard_metrics import histogram
from workbench.analysis.runs.results import Results
from workbench.games.quest.design.parts import quest_of
from workbench.games.quest.odds.duel import Duel, call_to_arena, position_of
from workbench.play.processor_share import current_share
from workbench.play.replay import Replay

_ROUNDS = histogram(
    "length",
    "Length of the fight",
    "In a round each fighter takes a turn, walking or shooting. A fight that reaches the round limit is void.",
    "Rounds",
    column("rounds"),
    finished=column("winner"),
)
LENGTH = replace(
    _ROUNDS,
    axis="Share of fights",
    bars=lambda sample: [replace(bar, label="void") if bar.series else bar for bar in _ROUNDS.bars(sample)],
)
#: A void fight is cut off by the round limit, and would have lasted longer.
MEDIAN_LENGTH = Median(column("rounds"), ended=column("winner"))
_METRICS = Metrics((), (Section("Fights", "", (LENGTH,)),), column("winner"), "wins_by_fighter", {})


@lru_cache(maxsize=16)
def simulate_fights(duel: Duel, fights: int, seed: int) -> Results:
    """Let bots play the fight many times, each as one game of the results.

    The column `winner` is 1 or 2 for a fighter, and 0 if the fight is void.
    """
    # Heroes with no gems cannot bet, so the fight follows at once.
    state = position_of(Replay(duel.stand_in, call_to_arena(duel, gems={}))).state
    # The stand-in's only round now ends with this turn, and the game with it.
    state.game.first = state.game.seat + 1
    bot = duel.design.game.default_bot
    simulator = QuestSimulator(quest_of(state.design), [bot] * len(state.heroes))
    began = time.perf_counter()
    with current_share().turn():
        rows = simulator.play(seed, 0, fights, start=state.game).rows
    decided, first_won = rows[:, Column.FIGHTS_WON], rows[:, Column.FIGHTS_WON + 1 + state.game.seat]
    turns = rows[:, Column.ARENA_TURNS]
    columns = {"winner": 2 * decided - first_won, "rounds": (turns + 1) // 2, "turns": turns}
    sample = Sample({name: values.astype(np.int32) for name, values in columns.items()}, {}, (bot, bot))
    return Results(duel.design, seed, _METRICS, sample, time.perf_counter() - began)
