"""What a search hands back, while it runs, when it is stopped, and after better play."""

import json
from dataclasses import replace

import pytest

from tests.designs.fair import HOME_BY_THE_SHOP, fair_battle, fair_quest
from workbench import findings
from workbench.analysis.findings.better_play import recheck
from workbench.analysis.findings.search import find
from workbench.analysis.runs.runner import Runner
from workbench.files.designs.reading import design_from_data
from workbench.games.quest.analysis import criteria as quest_criteria
from workbench.model.errors import InputError
from workbench.views.findings.html import place_svg

UNFAIR = fair_quest(HOME_BY_THE_SHOP)


@pytest.fixture
def quick_better_bot(monkeypatch):
    usual = quest_criteria.criteria
    monkeypatch.setattr(quest_criteria, "criteria", lambda design: replace(usual(design), better_bot="all-rounder"))


def outcomes(found):
    return {one.kind: one.better_play and one.better_play.outcome for one in found.findings}


def test_the_findings_depend_on_the_seed_and_not_on_the_workers():
    one, two, other = (findings(UNFAIR, 300, seed, workers=workers) for seed, workers in ((1, 1), (1, 2), (2, 2)))
    assert one.summary() == two.summary()
    assert one.summary()["findings"] != other.summary()["findings"]
    row, evidence = one.frame().loc[1], one.summary()["findings"][0]["evidence"][0]
    assert (row["kind"], row["value"], row["games"]) == ("seat", evidence["value"], 300)


def test_findings_come_in_before_the_end_and_cancelling_keeps_them():
    def stop_at_the_first(*_):
        if runner.so_far:
            runner.cancel()

    runner = Runner(progress=stop_at_the_first)
    found = find(UNFAIR, runner, 500)
    assert found.findings[0].kind == "seat"
    assert found.unchecked == ("Strategies", "Exploits", "Skill over luck")
    assert "so far" in found.verdict


def test_cancelling_in_the_main_run_judges_the_games_so_far():
    runner = Runner(progress=lambda played, _: played > 500 and runner.cancel())
    found = find(UNFAIR, runner, 1_000_000)
    assert 500 < found.games < 1_000_000
    assert found.findings[0].evidence[0].estimate.games == found.games


def test_cancelling_before_any_game_claims_nothing():
    runner = Runner()
    runner.cancel()
    found = find(UNFAIR, runner)
    assert (found.games, found.fine, found.complete) == (0, (), False)


def test_the_progress_ends_full():
    calls = []
    findings(fair_battle(), 101, progress=lambda *call: calls.append(call))
    assert calls[-1][0] == calls[-1][1] > 101


@pytest.mark.parametrize(
    "design",
    [fair_quest(game__players=2), fair_quest(game__max_rounds=1), fair_battle().with_rules({"game.max_rounds": 1})],
)
@pytest.mark.parametrize("games", [1, 40])
def test_tiny_runs_and_games_without_winners_still_give_a_whole_report(design, games):
    found = findings(design, games)
    assert json.loads(json.dumps(found.summary(), allow_nan=False))["complete"]
    assert "nan" not in found._repr_html_().replace("dominant", "")
    assert games > 1 or (found.findings == () and "too few games" in found.verdict)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"games": 0}, "number of games"),
        ({"games": 2.5}, "games must be a whole number"),
        ({"seed": -1}, "The seed"),
        ({"bots": "huntr"}, 'Did you mean "hunter"'),
        ({"workers": 0}, "workers"),
        ({"seconds_per_turn": 0}, "seconds_per_turn must be"),
        ({"seconds_per_turn": "slow"}, "seconds_per_turn must be"),
    ],
)
def test_bad_arguments_are_refused(arguments, message):
    with pytest.raises(InputError, match=message):
        findings(UNFAIR, **arguments)


def test_an_unplayable_design_is_refused():
    with pytest.raises(InputError, match="cannot be played yet"):
        findings(fair_quest(HOME_BY_THE_SHOP.replace("$", ".")))


def test_a_designers_words_stay_text():
    data = fair_battle(lambda data: data["armies"][1]["units"][2].update(count=6)).data()
    data["name"], data["armies"][1]["name"] = "<i>Mirror", "<script>"
    found = findings(design_from_data(data, "odd.toml"), 100)
    assert "go to &lt;script&gt;" in found._repr_html_()
    for text in (found._repr_html_(), place_svg(found.design, found.findings[0].cells)):
        assert "<script>" not in text
        assert "<i>" not in text


def test_better_play_keeps_a_fault_of_the_board_and_clears_one_of_the_bots(quick_better_bot):
    found = findings(UNFAIR.with_rules({"game.max_rounds": 60}), 400, bots="random")
    assert outcomes(recheck(found, Runner(), 600))["stall"] == "goes away"
    found = findings(UNFAIR, 400)
    assert outcomes(recheck(found, Runner(), 400))["seat"] == "holds"
    assert outcomes(recheck(found, Runner(), 10))["seat"] == "too few games"


def test_stopping_better_play_keeps_the_list_and_it_can_be_asked_for_again(quick_better_bot):
    found, runner = findings(UNFAIR, 400), Runner()
    runner.cancel()
    stopped = recheck(found, runner)
    assert (stopped.findings, stopped.searched, stopped.complete) == (found.findings, True, False)
    again = recheck(recheck(stopped, Runner()), Runner())
    assert again.complete
    assert len(again.vitals) == len(found.vitals) + 1


def test_the_look_ahead_bot_rechecks_a_battle():
    found = findings(fair_battle(lambda data: data["armies"][1]["units"][2].update(count=8)), 60)
    again = recheck(replace(found, findings=found.findings[:1]), Runner(), 30)
    assert outcomes(again) == {"seat": "holds"}
    assert again.summary()["vitals"]["look_ahead_skill"]["games"] == 30
