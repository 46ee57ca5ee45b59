"""Decisions a second beside OpenSpiel: `uv run --with open-spiel python -m tests.benchmarks.against_openspiel`.

All contestants take turns on one core and are timed by CPU time. Ours count only decisions among two or more actions,
and their time includes the statistics. OpenSpiel's count every move of a player, even a forced one, but no chance node;
only the C++ loop `evaluate_bots` is timed.
"""

import sys
import time

import workbench
from tests.benchmarks.spread import spread

LAPS = 9
LAP_SECONDS = 0.4
AIMS = {"backgammon": 25, "pig": 2}


def ours(design_name, bot):
    design = workbench.load(design_name)
    simulator = design.game.simulator(design, [bot] * len(design.game.seats(design)))

    def play(seed, games):
        began = time.process_time()
        rows = simulator.play(seed, 0, games).rows
        return time.process_time() - began, int(rows[:, simulator.columns.index("decisions")].sum())

    return play


def theirs(pyspiel, name):
    game = pyspiel.load_game(name)

    def play(seed, games):
        bots = [pyspiel.make_uniform_random_bot(player, 2 * seed + player) for player in range(game.num_players())]
        states = [game.new_initial_state() for _ in range(games)]
        began = time.process_time()
        for number, state in enumerate(states):
            pyspiel.evaluate_bots(state, bots, seed * games + number)
        seconds = time.process_time() - began
        return seconds, sum(move.player >= 0 for state in states for move in state.full_history())

    return play


def games_for_a_lap(play):
    play(0, 1)  # compiles
    games = 4
    while (seconds := play(0, games)[0]) < LAP_SECONDS / 4:
        games *= 4
    return max(1, round(games * LAP_SECONDS / seconds))


def race(contestants):
    """Each one's decisions a second, lap by lap."""
    sizes = {name: games_for_a_lap(play) for name, play in contestants.items()}
    rates = {name: [] for name in contestants}
    for lap in range(LAPS):
        for name, play in contestants.items():
            seconds, decisions = play(lap, sizes[name])
            rates[name].append(decisions / seconds)
    return rates


def two_workers_against_one(design_name, games):
    """By the clock on the wall, so the machine must be idle."""
    design = workbench.load(design_name)
    return [
        workbench.simulate(design, games=games, seed=lap, workers=1).seconds
        / workbench.simulate(design, games=games, seed=lap, workers=2).seconds
        for lap in range(5)
    ]


def main():
    try:
        import pyspiel
    except ImportError:
        sys.exit("This needs OpenSpiel: uv run --with open-spiel python -m tests.benchmarks.against_openspiel")
    own = {f"{name}, {bot}": ours(name, bot) for name in ("ooo", "legend") for bot in ("all-rounder", "random")}
    rates = race({name: theirs(pyspiel, name) for name in AIMS} | own)
    print(f"Decisions a second on one core; median and range of {LAPS} laps")
    for name, laps in rates.items():
        print(f"{name}: {spread(laps, 0)}")
        for rival, aim in AIMS.items() if name in own else ():
            ratios = [mine / other for mine, other in zip(laps, rates[rival], strict=True)]
            print(f"    times {rival}: {spread(ratios, 2)}; aim {aim}")
    for name, games in (("ooo", 20_000), ("legend", 3_000)):
        print(f"{name}, two workers against one: {spread(two_workers_against_one(name, games), 2)}; aim 1.7")


if __name__ == "__main__":
    main()
