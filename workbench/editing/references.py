"""This module keeps whatever names a cell (sentences, links, stops, scripts) with that cell when the maps change."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from engine.common.grid import MAIN, Cell, Map
from workbench.editing.declarations import Route, editor_of
from workbench.editing.mentions import CELL, Mention, mentions_in, rewrite_mentions
from workbench.editing.rebuild import rebuilt
from workbench.editing.routes import joining_index, listed_stops
from workbench.editing.script_renaming import with_scripts_following
from workbench.files.designs.place_names import read_cell
from workbench.model.design import Design
from workbench.model.keyed_errors import shown
from workbench.model.wording import capitalised

#: Where a cell's content is after an edit; None if it is gone.
Whereabouts = Callable[[Cell], Cell | None]

# The old name alone might now mean another cell, and play would go on with a destination that nobody chose.
_REMOVED = " (removed)"


def with_maps(
    design: Design,
    maps: Sequence[Map],
    where: Whereabouts | None = None,
    data: dict[str, Any] | None = None,
) -> Design:
    """Return the design with these maps.

    `where` says where each cell's content went. `data` is `design.data()`, for a caller that has changed it already.
    """
    data = design.data() if data is None else data
    editor, moves = editor_of(design.game), _moves(design, where) if where else {}
    where = where or (lambda cell: cell)
    tables = {name: table for name, table in data["maps"].items() if any(grid.name == name for grid in maps)}
    for grid in maps:
        tables.setdefault(grid.name, {})["grid"] = grid.text
    data["maps"] = tables

    def new_name(mention: Mention) -> str | None:
        return moves.get(str(_cell_on_map(design, mention.name))) if mention.kind == CELL else None

    if moves:
        rewrite_mentions(data, editor.all_references, new_name)
    for route in editor.routes:
        if route.key in data:
            data[route.key] = _followed_route(design, data[route.key], route, maps[0], where)
    if data.get("names"):
        data["names"] = _followed_names(design, data["names"], maps, where)
        if not data["names"]:
            del data["names"]
    return with_scripts_following(design, rebuilt(design, data), {CELL: moves})


def _moves(design: Design, where: Whereabouts) -> dict[str, str]:
    """Return the new name of each cell that does not keep its own."""
    cells = (cell for grid in design.maps for cell in grid.cells())
    return {str(cell): str(moved or f"{cell}{_REMOVED}") for cell in cells if (moved := where(cell)) != cell}


def losses(before: Design, after: Design) -> list[str]:
    """Return a sentence for each card, name, script or listed stop that an edit of the maps leaves without its cell."""
    return [
        *_stranded(before, after),
        *_lost_names(before, after),
        *_lost_stops(before, after),
        *_cut_scripts(before, after),
    ]


def _cell_on_map(design: Design, text: str) -> Cell | None:
    cell = read_cell(text, design.maps)
    return cell if cell and design.symbol_at(cell) else None


def _followed_route(design: Design, listed: list[str], route: Route, main: Map, where: Whereabouts) -> list[str]:
    old, new = design.maps[0].cells(route.symbol), main.cells(route.symbol)
    moved = {cell: target for cell in old if (target := where(cell)) and target in new}
    landed_on = {target for cell, target in moved.items() if target != cell}
    moved = {cell: target for cell, target in moved.items() if target != cell or cell not in landed_on}
    entries = []
    for text in listed:
        cell = read_cell(text, design.maps)
        if cell in moved:
            entries.append(text if moved[cell] == cell else str(moved[cell]))
        elif cell not in old and cell not in moved.values():
            # A mistake in the file stays for the check to report.
            entries.append(text)
    ring = [read_cell(text, design.maps) for text in entries]
    for stop in new:
        if stop not in ring and stop not in moved.values():
            index = joining_index([cell if cell and cell.map == MAIN else None for cell in ring], stop)
            ring.insert(index, stop)
            entries.insert(index, str(stop))
    return entries


def _followed_names(design: Design, names: dict[str, str], maps: Sequence[Map], where: Whereabouts) -> dict[str, str]:
    rows = {grid.name: grid.rows for grid in maps}
    places = {symbol.char for symbol in design.legend if symbol.place}

    def new_cell(cell: Cell) -> Cell | None:
        symbol = design.symbol_at(cell)
        if symbol not in places:
            return where(cell)
        # A place keeps its name for as long as any of its cells is left.
        parts = filter(None, map(where, (cell, *design.place_of(cell))))
        return next((part for part in parts if rows[part.map][part.row][part.column] == symbol), None)

    cells = {key: _cell_on_map(design, key) for key in names}
    moved = {key: new_cell(cell) for key, cell in cells.items() if cell}
    landed_on = {target for key, target in moved.items() if target and target != cells[key]}
    followed = {}
    for key, name in names.items():
        if moved.get(key) != cells[key]:
            if moved[key]:
                followed[str(moved[key])] = name
        elif read_cell(key, maps) not in landed_on:
            followed[key] = name
    return followed


def _stranded(before: Design, after: Design) -> Iterator[str]:
    symbol_names = {symbol.char: symbol.name.lower() for symbol in after.legend}
    editor, standard = editor_of(after.game), {symbol.char for symbol in after.game.standard_legend}
    unfit = standard - set(editor.destinations)
    found = (mentions_in(design.data(), editor.all_references) for design in (before, after))
    for old, new in zip(*found, strict=False):
        cell = _cell_on_map(before, old.mention.name) if old.mention.kind == CELL else None
        if cell is None or before.symbol_at(cell) in unfit:
            continue
        who, target = capitalised(old.holder), _cell_on_map(after, new.mention.name)
        if target is None and new.mention.name.endswith(_REMOVED):
            yield f"{who} names {cell}, which is removed, so it will need another cell."
        elif target and (symbol := str(after.symbol_at(target))) in unfit:
            yield f"{who} names {cell}, which becomes {symbol_names[symbol]}, so it will need another cell."


def _lost_names(before: Design, after: Design) -> Iterator[str]:
    if len(after.names) >= len(before.names):
        return
    gone = Counter(before.names.values()) - Counter(after.names.values())
    # Of two cells with one name, the lost one is the one that no longer has it.
    for cell, name in sorted(before.names.items(), key=lambda entry: after.names.get(entry[0]) == entry[1]):
        if gone[name] > 0:
            gone[name] -= 1
            yield f"The name {shown(name)} goes with its cell, {cell}."


def _lost_stops(before: Design, after: Design) -> Iterator[str]:
    for route in editor_of(after.game).routes:
        old, new = listed_stops(before, route.key), listed_stops(after, route.key)
        if old is not None and new is not None and len(new) < len(old):
            yield f"The {route.title.lower()} loses {len(old) - len(new)} of its {len(old)} stops."


def _cut_scripts(before: Design, after: Design) -> Iterator[str]:
    for name, text in after.scripts.items():
        if text.count(_REMOVED) > before.scripts.get(name, text).count(_REMOVED):
            yield f"The script {shown(name)} names a cell that is removed, so it will stop there."
