"""Runs the trials of tests/fuzz for longer: `uv run python -m tests.benchmarks.long_fuzz [SECONDS] [TRIAL...]`.

Each trial gets SECONDS of CPU time for each game. Each kind of failure is printed once, with its seed.
"""

import argparse
import faulthandler
import tempfile
import time
import traceback
import warnings
from collections import Counter
from itertools import count
from pathlib import Path

from tests.fuzz import trials
from workbench.model.design import GAMES

HANG_SECONDS = 600
SLOW_SECONDS = 10


def publish(game, seed):
    with tempfile.TemporaryDirectory() as folder:
        trials.publish_valid_design(game, seed, Path(folder))


TRIALS = {
    "design-text": trials.open_damaged_text,
    "design-data": trials.open_damaged_data,
    "script": trials.run_damaged_script,
    "lines": trials.try_random_lines,
    "link": trials.open_damaged_link,
    "simulate": trials.simulate_valid_design,
    "simulate-large": lambda game, seed: trials.simulate_valid_design(game, seed, longest_side=64, games=5),
    "replay": lambda game, seed: trials.replay_valid_design(game, seed, rounds=(4, 12, 40)[seed % 3]),
    "publish": publish,
}


def run(name, game, seconds, first_seed):
    failures, began = Counter(), time.process_time()
    for seed in count(first_seed):
        faulthandler.dump_traceback_later(HANG_SECONDS, exit=True)
        started = time.process_time()
        try:
            TRIALS[name](game, seed)
        except Exception as error:
            where = traceback.extract_tb(error.__traceback__)[-1]
            kind = (where.filename, where.lineno, str(error)[-20:] if isinstance(error, ValueError) else "")
            failures[kind] += 1
            if failures[kind] == 1:
                print(f"{name}, {game}, seed {seed}:", *traceback.format_exception(error, limit=-3), sep="\n")
        if (spent := time.process_time() - started) > SLOW_SECONDS:
            print(f"{name}, {game}, seed {seed}: {spent:.0f} s")
        if seed == first_seed:  # It may have had to compile the game.
            began = time.process_time()
        if time.process_time() - began > seconds:
            break
    print(f"{name}, {game}: {failures.total()} of {seed - first_seed + 1} seeds failed", flush=True)
    return failures.total()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seconds", type=float, nargs="?", default=30)
    parser.add_argument("trials", nargs="*", default=list(TRIALS), help=", ".join(TRIALS))
    parser.add_argument("--first-seed", type=int, default=1000)
    given = parser.parse_args()
    warnings.filterwarnings("ignore", module="tests.fuzz")  # The printed game's fonts have no dragon.
    return sum(run(name, game, given.seconds, given.first_seed) for name in given.trials for game in GAMES) > 0


if __name__ == "__main__":
    raise SystemExit(main())
