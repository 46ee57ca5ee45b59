"""This module draws the File menu's exports: the board as a picture, a grid or a graph."""

from functools import partial

import streamlit as st

from workbench.app.workspace.workspace import Workspace
from workbench.files.spreadsheets import file_stem
from workbench.views.board.exports import EXPORTS


def show_exports(workspace: Workspace) -> None:
    """Draw a download button for each kind of export, and a choice of world if the design has several."""

    def build(suffix: str, map_name: str | None) -> bytes:
        # Painting changes the design without redrawing the menu.
        return EXPORTS[suffix].build(workspace.design, map_name)

    design = workspace.design
    world = None
    if len(design.maps) > 1:
        names = [grid.name for grid in design.maps]
        world = st.selectbox(
            "Export",
            ["", *names],
            format_func=lambda name: f"Only {name}" if name else "The whole board",
            key="export-world",
            help="A grid holds one map: the main one, unless you choose another. A graph always holds every world.",
        )
    with st.container(gap=None):
        for suffix, export in EXPORTS.items():
            map_name = None if suffix == ".graphml" else world
            stem = file_stem(design.name, map_name or "")
            st.download_button(
                f"{export.title} ({suffix})",
                partial(build, suffix, map_name),
                stem + suffix,
                export.mime,
                key=f"export{suffix}",
                on_click="ignore",
                icon=":material/download:",
                type="tertiary",
            )
