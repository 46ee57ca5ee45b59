"""This module keeps, lists and deletes the snapshots that one tab can reach."""

from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from workbench.app.widgets.tab_state import current_host, current_workspace
from workbench.app.workspace.workspace import Saved, Source, Workspace
from workbench.files.designs.snapshots import (
    FOLDER_NAME,
    Snapshot,
    delete_snapshot,
    read_snapshots,
    take_snapshot,
    write_snapshot,
)
from workbench.model.design import Design
from workbench.model.errors import InputError

MOST_IN_A_TAB = 50


@dataclass(frozen=True)
class SnapshotStore:
    """A store puts snapshots into its folder. If there is none that can be written to, the tab's draft keeps them."""

    workspace: Workspace
    folder: Path | None

    def snapshots(self) -> list[Snapshot]:
        """Return the snapshots in the folder and in the tab's draft, the newest first."""
        on_disk = read_snapshots(self.folder) if self.folder else []
        return sorted([*on_disk, *self.workspace.snapshots], key=lambda one: (-one.time, one.name))

    def keep(self, name: str) -> None:
        """Take a snapshot of the open design. Asking again for the same name and design does nothing."""
        snapshot, others = take_snapshot(name, self.workspace.design, ()), self.snapshots()
        if any((other.name, other.content) == (snapshot.name, snapshot.content) for other in others):
            return None
        snapshot = take_snapshot(name, self.workspace.design, others)
        if self.folder:
            with suppress(InputError):
                return write_snapshot(snapshot, self.folder)
        if len(self.workspace.snapshots) >= MOST_IN_A_TAB:
            raise InputError(f"A tab holds at most {MOST_IN_A_TAB} snapshots. Download one and delete it first.")
        return self.workspace.add_snapshot(snapshot)

    def delete(self, snapshot: Snapshot) -> None:
        """Delete the snapshot for good, from the folder or from the tab's draft."""
        if snapshot.path:
            delete_snapshot(snapshot.path)
        else:
            self.workspace.remove_snapshot(snapshot)

    def go_back(self, snapshot: Snapshot) -> None:
        """Go back to the snapshot, as one step of the undo history.

        Another design's snapshot opens beside this design instead, so that Save cannot overwrite one with the other.
        """
        design, present = snapshot.design(), self.workspace.design
        if is_version_of(design, present):
            self.workspace.change(replace(design, source=present.source))
        else:
            self.workspace.open(Source(f"{snapshot.name} (snapshot)", design, Saved(design, snapshot.content)))


def snapshot_store() -> SnapshotStore:
    """Return this tab's store. A visitor's has no folder, since visitors cannot reach this computer's files."""
    host = current_host()
    return SnapshotStore(current_workspace(), host.folder / FOLDER_NAME if host else None)


def is_version_of(design: Design, other: Design) -> bool:
    """Return whether two designs are versions of one, which means that they have the same game and name."""
    return (design.game_name, design.name) == (other.game_name, other.name)
