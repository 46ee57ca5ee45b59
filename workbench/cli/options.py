"""The arguments that commands share, and what every command does with them."""

import json
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from workbench.design import Design

DesignArgument = Annotated[
    str, typer.Argument(metavar="DESIGN", help="A design file, or the name of a built-in design.")
]
SetOption = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="NAME=VALUE", help="Change a rule, as in --set start.gems=15. May be repeated."),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object, for other programs.")]


def open_design(name: str, settings: Sequence[str] | None, *, warn: bool = True) -> "Design":
    """The design with its `--set` changes. Keys of the file that have no effect are reported on standard error."""
    from workbench.files.design_file import load_design
    from workbench.files.rules import parse_settings

    design = load_design(name)
    design = design.with_rules(parse_settings(settings or (), design.game))
    for problem in design.ignored if warn else ():
        print(f"warning: {problem.message}", file=sys.stderr)
    return design


def print_json(result: object) -> None:
    """In ASCII, so that it survives any console's encoding."""
    print(json.dumps(result, indent=2, allow_nan=False))
