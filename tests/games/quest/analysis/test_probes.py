from functools import cache

import pytest

from workbench import probe
from workbench.analysis.probes.declarations import probes_of
from workbench.files.designs.reading import design_from_data, load_design
from workbench.play.replay import run_script
from workbench.play.script_writing import record

OOO = load_design("ooo")


@cache
def probed(games=1200, **rules):
    design = OOO.with_rules({name.replace("__", "."): value for name, value in rules.items()})
    return {result.probe.key: result for result in probe(design, games).results}


def figure(result, key):
    return next(one for one in result.figures if one.figure.key == key)


def test_fixing_duels_is_an_exploit_of_the_rules_as_written():
    result = probed()["fixed_duel"]
    assert result.verdict == "exploit"
    assert figure(result, "bank_loss").trick.low > 30


def test_with_the_house_rule_friends_still_fix_duels_but_take_nothing_from_the_bank():
    result = probed(400, arena__duel_pot=True)["fixed_duel"]
    assert figure(result, "duels").trick.low > 3
    loss = figure(result, "bank_loss").trick
    assert loss.value == loss.low == 0
    assert loss.high < 0.2  # The interval still allows for a rare game that did not come up.
    assert result.verdict != "exploit"


@pytest.mark.parametrize(
    ("key", "deed"), [("war_king", "winnings"), ("tear_bank", "tears"), ("staged_arrests", "arrests")]
)
def test_each_trick_does_more_of_its_deed_than_honest_play(key, deed):
    counted = figure(probed()[key], deed)
    assert counted.trick.low > counted.control.high


def test_banked_gems_are_stolen_less():
    stolen = figure(probed()["tear_bank"], "stolen")
    assert stolen.trick.high < stolen.control.low


def test_each_probe_comes_off_and_its_example_replays_to_a_win_for_the_trick():
    for result in probed().values():
        example = result.example
        replay = run_script(OOO, record(OOO, example.seed, example.number, example.bots))
        seats = next(seating.seats for seating in result.probe.seatings if seating.bots == example.bots)
        assert result.came_off.low > 0.1
        assert replay.position().state.game.winner in seats
        assert set(result.probe.parameters) <= OOO.rules.keys()


def test_a_probe_is_left_out_when_the_design_lacks_its_parts():
    bare = {"format": 1, "game": "quest", "maps": {"main": {"grid": "1.x.2\n..$..\n3...4"}}, "opponents": []}
    keys = [
        [one.key for one in probes_of(design)]
        for design in (OOO.with_rules({"game.players": 2}), design_from_data(bare, "bare"))
    ]
    assert keys == [["war_king", "tear_bank", "doorstep"], ["tear_bank", "doorstep", "staged_arrests"]]


def test_tears_are_no_bank_when_the_shop_pays_nothing_for_them():
    design = OOO.with_rules({"shop.sell_percent": 50})
    assert "tear_bank" not in [one.key for one in probes_of(design)]
