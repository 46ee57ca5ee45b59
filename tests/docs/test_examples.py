"""Runs the manual's commands and Python as they are written, but on few games."""

import inspect
import re
import shlex
import shutil
from functools import partial, wraps
from pathlib import Path

import pytest

import workbench
from tests.cli.commands import COMMANDS
from tests.docs.manual import PAGES, examples
from tests.files.maps.map_files import table, tmx, workbook, xml_layer
from workbench.analysis.tuning import journal
from workbench.app.server import launcher
from workbench.cli.main import main
from workbench.files.designs.builtin import builtin_path
from workbench.games.skirmish.armies.search import LEAST_EFFORT

pytestmark = pytest.mark.thorough


FEW_GAMES = {
    "simulate": 20,
    "findings": 40,
    "fix": 200,
    "ways": 20,
    "probe": 8,
    "worth": 4,
    "compare": 20,
    "sweep": 4,
    "rank": 4,
    "report": 40,
    "playtests": 40,
    "tune": 200,
}
FRAGMENTS_OF_PAGES = "docs/developers/app.md"


def commands(page):
    """The words after `workbench`. Those that need a cluster are run by its own tests."""
    for example in examples(page, "sh"):
        for line in example.replace("\\\n", " ").splitlines():
            if found := re.match(r"(?:uv run )?workbench\b(.*)", line):
                yield shlex.split(found[1], comments=True)


@pytest.fixture(autouse=True)
def designers_folder(tmp_path, monkeypatch):
    """Has the files that the examples speak of."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(journal, "user_cache_path", lambda *_, **__: tmp_path / "cache")
    monkeypatch.setattr("workbench.team.store.user_data_path", lambda *_, **__: tmp_path / "data")
    Path("games.csv").write_text(examples("docs/reference/team.md", "csv")[0], encoding="utf-8")
    Path("snapshots").mkdir()
    for name in ("my-game", "my-ooo", "old", "new", "snapshots/cheaper secret"):
        shutil.copy(builtin_path("ooo"), f"{name}.toml")
    Path("notes.txt").write_text("Is the secret too cheap?", encoding="utf-8")
    Path("island.xlsx").write_bytes(workbook(table()))
    Path("desert.tmx").write_text(tmx(xml_layer("30,46,7,30,1,2")), encoding="utf-8")


@pytest.mark.parametrize("page", [page for page in PAGES if any(True for _ in commands(page))])
def test_the_commands_succeed(page, capsys, monkeypatch):
    # The browser tests start the app. Here it is enough that its options and its design are accepted.
    monkeypatch.setattr(launcher, "launch", lambda design, *_: len(workbench.load(design).problems()))
    for words in commands(page):
        command = words[0] if words and words[0] in COMMANDS else None
        fewer = ["--games", str(FEW_GAMES[command])] if command in FEW_GAMES else []
        fewer += ["--effort", str(LEAST_EFFORT)] * (command == "armies")
        assert main([*words, *fewer]) == 0, (words, capsys.readouterr().err)


def on_few_games(function, games):
    @wraps(function)
    def call(*arguments, **options):
        bound = inspect.signature(function).bind(*arguments, **options)
        bound.arguments["games"] = games
        return function(*bound.args, **bound.kwargs)

    return call


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize("page", [page for page in PAGES if examples(page, "python") and page != FRAGMENTS_OF_PAGES])
def test_the_python_runs_without_warnings(page, monkeypatch):
    for name in FEW_GAMES.keys() & workbench.__all__:
        monkeypatch.setattr(workbench, name, on_few_games(getattr(workbench, name), FEW_GAMES[name]))
    monkeypatch.setattr(workbench, "armies", partial(workbench.armies, effort=LEAST_EFFORT))
    for example in examples(page, "python"):
        exec(compile(example, page, "exec"), {})
