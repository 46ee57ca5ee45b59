"""Full trainings, held to their aims: `uv run python -m tests.benchmarks.trained_bots [CHECK …]`.

A check is a built-in design's name, `pair`, `challenge:` with either, or `inventions[:EFFORT]`.
With none, it makes them all. Each training that is not cached takes up to a minute, and tells its time.
"""

import resource
import sys
import time
from dataclasses import replace

import numpy as np

import workbench
from tests.designs.inventions import random_design
from tests.designs.planted_pair import planted_pair, purchases
from workbench.analysis.figures.estimate_text import interval_text, value_text
from workbench.analysis.figures.estimates import each_of, paired_shares, share
from workbench.analysis.runs.runner import Runner
from workbench.analysis.training.coaching import finished_training, train_in
from workbench.analysis.training.league import League, Stage
from workbench.analysis.training.syllabus import syllabus_of
from workbench.model.made_bots import TaughtBot
from workbench.model.run_settings import seat_count

#: The least share of wins from every seat, and the games for each seat.
AIMS = {"ooo": (0.31, 8000), "ooo-balanced": (0.31, 8000), "ooo-heroes": (0.31, 8000), "legend": (0.62, 3000)}
USUAL, SEED, INVENTIONS = "all-rounder", 2024, 20
MOST_SECONDS, MOST_BYTES, MOST_GAIN = 60, 1e9, 0.02


def told(estimate):
    return f"{value_text(estimate, 'share')} ({interval_text(estimate, 'share')}, {estimate.games:,} games)"


def wins(design, bot, others, games):
    """A row for each seat, on a seed of its own: whether the bot won each game there."""
    seats = range(seat_count(design))
    tables = ([bot if each == seat else others for each in seats] for seat in seats)
    runs = (Runner().simulate(design, games, SEED + seat, table) for seat, table in enumerate(tables))
    return np.array([run.sample["winner"] == seat + 1 for seat, run in enumerate(runs)])


def decisions_a_second(design, bot):
    simulator = design.game.simulator(design, [bot] * seat_count(design))
    began = time.process_time()
    rows = simulator.play(SEED, 0, 1000).rows
    seconds = time.process_time() - began
    return rows[:, simulator.columns.index("decisions")].sum() / seconds, len(rows) / seconds


def strength(name):
    design, (aim, games) = workbench.load(name), AIMS[name]
    workbench.simulate(design, 1)
    is_quick, is_cached = True, finished_training(design) is not None
    began, began_on_cores = time.perf_counter(), time.process_time()
    training = workbench.train(design, workers=2)
    if not is_cached:
        seconds, on_cores = time.perf_counter() - began, time.process_time() - began_on_cores
        memory = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
        print(f"{name}: {training.games:,} games in {seconds:.0f} s, {on_cores:.0f} s of CPU, {memory / 1e6:.0f} MB")
        is_quick = seconds <= MOST_SECONDS and memory <= MOST_BYTES
    won = wins(design, training.bot, USUAL, games)
    print(f"{name}: wins {told(share(int(won.sum()), won.size))}, with {len(training.ways)} other ways")
    print(*(f"  {told(share(int(row.sum()), games))}" for row in won), sep="\n")
    laps = [np.divide(decisions_a_second(design, training.bot), decisions_a_second(design, USUAL)) for _ in range(3)]
    decisions, whole_games = np.median(laps, axis=0)
    print(f"  {decisions:.2f} times the all-rounders' decisions a second, and {whole_games:.2f} times their games")
    return is_quick and won.mean(axis=1).min() >= aim and min(decisions, whole_games) >= 1 / 3


def challenge(name):
    """The same search with a whole budget, which starts from the trained bot and only has to beat it."""
    design, runner = planted_pair() if name == "pair" else workbench.load(name), Runner()
    trained, syllabus = runner.train(design).bot, syllabus_of(design)
    roles = tuple(
        replace(role, levers=tuple(replace(one, usual=trained.lessons.get(one.name, one.usual)) for one in role.levers))
        for role in syllabus.roles
    )
    search, results = League(replace(syllabus, roles=roles), 1.0).search([Stage(0.86, 0.0)]), None
    try:
        while True:
            tables = search.send(results)
            tables = [replace(one, lessons=tuple({**trained.lessons, **own} for own in one.lessons)) for one in tables]
            results = runner.play_errands(design, tables)
    except StopIteration as end:
        (member,) = end.value
    challenger = TaughtBot("challenger", {**trained.lessons, **{k: v for own in member for k, v in own.items()}})
    games = AIMS[name][1] if name in AIMS else 8000
    gain = paired_shares(*(wins(design, bot, trained, games).ravel() for bot in (trained, challenger)))
    print(f"{name}: a challenger among trained bots gains {told(gain)}")
    return gain.value < MOST_GAIN


def pair():
    design = planted_pair()
    trained = workbench.train(design).bot
    usual, learnt = (purchases(workbench.simulate(design, 2000, SEED, bot)) for bot in (USUAL, trained))
    won = wins(design, trained, USUAL, 2000)
    print(f"the pair: bought in {usual} of 2,000 games by all-rounders, and in {learnt} by trained bots")
    print(f"  trained wins {told(share(int(won.sum()), won.size))}")
    return max(usual) < 0.2 and min(learnt) > 0.9 and won.mean() > 0.6


def inventions(effort=1.0):
    worse = better = 0
    for seed in range(INVENTIONS):
        design = random_design(seed)
        training = train_in(Runner(), design, float(effort))
        games = 2000 // seat_count(design)
        usual, trained = (wins(design, bot, USUAL, games).ravel() for bot in (USUAL, training.bot))
        gain = paired_shares(usual, trained, each_of(INVENTIONS))
        worse, better = worse + (gain.high < 0), better + (gain.low > 0)
        print(f"invention {seed}: {'learnt' if training.improved else 'kept the all-rounder'}, gain {told(gain)}")
    print(f"of {INVENTIONS} inventions, at effort {effort}: {better} better and {worse} worse beyond noise")
    return worse == 0


def check(word):
    name, *arguments = word.split(":")
    if name in AIMS:
        return strength(name)
    return {"challenge": challenge, "pair": pair, "inventions": inventions}[name](*arguments)


if __name__ == "__main__":
    missed = [
        word
        for word in sys.argv[1:] or [*AIMS, "challenge:ooo", "pair", "challenge:pair", "inventions"]
        if not check(word)
    ]
    sys.exit(f"Missed: {', '.join(missed)}" if missed else 0)
