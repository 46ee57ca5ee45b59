"""This module flattens a Tiled map, in XML or JSON, to one tile ID a cell.

Tile sets, images and templates are never opened.
"""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, ParseError

from workbench.files.maps.limits import MAX_CELLS, MAX_NESTING
from workbench.files.maps.marks import Area, Marks
from workbench.files.maps.tiled_layers import decode_tiles
from workbench.files.maps.xml_tree import XmlReader
from workbench.model.errors import InputError
from workbench.model.keyed_errors import shown
from workbench.model.text import folded
from workbench.model.wording import listed

_NO_TILE = 0

#: A map, layer or chunk with the keys of Tiled's JSON form. Its XML form is turned into the same.
_Node = dict[str, Any]
_LAYER_TYPES = {"layer": "tilelayer", "group": "group", "objectgroup": "objectgroup", "imagelayer": "imagelayer"}
_IGNORED = {"objectgroup": "Object layers", "imagelayer": "Image layers", "hidden": "Hidden layers"}
_IGNORED |= {"unchosen": "Layers that were not chosen"}
_ORIENTATIONS = {"staggered": "staggered isometric"}
_WHOLE = re.compile(r"\s*([-+]?[0-9]{1,12})(?:\.0*)?\s*")
_SWITCHES = {"1": True, "true": True, "0": False, "false": False}


class _Layer(NamedTuple):
    node: _Node
    is_visible: bool
    #: In pixels.
    offset: complex


class TiledMap:
    """A `TiledMap` lays the tile layers that `layers` names, or else the visible ones, over each other."""

    def __init__(self, text: str, layers: Sequence[str] | None = None) -> None:
        if not text.strip():
            raise InputError("The file is empty. Save the map again from Tiled.")
        self._left_out: dict[str, list[str]] = {}
        with _refusing_damage():
            self._root = _checked(_from_xml(text.strip()) if text.lstrip().startswith("<") else json.loads(text))
            found = list(_tile_layers(self._root, self._left_out))
        self._layers: dict[str, _Layer] = {}
        for number, layer in enumerate(found, 1):
            # A comma would part the name in two in --layers.
            name = " ".join(str(layer.node.get("name", "")).replace(",", " ").split())
            self._layers[name if name and name not in self._layers else f"{name or 'Layer'} ({number})"] = layer
        #: The names of the tile layers from the bottom up, and of those that are read.
        self.layers = list(self._layers)
        visible = [name for name, layer in self._layers.items() if layer.is_visible]
        self.chosen = visible if layers is None else self._named(layers)
        others = [shown(name) for name in self.layers if name not in self.chosen]
        self._left_out.setdefault("hidden" if layers is None else "unchosen", []).extend(others)
        #: Known once the tiles are read.
        self.whole = Area(range(0), range(0))

    def marks(self, area: Area | None, max_side: int) -> Marks:
        """Return the topmost tile's ID in each cell of `area`, or without one, of the whole map."""
        layers = [layer for name, layer in self._layers.items() if name in self.chosen]
        notes = [
            f"{_IGNORED.get(kind, 'Layers of an unknown kind')} were left out: {listed(names)}."
            for kind, names in self._left_out.items()
            if names
        ]
        if len({layer.offset for layer in layers}) > 1:
            notes.append("Some layers are shifted by an offset in pixels. Their tiles were read in unshifted cells.")
        with _refusing_damage():
            infinite = _is_on(self._root, "infinite", default=False)
            size = None if infinite else _size(self._root)
            if size:
                self.whole = Area(range(size[1]), range(size[0]))
                (area or self.whole).require_at_most(max_side)
            tiles = _topmost_tiles([layer.node for layer in layers], infinite)
        if not tiles:
            advice = "The map has no visible tiles. Paint it on a tile layer, and show that or name it in --layers."
            raise InputError(" ".join([advice, *notes]))
        xs, ys = zip(*tiles, strict=True)
        left, top = (min(xs), min(ys)) if infinite else (0, 0)
        if not size:
            self.whole = Area(range(max(ys) - top + 1), range(max(xs) - left + 1))
            notes.append(f"The infinite map was cut to its painted part: A1 is Tiled's cell {left}, {top}.")
        elif min(*xs, *ys) < 0 or max(xs) >= size[0] or max(ys) >= size[1]:
            raise InputError("A layer has tiles outside the map. Save the map again from Tiled.")
        area = area or self.whole
        area.require_at_most(max_side)
        rows = [[str(tiles.get((left + x, top + y), _NO_TILE)) for x in area.columns] for y in area.rows]
        return Marks(rows, area, tuple(notes), no_tile=str(_NO_TILE))

    def _named(self, names: Sequence[str]) -> list[str]:
        by_folded = {folded(name): name for name in self.layers}
        for name in names:
            if folded(name) not in by_folded:
                there = listed(map(shown, self.layers), most=30) or "none"
                raise InputError(f"No tile layer is called {shown(name)}. There are: {there}.")
        return [name if name in self._layers else by_folded[folded(name)] for name in names]


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except json.JSONDecodeError as error:
        raise InputError(f"Line {error.lineno} is not valid JSON. Save the map again from Tiled.") from None
    except ParseError as error:
        raise InputError(f"This is not valid XML ({error}). Save the map again from Tiled.") from None
    except RecursionError:
        raise InputError(f"The file may be nested up to {MAX_NESTING} deep. Save the map again from Tiled.") from None
    except KeyError as error:
        raise InputError(
            f"The map or one of its layers has no {shown(error.args[0])}. Save it again from Tiled."
        ) from None
    except (TypeError, ValueError, AttributeError, OverflowError):
        raise InputError(
            "A size, position or layer is not as Tiled writes it. Save the map again from Tiled."
        ) from None


def _from_xml(text: str) -> _Node:
    root = XmlReader().tree(text.encode(), "utf-8")
    return _xml_node(root) | {"type": root.tag}


def _xml_node(element: Element) -> _Node:
    node: _Node = {**element.attrib, "type": _LAYER_TYPES.get(element.tag)}
    node["layers"] = [_xml_node(child) for child in element if child.tag in _LAYER_TYPES]
    if (data := element.find("data")) is not None:
        node |= {"encoding": data.get("encoding"), "compression": data.get("compression")}

        def tiles(holder: Element) -> object:
            return holder.text or "" if node["encoding"] else [tile.get("gid", 0) for tile in holder.findall("tile")]

        node["data"] = tiles(data)
        node["chunks"] = [{**chunk.attrib, "data": tiles(chunk)} for chunk in data.findall("chunk")]
    return node


def _checked(root: Any) -> _Node:
    if not isinstance(root, dict) or str(root.get("type", "map")).lower() != "map" or "layers" not in root:
        raise InputError("This is not a Tiled map. Choose the map itself (.tmx or .tmj), not a tile set or a world.")
    orientation = str(root.get("orientation", "orthogonal")).strip().lower()
    if orientation != "orthogonal":
        raise InputError(
            f"This map is {shown(_ORIENTATIONS.get(orientation, orientation))}, and boards have square cells. "
            "Only orthogonal maps can be imported."
        )
    return root


def _tile_layers(
    group: _Node, left_out: dict[str, list[str]], is_visible: bool = True, offset: complex = 0, depth: int = 0
) -> Iterator[_Layer]:
    """Yield the tile layers from the bottom up, and add the names of the other layers to `left_out`."""
    if depth > MAX_NESTING:
        raise RecursionError
    for layer in group.get("layers", ()):
        is_shown = is_visible and _is_on(layer, "visible", default=True) and float(layer.get("opacity", 1)) > 0
        kind = str(layer["type"]).strip().lower()
        shift = offset + complex(float(layer.get("offsetx", 0)), float(layer.get("offsety", 0)))
        if kind == "group":
            yield from _tile_layers(layer, left_out, is_shown, shift, depth + 1)
        elif kind == "tilelayer":
            yield _Layer(layer, is_shown, shift)
        else:
            left_out.setdefault(kind if kind in _IGNORED else "", []).append(shown(layer.get("name", "")))


def _topmost_tiles(layers: list[_Node], infinite: bool) -> dict[tuple[int, int], int]:
    blocks = [(layer, block) for layer in layers for block in (_chunks(layer) if infinite else [layer])]
    if sum(width * height for width, height in (_size(block) for _, block in blocks)) > MAX_CELLS:
        raise InputError(f"The layers may have up to {MAX_CELLS:,} cells in all. Choose fewer with --layers.")
    tiles = {}
    for layer, block in blocks:
        width, height = _size(block)
        left, top = (_whole(block, key) if key in block else 0 for key in ("x", "y"))
        encoding, compression = (str(layer.get(key) or "").strip().lower() for key in ("encoding", "compression"))
        name = f"The layer {shown(layer.get('name', ''))}"
        for index, tile in enumerate(decode_tiles(block["data"], encoding, compression, width * height, name)):
            if tile != _NO_TILE:
                tiles[left + index % width, top + index // width] = tile
    return tiles


def _chunks(layer: _Node) -> list[_Node]:
    """Return the pieces of a layer of an infinite map. An empty layer has none."""
    data = layer.get("data")
    return layer.get("chunks") or ([layer] if (data.strip() if isinstance(data, str) else data) else [])


def _size(node: _Node) -> tuple[int, int]:
    for key in ("width", "height"):
        if _whole(node, key) < 1:
            raise _bad_value(node, key, "1 or more")
    return _whole(node, "width"), _whole(node, "height")


def _whole(node: _Node, key: str) -> int:
    if found := _WHOLE.fullmatch(str(node[key])):
        return int(found[1])
    raise _bad_value(node, key, "a whole number of up to 12 digits")


def _is_on(node: _Node, key: str, *, default: bool) -> bool:
    switch = _SWITCHES.get(str(node.get(key, default)).strip().lower())
    if switch is None:
        raise _bad_value(node, key, "true or false")
    return switch


def _bad_value(node: _Node, key: str, expected: str) -> InputError:
    owner = f"the layer {shown(node['name'])}" if "name" in node else "a layer" if "data" in node else "the map"
    return InputError(f'"{key}" of {owner} must be {expected}, not {shown(node[key])}. Save the map again from Tiled.')
