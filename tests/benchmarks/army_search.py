"""Time the search for armies at its default effort, on the built-in designs and on planted ones.

Run it with: uv run python -m tests.benchmarks.army_search [NAME...] [--seed N]
"""

import argparse
import resource
import time

import workbench
from tests.games.skirmish.planted import circle, underpriced
from workbench.games.skirmish.armies.views import habit_sentences

PLANTED = {"underpriced": underpriced, "slightly-underpriced": lambda: underpriced(8), "circle": circle}


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("names", nargs="*", default=[*PLANTED, "legend-siege", "legend"])
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    workbench.simulate("legend", 1)  # so that compiling is not counted
    for name in arguments.names:
        clock, processor = time.perf_counter(), time.process_time()
        search = workbench.armies(PLANTED[name]() if name in PLANTED else name, arguments.seed, workers=2)
        seconds = f"{time.perf_counter() - clock:.0f} s ({time.process_time() - processor:.0f} s of processor time)"
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        print(f"{name}: {search.games:,} games in {seconds}; {peak:.0f} MB at most so far")
        print(search.standings.headline, *habit_sentences(search.standings))
        for one in search.lists:
            worst = search.standings.worst_of(one)[1].value
            print(f"  {one.label} {one.side or ''} {one.wins.value:.0%}, at worst {worst:.0%}: {one.words}")
        print(search.advice, *(search.proposal.changes if search.proposal else ()))
        print(search.proposal.standings.headline if search.proposal else "", flush=True)


if __name__ == "__main__":
    main()
