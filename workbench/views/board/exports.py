"""This module writes a design's board in the forms that other programs read."""

import csv
import io
import re
from collections.abc import Callable
from dataclasses import dataclass

from engine.common.grid import Map, column_name
from workbench.analysis.board_survey import survey_of
from workbench.files.maps.headers import counts_up
from workbench.model.design import Design
from workbench.model.errors import InputError
from workbench.model.keyed_errors import shown
from workbench.model.overlay import Overlay
from workbench.model.text import xml_safe
from workbench.views.board.overlay_picture import overlay_board_svg

#: What a node's id cannot hold: XML's name tokens have no spaces, and few signs.
_NOT_IN_ID = re.compile("[^-.:0-9A-Z_a-zÀ-ÖØ-öø-ıΑ-ΡΣ-ώЁ-ЌЎ-яё-ќў-џҐґא-ת一-龥]")


def grid_csv(design: Design, map_name: str | None = None) -> bytes:
    """Write one map as CSV, the main one by default. No cell has more than one character, so none can be a formula."""
    grid = _map_named(design, map_name) if map_name else design.maps[0]
    rows = [list(row) for row in grid.rows]
    top, side = rows[0], [row[0] for row in rows]
    if counts_up(top) or counts_up(side) or (counts_up(top[1:]) and counts_up(side[1:])):
        # An edge that reads 1 2 3 4 would be taken for headers, unless real ones stand before it.
        numbered = ([str(number), *row] for number, row in enumerate(rows, start=1))
        rows = [["", *map(column_name, range(grid.width))], *numbered]
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode("utf-8" if text.getvalue().isascii() else "utf-8-sig")


def graph_graphml(design: Design, map_name: str | None = None) -> bytes:
    """Write the graph of every world as GraphML. Naming a map is refused."""
    import networkx as nx

    if map_name:
        raise InputError("A graph always holds every world, with whatever joins them. Leave out --map.")
    graph = survey_of(design.game).graph(design)
    ids = {node: _NOT_IN_ID.sub(lambda sign: f"_x{ord(sign[0]):04X}_", node) for node in graph}
    exported: nx.MultiDiGraph[str] = nx.MultiDiGraph(**graph.graph)
    exported.add_nodes_from((ids[node], data) for node, data in graph.nodes(data=True))
    # An edge's key becomes its id, which no other edge in the file may have.
    for key, (start, end, data) in enumerate(graph.edges(data=True)):
        exported.add_edge(ids[start], ids[end], key, **data)
    writer = nx.GraphMLWriter(exported, infer_numeric_types=True, named_key_ids=True)
    # Nodes and edges both have a kind, and two keys may not share an id.
    for path, attribute in (("key[@for='edge']", "id"), ("graph/edge/data", "key")):
        for element in writer.xml.iterfind(path):
            element.set(attribute, f"edge_{element.get(attribute)}")
    file = io.BytesIO()
    writer.dump(file)
    return xml_safe(file.getvalue().decode("utf-8")).encode("utf-8")


def picture_svg(design: Design, map_name: str | None = None) -> bytes:
    """Draw every world, or the one that is named, with the pieces that the design places."""
    maps = (_map_named(design, map_name),) if map_name else design.maps
    title = design.name if maps[0] is design.maps[0] else f"{design.name}: {maps[0].name}"
    pieces = Overlay(tokens=survey_of(design.game).pieces(design))
    return overlay_board_svg(maps, design.legend, pieces, title=title).encode("utf-8")


@dataclass(frozen=True)
class Export:
    """An `Export` is one kind of file that a board can be written as."""

    title: str
    mime: str
    build: Callable[[Design, str | None], bytes]


EXPORTS = {
    ".svg": Export("Picture", "image/svg+xml", picture_svg),
    ".csv": Export("Grid", "text/csv", grid_csv),
    ".graphml": Export("Graph", "application/graphml+xml", graph_graphml),
}


def _map_named(design: Design, name: str) -> Map:
    if grid := design.map_named(name.strip()):
        return grid
    names = ", ".join(shown(grid.name) for grid in design.maps)
    raise InputError(f"{design.source} has no map called {shown(name)}. Its maps are: {names}.")
