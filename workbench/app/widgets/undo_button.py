"""This module has the Undo button beside a confirmation. It takes back that one change, and keeps later ones."""

from dataclasses import dataclass, replace
from typing import Any

import streamlit as st

from workbench.app.workspace.workspace import Workspace
from workbench.files.designs.reading import design_from_data
from workbench.files.pictures.album import album_of
from workbench.files.toml.written_tables import in_place_of
from workbench.model.design import Design
from workbench.model.errors import InputError

_ABSENT = object()


class _OverwrittenError(Exception):
    """A value that the change had set has been set again since."""


@dataclass(frozen=True)
class UndoableChange:
    """An `UndoableChange` is one change of a design, which can be taken back even after other changes."""

    before: Design
    after: Design

    def taken_back(self, design: Design) -> Design | None:
        """Return this design without the change, or None if it no longer has all of the change."""
        if design == self.after:
            return self.before
        try:
            data = _restored(self.before.data(), self.after.data(), design.data())
            album = album_of(design) | {**album_of(self.before).held, **album_of(design).held}
            restored = design_from_data(data, design.source, design.text, album)
        except (_OverwrittenError, InputError):
            return None
        renamed_since = design.renamings[len(self.after.renamings) :]
        return replace(restored, name=design.name, renamings=(*self.before.renamings, *renamed_since))


def show_undo(workspace: Workspace, change: UndoableChange, confirmation: str, key: str) -> bool:
    """Show the confirmation, in Markdown, and its button if the design still has the change. Return whether it has."""
    earlier = change.taken_back(workspace.design)
    if earlier is None:
        return False
    with st.container(horizontal=True, vertical_alignment="center", width="content"):
        st.markdown(f":green[:material/check:] {confirmation}", width="content")
        if st.button("Undo", key=key, icon=":material/undo:"):
            workspace.change(earlier)
            st.rerun()  # The sidebar shows the design too.
    return True


def _restored(before: Any, after: Any, now: Any) -> Any:
    """Return `now`, with the value from `before` at each place in a design's data where `after` differs from that."""
    if before == after:
        return now
    if now == after:
        return before
    # A table that is left out is an empty one.
    tables: list[Any] = [{} if each is _ABSENT else each for each in (before, after, now)]
    if all(isinstance(each, dict) for each in tables):
        old, new, present = tables
        restored = {key: _restored(*(table.get(key, _ABSENT) for table in tables)) for key in present | old | new}
        return in_place_of(present, {key: value for key, value in restored.items() if value is not _ABSENT})
    raise _OverwrittenError
