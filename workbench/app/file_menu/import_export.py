"""The File menu's part for other programs' files: maps come in; a picture, a grid and a graph go out."""

import re
from functools import partial
from pathlib import PurePath

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from engine.grid import MAIN, Map
from workbench.app.file_menu.tile_picker import pick_tiles, unfinished_svg
from workbench.app.text import plain
from workbench.app.workspace import Source, Workspace
from workbench.design import Design
from workbench.editing.edits import losses
from workbench.editing.imported import with_main_map, with_new_world
from workbench.errors import InputError
from workbench.files.exports import EXPORTS
from workbench.files.maps.reading import (
    SUFFIXES,
    ImportedMap,
    design_of_map,
    is_tiled,
    read_map,
    read_tile_grid,
)
from workbench.files.maps.tile_symbols import symbol_rows
from workbench.files.maps.workbook import SeveralSheetsError
from workbench.files.spreadsheets import file_stem
from workbench.views.board_picture import map_svg, svg_data_uri

NEW_DESIGN, MAIN_MAP, NEW_WORLD = "A new design", "The main map", "Another world"


def show_exports(workspace: Workspace) -> None:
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


def ask_for_map(workspace: Workspace) -> bool:
    """True once a map is uploaded and imported."""
    file = st.file_uploader("A spreadsheet's grid, or a map from Tiled", SUFFIXES, key="import-file")
    return file is not None and show_import(workspace, file.getvalue(), file.name, file.file_id)


def show_import(workspace: Workspace, content: bytes, name: str, key: str) -> bool:
    """The choices and the preview for an uploaded map. True once it is imported; until then nothing changes."""
    preview, choices = st.columns([3, 2], gap="medium")
    try:
        with choices:
            read = _tiled_map if is_tiled(name) else _grid
            imported = read(workspace.design, content, name, key, preview)
            if imported is None:
                return False
            with preview:
                size = f"{imported.grid.width} × {imported.grid.height} cells."
                _picture(map_svg(imported.grid, workspace.design.game.legend), [size, *imported.notes])
            return _offer(workspace, imported.grid, name, key)
    except InputError as error:
        # The messages name the command line's flag, which is a box here.
        message = re.sub(
            r"--cells(?: ([A-Z]+\d+:[A-Z]+\d+))?", lambda flag: f"“Cells” {flag[1] or ''}".strip(), str(error)
        )
        preview.error(f"{plain(message)}\n\nYour open design is unchanged.", icon=":material/error:")
        return False


def _grid(design: Design, content: bytes, name: str, key: str, _preview: DeltaGenerator) -> ImportedMap | None:
    cells = st.text_input(
        "Cells",
        placeholder="Found automatically",
        help="The corners of the map without its headers, such as B2:N14.",
        key=f"{key}-cells",
    )
    read = partial(read_map, content, name, design.game.legend, cells=cells.strip())
    try:
        return read()
    except SeveralSheetsError as several:
        return read(sheet=st.selectbox("Sheet", several.names, key=f"{key}-sheet"))


def _tiled_map(design: Design, content: bytes, name: str, key: str, preview: DeltaGenerator) -> ImportedMap | None:
    grid = read_tile_grid(content, name)
    chosen = pick_tiles(grid, design.game.legend, key)
    if missing := len({tile for row in grid.rows for tile in row} - chosen.keys()):
        with preview:
            _picture(unfinished_svg(grid, chosen, design.game.legend), list(grid.notes))
        st.info(f"{missing:,} {'tiles still need' if missing > 1 else 'tile still needs'} a symbol.")
        return None
    return ImportedMap(Map(MAIN, symbol_rows(grid, chosen)), grid.notes)


def _picture(svg: str, notes: list[str]) -> None:
    st.html(f'<img src="{svg_data_uri(svg)}" alt="The map as it was read" style="max-width:100%;max-height:50vh">')
    if notes:
        st.caption(plain("\n".join(notes).replace("--cells", "“Cells”")))


def _offer(workspace: Workspace, grid: Map, name: str, key: str) -> bool:
    design = workspace.design
    uses = [NEW_DESIGN, MAIN_MAP, *([NEW_WORLD] if design.game.editor().has_worlds else [])]
    use = st.radio("Import as", uses, horizontal=True, key=f"{key}-use")
    if use == NEW_DESIGN:
        result = design_of_map(grid, design.game_name, name)
    elif use == MAIN_MAP:
        result = with_main_map(design, grid)
        if lost := losses(design, result):
            st.warning(plain("\n".join(lost)), icon=":material/warning:")
    else:
        result = with_new_world(design, st.text_input("World's name", PurePath(name).stem, key=f"{key}-world"), grid)
    if not st.button("Import", type="primary", key=f"{key}-import", help="Undo brings back what you had."):
        return False
    if use == NEW_DESIGN:
        workspace.open(Source(f"{name} (imported)", result))
    else:
        workspace.change(result)
    return True
