"""How often a comparison's intervals hold the true change on the real engines, and how often luck is called real.

uv run python -m tests.benchmarks.compare_coverage [SEEDS]
"""

import sys
from collections import Counter

from tests.analysis.known_changes import covers, gun_duel, gun_duel_changes, reordered_quest
from workbench import compare
from workbench.analysis.figures.estimate_text import interval_text, value_text
from workbench.analysis.figures.estimates import share

GAMES = 500


def report(what, hits, seeds):
    estimate = share(hits, seeds)
    print(f"  {what}: {value_text(estimate, 'share')} ({interval_text(estimate, 'share')})", flush=True)


def measure(title, before, after, truths, seeds):
    print(f"{title}: {seeds:,} seeds, {GAMES} games of each design")
    held, seeds_with = Counter(), Counter()
    for seed in range(seeds):
        figures = compare(before, after, GAMES, seed, workers=1).figures
        held.update(one.key for one in figures if one.key in truths and covers(one, truths[one.key]))
        verdicts = {one.verdict for one in figures}
        seeds_with.update(real="real" in verdicts, flagged=bool(verdicts & {"real", "possible"}))
    for key, truth in truths.items():
        report(f"{key} holds {truth:+.4f}", held[key], seeds)
    if not any(truths.values()):
        report(f"some of the {len(figures)} intervals leaves out 0", seeds_with["flagged"], seeds)
        report("some change is called real", seeds_with["real"], seeds)


if __name__ == "__main__":
    seeds = int(sys.argv[1]) if len(sys.argv) > 1 else 400
    measure("Gun duel, shot.hit 6 to 5", gun_duel(6), gun_duel(5), gun_duel_changes(6, 5), seeds)
    unchanged = dict.fromkeys(("mean_rounds", "first_player_wins", "idle_turns", "rounds", "home_gap"), 0)
    measure("Quest with its cards reordered", *reordered_quest(), unchanged, seeds)
