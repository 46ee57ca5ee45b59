"""Whether memory levels off while a board is repainted: `uv run python -m tests.benchmarks.painting_memory [BOARDS]`.

Each board is checked and played, as after a stroke. The exit status is 1 if the second half adds more than 3%.
"""

import random
import sys

import psutil

import workbench
from workbench.editing.edits import paint

SYMBOLS = {"ooo": "C", "legend": "^"}
MOST_GROWTH = 0.03


def megabytes_while_painting(name, boards):
    design, luck = workbench.load(name), random.Random(0)
    ground = design.maps[0].cells(".")
    for _ in range(boards):
        painted = paint(design, dict.fromkeys(luck.sample(ground, 2), SYMBOLS[name]))
        painted.problems()
        workbench.simulate(painted, games=2)
        yield psutil.Process().memory_info().rss / 1e6


def main(boards=300):
    level = True
    for name in SYMBOLS:
        sizes = list(megabytes_while_painting(name, boards))
        first, half, whole = sizes[0], max(sizes[: boards // 2]), max(sizes)
        print(
            f"{name}: {first:.0f} MB at first, at most {half:.0f} in {boards // 2} boards, and {whole:.0f} in {boards}"
        )
        level &= whole <= half * (1 + MOST_GROWTH)
    sys.exit(0 if level else 1)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
