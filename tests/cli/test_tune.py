import json
import subprocess
import sys

import pytest

import workbench
from workbench import tune
from workbench.analysis.tuning import journal
from workbench.cli.console import INTERRUPTED
from workbench.cli.main import main
from workbench.files.designs.builtin import builtin_path

SHORTER = ["ooo", "--target", "mean_rounds=..28", "--change", "shop.secret_price=0..30:10", "--games", "1500"]


@pytest.fixture(autouse=True)
def own_cache(monkeypatch, tmp_path):
    monkeypatch.setattr(journal, "user_cache_path", lambda *_, **__: tmp_path / "cache")


def test_the_saved_design_keeps_its_comments_and_simulate_repeats_the_confirmation(capsys, tmp_path):
    assert main(["tune", *SHORTER, "--seed", "3", "--json", "-o", str(tmp_path / "short.toml")]) == 0
    summary = json.loads(capsys.readouterr().out)
    assert summary["met"] and [change["name"] for change in summary["changes"]] == ["shop.secret_price"]
    saved = workbench.load(tmp_path / "short.toml")
    assert saved.changes == {"shop.secret_price": summary["changes"][0]["after"]}
    assert "# A river comes down from the north" in saved.text
    assert workbench.simulate(saved, 1500, 3).summary()["figures"]["mean_rounds"] == summary["targets"][0]["after"]


def test_the_same_command_reads_its_search_again_unless_that_is_damaged(capsys, tmp_path):
    def printed():
        assert main(["tune", *SHORTER]) == 0
        return capsys.readouterr()

    first, again = printed(), printed()
    [kept] = (tmp_path / "cache" / "searches").iterdir()
    kept.write_text("{")
    afresh = printed()
    assert ["Going on" in one.err for one in (first, again, afresh)] == [False, True, False]
    assert first.out == again.out == afresh.out and "Every target is met, with 1 change." in first.out


def test_a_figure_made_too_cheap_gets_its_price_back(tmp_path):
    text = builtin_path("legend").read_text(encoding="utf-8")
    planted = text.replace("cost = 8\n", "cost = 4\n")
    for cell, count in (("H8", 3), ("H15", 4), ("H23", 3)):
        planted = planted.replace(f'"{cell}", count = {count}', f'"{cell}", count = {2 * count}')
    (tmp_path / "cheap.toml").write_text(planted, encoding="utf-8")
    tuning = tune(workbench.load(tmp_path / "cheap.toml"), "fair=8", "cost.orc=4,8", games=400)
    assert [str(change) for change in tuning.changes] == ["Orc’s cost: from 4 to 8. Horde: 10 of them in place of 20."]
    assert tuning.rows[0].before.low > 0.58 > tuning.rows[0].after.value


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C is sent in another way")
def test_ctrl_c_keeps_the_search_for_another_process(capsys, tmp_path):
    kept, output = tmp_path / "search.json", tmp_path / "short.toml"
    arguments = ["tune", *SHORTER, "--json", "--resume", str(kept), "-o", str(output)]
    # Ctrl-C comes after a set number of games, however fast the machine is.
    script = """
import signal, sys, time
from workbench.analysis.runs.runner import Runner
from workbench.cli.main import main
finish = Runner._finish
def interrupted(runner, run):
    if runner.played >= 200:
        signal.raise_signal(signal.SIGINT)
        while not runner.cancelled:
            time.sleep(0.01)
    return finish(runner, run)
Runner._finish = interrupted
signal.signal(signal.SIGINT, signal.default_int_handler)
main(sys.argv[1:])
"""
    stopped = subprocess.run([sys.executable, "-c", script, *arguments], capture_output=True, text=True, timeout=600)
    assert stopped.returncode == INTERRUPTED and "Run the same command to go on" in stopped.stderr
    assert not json.loads(stopped.stdout)["confirmed"] and not output.exists()
    assert main([*arguments, "--workers", "1"]) == 0
    resumed = capsys.readouterr()
    assert "Going on" in resumed.err and output.exists()
    assert main(["tune", *SHORTER, "--json", "--workers", "3"]) == 0
    assert capsys.readouterr().out == resumed.out


@pytest.mark.parametrize(
    ("option", "name", "words"),
    [
        ("-o", "missing/short.toml", "there is no folder"),
        ("-o", "short.csv", "ends in .toml"),
        ("-o", builtin_path("ooo"), "built-in"),
        ("--resume", "missing/search.json", "there is no folder"),
        ("--resume", "", "is a folder"),
    ],
)
def test_a_file_that_cannot_be_written_is_refused_before_the_search(capsys, tmp_path, option, name, words):
    assert main(["tune", *SHORTER, option, str(tmp_path / name)]) != 0
    printed = capsys.readouterr()
    assert words in printed.err and "Targets:" not in printed.err and not printed.out


def test_another_design_is_replaced_only_with_force(capsys, tmp_path):
    other = tmp_path / "other.toml"
    other.write_bytes(content := builtin_path("legend").read_bytes())
    assert main(["tune", *SHORTER, "-o", str(other)]) != 0
    refusal = capsys.readouterr().err
    assert "--force" in refusal and "Targets:" not in refusal and other.read_bytes() == content
    assert main(["tune", *SHORTER, "-o", str(other), "--force"]) == 0
    assert workbench.load(other).game_name == "quest"
