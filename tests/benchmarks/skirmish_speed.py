"""The skirmish engine's speed on `legend`: `uv run python -m tests.benchmarks.skirmish_speed`."""

import statistics
import tempfile
import time

from engine.skirmish.simulator import SkirmishSimulator
from tests.benchmarks.quest_speed import seconds
from workbench.files.designs.reading import load_design
from workbench.games.skirmish.design.parts import skirmish_of

HUNDRED_BATTLES = ("simulate", "legend", "--games", "100")


def battles_a_second(play, battles):
    play(0, 0, 1)  # compiles, or unpacks the tables
    rates = []
    for seed in range(7):
        began = time.perf_counter()
        play(seed, 0, battles)
        rates.append(battles / (time.perf_counter() - began))
    return statistics.median(rates)


def main():
    simulator = SkirmishSimulator(skirmish_of(load_design("legend")), ["all-rounder"] * 2)
    compiled, plain = battles_a_second(simulator.play, 2_000), battles_a_second(simulator.play_uncompiled, 10)
    print(f"battles a second, one core: {compiled:,.0f} compiled, {plain:,.1f} plain ({compiled / plain:.0f} times)")
    siege = SkirmishSimulator(skirmish_of(load_design("legend-siege")), ["all-rounder"] * 2)
    print(f"legend-siege plays {battles_a_second(siege.play, 2_000) / compiled:.2f} times as many")
    thinkers = SkirmishSimulator(simulator.skirmish, ["look-ahead"] * 2)
    print(f"a battle between two look-ahead bots: {1000 / battles_a_second(thinkers.play, 20):.0f} ms")
    print(f"100 battles from the cache: {seconds(*HUNDRED_BATTLES):.1f} s")
    with tempfile.TemporaryDirectory() as empty:
        print(f"100 battles, first compile: {seconds(*HUNDRED_BATTLES, XDG_CACHE_HOME=empty):.0f} s")


if __name__ == "__main__":
    main()
