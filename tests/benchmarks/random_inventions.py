"""Many random designs with random sentences: the invariants, compiled against plain, and replay from `record`.

Run it with NUMBA_BOUNDSCHECK=1, which has compiled code check every index:
    uv run python -m tests.benchmarks.random_inventions [DESIGNS [FIRST]]
"""

import sys
from collections import Counter

from engine.common.stand_ins import LOOK_AHEAD
from engine.quest.events import Event
from engine.quest.simulator import QuestSimulator
from tests.designs.inventions import random_design
from tests.engine.quest.test_inventions import check_design
from workbench.games.quest.design.parts import quest_of

COMPILED_GAMES = 200


def main(designs=300, first=0):
    events = Counter()
    for seed in range(first, first + designs):
        print(f"\rdesign {seed}", end="", flush=True)
        events += check_design(seed, COMPILED_GAMES)
        if seed % 10 == 0:
            quest = quest_of(random_design(seed))
            QuestSimulator(quest, [LOOK_AHEAD] * quest.rules["game.players"]).play(seed, 0, 1)
    print(f"\n{designs} designs, {designs * COMPILED_GAMES:,} compiled games and {events.total():,} checked events.")
    print("Never came up:", ", ".join(event.name for event in Event if not events[event]) or "nothing")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
