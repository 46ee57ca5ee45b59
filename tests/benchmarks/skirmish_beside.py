"""The skirmish's speed beside another checkout's: `uv run python -m tests.benchmarks.skirmish_beside FOLDER`.

Both take turns on one core, timed by CPU time. It fails if `legend` is not 1.5 times as fast here, or if
`legend-siege` plays fewer than half as many battles as `legend`.
"""

import os
import statistics
import subprocess
import sys
from pathlib import Path

LAPS, BATTLES = 11, 400
PLAYER = """
import sys, time, workbench
design, games = workbench.load(sys.argv[1]), int(sys.argv[2])
simulator = design.game.simulator(design, ["all-rounder"] * len(design.game.seats(design)))
for seed in sys.stdin:
    began = time.process_time()
    simulator.play(int(seed), 0, games)
    print(games / (time.process_time() - began), flush=True)
"""


def player(folder, design, games=BATTLES):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    command = [sys.executable, "-c", PLAYER, design, str(games)]
    return subprocess.Popen(command, cwd=folder, env=os.environ | {"PYTHONPATH": str(folder)}, **pipes)


def lap(process, seed):
    print(seed, file=process.stdin, flush=True)
    return float(process.stdout.readline())


def told(what, ratios):
    print(f"{what}: {statistics.median(ratios):.2f} times ({min(ratios):.2f} to {max(ratios):.2f})")
    return statistics.median(ratios)


def main(other):
    here = Path(__file__).parents[2]
    players = [player(here, "legend"), player(Path(other).resolve(), "legend"), player(here, "legend-siege")]
    _, *laps = ([lap(each, seed) for each in players] for seed in range(1 + LAPS))  # The first lap compiles.
    for each in players:
        each.communicate()
    print(
        "battles a second, here and there:",
        *(round(statistics.median(rates)) for rates in list(zip(*laps, strict=True))[:2]),
    )
    gain = told("legend, beside the other", [ours / theirs for ours, theirs, _ in laps])
    siege = told("legend-siege, beside legend", [siege / ours for ours, _, siege in laps])
    return gain < 1.5 or siege < 0.5


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
