"""Two designs' armies are matched by name, in whatever order they are listed."""

import pytest

import workbench
from tests.designs.fair import fair_battle
from workbench.analysis.compare.comparison import figure_changes
from workbench.analysis.compare.differences import differences

IN_ANOTHER_ORDER = "The armies are listed in the other order, and are matched by name."


def battle(swapped=False, names=("West", "East"), **rules):
    """The second of `names` has the stronger army."""

    def edit(data):
        data["armies"][1]["units"][2].update(count=8)
        for army, name in zip(data["armies"], names, strict=True):
            army["name"] = name
        if swapped:
            data["armies"].reverse()

    return fair_battle(edit).with_rules({f"game.{name}": value for name, value in rules.items()})


@pytest.mark.parametrize(("first_before", "first_after"), [(0, 0), (1, 2)])
def test_listing_the_armies_in_the_other_order_changes_no_figure(first_before, first_after):
    before, after = battle(first=first_before), battle(swapped=True, first=first_after)
    comparison = workbench.compare(before, after, games=60, bots="sniper,masser")
    assert comparison.differences.tables == (IN_ANOTHER_ORDER,)
    assert {one.verdict for one in comparison.figures if one.before.games} == {"same"}
    assert comparison.frame().loc["side1_wins", "label"] == "Wins for East"


def test_the_same_number_to_play_first_is_then_another_army():
    found = differences(battle(first=1), battle(swapped=True, first=1))
    assert found.tables == (IN_ANOTHER_ORDER, "The army that plays first: “West” → “East”.")


@pytest.mark.parametrize("names", [("West", "East"), ("West", "Ogres"), ("Elves", "East")])
def test_runs_that_were_played_apart_compare_each_army_with_itself(names):
    before, after = (workbench.simulate(one, 200) for one in (battle(), battle(swapped=True, names=names)))
    changes = {one.label: one for one in figure_changes(before, after)}
    stronger, weaker = changes[f"Wins for {names[1]}"], changes[f"Wins for {names[0]}"]
    assert min(stronger.before.value, stronger.after.value) > 0.6 > 0.4 > max(weaker.before.value, weaker.after.value)
    assert abs(stronger.change.value) < 0.15


def test_armies_with_new_names_are_known_by_their_units():
    found = differences(battle(), battle(swapped=True, names=("Elves", "Ogres")))
    assert found.tables[1:] == ("Army “East” is now called “Ogres”.", "Army “West” is now called “Elves”.")
