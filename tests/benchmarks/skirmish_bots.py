"""What looking ahead and a giant group gain on `legend`: `uv run python -m tests.benchmarks.skirmish_bots`."""

import numpy as np

from workbench.analysis.figures.estimates import share
from workbench.files.designs.reading import load_design

LEGEND = load_design("legend")
HONEST = "all-rounder"
RULES = [{"melee.group": group, "groups.max_size": size} for group in ("best", "sum") for size in (10, 20)]
RULES += [{"manoeuvre.units": 1, "groups.max_size": size} for size in (10, 20)]


def battles(design, bots, count):
    simulator = design.game.simulator(design, bots)
    return dict(zip(simulator.columns, simulator.play(0, 0, count).rows.T, strict=True))


def percent(wins):
    estimate = share(int(wins.sum()), len(wins))
    return f"{estimate.value:.1%} ({estimate.low:.1%} to {estimate.high:.1%})"


def report(design, bot, count):
    """The bot with each army against an all-rounder, and its gain over an all-rounder in its place on the same luck."""
    usual = battles(design, [HONEST] * 2, count)
    for side, army in enumerate(design.game.seats(design), 1):
        played = battles(design, [bot, HONEST] if side == 1 else [HONEST, bot], count)
        wins, usual_wins = played["winner"] == side, usual["winner"] == side
        gains = 100.0 * wins - 100.0 * usual_wins
        print(
            f"  {army}, {count:,} battles: {bot} wins {percent(wins)}, {HONEST} {percent(usual_wins)}; "
            f"gain {gains.mean():+.1f} ± {1.96 * gains.std(ddof=1) / np.sqrt(count):.1f} points; "
            f"largest group {played[f'largest_group_{side}'].mean():.1f}"
        )


def main():
    print("look-ahead")
    report(LEGEND, "look-ahead", 600)
    for rules in RULES:
        print(rules)
        report(LEGEND.with_rules(rules), "giant-group", 3_000)


if __name__ == "__main__":
    main()
