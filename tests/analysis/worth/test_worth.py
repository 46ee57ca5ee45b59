"""What things are worth, in designs with planted things."""

import json
import pickle
from pathlib import Path

import pytest

import workbench
from workbench.analysis.runs.runner import Runner
from workbench.analysis.worth.experiments import experiments_of
from workbench.analysis.worth.measuring import measure_worth
from workbench.cli.main import main

DESIGNS = Path(__file__).parents[2] / "designs"
SMALL, BATTLE = DESIGNS / "small.toml", DESIGNS / "small_battle.toml"


def measure(design, kind, values, games=800, **options):
    planted = workbench.add_thing(design, kind, {"name": "Planted", **values})
    return workbench.worth(planted, games, things=["planted"], **options).things["planted"]


def test_an_item_that_does_nothing_gains_nothing_however_much_it_sells_for():
    pebble = measure(SMALL, "items", {"price": 30, "stock": 2}, 1600)
    assert pebble.gain.low < 0 < pebble.gain.high < 0.01
    assert (pebble.fair.verdict, pebble.fair.judge(30)) == ("useless", "too dear")


def test_a_strong_item_is_found_even_if_everyone_could_buy_it():
    boots = measure(SMALL, "items", {"price": 0, "stock": 4, "may_add": 3})
    assert boots.gain.low > 0.05
    assert boots.fair.judge(0) == "too cheap"


def test_no_price_does_for_a_curse():
    curse = measure(SMALL, "items", {"price": 1, "stock": 2, "steps": -3})
    assert curse.gain.high < -0.05
    assert curse.price_words == ("none", "it does not help even when free")


@pytest.mark.parametrize("gems", [6, 25])  # a hero starts with 10
def test_an_item_that_pays_out_is_fair_at_what_it_pays(gems):
    design = workbench.load(DESIGNS / "market.toml").with_rules({"items.purse.does.1": gems})
    fair = workbench.worth(design, 800, things=["purse"]).things["purse"].fair
    assert gems / 2 < fair.estimate.low <= gems <= fair.estimate.high < gems * 1.5
    assert abs(fair.rounded - gems) <= 1


def test_a_hero_is_measured_against_one_with_no_power():
    design = workbench.add_thing(SMALL, "heroes", {"name": "Swift", "may_add": 3})
    heroes = workbench.worth(design, 800, things=["heroes"]).things
    assert heroes["swift"].gain.low > 0.05
    assert (heroes["finn"].gain.value, heroes["finn"].gain_words) == (0, ("0", "exact"))


def test_a_card_is_measured_against_an_empty_cache():
    blank, trap = (measure(SMALL, "cards", {"does": does}).gain for does in ("nothing", "skip 40 turns"))
    assert blank.low < 0 < blank.high
    assert trap.high < -0.05


def test_the_handbook_is_found_in_a_cache_and_not_handed_over_at_home():
    things = workbench.worth(SMALL, 400, things=["handbook", "the_handbook"]).things
    assert things["handbook"].gain == things["the_handbook"].gain
    assert 0 < things["handbook"].gain.low < things["handbook"].gain.high < 0.7


def test_things_that_share_an_id_each_get_a_key():
    assert list(workbench.worth("ooo", 4, things=["crown"]).things) == ["crown", "cards.crown"]
    assert list(workbench.worth("ooo", 4, things=["cards.crown"]).things) == ["cards.crown"]


def test_workers_never_change_the_result_and_setups_can_go_to_a_cluster():
    one, two = (workbench.worth(SMALL, 200, things=["canoe"], workers=count).summary() for count in (1, 2))
    assert one == two
    for name in ("ooo", "legend-siege"):
        gains = [each.gain for each in experiments_of(workbench.load(name)).each]
        assert pickle.loads(pickle.dumps(gains)) == gains


@pytest.mark.parametrize(("design", "thing"), [(SMALL, "canoe"), (BATTLE, "Helmet")])
def test_trained_bots_can_play_the_experiments(design, thing):
    worth = workbench.worth(design, 8, bots="trained", things=[thing])
    assert (worth.complete, worth.summary()["bots"][0]) == (True, "trained")


def test_cancelling_keeps_the_things_that_were_finished():
    runner = Runner(progress=lambda *_: runner.so_far and runner.cancel())
    worth = measure_worth(runner, workbench.load(SMALL), 8, things=["cards"])
    assert not worth.complete
    assert 0 < len(worth.things) < 5


def test_a_magic_card_is_worth_army_points():
    doom = measure(BATTLE, "magic", {"does": "an enemy takes a shot of 12 dice", "copies": 0}, 600)
    assert doom.gain.low > 0
    assert doom.fair.estimate.low > 0
    assert doom.price is None


def test_an_artifact_that_does_nothing_gains_nothing_and_a_strong_one_is_found():
    idle = measure(BATTLE, "artifacts", {"healing": 0, "copies": 0}, 300).gain
    mighty = measure(BATTLE, "artifacts", {"melee": 6, "armour": 6, "hull": 3, "copies": 0}, 300).gain
    assert idle.low < 0 < idle.high
    assert mighty.low > 0.05


def test_only_one_side_loses_the_abilities_of_a_figure_that_both_field():
    design = workbench.change_thing(BATTLE, "figures", "Spearman", {"does": "enemies within 3 steps get -4 melee"})
    figure = workbench.worth(design, 400, things=["Spearman"]).things["spearman"]
    assert figure.gain.low > 0.05
    assert figure.gain.games == 400


def test_the_command_prints_things_by_id_as_json(capsys):
    assert main(["worth", str(SMALL), "canoe", "Finn", "--games", "40", "--json", "--set", "start.gems=12"]) == 0
    things = json.loads(capsys.readouterr().out)["things"]
    assert list(things) == ["canoe", "finn"]
    assert things["canoe"]["gain"].keys() == {"value", "low", "high", "games"}
    assert things["canoe"]["gain_by_price"]["0"] == things["canoe"]["gain"]


def test_the_command_shows_a_name_as_plain_text(capsys, tmp_path):
    workbench.save(workbench.add_thing(SMALL, "items", {"id": "odd", "name": "[b]x"}), tmp_path / "odd.toml")
    assert main(["worth", str(tmp_path / "odd.toml"), "odd", "--games", "4"]) == 0
    assert "[b]x" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("words", "message"),
    [(["canoo"], 'Did you mean "canoe"?'), (["--games", "0"], "The number of games"), (["--bots", "x"], "no bot")],
)
def test_bad_input_is_refused(capsys, words, message):
    assert main(["worth", str(SMALL), *words]) == 2
    assert message in capsys.readouterr().err
