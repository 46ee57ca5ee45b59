"""Whether `ooo-heroes` meets its targets: `uv run python -m tests.benchmarks.heroes_balance [SEED]`."""

import sys

import workbench
from tests.boards.test_ooo_heroes import estimates

GAMES = 30_000


def told(name, wins):
    print(f"{name}: {wins.value:.1%} ({wins.low:.1%} to {wins.high:.1%}; {wins.games:,} games)")
    return wins.value


def main(seed="2026"):
    results = workbench.simulate("ooo-heroes", GAMES, int(seed))
    heroes = [told(*each) for each in estimates(results, "hero_").items()]
    goals = [told(*each) for each in estimates(results, "goal").items()]
    found = workbench.findings("ooo-heroes", seed=int(seed), train=False)
    skill = told("skill over luck", next(one.evidence.estimate for one in found.vitals if one.evidence.key == "skill"))
    print("findings:", *(one.sentence for one in found.findings), sep="\n  ")
    return not (min(heroes) >= 0.22 and max(heroes) <= 0.28 and min(goals) >= 0.15 and skill >= 0.2)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
