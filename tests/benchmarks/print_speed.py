"""How long `print` and `export` take, from starting the command: `uv run python -m tests.benchmarks.print_speed`."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import product
from pathlib import Path

AIM_SECONDS = 10
RUNS = 3
COMMANDS = {".pdf": "print", ".zip": "export"}


def run(design, path):
    """Seconds on the clock, seconds of CPU, and the PDF's pages or the zip's files."""
    began, used = time.perf_counter(), os.times()
    command = [sys.executable, "-m", "workbench", COMMANDS[path.suffix], design, "-o", str(path), "--json"]
    facts = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)
    now = os.times()
    cpu = now.children_user + now.children_system - used.children_user - used.children_system
    return time.perf_counter() - began, cpu, facts.get("pages") or len(facts["files"])


def main():
    with tempfile.TemporaryDirectory() as folder:
        for design, suffix in product(sys.argv[1:] or ("ooo", "legend"), COMMANDS):
            path = Path(folder, "game" + suffix)
            clock, cpu, pages = map(statistics.median, zip(*(run(design, path) for _ in range(RUNS)), strict=True))
            print(
                f"{COMMANDS[suffix]} {design}: {pages} pages or files, {path.stat().st_size / 1000:.0f} kB, "
                f"in {clock:.1f} s ({cpu:.1f} s of CPU), the median of {RUNS} runs. "
                f"The aim for printing ooo is {AIM_SECONDS} s."
            )


if __name__ == "__main__":
    main()
