"""This module lists the designs that the present one can be compared with."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache

from workbench.app.workspace.workspace import Workspace
from workbench.files.designs.builtin import builtin_names
from workbench.files.designs.reading import load_design
from workbench.files.designs.snapshots import Snapshot
from workbench.model.design import Design
from workbench.model.errors import InputError

AS_OPENED = "This design as it was opened"

_builtin = cache(load_design)


def snapshot_label(snapshot: Snapshot) -> str:
    """Return the label that this snapshot has among the `baselines`."""
    return f"Snapshot: {snapshot.name}"


def baselines(workspace: Workspace, snapshots: Iterable[Snapshot]) -> dict[str, Design]:
    """Return by label the design as opened, and the snapshots, open designs and built-in designs of its game."""
    found = {AS_OPENED: workspace.opened}
    for snapshot in snapshots:
        with suppress(InputError):
            found[snapshot_label(snapshot)] = snapshot.design()
    for label, document in workspace.documents.items():
        if document.source.key != workspace.source.key:
            found[f"Open in this tab: {label}"] = document.design
    found |= {f"Built in: {name}": _builtin(name) for name in builtin_names()}
    return {label: design for label, design in found.items() if design.game_name == workspace.design.game_name}
