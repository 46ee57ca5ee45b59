"""This module declares the arguments that commands share, and does what every command does with them."""

import inspect
import json
import shlex
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from functools import cache, wraps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Protocol

import typer

from workbench.files.text import reading_as
from workbench.model.design import Design
from workbench.model.errors import InputError
from workbench.model.run_settings import GAMES_WORTH_TRAINING, MAX_GAMES, MAX_SECONDS_PER_TURN, MAX_SEED
from workbench.model.setting_options import parse_settings

if TYPE_CHECKING:
    from workbench.analysis.runs.results import Example


DesignArgument = Annotated[
    str, typer.Argument(metavar="DESIGN", help="A design file, or the name of a built-in design.")
]
SetOption = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="NAME=VALUE", help="Change a rule, as in --set start.gems=15. May be repeated."),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object, for other programs.")]
ForceOption = Annotated[bool, typer.Option("--force", help="Write the file even where that replaces a design.")]
GamesOption = Annotated[int, typer.Option(metavar="N", help=f"How many games to play, up to {MAX_GAMES:,}.")]
MainGamesOption = Annotated[
    int | None,
    typer.Option(metavar="N", help="Games of the main run; the other runs are in proportion. Each game has a default."),
]
FigureOption = Annotated[
    str | None, typer.Option(metavar="KEY", help="The figure to show; the average length unless given.")
]
SeedOption = Annotated[int, typer.Option(metavar="N", help=f"The same seed gives the same games. 0 to {MAX_SEED}.")]
WorkersOption = Annotated[
    int | None, typer.Option(metavar="N", help="Threads to play on; one a core unless given. Never changes the games.")
]
BotsOption = Annotated[
    str | None, typer.Option(metavar="NAMES", help="One bot for all seats, or one for each with commas between.")
]
SecondsOption = Annotated[
    int | None,
    typer.Option(
        min=1,
        max=MAX_SECONDS_PER_TURN,
        metavar="N",
        help="How long a turn takes at the table. Each game has a default.",
    ),
]
TrainOption = Annotated[
    bool | None,
    typer.Option(
        "--train/--no-train",
        help="Confirm the result with bots trained on the design, which takes up to a minute, once. "
        f"Unless you say, that is done from {GAMES_WORTH_TRAINING:,} games on.",
    ),
]
SchedulerOption = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on the Dask cluster whose scheduler is at this address.")
]
EncodingOption = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="Read files that are not Unicode in this encoding, such as windows-1251."),
]


def with_encoding_option(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command `--encoding`, and a note on standard error for each file whose encoding was guessed."""

    @cache  # A file that is read twice gets one note.
    def tell(note: str) -> None:
        print(f"note: {note} If its letters come out wrong, name its encoding with --encoding.", file=sys.stderr)

    @wraps(command)
    def run(encoding: str | None, **arguments: object) -> None:
        with reading_as(encoding, tell):
            command(**arguments)

    # Typer makes a command's options from its signature.
    option = inspect.Parameter("encoding", inspect.Parameter.KEYWORD_ONLY, default=None, annotation=EncodingOption)
    vars(run)["__signature__"] = inspect.Signature([*inspect.signature(command).parameters.values(), option])
    return run


def open_design(name: str, settings: Sequence[str] | None, *, warn: bool = True) -> Design:
    """Return the design with its `--set` changes. Warn on standard error of names that are never shown."""
    from workbench.files.designs.reading import load_design

    design = load_design(name)
    design = design.with_rules(parse_settings(settings or (), design))
    for problem in design.ignored if warn else ():
        print(f"warning: {problem.message}", file=sys.stderr)
    return design


def print_json(result: object) -> None:
    """Print a result as JSON in ASCII, so that a program may read it in any encoding."""
    print(json.dumps(result, indent=2, allow_nan=False))


def record_command(design: str, settings: Sequence[str], game: "Example") -> str:
    """Return the command that prints this game, quoted for this system's shell."""
    bots = game.bots[0] if len(set(game.bots)) == 1 else ",".join(game.bots)
    words = ["workbench", "record", design, "--seed", str(game.seed), "--game", str(game.number), "--bots", bots]
    words += [word for setting in settings for word in ("--set", setting)]
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)


def require_design_name(output: Path) -> None:
    """Refuse to write a design into a file whose name does not end in .toml."""
    if output.suffix.lower() != ".toml":
        raise InputError(f"{output} would hold a design. Give it a name that ends in .toml.")


def protect_design(output: Path | None, force: bool) -> None:
    """Refuse to write over a design file without `--force`. Every command that writes a file calls this first."""
    from workbench.files.designs.saving import holds_design

    if output and not force and holds_design(output):
        raise InputError(f"{output} already exists, as a design. Choose another name, or add --force to replace it.")


def design_to_replace(output: Path, force: bool) -> bytes | None:
    """Refuse a bad place for a design, and return what the file holds, so that a later edit is not overwritten."""
    from workbench.files.designs.saving import read_content, refuse_builtin
    from workbench.files.writing import require_writable

    require_design_name(output)
    refuse_builtin(output)
    require_writable(output, ".toml")
    protect_design(output, force)
    return read_content(output)


class HasCommands(Protocol):
    """A game implements this to add commands of its own. A name such as "odds duel" puts one in a group."""

    def commands(self) -> Mapping[str, Callable[..., None]]:
        """Return the game's own commands, by the words that the user types."""
