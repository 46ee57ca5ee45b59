import json
import shlex
from pathlib import Path

import pytest

from tests.designs import SMALL
from tests.reporting.reading import HOSTILE, Page
from workbench.cli.main import main
from workbench.files.designs.reading import load_design
from workbench.play.script_writing import record

pytestmark = pytest.mark.thorough


BATTLE = SMALL.with_name("small_battle.toml")


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("path", [SMALL, BATTLE], ids=["quest", "skirmish"])
def test_the_reports_command_gives_the_reports_numbers(path, capsys, tmp_path, monkeypatch):
    design = load_design(path)
    Path("my game's $1.toml").write_text(design.text.replace("\nname = ", "\n# name = ", 1), encoding="utf-8")
    Path("notes.txt").write_text(HOSTILE, encoding="utf-8")
    Path("a game.txt").write_text(record(design, 9), encoding="utf-8")
    bots = [design.game.bots[seat % 2].name for seat in range(len(design.game.seats(design)))]
    arguments = ["--games", "40", "--seed", "7", "--bots", ",".join(bots), "--set", "game.max_rounds=150"]
    arguments += ["--notes", "notes.txt", "--compare", str(path), "--replay", "a game.txt", "--seconds-per-turn", "33"]
    assert main(["report", "my game's $1.toml", *arguments, "-o", "first.html", "--json"]) == 0
    numbers, page = json.loads(capsys.readouterr().out), Page(Path("first.html").read_bytes())
    assert numbers["comparison"]["differences"]["rules"] and numbers["statistics"]["games"] == 40

    (tmp_path / "friend").mkdir()
    monkeypatch.chdir(tmp_path / "friend")
    for name, content in page.downloads().items():
        Path(name).write_bytes(content)
    program, *command = shlex.split(page.by_id["command"])
    assert program == "workbench"
    assert main([*command, "--json", "--workers", "1"]) == 0
    assert json.loads(capsys.readouterr().out) == numbers
    assert Path(command[-1]).read_bytes() == (tmp_path / "first.html").read_bytes()


def test_json_alone_writes_no_file_and_otherwise_the_design_names_it(capsys):
    assert main(["report", str(SMALL), "--games", "10", "--json"]) == 0
    assert list(Path().iterdir()) == []
    assert main(["report", str(SMALL), "--games", "10"]) == 0
    (written,) = Path().glob("*-report.html")
    assert f"Saved the report in {written}." in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["-o", "nowhere/r.html"], "there is no folder"),
        (["-o", "."], "is a folder"),
        (["-o", "mine.toml"], "ends in .html"),
        (["-o", "bad.txt", "--notes", "bad.txt"], "would replace it"),
        (["--notes", "missing.txt"], "no such file"),
        (["--compare", "legend"], "Fantasy Skirmish"),
        (["--replay", "bad.txt"], "bad.txt, line"),
        (["--replay", "nothing"], "neither a file nor a script"),
        (["--games", "0"], "number of games"),
        (["--bots", "nobody"], 'no bot "nobody"'),
    ],
)
def test_bad_input_is_refused_before_the_long_work(arguments, message, capsys, monkeypatch):
    monkeypatch.setattr("workbench.cli.report.long_work", lambda *_: pytest.fail("The work began."))
    Path("bad.txt").write_text("Finn flies away\n")
    assert main(["report", str(SMALL), *arguments]) == 2
    assert message in capsys.readouterr().err
    assert [path.name for path in Path().iterdir()] == ["bad.txt"]
