import json

import pytest

import workbench
from tests.designs import SMALL, design_text
from workbench import compare
from workbench.cli.main import main


def summary_of(capsys, *arguments):
    assert main(["compare", *map(str, arguments), "--games", "40", "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_set_changes_the_second_design_and_set_both_changes_both(capsys):
    before = workbench.load(SMALL).with_rules({"game.players": 3, "start.gems": 5})
    expected = compare(before, before.with_rules({"start.gems": 20}), games=40).summary()
    settings = ["--set", "start.gems=20", "--set-both", "game.players=3", "--set-both", "start.gems=5"]
    assert summary_of(capsys, SMALL, *settings) == summary_of(capsys, SMALL, SMALL, *settings) == expected
    assert expected["differences"]["rules"] == {"start.gems": {"before": 5, "after": 20, "origin": "text"}}


def test_the_table_names_the_sides_the_differences_and_the_games(capsys):
    assert main(["compare", "legend", "--set", "shot.hit=4", "--games", "40"]) == 0
    words = " ".join(capsys.readouterr().out.split())
    assert words.startswith("Before: legend After: legend with shot.hit=4 What differs")
    assert "(shot.hit): 6 → 4. Its standard value is the author's text." in words
    assert "in 40 games of each design" in words
    assert "Change 95% interval Games" in words


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["ooo"], "nothing to compare ooo with"),
        (["ooo", "legend", "--set", "start.gems=1"], "Compare two designs of one game"),
        (["ooo", "broken.toml"], "After: broken.toml cannot be played yet"),
        (["ooo", "missing.toml"], "missing.toml"),
        (["ooo", "--set", "start.gem=1"], 'Did you mean "start.gems"'),
        (["ooo", "ooo", "--games", "0"], "The number of games must be"),
    ],
)
def test_bad_input_gets_a_message(capsys, monkeypatch, tmp_path, arguments, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "broken.toml").write_text(design_text("1...2"))
    assert main(["compare", *arguments]) == 2
    printed = capsys.readouterr()
    assert message in printed.err
    assert not printed.out
