"""This module ties the open design to its history: it keeps it as a version, and goes back to one."""

from contextlib import suppress
from dataclasses import replace

from workbench.app.widgets.membership import current_membership
from workbench.app.widgets.tab_state import current_host, current_workspace, kept
from workbench.app.workspace.workspace import Saved, Source
from workbench.files.designs.snapshots import FOLDER_NAME, read_snapshots
from workbench.model.design import Design
from workbench.model.errors import InputError
from workbench.model.versions import version_id
from workbench.team.people import Person
from workbench.team.store import Store
from workbench.team.versions import Version, adopt_snapshots, content_of, design_of, keep_version, versions_of


def present_versions() -> list[Version]:
    """List the versions of the open design, the newest first."""
    design = current_workspace().design
    return versions_of(current_membership().store, design.game_name, design.name)


def adopt_own_snapshots() -> list[str]:
    """Put this computer's snapshots into its history, and return why any of them cannot be opened.

    A visitor's snapshots are left alone, since the whole team would see them.
    """
    host, membership = current_host(), current_membership()
    if host is None:
        return []
    troubles = adopt_snapshots(membership.store, membership.person, read_snapshots(host.folder / FOLDER_NAME))
    return troubles + adopt_tab_snapshots(membership.store, membership.person)


def adopt_tab_snapshots(store: Store, person: Person) -> list[str]:
    """Move the snapshots in this tab's draft into the history, and return why any of them cannot be opened."""
    workspace, troubles = current_workspace(), []
    for snapshot in sorted(workspace.snapshots, key=lambda each: each.time):
        troubles += (damage := adopt_snapshots(store, person, [snapshot]))
        if not damage:
            workspace.remove_snapshot(snapshot)
    return troubles


def keep_present(store: Store, person: Person, reason: str) -> Version:
    """Keep the open design as a version, made from the one that this tab last kept, went back to or opened."""
    workspace = current_workspace()
    base = workspace.opened
    with suppress(KeyError, InputError):
        base = design_of(store, _bases()[version_id(base)])
    version = keep_version(store, person, workspace.design, reason, base)
    _bases()[version_id(workspace.opened)] = version.id
    return version


def go_back(version: Version) -> None:
    """Go back to a version, as one step of the undo history.

    Another design's version opens beside this design instead, so that Save cannot overwrite one with the other.
    """
    workspace, store = current_workspace(), current_membership().store
    if not is_version_of(version, workspace.design):
        return open_beside(version)
    present = workspace.design
    workspace.change(
        replace(design_of(store, version.id), source=present.source, picture_folder=present.picture_folder)
    )
    _bases()[version_id(workspace.opened)] = version.id
    return None


def open_beside(version: Version) -> None:
    """Open a version as a design of its own in this tab, which leaves the present one as it is."""
    store = current_membership().store
    design = design_of(store, version.id)
    current_workspace().open(
        Source(f"{design.name} ({version.code})", design, Saved(design, content_of(store, version.id)))
    )
    _bases().pop(version.id, None)


def is_version_of(version: Version, design: Design) -> bool:
    """Tell whether a version is in this design's history, which goes by the game and the name."""
    return (version.game, version.design) == (design.game_name, design.name)


def _bases() -> dict[str, str]:
    """Return the version that each of the tab's designs now goes on from, by the version that it was opened as."""
    return kept("history-bases", dict[str, str])
