"""A long run of random skirmish designs: `uv run python -m tests.benchmarks.skirmish_random_designs [DESIGNS]`.

Run it with `NUMBA_BOUNDSCHECK=1`, so that compiled code checks every index too.
"""

import sys
from collections import Counter

import numpy as np

from engine.skirmish.simulator import SkirmishSimulator
from tests.engine.skirmish.random_battles import simulator_for
from tests.engine.skirmish.test_properties import check_battle
from tests.games.skirmish.play.test_scripts import check_replay

BATTLES = 200
SHOWN = ("blasts", "explosions", "regains", "arrivals", "friendly_fire")


def main(designs):
    seen = Counter()
    for seed in range(1001, 1001 + 2 * designs, 2):  # odd seeds have inventions
        check_battle(seed)
        check_replay(seed)
        simulator = simulator_for(seed)
        rows = simulator.play(seed, 0, BATTLES).rows
        assert np.array_equal(rows[:2], simulator.play_uncompiled(seed, 0, 2)), seed
        SkirmishSimulator(simulator.skirmish, ["look-ahead", "random"]).play(seed, 0, 2)
        seen.update({name: int((rows[:, simulator.columns.index(name)] > 0).sum()) for name in ("goal", *SHOWN)})
    print(f"{designs:,} designs, {designs * BATTLES:,} compiled battles. Battles with each: {dict(seen)}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
