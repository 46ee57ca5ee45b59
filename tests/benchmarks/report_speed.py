"""How long a report takes, and how large it is: `uv run python -m tests.benchmarks.report_speed`.

With `--large`, also a 64 × 64 board, whose typical game runs to the limit of 300 rounds.
"""

import random
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.findings_speed import cpu_seconds, timed
from tests.designs import design_of
from workbench import report
from workbench.files.designs.reading import load_design


def large_quest():
    chance = random.Random(0)
    rows = [chance.choices(".#~x", (85, 8, 6, 1), k=64) for _ in range(64)]
    for symbol, (row, column) in {"1": (1, 1), "2": (1, 62), "3": (62, 62), "4": (62, 1), "$": (32, 32)}.items():
        for near in rows[row - 1 : row + 2]:
            near[column - 1 : column + 2] = "..."
        rows[row][column] = symbol
    return design_of("".join(f"{''.join(row)}\n" for row in rows)).with_rules(
        {"game.players": 4, "game.max_rounds": 300, "move.die": 4}
    )


def main():
    with TemporaryDirectory() as folder:
        path = Path(folder) / "report.html"
        for name in ("ooo", "legend"):
            report(load_design(name), path, games=1)  # compiles
            command = [sys.executable, "-m", "workbench", "report", name, "-o", path, "--no-train"]
            whole = timed(lambda command=command: subprocess.run(command, check=True, capture_output=True))
            print(f"{name}, the whole command: {whole}; {path.stat().st_size / 1e6:.1f} MB")
    if "--large" in sys.argv:
        measure_large()


def measure_large():
    began, cpu = time.perf_counter(), cpu_seconds()
    with TemporaryDirectory() as folder:
        made = report(large_quest(), Path(folder) / "report.html", games=20, bots="random")
    print(
        f"64 × 64, 20 games, a replay of {made.summary()['statistics']['rounds']['median']:g} rounds: "
        f"{time.perf_counter() - began:.1f} s, {cpu_seconds() - cpu:.1f} s of CPU; {len(made.content) / 1e6:.1f} MB; "
        f"{'cut short' if b'Only the first' in made.content or b'were left out' in made.content else 'whole'}"
    )


if __name__ == "__main__":
    main()
