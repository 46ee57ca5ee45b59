"""Sweeps and rankings, as whole commands on two workers: `uv run python -m tests.benchmarks.sweep_speed`."""

import json
import os
import subprocess
import sys
import time

WARM_UP = "simulate ooo --games 1", "simulate legend --games 1"
TIMED = {
    "20 points of 5,000 games on ooo (aim: 30 s)": "sweep ooo shop.secret_price=12..50:2 --games 5000",
    "ranking of ooo": "rank ooo",
    "ranking of legend": "rank legend",
}


def run(command):
    words = [sys.executable, "-m", "workbench", *command.split(), "--workers", "2", "--json"]
    return json.loads(subprocess.run(words, capture_output=True, check=True).stdout)


def processor_seconds():
    times = os.times()
    return times.children_user + times.children_system


def main():
    for command in WARM_UP:
        run(command)
    for label, command in TIMED.items():
        began, used = time.perf_counter(), processor_seconds()
        summary = run(command)
        print(
            f"{label}: {time.perf_counter() - began:.1f} s, {processor_seconds() - used:.1f} s of processor time, "
            f"{summary['planned']} variants of {summary['games']:,} games",
            flush=True,
        )


if __name__ == "__main__":
    main()
