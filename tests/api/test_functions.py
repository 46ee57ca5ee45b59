from fractions import Fraction

import numpy as np
import pandas as pd
import pytest

import workbench as wb

OOO, LEGEND = wb.load("ooo"), wb.load("legend")


@pytest.fixture(scope="module")
def results():
    return wb.simulate(OOO, 30, seed=4, bots=["hunter", "saver", "bandit", "all-rounder"])


def test_a_saved_design_opens_as_it_was_with_its_comments(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    changed = OOO.with_rules({"start.gems": np.int64(15), "rail.enabled": np.False_})
    file = wb.save(changed, "~/mine.toml")
    assert file == tmp_path / "mine.toml"
    assert wb.load("~/mine.toml") == wb.load(file) == changed
    assert file.read_text(encoding="utf-8").splitlines()[0] == OOO.text.splitlines()[0]
    assert wb.parameters(file).loc["start.gems", ["value", "default"]].tolist() == [15, 10]


def test_a_key_with_no_effect_gives_a_warning_at_the_users_line(tmp_path):
    (tmp_path / "typo.toml").write_text(f'nmae = "x"\n{OOO.text}', encoding="utf-8")
    with pytest.warns(UserWarning, match="nmae") as caught:
        wb.load(tmp_path / "typo.toml")
    assert caught[0].filename == __file__


@pytest.mark.parametrize("name", ["ooo", "legend"])
def test_a_graph_is_the_callers_own(name):
    wb.graph(name).clear()
    assert wb.graph(name).number_of_edges() > 1000


def test_travel_counts_its_turns_from_one():
    next_door = wb.reach("ooo", "home1", np.int8(1))[0]
    trip = wb.travel("ooo", next_door, "home1", kit=["canoe"])
    assert trip.within[1] == trip.frame().loc[1, "chance"] == trip.plot().data[0].y[0] == trip.summary()["within"][0]
    assert trip.within[1] > 0


def test_odds_are_fractions_and_follow_the_design():
    assert wb.shot_odds(LEGEND.with_rules({"shot.hit": 6}), 3, armour=1)["hit"] == Fraction(11, 36)
    assert wb.melee_odds("legend", 0, np.array([0]))["tie"] == Fraction(1, 6)
    assert wb.melee_odds("legend", 1, 0).frame().loc["win", "fraction"] == Fraction(21, 36)
    # Fixed-width integers would overflow in the fractions.
    assert wb.duel_odds("ooo", np.int8(60), np.int8(50)) == wb.duel_odds(OOO, 60, 50)


def test_names_and_numpy_values_give_the_same_games(results):
    again = wb.simulate("ooo", 3e1, np.uint8(4), np.array(results.bots), workers=np.int64(1))
    pd.testing.assert_frame_equal(again.games, results.games)
    swept = wb.sweep("legend", {"shot.hit": np.linspace(5, 6, 2), "melee.flee": np.array(2)}, np.int64(4))
    assert swept.summary() == wb.sweep(LEGEND, ["shot.hit=5,6", "melee.flee=2"], 4).summary()


def test_the_length_of_a_turn_scales_the_minutes():
    usual, slow = (wb.simulate(OOO, 30, seconds_per_turn=seconds) for seconds in (None, np.int32(40)))
    assert slow.figures().loc["minutes", "value"] == pytest.approx(2 * usual.figures().loc["minutes", "value"])
    assert slow.summary()["seconds_per_turn"] == 40


def test_an_interrupt_returns_the_games_so_far():
    seen = []

    def interrupt(played, planned):
        if any(seen):
            raise KeyboardInterrupt
        seen.append(played)

    with pytest.warns(UserWarning, match="Stopped early"):
        stopped = wb.simulate(OOO, 1_000_000, progress=interrupt)
    assert 0 < stopped.played < 1_000_000


def test_a_game_of_a_run_replays_to_its_row(results):
    row = results.games.loc[results.games["rounds"].idxmin()]
    shortest = wb.replay(results, "shortest")
    assert shortest.script == wb.replay(results, row["game"]).script
    assert shortest.frame()["round"].max() == row["rounds"]
    assert shortest.at(-1).summary() == shortest.summary() != shortest.at(0).summary()


def test_a_script_is_a_name_a_file_or_a_text(tmp_path):
    text, file = LEGEND.scripts["a-group-moves"], tmp_path / "my game"
    file.write_text(text, encoding="utf-8")
    assert {wb.replay("legend", which).script for which in ("a-group-moves", file, str(file), text)} == {text}
    assert len(wb.replay(OOO, "seed 3")) == 1


def test_probes_and_findings_replay_the_game_that_shows_them():
    probes = wb.probe(OOO, 8)
    assert "duel-fixer" in wb.replay(probes, "fixed_duel").script.splitlines()[0]
    found = wb.findings(OOO.with_rules({"game.max_rounds": 3}), 100)
    rank = found.frame()["sentence"].str.contains("limit|end").idxmax()
    assert wb.replay(found, rank).frame()["round"].max() == 3


MISTAKES = {
    "wb.simulate(results)": r"not a Results\. Use its \.design",
    "wb.simulate('oo')": 'Did you mean "ooo"',
    "wb.simulate(OOO, 'hunter')": "games must be a whole number, not 'hunter'",
    "wb.simulate(OOO, 2.5)": "games must be a whole number",
    "wb.simulate(OOO, float('inf'))": "games must be a whole number",
    "wb.simulate(OOO, 0)": "from 1 to",
    "wb.simulate(OOO, seed=None)": "seed must be a whole number",
    "wb.simulate(OOO, bots=3)": "bots must be a bot's name",
    "wb.simulate(OOO, progress=True)": "progress must be a function",
    "wb.simulate(OOO, scheduler=8786)": "scheduler must be an address",
    "wb.findings(OOO, look_ahead='no')": "look_ahead must be True or False",
    "wb.compare(OOO, {'start.gems': 5})": "after must be a design",
    "wb.compare(OOO, OOO, seconds_per_turn=0)": "seconds_per_turn must be a number above 0",
    "wb.sweep(OOO, 20)": "values must be a dict",
    "wb.sweep(OOO, 'start.gems', range(5))": "Give a rule and its values together",
    "wb.rank(OOO, 500)": "figure must be the key of a figure",
    "wb.tune(OOO, 25)": "targets must be a dict",
    "wb.tune(OOO, {'rounds': 25})": "Write a range such as",
    "wb.reach(LEGEND, 'A1', 3)": "reach is only for Handbook Quest",
    "wb.reach(OOO, (1, 2), 3)": "start must be a cell or place",
    "wb.travel(OOO, 'home1', 'shop', kit=True)": "kit must be a list",
    "wb.duel_odds(LEGEND, 1, 1)": "duel_odds is only for Handbook Quest",
    "wb.shot_odds(OOO, 3)": "shot_odds is only for Fantasy Skirmish",
    "wb.shot_odds(3, 1)": "design must be a design",
    "wb.melee_odds(LEGEND, [], 0)": "A unit has 1 to",
    "wb.replay(OOO, 3)": "replay the results of simulate",
    "wb.replay(OOO, 'frist-trip')": 'Did you mean "first-trip"',
    "wb.replay(OOO, 'seed 1\\nnonsense')": "The script, line 2",
    "wb.replay(OOO, 'first-trip').at(999)": "step must be a whole number from 0 to",
    "wb.replay(results, 30)": "from 0 to 29",
    "wb.replay(results, 'shortst')": 'Did you mean "shortest"',
    "wb.replay(results, 'unfinished')": "every game was finished",
    "results.plot(3)": "There is no chart",
    "wb.save(OOO, None)": "path must be the path of a file",
    "wb.save(OOO, tmp_path / 'design.csv')": "ends in .toml",
    "wb.report(OOO, 500)": "path must be the path of a file",
    "wb.report(OOO, tmp_path / 'no' / 'report.html')": "there is no folder",
    "wb.print_game(OOO, tmp_path / 'game.pdf', parts=3)": "parts must be a list",
    "OOO.with_rules('start.gems=3')": "with_rules takes a dict",
    "OOO.with_script('a', None)": "must be text",
    "OOO.with_notes(None)": "must be text",
}


@pytest.mark.parametrize("call", MISTAKES)
def test_a_mistake_gets_a_clear_message_and_writes_nothing(call, results, tmp_path):
    with pytest.raises(wb.InputError, match=MISTAKES[call]):
        eval(call)
    assert list(tmp_path.iterdir()) == []
