"""Whether planted flaws are mended, and how soon: `uv run python -m tests.benchmarks.planted_fixes [NAME…]`.

No bots are trained. It exits with 1 if a flaw is not mended, or by other changes than those that were meant.
"""

import sys
import time

import workbench
from tests.designs.fair import fair_quest, legend_with_cost
from workbench.files.designs.reading import design_from_data


def with_a_fast_hero():
    heroes = [{"name": "Runner", "steps": 3}, *({"name": name} for name in ("Ann", "Bo", "Cy", "Di"))]
    return design_from_data(fair_quest().data() | {"format": 2, "heroes": heroes}, "heroes.toml")


#: Each flaw's design and kind, and how the names of its changes may start.
FLAWS = {
    "stall": (lambda: workbench.load("ooo").with_rules({"move.handbook_penalty": 6}), "stall", "move.handbook_penalty"),
    "hero": (with_a_fast_hero, "hero", "heroes.runner."),
    "trick": (lambda: workbench.load("ooo"), "exploit", "arena."),
    "price": (lambda: legend_with_cost("Tank", 15), "price", "cost.tank"),
}


def is_mended(name):
    design, kind, meant = FLAWS[name]
    found = workbench.findings(design(), 3_000, train=False)
    began = time.process_time()
    fix = workbench.fix(found, kind, train=False)
    print(f"{name}: {fix.outcome} in {time.process_time() - began:.0f} s of CPU.", *fix.changes, flush=True)
    return fix.outcome == "mended" and all(one.knob.name.startswith(meant) for one in fix.changes)


if __name__ == "__main__":
    mended = list(map(is_mended, sys.argv[1:] or FLAWS))
    sys.exit(not all(mended))
