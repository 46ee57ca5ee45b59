import json
import shlex
from types import SimpleNamespace

import pytest

import workbench
from workbench.cli.main import main


def run(capsys, *words):
    return main(["probe", "ooo", *map(str, words)]), *capsys.readouterr()


def test_the_json_has_every_probe_and_does_not_depend_on_the_workers(capsys):
    one, two = (json.loads(run(capsys, "--games", 40, "--seed", 3, "--workers", n, "--json")[1]) for n in (1, 2))
    assert one == two
    assert (one["seed"], one["complete"], len(one["probes"])) == (3, True, 5)
    assert {each["gain"]["games"] for each in one["probes"]} == {40}


def test_the_printed_command_records_a_game_with_the_same_rules(capsys):
    status, out, _ = run(capsys, "--games", 40, "--set", "game.players=3")
    commands = [line.split("workbench ")[1] for line in out.splitlines() if "A game:" in line]
    assert (status, len(commands)) == (0, 5)
    assert main(shlex.split(commands[0])) == 0
    assert capsys.readouterr().out.count("\nhero ") == 3


def test_the_printed_command_is_quoted_as_windows_expects_there(capsys, monkeypatch, tmp_path):
    design = workbench.save("legend", tmp_path / "my army.toml")
    monkeypatch.setattr("workbench.cli.options.sys", SimpleNamespace(platform="win32"))
    assert main(["probe", str(design), "--games", "4"]) == 0
    assert f'workbench record "{design}" --seed' in capsys.readouterr().out


@pytest.mark.parametrize(
    ("words", "named"), [(["--games", 0], "number of games"), (["--set", "arena.pot=1"], "duel_pot")]
)
def test_bad_input_is_explained(capsys, words, named):
    status, out, err = run(capsys, *words)
    assert (status, out) == (2, "")
    assert named in err
