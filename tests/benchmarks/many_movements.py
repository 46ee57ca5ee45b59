"""A quest with 40 kinds of item, 8 of which change movement: `uv run python -m tests.benchmarks.many_movements`.

It gives the time to the first hundred games, at the start and after each kind of edit, and the memory at its peak.
"""

import resource
import time

import workbench
from engine.quest.movement.moves import board_of
from tests.engine.quest.stepping import atlas_of
from workbench.editing.edits import paint
from workbench.editing.things import add_thing, change_thing
from workbench.games.quest.design.spots import layout_of

MOVERS = (
    {"steps": 1},
    {"steps": 2},
    {"steps": -1},
    {"may_add": 1},
    {"may_add": 5},
    {"crosses": ["mountain"]},
    {"crosses": ["swamp"]},
    {"crosses": ["swamp", "river"], "steps": -2},
)


def crowded_quest():
    design = workbench.load("ooo")
    design = add_thing(design, "cells", {"name": "Swamp", "symbol": "%", "stops": True, "does": ["skip 1 turn"]})
    design = paint(design, dict.fromkeys(design.maps[0].cells(".")[::12], "%"))
    for number in range(40):
        rule = MOVERS[number] if number < len(MOVERS) else {"does": [f"when used: gain {number} gems, discard this"]}
        design = add_thing(design, "items", {"name": f"Thing {number}", "price": 3, "stock": 2, **rule})
    return design


def main():
    workbench.simulate("ooo", games=10)  # so that the compiler is not timed
    design = crowded_quest()
    edits = {
        "start": design,
        "a sentence that moves nobody": change_thing(design, "items", "Thing 20", {"does": ["when used: gain 1 gem"]}),
        "a cell's sentence": change_thing(design, "cells", "Swamp", {"does": ["skip 2 turns"]}),
        "an item's steps": change_thing(design, "items", "Thing 1", {"steps": 3}),
    }
    for name, edited in edits.items():
        began, used = time.perf_counter(), time.process_time()
        workbench.simulate(edited, games=100)
        layout = layout_of(edited)
        tables = f"{board_of(layout.quest).record['tables']} walk tables, {atlas_of(layout).record['routes']} routes"
        print(f"{name:30} {time.perf_counter() - began:5.2f} s, {time.process_time() - used:5.2f} s of CPU; {tables}")
    print(f"peak memory {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    main()
