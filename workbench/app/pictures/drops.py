"""This module takes in the pictures that are dropped on a page. The browser's half is in drops.js.

That hands them to one unseen uploader, each with what it was dropped on before its name.
"""

import json
from html import escape

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from engine.common.grid import Cell
from workbench.app.widgets.plain_text import plain
from workbench.app.widgets.tab_state import attempt, for_this_tab
from workbench.app.widgets.uploads import taken
from workbench.app.workspace.workspace import Workspace
from workbench.editing.pictures import with_picture, with_pictures_by_name
from workbench.model.design import Design
from workbench.model.errors import InputError
from workbench.model.legend import picture_place
from workbench.model.pictures import BACKS, MAPS, SYMBOLS
from workbench.model.wording import counted

#: The kind of a drop on the board itself, whose id is the numbers of a map, a column and a row.
_BOARD = "board"
_MOST_REFUSALS_TOLD = 5


def drop_target(kind: str, own_id: str = "") -> str:
    """Return the HTML attribute of an element that takes pictures. With no id, each goes to the thing of its name."""
    return f'data-picture-target="{escape(json.dumps([kind, own_id]))}"'


def receive_drops(workspace: Workspace) -> None:
    """Let this page take pictures. Call it at the same place in each drawing, so that no upload is cut off."""
    # An upload that ends after a switch of design belongs to the design before.
    key = f"dropped-pictures-{workspace.source.key}"
    seen: set[str] = for_this_tab("seen-drops", set)

    def receive() -> None:
        drops: dict[str, list[tuple[str, bytes]]] = {}
        for file in st.session_state[key] or ():
            if isinstance(file, UploadedFile) and file.file_id not in seen:
                seen.add(file.file_id)
                target, _, name = file.name.partition("~")
                drops.setdefault(target, []).append((name, taken(file)))
        if drops:
            attempt(put_drops, workspace, drops)

    with st.container(key="picture-inbox"):
        st.file_uploader("Dropped pictures", accept_multiple_files=True, key=key, on_change=receive)


def put_drops(workspace: Workspace, drops: dict[str, list[tuple[str, bytes]]]) -> None:
    """Put files, each a name and its content, where they were dropped, as one step of the undo history."""
    design, refusals, news = workspace.design, [], []
    for target, files in drops.items():
        kind, own_id = _place(design, target)
        if own_id and len(files) == 1:
            design = with_picture(design, kind, own_id, *files[0])
            news += [f"The picture is on {each.label}." for each in [design.picture(kind, own_id)] if each]
        elif kind in (BACKS, MAPS, SYMBOLS):
            raise InputError("Only one picture fits there. Drop them one at a time.")
        else:
            design, refused = with_pictures_by_name(design, kind, files)
            refusals += refused
            news += [f"{counted(len(files) - len(refused), 'picture')} added."] * (len(refused) < len(files))
    if len(refusals) > _MOST_REFUSALS_TOLD:
        refusals[_MOST_REFUSALS_TOLD:] = [f"And {counted(len(refusals) - _MOST_REFUSALS_TOLD, 'more file')} like that."]
    if not news:
        raise InputError("\n".join(refusals))
    workspace.change(design)
    st.toast(plain(f"{' '.join(news)} Undo takes that back."), icon=":material/image:")
    if refusals:
        st.toast(plain(f"Not used: {' '.join(refusals)}"), icon=":material/warning:", duration="infinite")


def _place(design: Design, target: str) -> tuple[str, str]:
    """Return the kind and the id that were dropped on. On the board, plain ground stands for its whole map."""
    try:
        kind, own_id = map(str, json.loads(bytes.fromhex(target)))
        if kind != _BOARD:
            return kind, own_id
        number, column, row = map(int, own_id.split(","))
        cell = Cell(design.maps[number].name, column, row)
        symbol = next(each for each in design.legend if each.char == design.symbol_at(cell))
    except (ValueError, TypeError, IndexError, StopIteration):
        raise InputError("What the picture was dropped on is no longer there. Drop it again.") from None
    return (MAPS, cell.map) if symbol is design.legend[0] else picture_place(symbol, design.game.standard_legend)
