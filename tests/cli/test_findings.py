import json
import re
import shlex

import pytest

from tests.designs import SMALL
from workbench import findings
from workbench.cli.main import main
from workbench.files.designs.reading import load_design
from workbench.play.replay import run_script

STALLING = ["findings", str(SMALL), "--games", "200", "--seed", "3", "--set", "game.max_rounds=8"]


def test_json_is_what_python_gives(capsys):
    assert main([*STALLING, "--json"]) == 0
    design = load_design(SMALL).with_rules({"game.max_rounds": 8})
    assert json.loads(capsys.readouterr().out) == findings(design, 200, 3).summary()


@pytest.mark.parametrize("columns", [60, 110])
def test_a_findings_command_records_the_game_that_shows_it(capsys, monkeypatch, columns):
    monkeypatch.setenv("COLUMNS", str(columns))
    assert main(STALLING) == 0
    printed = capsys.readouterr().out
    unwrapped = " ".join(printed.split())
    assert re.search(
        r"1\. Games stall: ([\d.]+%) are still going at the round limit\. Most of that is because “[^”]+” is 8\. "
        r"Games that reach the round limit: \1 \([\d.]+ to [\d.]+%; 200 games\)",
        unwrapped,
    )
    assert "game.max_rounds=8" in printed
    command = re.search("reaches the round limit: workbench (.*)", printed)[1]
    assert main(shlex.split(command.replace("\\", "/"))) == 0
    played = run_script(load_design(SMALL), capsys.readouterr().out)
    assert not played.error
    assert played.position().actor is None
    assert played.position().summary()["winner"] is None


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["ooo", "--games", "0"], "number of games"),
        (["legend", "--bots", "hunter"], 'no bot "hunter"'),
        (["ooo", "--set", "start.gem=3"], "start.gems"),
        (["nowhere.toml"], "nowhere.toml"),
    ],
)
def test_bad_input_gets_a_message(capsys, arguments, message):
    assert main(["findings", *arguments]) == 2
    assert message in capsys.readouterr().err
