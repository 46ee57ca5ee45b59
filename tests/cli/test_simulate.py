import json
import os
import re
import signal
import subprocess
import sys

import pandas as pd
import pytest

import workbench
from workbench.cli.main import main
from workbench.files.spreadsheets import write_games

COMMAND = [sys.executable, "-m", "workbench", "simulate", "ooo"]


def summary_of(capsys, *arguments):
    assert main(["simulate", "ooo", "--json", *arguments]) == 0
    return json.loads(capsys.readouterr().out)


def without_time(summary):
    return {key: value for key, value in summary.items() if key != "seconds"}


def test_one_seed_gives_the_same_games_with_any_workers_and_in_another_process(capsys, tmp_path):
    def arguments(workers, name, seed="5"):
        return ["--games", "300", "--seed", seed, "--workers", workers, "--csv", str(tmp_path / name)]

    one = summary_of(capsys, *arguments("1", "one.csv"))
    two = summary_of(capsys, *arguments("2", "two.csv"))
    other = subprocess.run([*COMMAND, "--json", *arguments("2", "other.csv")], capture_output=True, check=True)
    assert without_time(one) == without_time(two) == without_time(json.loads(other.stdout))
    assert len({path.read_bytes() for path in tmp_path.iterdir()}) == 1
    assert summary_of(capsys, *arguments("1", "one.csv", seed="6"))["turns"] != one["turns"]


def test_json_csv_and_python_agree(capsys, tmp_path):
    path = tmp_path / "games.csv"
    summary = summary_of(capsys, "--games", "200", "--set", "game.players=3", "--bots", "hunter", "--csv", str(path))
    rows = pd.read_csv(path)
    assert summary["games"] == len(rows) == 200
    assert summary["finished"] == rows["finished"].sum()
    assert summary["wins_by_home"] == [(rows["winner"] == f"Home {home}").sum() for home in (1, 2, 3)]
    assert summary["rounds"] == pytest.approx({"mean": rows["rounds"].mean(), "median": rows["rounds"].median()})
    assert (summary["turns"], summary["decisions"]) == (rows["turns"].sum(), rows["decisions"].sum())
    assert summary["seconds"] > 0
    results = workbench.simulate(workbench.load("ooo").with_rules({"game.players": 3}), games=200, bots="hunter")
    assert without_time(results.summary()) == without_time(summary)


def test_the_table_shows_intervals_games_and_changed_rules(capsys):
    assert main(["simulate", "ooo", "--games", "100", "--set", "start.gems=15"]) == 0
    table = capsys.readouterr().out
    for text in ("100 games", "95% interval", "Home 4", "start.gems=15", "Typical length"):
        assert text in table


def test_games_that_never_finish_are_counted(capsys):
    summary = summary_of(capsys, "--games", "20", "--set", "game.max_rounds=1")
    assert (summary["finished"], summary["wins_by_home"], summary["rounds"]["median"]) == (0, [0, 0, 0, 0], 1)
    assert summary["figures"]["first_player_wins"]["value"] is None


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--games", "0"], "from 1 to 5,000,000"),
        (["--seed", "-1"], "from 0 to 4,294,967,295"),
        (["--workers", "0"], "workers"),
        (["--bots", "hunterr"], 'Did you mean "hunter"'),
        (["--bots", "hunter,saver"], "2 bots were named for 4 players"),
        (["--csv", "nowhere/games.csv"], "there is no folder nowhere"),
        (["--csv", "."], "is a folder"),
        (["--csv", "design.toml"], "ends in .csv"),
        (["--csv", "x" * 300 + ".csv"], "cannot be written"),
    ],
)
def test_bad_input_is_refused_before_any_game(capsys, monkeypatch, tmp_path, arguments, message):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("workbench.analysis.runs.batches.Run.start", lambda run: pytest.fail("the run began"))
    assert main(["simulate", "ooo", "--json", *arguments]) == 2
    output = capsys.readouterr()
    assert output.out == ""
    assert message in output.err
    assert list(tmp_path.iterdir()) == []


def test_no_cell_of_the_csv_is_a_formula(tmp_path):
    games = pd.DataFrame(
        {"winner": pd.Categorical(["=1+1", " @me", "Света", None, "a;=1", "＝1"]), "lead": range(-1, 5)}
    )
    write_games(games, tmp_path / "games.csv")
    lines = (tmp_path / "games.csv").read_text(encoding="utf-8-sig").splitlines()
    assert lines == ["winner,lead", "'=1+1,-1", "' @me,0", "Света,1", ",2", "a;'=1,3", "'＝1,4"]


@pytest.mark.parametrize(("army", "start"), [("Horde", b"winner"), ("Орда", b"\xef\xbb\xbfwinner")])
def test_the_csv_has_a_byte_order_mark_only_where_a_spreadsheet_would_garble_a_name(tmp_path, army, start):
    write_games(pd.DataFrame({"winner": pd.Categorical([army])}), tmp_path / "games.csv")
    assert (tmp_path / "games.csv").read_bytes().startswith(start)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process.")
def test_ctrl_c_stops_the_command_and_keeps_what_it_has(tmp_path):
    path = tmp_path / "games.csv"
    path.write_text("older results")
    process = subprocess.Popen(
        [*COMMAND, "--games", "5000000", "--workers", "1", "--json", "--csv", str(path)],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env=os.environ | {"TTY_COMPATIBLE": "1", "TERM": "xterm", "NO_COLOR": "1"},
        # A test run in the background inherits an ignored Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    )
    try:
        progress = b""
        while not re.search(rb"[1-9][0-9,]* of 5,000,000 games", progress):
            progress = process.stderr.read1()
            assert progress, "the command ended early"
        process.send_signal(signal.SIGINT)
        output, errors = process.communicate(timeout=30)
    finally:
        process.kill()
    played = json.loads(output)["games"]
    assert process.returncode == 130
    assert 0 < played < 5_000_000
    assert f"Stopped after {played:,} of".encode() in errors
    assert b"Traceback" not in errors
    assert path.read_text() == "older results"
