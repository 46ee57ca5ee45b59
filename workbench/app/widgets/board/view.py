"""This module shows a board to look at, click on or paint, for any game. The browser's half is in view.js."""

import json
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal

import streamlit as st

from engine.common.grid import Cell, Map
from workbench.app.widgets.board.inbox import Inbox
from workbench.app.widgets.board.painter_setup import painter_setup
from workbench.app.widgets.tab_state import for_this_tab
from workbench.app.workspace.workspace import Workspace
from workbench.model.errors import Problem
from workbench.model.legend import Symbol
from workbench.model.overlay import Overlay, Token
from workbench.model.track import track_of
from workbench.views.board.markings import KEY_SYMBOLS, links_on, marking_symbols
from workbench.views.board.overlay_picture import SCALE, draw_marks, draw_overlay, group_colour
from workbench.views.board.picture import lay_out, layer_svg, sheet_svg
from workbench.views.board.tiles import tile_definitions, tile_id

Mode = Literal["Look", "Paint", "Place"]

_FOLDER = Path(__file__).parent
#: Streamlit takes one script, so these are joined, and share one scope.
_SCRIPTS = ("outbox", "viewport", "painter_shapes", "painter_bar", "new_cell_dialog", "painter", "view")
BOARD_SCRIPT = "\n".join((_FOLDER / f"{name}.js").read_text(encoding="utf-8") for name in _SCRIPTS)
_SCRIPT = BOARD_SCRIPT + (_FOLDER / "mount.js").read_text(encoding="utf-8")
BOARD_STYLE = (_FOLDER / "view.css").read_text(encoding="utf-8")
_NOTHING = Overlay()

_sheet_svg = lru_cache(maxsize=16)(sheet_svg)


@dataclass
class _BoardMemory:
    inbox: Inbox = field(default_factory=Inbox)
    #: The overlay and maps that were last drawn, and the browser's data for them.
    drawn: tuple[Overlay, tuple[Map, ...], dict[str, object]] | None = None


def board_view(
    maps: Sequence[Map],
    legend: Sequence[Symbol],
    overlay: Overlay | None = None,
    *,
    key: str,
    selected: Cell | None = None,
    on_click: Callable[[Cell], object] | None = None,
    names: Mapping[Cell, str] | None = None,
    problems: Sequence[Problem] = (),
    pieces: Sequence[Token] = (),
    workspace: Workspace | None = None,
    mode: Mode = "Look",
    stale: bool = False,
    poll_seconds: float | None = None,
    on_edit_cell: Callable[[str], object] | None = None,
) -> None:
    """Show all the maps, in the height that is left on the first screen.

    With a `workspace`, "Paint" makes the board a painter of its design, and "Place" has the keys for undo and redo.
    A `stale` overlay is dimmed, and `pieces` never are. With `poll_seconds` the page, or the fragment round the
    board, is run again that much later. `on_edit_cell` gets the id of a kind of cell whose rules the designer asks for.
    """
    maps, legend, overlay, names = tuple(maps), tuple(legend), overlay or _NOTHING, names or {}
    memory = for_this_tab(f"{key}-memory", _BoardMemory)

    def receive() -> None:
        if message := st.session_state[key].get("outbox"):
            memory.inbox.receive(message, workspace, on_click)

    if on_edit_cell and (kind := memory.inbox.take_cell_to_edit()):
        on_edit_cell(kind)
    if not memory.drawn or memory.drawn[0] is not overlay or not _still_fits(memory.drawn[1], maps, stale):
        memory.drawn = overlay, maps, _overlay_data(maps, legend, overlay)
    data = board_data(maps, legend, overlay, names, problems, memory.drawn[2], pieces) | {
        "key": key,
        "receipt": memory.inbox.receipt(),
        "selected": _place(_numbers(maps), selected) if selected else None,
        "clickable": on_click is not None,
        "painting": painter_setup(workspace) if workspace and mode == "Paint" else None,
        "undoable": mode != "Look",
        "stale": stale,
        "pollSeconds": poll_seconds,
    }
    mount = st.components.v2.component("board_view", js=_SCRIPT, css=BOARD_STYLE)
    mount(key=key, data=data, on_outbox_change=receive)


def board_data(
    maps: tuple[Map, ...],
    legend: tuple[Symbol, ...],
    overlay: Overlay,
    names: Mapping[Cell, str],
    problems: Sequence[Problem] = (),
    drawn_overlay: dict[str, object] | None = None,
    pieces: Sequence[Token] = (),
) -> dict[str, object]:
    """Return the board's picture and its cells' tips, in the form that the browser's half takes."""
    sheet = lay_out(maps)
    standing = draw_overlay(maps, legend, Overlay(tokens=tuple(pieces))) if pieces else ""
    return (drawn_overlay or _overlay_data(maps, legend, overlay)) | {
        "maps": [
            {"name": grid.name, "rows": grid.rows, "x": sheet.corners[grid.name][0], "y": sheet.corners[grid.name][1]}
            for grid in maps
        ],
        "width": sheet.width,
        "height": sheet.height,
        "legend": [_symbol_data(symbol) for symbol in legend],
        "markings": [_symbol_data(symbol) for symbol in marking_symbols(maps, legend)],
        "linkStarts": [_place(_numbers(maps), link.start) for link in legend[0].markings.links],
        "tiles": tile_definitions((*legend, *KEY_SYMBOLS)),
        "base": _sheet_svg(maps, legend),
        "marks": layer_svg(sheet, standing + draw_marks(maps, names, problems)),
        "notes": _notes(maps, legend, (*pieces, *overlay.tokens), names, problems),
    }


def _symbol_data(symbol: Symbol) -> dict[str, str]:
    return {"char": symbol.char, "name": symbol.name, "help": symbol.help, "tile": tile_id(symbol), "kind": symbol.kind}


def _still_fits(drawn_on: tuple[Map, ...], maps: tuple[Map, ...], stale: bool) -> bool:
    """Return whether the drawn overlay will do. One about to be replaced is not worth drawing again for each stroke."""
    return drawn_on == maps or (stale and lay_out(drawn_on) == lay_out(maps))


def _numbers(maps: Sequence[Map]) -> dict[str, int]:
    return {grid.name: number for number, grid in enumerate(maps)}


def _place(numbers: Mapping[str, int], cell: Cell) -> tuple[int, int, int]:
    """Return a cell as the browser knows it. One on a map that has gone is never pointed at."""
    return numbers.get(cell.map, -1), cell.column, cell.row


def _place_key(numbers: Mapping[str, int], cell: Cell) -> str:
    return ",".join(map(str, _place(numbers, cell)))


def _overlay_data(maps: Sequence[Map], legend: Sequence[Symbol], overlay: Overlay) -> dict[str, object]:
    numbers = _numbers(maps)
    tips = {
        _place_key(numbers, cell): (shade.tip, [_place(numbers, step) for step in shade.path])
        for cell, shade in overlay.shades.items()
    }
    return {
        "overlay": layer_svg(lay_out(maps), draw_overlay(maps, legend, overlay)),
        "tips": json.dumps(tips, separators=(",", ":")),
        "scale": overlay.scale and {"low": overlay.scale[0], "high": overlay.scale[1], "colours": SCALE},
        "groups": [(name, group_colour(group)) for group, name in enumerate(overlay.groups)],
    }


def _notes(
    maps: Sequence[Map],
    legend: Sequence[Symbol],
    tokens: Sequence[Token],
    names: Mapping[Cell, str],
    problems: Sequence[Problem],
) -> dict[str, dict[str, Any]]:
    notes: dict[str, dict[str, Any]] = defaultdict(lambda: {"notes": []})
    numbers, squares = _numbers(maps), {cell: f"square {n}" for n, cell in enumerate(track_of(maps[0], legend), 1)}
    for link, symbol, _ in (drawn for grid in maps for drawn in links_on(grid, legend)):
        end = f"{link.end} ({squares[link.end]})" if isinstance(link.end, Cell) and link.end in squares else link.end
        notes[_place_key(numbers, link.start)]["notes"].append(f"{symbol.name} to {end}.")
    for cell, name in (squares | dict(names)).items():
        notes[_place_key(numbers, cell)]["name"] = name
    for token in tokens:
        notes[_place_key(numbers, token.cell)]["notes"].append(token.tip)
    for problem in problems:
        for cell in problem.cells:
            notes[_place_key(numbers, cell)]["notes"].append(problem.message)
    return dict(notes)
