"""Each planning bot against three all-rounders, from every home in turn.

uv run python -m tests.benchmarks.strategies DESIGN [SEED]
"""

import sys

import workbench
from workbench.analysis.figures.estimate_text import interval_text, value_text
from workbench.analysis.figures.estimates import share

GAMES_A_HOME = {"hunter": 5000, "saver": 5000, "bandit": 5000, "bounty-hunter": 5000, "look-ahead": 600}


def wins_from(design, bot, home, games, seed):
    bots = [bot if seat == home else "all-rounder" for seat in range(4)]
    return int((workbench.simulate(design, games, seed + home, bots).sample["winner"] == home + 1).sum())


def main(name, seed="2026"):
    design = workbench.load(name)
    for bot, games in GAMES_A_HOME.items():
        wins = share(sum(wins_from(design, bot, home, games, int(seed)) for home in range(4)), 4 * games)
        print(f"{bot}: {value_text(wins, 'share')} ({interval_text(wins, 'share')}; {wins.games:,} games)", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
