"""This module lists the designs that the present one can be compared with."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial

from workbench.app.history.open_design import adopt_own_snapshots, present_versions
from workbench.app.widgets.membership import current_membership
from workbench.app.widgets.tab_state import remembered
from workbench.app.workspace.workspace import Workspace
from workbench.files.designs.builtin import builtin_names
from workbench.files.designs.reading import load_design
from workbench.model.design import Design
from workbench.model.errors import InputError
from workbench.team.versions import Version, design_of

AS_OPENED = "This design as it was opened"

_builtin = cache(load_design)


def choose_baseline(version: Version) -> None:
    """Have the Compare page compare the present design with this version."""
    remembered("baseline", AS_OPENED)[1](_label(version))


def baselines(workspace: Workspace) -> dict[str, Callable[[], Design]]:
    """Return by label how to get the design as opened, its versions, and the open and built-in designs of its game."""
    found: dict[str, Callable[[], Design]] = {AS_OPENED: lambda: workspace.opened}
    with suppress(InputError):  # The History page says why.
        adopt_own_snapshots()
        found |= {_label(each): partial(design_of, current_membership().store, each.id) for each in present_versions()}
    at_hand = {}
    for snapshot in workspace.snapshots:
        with suppress(InputError):
            at_hand[f"Snapshot: {snapshot.name}"] = snapshot.design()
    for label, document in workspace.documents.items():
        if document.source.key != workspace.source.key:
            at_hand[f"Open in this tab: {label}"] = document.design
    at_hand |= {f"Built in: {name}": _builtin(name) for name in builtin_names()}
    same_game = (label for label, design in at_hand.items() if design.game_name == workspace.design.game_name)
    return found | {label: partial(at_hand.__getitem__, label) for label in same_game}


def _label(version: Version) -> str:
    return f"Version {version.title}"
