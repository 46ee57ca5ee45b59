"""How long default tuning runs take, and where they get: `uv run python -m tests.benchmarks.tune_speed [SCENARIO]`."""

import sys
import time

import workbench
from engine.common.grid import parse_cell
from workbench import tune
from workbench.editing.edits import paint
from workbench.editing.things import change_thing

AIM_SECONDS = 180


def lopsided_ooo():
    """Three stations moved: one to the doorstep of home 1, and two away from home 4."""
    cells = {"F2": ".", "C2": "T", "B19": ".", "H15": "T", "G24": ".", "L22": "T"}
    return paint(workbench.load("ooo"), {parse_cell(name): symbol for name, symbol in cells.items()})


def legend_with_strong_orcs():
    return change_thing(workbench.load("legend"), "figures", "Orc", {"armour": 1})


#: A design, its targets and what may change. None is the game's suggestion.
SCENARIOS = {
    "shorter": (lambda: workbench.load("ooo"), ["fair=1.5", "rounds=20..25", "with_war_king_fights=..50%"], None),
    "lopsided": (lopsided_ooo, ["fair=1.5"], ["caches", "stations"]),
    "tables": (lopsided_ooo, ["fair=1.5", "fair=2.5@2,3"], None),
    "orcs": (legend_with_strong_orcs, None, None),
}


def main(names):
    for name in names or SCENARIOS:
        make, targets, changes = SCENARIOS[name]
        design = make()
        workbench.simulate(design, 1)  # compiles
        began, used = time.perf_counter(), time.process_time()
        tuning = tune(design, targets, changes, train=False)
        seconds, cpu = time.perf_counter() - began, time.process_time() - used
        print(f"{name}: {seconds:.0f} s ({cpu:.0f} s of CPU; aim {AIM_SECONDS} s), {len(tuning.request.knobs)} knobs.")
        print(tuning.headline, *tuning.changes, tuning.method, sep="\n")
        print(
            tuning.frame()[["figure", "players", "before", "after", "after_low", "after_high", "verdict"]].to_string(),
            flush=True,
        )


if __name__ == "__main__":
    main(sys.argv[1:])
