"""How long the findings take, and how often they cry wolf: `uv run python -m tests.benchmarks.findings_speed`.

With `--false-alarms`, the fair designs of the tests are also searched with 100 seeds each, at 1,000 games,
where luck alone often carries a figure past its limit.
"""

import os
import statistics
import subprocess
import sys
import time
from collections import Counter

from tests.designs.fair import fair_battle, fair_quest
from workbench import findings
from workbench.files.designs.reading import load_design

TRIES = 3


def cpu_seconds():
    return sum(os.times()[:4])


def timed(work):
    """The medians of the time by the clock and of the CPU time."""
    times = []
    for _ in range(TRIES):
        began, cpu = time.perf_counter(), cpu_seconds()
        work()
        times.append((time.perf_counter() - began, cpu_seconds() - cpu))
    return "{:.1f} s, {:.1f} s of CPU".format(*map(statistics.median, zip(*times, strict=True)))


def main():
    for name in ("ooo", "legend"):
        design, command = load_design(name), [sys.executable, "-m", "workbench", "findings", name, "--no-train"]
        findings(design, 1)  # compiles
        print(f"{name}, in a running app or notebook: {timed(lambda design=design: findings(design, train=False))}")
        whole = timed(lambda command=command: subprocess.run(command, check=True, capture_output=True))
        print(f"{name}, the whole command: {whole}")
    for design in (fair_quest(), fair_battle()) if "--false-alarms" in sys.argv else ():
        kinds = [{one.kind for one in findings(design, 1_000, seed).findings} for seed in range(100)]
        by_kind = Counter(kind for found in kinds for kind in found)
        print(f"{design.name}: {sum(map(bool, kinds))} of 100 seeds gave a finding {dict(by_kind)}")


if __name__ == "__main__":
    main()
