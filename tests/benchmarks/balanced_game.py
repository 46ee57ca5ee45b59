"""Whether `ooo-balanced` keeps its targets, and its weapons pay: `uv run python -m tests.benchmarks.balanced_game`.

Name the bots to try, such as `trained`; by default both those and the all-rounders. It fails if a target is missed.
"""

import sys

import workbench
from workbench.analysis.figures.estimate_text import (
    difference_interval_text,
    difference_text,
    interval_text,
    value_text,
)
from workbench.analysis.figures.estimates import share
from workbench.analysis.runs.runner import Runner
from workbench.analysis.worth.experiments import experiments_of
from workbench.analysis.worth.paired_games import PairedGames

SEED, GAMES = 2026, 40_000
MECHANICS = ("rides", "portal_trips", "secrets_bought", "robberies")


def within(label, estimate, unit, low, high):
    holds = low <= estimate.low and estimate.high <= high
    shown = f"{value_text(estimate, unit)} ({interval_text(estimate, unit)}; {estimate.games:,} games)"
    print(f"  {label}: {shown}{'' if holds else '  MISSED'}", flush=True)
    return holds


def keeps_targets(runner, design, bot, players):
    print(f"{bot}, {players} players")
    table = design.with_rules({"game.players": players})
    results = runner.simulate(table, GAMES if players == 4 else GAMES // 4, SEED, [bot])
    leeway = 0.015 if players == 4 else 0.025
    targets = {f"home{home + 1}_wins": (1 / players - leeway, 1 / players + leeway) for home in range(players)}
    targets |= {"first_player_wins": (0, 1), "rounds": (20, 35) if players == 4 else (0, 300), "unfinished": (0, 0.005)}
    targets |= {f"with_{mechanic}": (0.15, 1) for mechanic in MECHANICS}
    figures = {key: results.metrics.figure(key) for key in targets}
    holds = [within(one.label, results.estimate(one), one.unit, *targets[key]) for key, one in figures.items()]
    for number, weapon in weapons(design).items() if players == 4 else ():
        bought = share(int(results.sample.tallies["bought"][number, 2]), results.played)
        holds.append(within(f"Games in which {weapon} is bought", bought, "share", 0.01, 1))
    return all(holds)


def weapons(design):
    items = workbench.things(design, "items").reset_index()
    return items[items["range"] > 0]["id"].to_dict()


def no_weapon_is_too_dear(runner, design, bot):
    print(f"{bot}: the gain of a hero who pays for a weapon")
    paired, holds = PairedGames(runner, design, GAMES // 2, SEED, (bot,) * 4), []
    for one in experiments_of(design).each:
        if one.kind == "items" and one.id in weapons(design).values():
            gain = paired.estimate(one.pricing.gain_at(one.pricing.price))
            holds.append(gain.high > 0)
            shown = (
                f"{difference_text(gain, 'share')} ({difference_interval_text(gain, 'share')}; {gain.games:,} games)"
            )
            print(f"  {one.name} at {one.pricing.price}: {shown}{'' if holds[-1] else '  MISSED'}", flush=True)
    return all(holds)


def main(names):
    design, runner, holds = workbench.load("ooo-balanced"), Runner(), []
    for name in names or ("all-rounder", "trained"):
        bot = runner.ready(design, name)[0]
        holds += [keeps_targets(runner, design, bot, players) for players in (4, 3, 2)]
        holds.append(no_weapon_is_too_dear(runner, design, bot))
    return not all(holds)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
