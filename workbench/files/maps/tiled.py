"""Flattens a Tiled map, in XML or JSON, to one tile ID a cell. Tile sets, images and templates are never opened."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any
from xml.etree.ElementTree import Element
from xml.parsers.expat import ExpatError

from workbench.errors import InputError
from workbench.files.keys import shown
from workbench.files.maps.limits import MAX_CELLS, MAX_NESTING, require_map_size
from workbench.files.maps.tiled_layers import decode_tiles
from workbench.files.maps.xml_tree import XmlReader

NO_TILE = 0

#: A map, layer or chunk with the keys of Tiled's JSON form. Its XML form is turned into the same.
_Node = dict[str, Any]
_LAYER_TYPES = {"layer": "tilelayer", "group": "group", "objectgroup": "objectgroup", "imagelayer": "imagelayer"}
_IGNORED = {"objectgroup": "Object layers", "imagelayer": "Image layers", "hidden": "Hidden layers"}
_ORIENTATIONS = {"staggered": "staggered isometric"}
_MOST_NAMES = 8
_WHOLE = re.compile(r"\s*([-+]?[0-9]{1,12})(?:\.0*)?\s*")
_SWITCHES = {"1": True, "true": True, "0": False, "false": False}


@dataclass(frozen=True)
class TileGrid:
    rows: tuple[tuple[int, ...], ...]
    notes: tuple[str, ...]


def read_tiled(text: str) -> TileGrid:
    if not text.strip():
        raise InputError("The file is empty. Save the map again from Tiled.")
    try:
        return _flatten(_from_xml(text.strip()) if text.lstrip().startswith("<") else json.loads(text))
    except InputError:
        raise
    except json.JSONDecodeError as error:
        raise InputError(f"Line {error.lineno} is not valid JSON. Save the map again from Tiled.") from None
    except ExpatError as error:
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
    root = XmlReader().tree(text)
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


def _flatten(root: Any) -> TileGrid:
    if not isinstance(root, dict) or str(root.get("type", "map")).lower() != "map" or "layers" not in root:
        raise InputError("This is not a Tiled map. Choose the map itself (.tmx or .tmj), not a tile set or a world.")
    orientation = str(root.get("orientation", "orthogonal")).strip().lower()
    if orientation != "orthogonal":
        raise InputError(
            f"This map is {shown(_ORIENTATIONS.get(orientation, orientation))}, and boards have square cells. "
            "Only orthogonal maps can be imported."
        )
    infinite = _is_on(root, "infinite", default=False)
    if not infinite:
        require_map_size(*_size(root))

    left_out: dict[str, list[str]] = {}
    layers = list(_visible_tile_layers(root, left_out))
    notes = [
        f"{_IGNORED.get(kind, 'Layers of an unknown kind')} were left out: {', '.join(names[:_MOST_NAMES])}"
        + (" and more." if len(names) > _MOST_NAMES else ".")
        for kind, names in left_out.items()
    ]
    if len({offset for _, offset in layers}) > 1:
        notes.append("Some layers are shifted by an offset in pixels. Their tiles were read in their unshifted cells.")
    tiles = _topmost_tiles([layer for layer, _ in layers], infinite)
    if not tiles:
        raise InputError(" ".join(["The map has no visible tiles. Paint it on a tile layer, and show that.", *notes]))

    if infinite:
        xs, ys = zip(*tiles, strict=True)
        require_map_size(max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)
        columns, rows = range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1)
        notes.append(f"The infinite map was cut to its painted part: A1 is Tiled's cell {columns[0]}, {rows[0]}.")
    else:
        columns, rows = map(range, _size(root))
        if any(x not in columns or y not in rows for x, y in tiles):
            raise InputError("A layer has tiles outside the map. Save the map again from Tiled.")
    return TileGrid(tuple(tuple(tiles.get((x, y), NO_TILE) for x in columns) for y in rows), tuple(notes))


def _visible_tile_layers(
    group: _Node, left_out: dict[str, list[str]], offset: complex = 0, depth: int = 0
) -> Iterator[tuple[_Node, complex]]:
    """From the bottom up, each with its offset in pixels. The names of the others are added to `left_out`."""
    if depth > MAX_NESTING:
        raise RecursionError
    for layer in group.get("layers", ()):
        is_shown = _is_on(layer, "visible", default=True) and float(layer.get("opacity", 1)) > 0
        kind = str(layer["type"]).strip().lower() if is_shown else "hidden"
        shift = offset + complex(float(layer.get("offsetx", 0)), float(layer.get("offsety", 0)))
        if kind == "group":
            yield from _visible_tile_layers(layer, left_out, shift, depth + 1)
        elif kind == "tilelayer":
            yield layer, shift
        else:
            left_out.setdefault(kind if kind in _IGNORED else "", []).append(shown(layer.get("name", "")))


def _topmost_tiles(layers: list[_Node], infinite: bool) -> dict[tuple[int, int], int]:
    blocks = [(layer, block) for layer in layers for block in (_chunks(layer) if infinite else [layer])]
    if sum(width * height for width, height in (_size(block) for _, block in blocks)) > MAX_CELLS:
        raise InputError(f"The visible layers may have up to {MAX_CELLS:,} cells in all. Merge or hide some.")
    tiles = {}
    for layer, block in blocks:
        width, height = _size(block)
        left, top = (_whole(block, key) if key in block else 0 for key in ("x", "y"))
        encoding, compression = (str(layer.get(key) or "").strip().lower() for key in ("encoding", "compression"))
        name = f"The layer {shown(layer.get('name', ''))}"
        for index, tile in enumerate(decode_tiles(block["data"], encoding, compression, width * height, name)):
            if tile != NO_TILE:
                tiles[left + index % width, top + index // width] = tile
    return tiles


def _chunks(layer: _Node) -> list[_Node]:
    """An empty layer of an infinite map has none."""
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
