import json

from tests.designs import SMALL
from workbench.cli.main import main


def test_a_saved_script_is_replayed_by_its_name(capsys):
    assert main(["replay", "ooo", "bets-vova-wins", "--json"]) == 0
    assert [hero["gems"] for hero in json.loads(capsys.readouterr().out)["heroes"]] == [9, 25, 12, 35]


def test_a_replay_tells_each_event_with_its_line_and_clause(capsys):
    assert main(["replay", "ooo", "bets-sveta-wins"]) == 0
    assert "   17  Q11.5  The bank pays Misha 22 gems for a stake of 11.\n" in capsys.readouterr().out


def test_a_recorded_game_replays_without_its_flags(capsys, tmp_path):
    assert main(["record", str(SMALL), "--seed", "3", "--game", "7", "--set", "move.die=4", "--bots", "bandit"]) == 0
    (tmp_path / "game.txt").write_text(capsys.readouterr().out, encoding="utf-16")
    assert main(["replay", str(SMALL), str(tmp_path / "game.txt"), "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert "handbook" in next(hero["items"] for hero in result["heroes"] if hero["name"] == result["winner"])


def test_a_broken_line_gives_status_2_and_nothing_on_standard_output(capsys, tmp_path):
    (tmp_path / "bad.txt").write_text("hero A\nhero B\n\nB move K1\n", encoding="utf-8")
    assert main(["replay", str(SMALL), str(tmp_path / "bad.txt"), "--json"]) == 2
    out, err = capsys.readouterr()
    assert out == ""
    assert "bad.txt, line 4: It is A's turn, not B's." in err


def test_an_empty_file_is_not_taken_for_a_game(capsys, tmp_path):
    (tmp_path / "game.txt").write_text("\n")
    assert main(["replay", "ooo", str(tmp_path / "game.txt")]) == 2
    assert "game.txt is empty" in capsys.readouterr().err


def test_an_unknown_script_is_answered_with_the_nearest(capsys):
    assert main(["replay", "ooo", "train-rid"]) == 2
    assert 'Did you mean "train-ride"?' in capsys.readouterr().err


def test_a_script_that_no_longer_fits_is_only_a_warning(capsys):
    assert main(["check", "ooo", "--set", "arrest.reward=9", "--json"]) == 0
    (problem,) = json.loads(capsys.readouterr().out)["problems"]
    assert problem["severity"] == "warning"
    assert problem["message"].startswith('The script "robbery-and-arrest" no longer fits, line 12: Expected gems=15')
