"""Pairs of designs for the real engines whose true changes are known without playing."""

from fractions import Fraction

import workbench
from tests.designs import SMALL
from workbench.files.designs.reading import design_from_data, parse_design

_GUN_DUEL = """
format = 1
game = "skirmish"
rules.shot.wound = 7
maps.main.grid = "1..2"
figures = [{ name = "Gun", kind = "gun", cost = 10, dice = 1, range = 9 }]
armies = [
    { name = "West", units = [{ figure = "Gun", at = "A1" }] },
    { name = "East", units = [{ figure = "Gun", at = "D1" }] },
]
"""


def gun_duel(hit):
    """Two guns that cannot move take turns to roll one die. The first to roll `hit` or more wins."""
    return parse_design(_GUN_DUEL, "duel.toml").with_rules({"shot.hit": hit})


def gun_duel_figures(hit):
    """The round limit, which one duel in 10**15 reaches, is left out."""
    chance = Fraction(7 - hit, 6)
    ends_in_a_round = 1 - (1 - chance) ** 2
    return {
        "mean_rounds": 1 / ends_in_a_round,
        "first_player_wins": chance / ends_in_a_round,
        "side1_wins": Fraction(1, 2),
        "rounds": next(rounds for rounds in range(1, 100) if (1 - ends_in_a_round) ** rounds < Fraction(1, 2)),
    }


def gun_duel_changes(before, after):
    old, new = gun_duel_figures(before), gun_duel_figures(after)
    return {key: float(new[key] - old[key]) for key in old}


def reordered_quest():
    """One quest with its cards listed in two orders. The deck is shuffled, so games differ and no true figure does."""
    cards = [
        {"name": "The handbook", "item": "handbook"},
        {"name": "Pouch", "gems": 3, "copies": 5},
        {"name": "Wolves", "tears": -3, "copies": 3},
        {"name": "Quicksand", "skip": 1, "copies": 2},
        {"name": "War King", "arena": True},
    ]
    data = workbench.load(SMALL).data()
    return [design_from_data(data | {"cards": deck}, "small.toml") for deck in (cards, cards[::-1])]


def covers(figure, truth):
    return figure.change.low <= truth <= figure.change.high
