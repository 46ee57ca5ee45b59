"""The quest's speed beside another checkout's: `uv run python -m tests.benchmarks.quest_beside FOLDER`.

Both take turns on one core, timed by CPU time. It fails if `ooo` is not 1.2 times as fast here, or if `ooo-heroes`
plays fewer than half as many games as `ooo`.
"""

import sys
from pathlib import Path

from tests.benchmarks.skirmish_beside import LAPS, lap, player, told

GAMES = 1500


def main(other):
    here = Path(__file__).parents[2]
    places = [(here, "ooo"), (Path(other).resolve(), "ooo"), (here, "ooo-heroes")]
    players = [player(folder, design, GAMES) for folder, design in places]
    _, *laps = ([lap(each, seed) for each in players] for seed in range(1 + LAPS))  # The first lap compiles.
    for each in players:
        each.communicate()
    gain = told("ooo, beside the other", [ours / theirs for ours, theirs, _ in laps])
    heroes = told("ooo-heroes, beside ooo", [heroes / ours for ours, _, heroes in laps])
    return gain < 1.2 or heroes < 0.5


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
