"""A flaw is planted in a design, and its fix must take it away, be small, and own up to what else it does."""

import json
from dataclasses import replace

import pytest

import workbench
from tests.designs.fair import fair_battle, fair_quest
from workbench.analysis.fixes.search import fix_with
from workbench.analysis.runs.runner import CancelledWorkError, Runner
from workbench.cli.main import main
from workbench.model.errors import InputError

HURRIED = fair_quest(game__max_rounds=15)


@pytest.fixture(scope="module")
def stalling():
    return workbench.findings(HURRIED, 400)


@pytest.fixture(scope="module")
def fix(stalling):
    return workbench.fix(stalling, "stall", train=True)


def changes(fix):
    return {one["name"]: one["after"] for one in fix.summary()["changes"]}


def is_gone(fix, games):
    again = workbench.findings(fix.design, games, seed=77, train=False)
    return fix.finding.identity not in [one.identity for one in again.findings]


def test_a_stall_is_mended_by_the_rule_that_causes_it_and_no_further_than_it_must(fix):
    assert (fix.outcome, list(changes(fix))) == ("mended", ["game.max_rounds"])
    assert 15 < fix.design.rules["game.max_rounds"] < 50
    assert is_gone(fix, 400)
    assert json.loads(json.dumps(fix.summary(), allow_nan=False))["finding"]["kind"] == "stall"


def test_the_figures_are_from_fresh_games_that_simulate_repeats(stalling, fix):
    seed, (row,) = fix.summary()["seed"], fix.tuning.rows
    assert seed != stalling.seed
    for design, estimate in ((HURRIED, row.before), (fix.design, row.after)):
        assert estimate.value == pytest.approx(
            1 - workbench.simulate(design, 2_000, seed).summary()["finished"] / 2_000
        )


@pytest.mark.thorough
def test_a_useless_item_gets_its_use_back():
    fix = workbench.fix(fair_quest(move__elephant_bonus=0), "item", 400)
    assert (fix.outcome, list(changes(fix))) == ("mended", ["move.elephant_bonus"])
    assert is_gone(fix, 400)


@pytest.mark.thorough
def test_what_a_fix_makes_worse_is_reported():
    # Games that are allowed to end are too long for slow players, which the stall hid.
    fix = workbench.fix(fair_quest(game__max_rounds=5), "stall", 400, seconds_per_turn=600)
    assert fix.outcome == "mended" and not fix.is_clean
    assert "minutes" in [row.target.figure for row in fix.worse]
    assert "worse" in fix.headline and "Time at the table" in fix._repr_html_()


@pytest.mark.thorough
def test_an_item_that_another_outdoes_is_mended_exactly():
    design = fair_quest(items__king_sword__stock=2, items__king_sword__price=40, items__fire_sword__stock=2)
    fix = workbench.fix(design, "dominated", 50, train=False)
    assert (fix.finding.standing, fix.outcome, len(fix.changes)) == ("exact", "mended", 1)
    assert "dominated" in [one.kind for one in workbench.findings(fix.design, 50).fine]
    assert "exact" in fix._repr_html_()


def test_a_flaw_that_no_number_mends_has_no_fix(stalling, monkeypatch):
    monkeypatch.setattr("workbench.analysis.fixes.knobs.groups_of", lambda *_: ())
    for parameters in (("contest.ties",), ()):
        fix = fix_with(Runner(), stalling, replace(stalling.chosen("stall"), parameters=parameters))
        assert (fix.outcome, fix.design, fix.headline) == ("not found", HURRIED, "No fix was found.")


def test_trained_bots_play_the_fixed_design(fix):
    assert fix.tuning.rows[0].trained.games == 2_000
    assert "bots trained on the changed design" in fix.tuning.trained_note


def test_a_stopped_search_claims_nothing(stalling):
    runner = Runner(progress=lambda played, _: played > 500 and runner.cancel())
    with pytest.raises(CancelledWorkError):
        fix_with(runner, stalling, stalling.chosen("stall"))
    assert runner.so_far is None


@pytest.mark.parametrize(
    ("choice", "words"),
    [(99, r"numbers or kinds: 1 \("), ("stal", 'Did you mean "stall"'), (0, "from 1"), ("price", "kinds")],
)
def test_a_finding_that_is_not_there_is_refused(stalling, choice, words):
    with pytest.raises(InputError, match=words):
        workbench.fix(stalling, choice)


@pytest.mark.thorough
def test_the_command_saves_the_fixed_design(tmp_path, capsys):
    words = ["fix", "ladders", "stall", "--set", "game.max_rounds=10", "--games", "200", "-o", str(tmp_path / "a.toml")]
    assert main(words) == 0
    assert "This change mends it" in capsys.readouterr().out
    assert workbench.load(tmp_path / "a.toml").rules["game.max_rounds"] > 10
    assert main(words) == 2 and "--force" in capsys.readouterr().err


@pytest.mark.thorough
def test_a_stronger_army_is_evened_out():
    fix = workbench.fix(fair_battle(lambda data: data["armies"][1]["units"][2].update(count=4)), "seat", 1_000)
    (row,) = fix.tuning.rows
    assert row.after.high < row.before.low
