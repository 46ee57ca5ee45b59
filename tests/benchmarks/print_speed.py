"""How long `workbench print` takes, from starting the command: `uv run python -m tests.benchmarks.print_speed`."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

AIM_SECONDS = 10
RUNS = 3


def run(design, path):
    """Seconds on the clock, seconds of CPU, and pages."""
    began, used = time.perf_counter(), os.times()
    command = [sys.executable, "-m", "workbench", "print", design, "-o", str(path), "--json"]
    pages = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)["pages"]
    now = os.times()
    cpu = now.children_user + now.children_system - used.children_user - used.children_system
    return time.perf_counter() - began, cpu, pages


def main():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "game.pdf")
        for design in sys.argv[1:] or ("ooo", "legend"):
            clock, cpu, pages = map(statistics.median, zip(*(run(design, path) for _ in range(RUNS)), strict=True))
            print(
                f"{design}: {pages} pages, {path.stat().st_size / 1000:.0f} kB, in {clock:.1f} s ({cpu:.1f} s of CPU), "
                f"the median of {RUNS} runs. The aim for ooo is {AIM_SECONDS} s."
            )


if __name__ == "__main__":
    main()
