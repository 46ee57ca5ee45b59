"""The `workbench` command. Each command is a thin function in a module of its own."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import PurePath

import typer

from workbench.cli.console import forgiving_console
from workbench.errors import InputError, did_you_mean
from workbench.files.builtin import builtin_names, builtin_path
from workbench.files.keys import shown

#: Each command, and its function or group of commands as `module:name` within this package.
COMMANDS = {
    "check": "check:check",
    "reach": "reach:reach",
    "travel": "travel:travel",
    "odds": "odds:odds",
    "simulate": "simulate:simulate",
    "findings": "findings:findings",
    "probe": "probe:probe",
    "compare": "compare:compare",
    "sweep": "sweep:sweep",
    "rank": "rank:rank",
    "tune": "tune:tune",
    "replay": "replay:replay",
    "record": "replay:record",
    "report": "report:report",
    "print": "print_game:print_game",
    "import": "import_map:import_map",
    "export": "export:export",
}
_OPEN_APP = "open_app:open_app"
_HELP_FLAGS = ["-h", "--help"]
_HELP = """Paint a tabletop game, play it thousands of times, and see what its rules do.

With no command, the app opens in your browser:

\b
  workbench [DESIGN] [--port N] [--no-browser] [--set NAME=VALUE]
            [--host ADDRESS [--public-url URL] [--new-key | --no-key]]

DESIGN is a design file, or the name of a built-in design: {names}.
With --host, it serves your team too, at an address with a secret key.
"workbench --version" tells which release this is.
"""

BAD_INPUT = 2
INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command line, by default the process's own, and return its exit status."""
    words = list(sys.argv[1:] if arguments is None else arguments)
    try:
        with forgiving_console():
            _application(words[0] if words else "")(words, prog_name="workbench")
    except InputError as error:
        print(error, file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except SystemExit as stop:
        if isinstance(stop.code, str):
            raise
        return stop.code or 0
    return 0


def _application(first_word: str) -> typer.Typer:
    """Only what this command line needs, so that one command never waits for another's imports."""
    application = typer.Typer(
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": _HELP_FLAGS},
    )
    if first_word in COMMANDS or first_word in _HELP_FLAGS:
        application.callback(help=_HELP.format(names=", ".join(builtin_names())))(lambda: None)
        for name in [first_word] if first_word in COMMANDS else COMMANDS:
            _register(application, name, COMMANDS[name])
    else:
        _refuse_mistyped_command(first_word)
        _register(application, "workbench", _OPEN_APP)
    return application


def _register(application: typer.Typer, name: str, target: str) -> None:
    module, function = target.split(":")
    command = getattr(import_module(f"{__name__}.{module}"), function)
    if isinstance(command, typer.Typer):
        application.add_typer(command, name=name)
    else:
        application.command(name)(command)


def _refuse_mistyped_command(word: str) -> None:
    is_bare_word = word and not word.startswith("-") and word == PurePath(word).stem
    if is_bare_word and not builtin_path(word) and not os.path.lexists(word):
        files = [f"{word}.toml"] if os.path.lexists(f"{word}.toml") else []
        hint = did_you_mean(word, [*COMMANDS, *builtin_names()]) if not files else f' Did you mean "{files[0]}"?'
        raise InputError(f'{shown(word)} is neither a command nor a design.{hint} "workbench --help" lists them.')
