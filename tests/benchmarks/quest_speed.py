"""The quest engine's speed and memory on `ooo`: `uv run python -m tests.benchmarks.quest_speed`."""

import os
import statistics
import subprocess
import sys
import tempfile
import time

from engine.quest.measuring.observer import Column
from engine.quest.simulator import QuestSimulator
from workbench.files.designs.reading import load_design
from workbench.games.quest.design.parts import quest_of

WORKBENCH = [sys.executable, "-m", "workbench"]
PEAK_MEMORY = """import resource, workbench
workbench.simulate(workbench.load("ooo"), games=1_000_000).summary()
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024)"""


def turns_a_second(play, games):
    rates = []
    for seed in range(7):
        began = time.perf_counter()
        turns = play(seed, games)[:, Column.TURNS].sum()
        rates.append(turns / (time.perf_counter() - began))
    return statistics.median(rates)


def seconds(*arguments, **environment):
    began = time.perf_counter()
    subprocess.run([*WORKBENCH, *arguments], check=True, capture_output=True, env=os.environ | environment)
    return time.perf_counter() - began


def main():
    simulator = QuestSimulator(quest_of(load_design("ooo")), ["all-rounder"] * 4)
    compiled = turns_a_second(lambda seed, games: simulator.play(seed, 0, games).rows, 10_000)
    plain = turns_a_second(lambda seed, games: simulator.play_uncompiled(seed, 0, games), 50)
    print(f"hero turns a second, one core: {compiled:,.0f} compiled, {plain:,.0f} plain ({compiled / plain:.0f} times)")
    print(f"workbench --help: {statistics.median(seconds('--help') for _ in range(7)):.2f} s")
    print(f"100 games from the cache: {seconds('simulate', 'ooo', '--games', '100'):.1f} s")
    with tempfile.TemporaryDirectory() as empty:
        print(f"100 games, first compile: {seconds('simulate', 'ooo', '--games', '100', XDG_CACHE_HOME=empty):.0f} s")
    peak = subprocess.run([sys.executable, "-c", PEAK_MEMORY], check=True, capture_output=True, text=True).stdout
    print(f"a million games: {float(peak):.0f} MB at most")


if __name__ == "__main__":
    main()
