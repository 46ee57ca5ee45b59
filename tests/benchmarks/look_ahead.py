"""The look-ahead bot's strength and cost, and the standings' worth: `uv run python -m tests.benchmarks.look_ahead`.

An argument sets the games that it plays from each home.
"""

import sys
import time

import numpy as np

import workbench
from workbench.analysis.figures.estimates import share

SEED = 2024  # none that its settings were chosen on


def in_words(won):
    found = share(int(won.sum()), len(won))
    return f"{found.value:.1%} ({found.low:.1%} to {found.high:.1%}) of {len(won):,} games"


def main(games=500):
    design = workbench.load("ooo")
    usual = workbench.simulate(design, games=100_000, seed=SEED).sample
    for column in ("early_leader", "half_leader", "half_trailer"):
        print(f"{column} wins {in_words((usual[column] == usual['winner'])[usual[column] > 0])}")
    won, began = [], time.process_time()
    for home in range(4):
        bots = ["look-ahead" if seat == home else "all-rounder" for seat in range(4)]
        won.append(design.game.simulator(design, bots).play(SEED, home * games, games).rows[:, 0] == home + 1)
    seconds = (time.process_time() - began) / (4 * games)
    print(f"look-ahead against three all-rounders wins {in_words(np.concatenate(won))}, at {seconds:.3f} s a game")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
