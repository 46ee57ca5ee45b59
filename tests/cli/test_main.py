import errno
import os
import subprocess
import sys

import pytest

from tests.cli.commands import COMMANDS
from workbench.cli.main import main


def run_python(*arguments, **environment):
    return subprocess.run([sys.executable, *arguments], capture_output=True, env=os.environ | environment, check=False)


@pytest.fixture
def launches(monkeypatch):
    calls = []
    monkeypatch.setattr("workbench.app.server.launcher.launch", lambda *arguments: calls.append(arguments) or 7)
    return calls


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ([], ("ooo", [], None, True)),
        (["ooo", "--no-browser"], ("ooo", [], None, False)),
        (["--port", "9000", "check.toml", "--set", "a=1", "--set", "b=2"], ("check.toml", ["a=1", "b=2"], 9000, True)),
    ],
)
def test_no_command_opens_the_app(words, expected, launches):
    assert main(words) == 7
    assert launches == [(*expected, None)]


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (["simulat", "ooo"], 'Did you mean "simulate"?'),
        (["chek"], 'Did you mean "check"?'),
        (["oo"], 'Did you mean "ooo"?'),
        (["--port", "70000"], "65535"),
        (["check"], "DESIGN"),
        (["check", "ooo", "--[/red]"], "--[/red]"),
        (["check", "ooo", "--set", "start.gem=1"], 'Did you mean "start.gems"?'),
    ],
)
def test_a_mistake_gives_status_2_and_a_message_on_stderr(words, expected, launches, capsys):
    assert main(words) == 2
    printed = capsys.readouterr()
    assert (printed.out, launches) == ("", [])
    assert expected in printed.err


def test_help_names_every_command_and_the_app(capsys):
    assert main(["--help"]) == 0
    printed = capsys.readouterr().out
    for words in (*COMMANDS, "--no-browser", "ooo"):
        assert words in printed


def test_help_loads_no_heavy_library():
    result = run_python("-X", "importtime", "-m", "workbench", "--help")
    loaded = {line.rpartition("|")[2].strip() for line in result.stderr.decode().splitlines()}
    assert result.returncode == 0
    assert "typer" in loaded
    assert not loaded & {"numpy", "numba", "pandas", "pydantic", "networkx", "plotly", "scipy", "streamlit"}


def test_ctrl_c_ends_quietly(monkeypatch, capsys):
    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr("workbench.files.designs.reading.load_design", interrupt)
    assert main(["check", "ooo"]) == 130
    assert "".join(capsys.readouterr()).strip() == ""


def test_output_is_utf_8_whatever_the_consoles_encoding(tmp_path):
    path = tmp_path / "лёд.toml"
    path.write_text('format = 1\ngame = "quest"\nmaps.main.grid = "."', encoding="utf-8")
    result = run_python("-m", "workbench", "check", path, PYTHONIOENCODING="ascii")
    assert (result.returncode, result.stderr) == (1, b"")
    assert "лёд.toml cannot be played yet".encode() in result.stdout


_FAILING_OUTPUT = """
from workbench.cli import console
console._ON_WINDOWS = {windows}
with console.forgiving_console():
    raise OSError({error})
"""


@pytest.mark.parametrize(
    ("windows", "error", "quiet"),
    [
        (False, f"{errno.EPIPE}, 'Broken pipe'", True),
        (True, f"{errno.EINVAL}, 'Invalid argument'", True),
        (True, f"{errno.EINVAL}, 'Invalid argument', 'a?.toml'", False),
        (False, f"{errno.EINVAL}, 'Invalid argument'", False),
    ],
)
def test_a_closed_pipe_ends_quietly_under_each_systems_name_for_it(windows, error, quiet):
    ended = run_python("-c", _FAILING_OUTPUT.format(windows=windows, error=error))
    assert (ended.returncode, ended.stderr == b"") == (1, quiet)
