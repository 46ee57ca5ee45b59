"""This module is the `workbench` program, which finds the command that a command line names and runs it."""

import os
import sys
from collections.abc import Callable, Sequence
from pathlib import PurePath
from typing import cast

import typer

from workbench.cli import (
    check,
    compare,
    export,
    findings,
    fix,
    history,
    import_file,
    open_app,
    playtests,
    print_game,
    probe,
    rank,
    replay,
    report,
    save,
    simulate,
    sweep,
    train,
    tune,
    ways,
    worth,
)
from workbench.cli.console import BAD_INPUT, INTERRUPTED, forgiving_console
from workbench.cli.options import HasCommands, with_encoding_option
from workbench.files.designs.builtin import builtin_names, builtin_path
from workbench.model.design import GAMES
from workbench.model.errors import InputError, did_you_mean
from workbench.model.keyed_errors import shown

#: The commands that serve every game, in the order of the help. Each game adds its own.
SHARED_COMMANDS: dict[str, Callable[..., None]] = {
    "check": check.check,
    "simulate": simulate.simulate,
    "ways": ways.ways,
    "findings": findings.findings,
    "fix": fix.fix,
    "probe": probe.probe,
    "worth": worth.worth,
    "compare": compare.compare,
    "sweep": sweep.sweep,
    "rank": rank.rank,
    "tune": tune.tune,
    "train": train.train,
    "replay": replay.replay,
    "record": replay.record,
    "playtests": playtests.playtests,
    "report": report.report,
    "print": print_game.print_game,
    "import": import_file.import_file,
    "export": export.export,
    "save": save.save,
    "history export": history.export,
    "history restore": history.restore,
}
#: The first words of two-word commands, each with its help.
_GROUPS = {
    "odds": "Work out the exact chances of one fight.",
    "history": "Keep a copy of the history, or bring one back.",
}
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


def all_commands() -> dict[str, Callable[..., None]]:
    """List every command by its words, such as "simulate" or "odds duel"."""
    own = (cast(HasCommands, game).commands() for game in GAMES.values())
    return SHARED_COMMANDS | {name: command for commands in own for name, command in commands.items()}


def _application(first_word: str) -> typer.Typer:
    application = typer.Typer(
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": _HELP_FLAGS},
    )
    commands = all_commands()
    first_words = [name.split()[0] for name in commands]
    if first_word not in (*first_words, *_HELP_FLAGS):
        _refuse_mistyped_command(first_word, first_words)
        application.command("workbench")(with_encoding_option(open_app.open_app))
        return application
    application.callback(help=_HELP.format(names=", ".join(builtin_names())))(lambda: None)
    groups = {
        name: typer.Typer(help=text, no_args_is_help=True, rich_markup_mode=None) for name, text in _GROUPS.items()
    }
    for name, group in groups.items():
        application.add_typer(group, name=name)
    for name, command in commands.items():
        within, _, last = name.rpartition(" ")
        (groups[within] if within else application).command(last)(with_encoding_option(command))
    return application


def _refuse_mistyped_command(word: str, commands: Sequence[str]) -> None:
    is_bare_word = word and not word.startswith("-") and word == PurePath(word).stem
    if is_bare_word and not builtin_path(word) and not os.path.lexists(word):
        files = [f"{word}.toml"] if os.path.lexists(f"{word}.toml") else []
        hint = did_you_mean(word, [*commands, *builtin_names()]) if not files else f' Did you mean "{files[0]}"?'
        raise InputError(f'{shown(word)} is neither a command nor a design.{hint} "workbench --help" lists them.')
