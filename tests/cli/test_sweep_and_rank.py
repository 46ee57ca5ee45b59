import json

import pytest

import workbench
from workbench import rank, sweep
from workbench.cli.main import main


def printed(capsys, line):
    assert main(line.split()) == 0
    return capsys.readouterr().out


def test_sweep_prints_what_python_gives(capsys):
    summary = json.loads(printed(capsys, "sweep legend shot.hit=4..6:2 melee.loser --games 10 --seed 4 --json"))
    swept = sweep(workbench.load("legend"), {"shot.hit": [4, 6], "melee.loser": None}, games=10, seed=4, workers=1)
    assert summary == swept.summary()
    assert len(summary["points"]) == 4


def test_rank_prints_what_python_gives(capsys):
    summary = json.loads(printed(capsys, "rank legend shot.hit --figure draws --percent 50 --games 10 --json"))
    assert summary == rank(workbench.load("legend"), "draws", games=10, percent=50, parameters=["shot.hit"]).summary()
    assert [move["tried"] for move in summary["parameters"][0]["moves"]] == [3, 7]


def test_the_tables_mark_the_present_value_and_our_rulings(capsys):
    lines = printed(capsys, "sweep ooo move.die=5,6 --set move.die=5 --games 10").splitlines()
    assert [line.split()[0] for line in lines if "present" in line] == ["5"]
    text = printed(capsys, "rank ooo river.swim move.exact --games 10")
    assert "river.swim*" in text
    assert "move.exact*" not in text


@pytest.mark.parametrize(
    ("line", "message"),
    [("sweep ooo move.die=9..3", "is empty"), ("rank ooo --figure mean_round", 'Did you mean "mean_rounds"')],
)
def test_bad_input_gets_a_message_and_no_output(capsys, line, message):
    assert main(line.split()) == 2
    out, err = capsys.readouterr()
    assert (out, message in err) == ("", True)
