import json

import pytest

from tests.designs import SMALL, design_text
from workbench.cli.main import main
from workbench.cli.options import open_design


@pytest.fixture
def saved(tmp_path):
    def save(*grid, **sections):
        path = tmp_path / "мой design.toml"
        path.write_text(design_text(*grid, **sections), encoding="utf-8")
        return str(path)

    return save


def test_a_sound_design_is_ready(capsys):
    assert main(["check", str(SMALL)]) == 0
    (note, verdict), errors = (printed.splitlines() for printed in capsys.readouterr())
    assert (verdict, errors) == (f"{SMALL} is ready to play.", [])
    assert note.startswith("note: The busiest cells")


def test_an_error_gives_status_1_and_json_with_its_cells(saved, capsys):
    assert main(["check", saved("1J.Jx\n..$..\n....2"), "--json"]) == 1
    problem = {"severity": "error", "message": "There are 2 jails, at B1 and D1. Keep one.", "cells": ["B1", "D1"]}
    assert json.loads(capsys.readouterr().out) == {"problems": [problem], "notes": []}


def test_set_applies_before_the_check(saved, capsys):
    assert main(["check", saved(), "--set", "game.players=3", "--set", "game.first=4"]) == 1
    printed = capsys.readouterr().out
    assert "no home 3" in printed
    assert printed.endswith("cannot be played yet: 2 errors.\n")


def test_a_warning_gives_status_0_and_keeps_the_users_text(saved, capsys):
    assert main(["check", saved(rest='[names]\n"[/bold] :smile:" = "Oak"')]) == 0
    printed = capsys.readouterr()
    assert '"[/bold] :smile:" is not a cell' in printed.out
    assert printed.err == ""


def test_a_file_that_does_not_open_gives_status_2_and_one_line_on_stderr(saved, capsys):
    assert main(["check", saved("1?2"), "--json"]) == 2
    printed = capsys.readouterr()
    assert printed.out == ""
    assert printed.err.count("\n") == 1
    assert "line 9: Cell B1" in printed.err


def test_other_commands_mention_an_idle_name_on_stderr(saved, capsys):
    open_design(saved(rest='[names]\nZ9 = "Oak"'), None)
    printed = capsys.readouterr()
    assert printed.out == ""
    assert "Z9 is not on any map" in printed.err


@pytest.mark.parametrize(
    ("command", "status"),
    [
        ("check {}", 1),
        ("simulate {}", 2),
        ("findings {}", 2),
        ("compare ooo {}", 2),
        ("probe {}", 2),
        ("rank {}", 2),
        ("tune {}", 2),
        ("record {}", 2),
        ("reach {} --from home1 --roll 2", 2),
        ("travel {} --from home1 --to shop", 2),
        ("odds duel --tears 3 3 --design {}", 2),
    ],
)
def test_an_unknown_key_stops_every_command_that_gives_figures(command, status, saved, capsys):
    path = saved(top="railways = []")
    assert main([word.format(path) for word in command.split()]) == status
    printed = capsys.readouterr()
    assert 'Did you mean "railway"?' in (printed.out if status == 1 else printed.err)
    assert status == 1 or printed.out == ""
