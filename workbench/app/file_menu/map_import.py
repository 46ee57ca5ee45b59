"""This module draws the dialog that imports a map: its preview, its crop, layers and symbols, and where it goes."""

import re
from dataclasses import dataclass, field
from functools import partial
from pathlib import PurePath

import streamlit as st

from engine.common.grid import Map, column_name
from workbench.app.file_menu.encoding_picker import pick_encoding
from workbench.app.file_menu.tile_picker import pick_tiles, preview_svg
from workbench.app.widgets.plain_text import plain, plain_message
from workbench.app.widgets.tab_state import mirror, mirror_buttons, mirror_list
from workbench.app.widgets.uploads import SHEET_MEGABYTES
from workbench.app.workspace.workspace import Source, Workspace
from workbench.editing.declarations import editor_of
from workbench.editing.imported_maps import design_of_map, with_main_map, with_new_world
from workbench.editing.references import losses
from workbench.files.maps.marks import SPACE, Area, Marks
from workbench.files.maps.reading import SUFFIXES, TEXT_SUFFIXES, WORKBOOK_SUFFIXES, fitting_game, open_map, read_marks
from workbench.files.maps.sheet import SeveralSheetsError, Sheet
from workbench.files.maps.tile_symbols import symbol_map
from workbench.files.maps.tiled import TiledMap
from workbench.files.text import reading_as
from workbench.model.design import GAMES
from workbench.model.errors import InputError
from workbench.views.common.markup import svg_data_uri

NEW_DESIGN, MAIN_MAP, NEW_WORLD = "A new design", "The main map", "Another world"
_SUGGESTED_CELLS = re.compile(r"--cells ([A-Z]+\d+:[A-Z]+\d+)")
#: Messages name the command line's options, which are controls here.
_CONTROLS = {"--cells": "“Cells”", "--layers": "“Layers”", 'add --tiles "space=."': "tick “Spaces are cells”."}
_LONGEST_SLIDER = 1_000


@dataclass
class _Choices:
    """This holds what the designer has chosen for one uploaded file."""

    game: str
    game_is_settled: bool = False
    cells: str = ""
    layers: list[str] | None = None
    spaces_are_cells: bool = False
    #: For each game, the symbols by mark.
    picks: dict[str, dict[str, str]] = field(default_factory=dict)

    def choose_game(self, game: str) -> None:
        self.game, self.game_is_settled = game, True


def show_import(workspace: Workspace, content: bytes, name: str, key: str) -> bool:
    """Draw the choices and the preview for a map. Return True once it is imported; until then nothing changes."""
    choices: _Choices = st.session_state.setdefault(f"{key}-choices", _Choices(workspace.design.game_name))
    left, right = st.columns(2, gap="medium")
    preview, crop = left.container(), left.container()
    top, symbols = right.container(), right.container()
    file = marks = None
    try:
        with top:
            file = _opened(content, name, choices, key)
        marks = read_marks(file, choices.game, choices.cells.strip())
        if not choices.game_is_settled:
            choices.choose_game(fitting_game(marks, choices.game))
            if choices.game != workspace.design.game_name:
                st.rerun()  # Where the map lies in the file depends on the game's symbols.
        legend = GAMES[choices.game].standard_legend
        with symbols:
            chosen = pick_tiles(marks, legend, choices.picks.setdefault(choices.game, {}), key)
        with preview:
            _show_preview(preview_svg(marks, chosen, legend), marks)
        with right:
            if missing := len(marks.uses()) - len(chosen):
                one, many = ("tile", "tiles") if marks.no_tile else ("kind of cell", "kinds of cell")
                st.info(f"{missing:,} {f'{many} still need' if missing > 1 else f'{one} still needs'} a symbol.")
                return False
            return _offer(workspace, symbol_map(marks, chosen), choices.game, name, key)
    except InputError as error:
        with preview:
            _show_refusal(str(error), choices, key)
        return False
    finally:
        with top:
            _ask_how_to_read(file, name, choices, key)
        with crop:
            _ask_for_crop(file, marks, choices, key)


def _opened(content: bytes, name: str, choices: _Choices, key: str) -> Sheet | TiledMap:
    named = [SPACE] if choices.spaces_are_cells else []
    read = partial(open_map, content, name, choices.game, named=named, layers=choices.layers)
    encoding = None if name.lower().endswith(WORKBOOK_SUFFIXES) else pick_encoding(f"{key}-encoding")
    try:
        with reading_as(encoding, lambda note: st.caption(f"{plain(note)} If that is wrong, choose its encoding.")):
            return read()
    except SeveralSheetsError as several:
        return read(sheet=st.selectbox("Sheet", several.names, key=f"{key}-sheet"))


def _ask_how_to_read(file: Sheet | TiledMap | None, name: str, choices: _Choices, key: str) -> None:
    games = mirror_list(f"{key}-game", GAMES, choices.game, choices.choose_game)
    st.radio("Game", format_func=lambda game: GAMES[game].title, horizontal=True, **games)
    if isinstance(file, TiledMap) and (len(file.layers) > 1 or file.chosen != file.layers):
        layers = mirror_buttons(f"{key}-layers", file.chosen, partial(setattr, choices, "layers"))
        st.pills("Layers", file.layers, selection_mode="multi", format_func=plain, **layers)
    if choices.spaces_are_cells or (file is None and name.lower().endswith(TEXT_SUFFIXES)):
        spaces = mirror(f"{key}-spaces", choices.spaces_are_cells, partial(setattr, choices, "spaces_are_cells"))
        st.checkbox("Spaces are cells", help="Every character of the file is a cell, spaces too.", **spaces)


def _ask_for_crop(file: Sheet | TiledMap | None, marks: Marks | None, choices: _Choices, key: str) -> None:
    if file is None:
        return
    st.text_input(
        "Cells",
        placeholder=f"{marks.area}, found automatically" if marks else "Such as B2:N14",
        help="The corners of the part to import, without any headers.",
        **mirror(f"{key}-cells", choices.cells, partial(setattr, choices, "cells")),
    )
    if marks is None:
        return
    area, most = marks.area, GAMES[choices.game].max_map_side

    def crop(side: str, ends: tuple[int, int]) -> None:
        # Past the largest size, the end that was not dragged follows the other.
        first, last = ends
        dragged_first = first != getattr(area, side)[0]
        span = range(first, min(last, first + most - 1) + 1) if dragged_first else range(first, last + 1)[-most:]
        choices.cells = str(Area(span, area.columns) if side == "rows" else Area(area.rows, span))

    for column, side, label in zip(
        st.columns(2), ("columns", "rows"), (column_name, lambda row: str(row + 1)), strict=True
    ):
        span = getattr(area, side)
        count = max(len(getattr(file.whole, side)), span[-1] + 1)
        if 1 < count <= _LONGEST_SLIDER:
            tied = mirror(f"{key}-{side}", (span[0], span[-1]), partial(crop, side))
            column.select_slider(side.capitalize(), range(count), format_func=label, **tied)


def _show_preview(svg: str, marks: Marks) -> None:
    st.html(f'<img src="{svg_data_uri(svg)}" alt="The map as it was read" style="max-width:100%;max-height:42vh">')
    size = f"{len(marks.area.columns)} × {len(marks.area.rows)} cells."
    st.caption(_for_the_app("\n".join([size, *marks.notes])))


def _show_refusal(message: str, choices: _Choices, key: str) -> None:
    st.error(f"{_for_the_app(message)}\n\nYour open design is unchanged.", icon=":material/error:")
    with st.container(horizontal=True):
        for cells in dict.fromkeys(_SUGGESTED_CELLS.findall(message)):
            st.button(f"Take {cells}", key=f"{key}-take-{cells}", on_click=setattr, args=(choices, "cells", cells))


def _for_the_app(message: str) -> str:
    for option, control in _CONTROLS.items():
        message = message.replace(option, control)
    return plain_message(message)


def _offer(workspace: Workspace, grid: Map, game: str, name: str, key: str) -> bool:
    design = workspace.design
    uses = [NEW_DESIGN]
    if game == design.game_name:
        uses += [MAIN_MAP, *([NEW_WORLD] if editor_of(design.game).has_worlds else [])]
    use = st.radio("Import as", uses, horizontal=True, key=f"{key}-use")
    if use == NEW_DESIGN:
        result = design_of_map(grid, game, name)
    elif use == MAIN_MAP:
        result = with_main_map(design, grid)
        if lost := losses(design, result):
            st.warning(plain_message("\n".join(lost)), icon=":material/warning:")
    else:
        result = with_new_world(design, st.text_input("World's name", PurePath(name).stem, key=f"{key}-world"), grid)
    if not st.button("Import", type="primary", key=f"{key}-import", help="Undo brings back what you had."):
        return False
    if use == NEW_DESIGN:
        workspace.open(Source(f"{name} (imported)", result))
    else:
        workspace.change(result)
    return True


def ask_for_map(workspace: Workspace) -> bool:
    """Ask for a map file, and return True once one is uploaded and imported."""
    file = st.file_uploader(
        "A grid of symbols, numbers or colours, or a map from Tiled",
        SUFFIXES,
        key="import-file",
        max_upload_size=SHEET_MEGABYTES,
    )
    return file is not None and show_import(workspace, file.getvalue(), file.name, file.file_id)
