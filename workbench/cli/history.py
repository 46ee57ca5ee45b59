"""This module is `workbench history`, which exports and restores versions, comments, playtests and tables."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

import typer

from workbench.cli import options
from workbench.model.wording import counted, listed

FolderArgument = Annotated[Path, typer.Argument(metavar="FOLDER", help="A folder of plain files.")]
TeamOption = Annotated[bool, typer.Option("--team", help="Take the history of your team servers, and not your own.")]

_TOLD = {"versions": "version", "comments": "comment", "playtests": "playtest", "tables": "table"}


def export(folder: FolderArgument, team: TeamOption = False, as_json: options.JsonOption = False) -> None:
    """Write all versions, comments, playtests and tables into a new folder, as plain files."""
    from workbench.team.archive import export_history
    from workbench.team.store import default_store

    _tell(export_history(default_store(team), folder), "Wrote", f"into {folder}", as_json)


def restore(folder: FolderArgument, team: TeamOption = False, as_json: options.JsonOption = False) -> None:
    """Add what an exported folder holds to the history. Nothing that is there already changes."""
    from workbench.team.archive import restore_history
    from workbench.team.store import default_store

    _tell(restore_history(default_store(team), folder), "Added", f"from {folder}", as_json)


def _tell(counts: Mapping[str, int], verb: str, where: str, as_json: bool) -> None:
    if as_json:
        options.print_json({key: counts[key] for key in _TOLD})
    else:
        print(f"{verb} {listed(counted(counts[key], noun) for key, noun in _TOLD.items())} {where}.")
