"""Small map files of every kind that can be imported."""

import base64
import gzip
import io
import json
import struct
import zlib

import openpyxl
import zstandard

from workbench.files.maps.reading import read_map
from workbench.games.quest.legend import LEGEND

ROWS = ("1.T.x", "#~=~C", "..$.E", "xJ..2")
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}


def imported(content, name="map.csv", **options):
    return read_map(content.encode() if isinstance(content, str) else content, name, LEGEND, **options)


def rows_of(content, name="map.csv", **options):
    return imported(content, name, **options).grid.rows


def table(rows=ROWS, ground=".", headers=False):
    cells = [[ground if char == "." else char for char in row] for row in rows]
    if headers:
        return [["", *"ABCDEFGHIJKL"[: len(rows[0])]], *([str(n), *row] for n, row in enumerate(cells, 1))]
    return cells


def joined(cells, separator=","):
    return "".join(separator.join(row) + "\n" for row in cells)


def workbook(cells, change=lambda sheet: None):
    book = openpyxl.Workbook()
    for row in cells:
        book.active.append([int(cell) if cell.isdigit() else cell or None for cell in row])
    change(book.active)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def packed(ids, compression=""):
    return base64.b64encode(PACKERS[compression](struct.pack(f"<{len(ids)}I", *ids))).decode()


def xml_layer(data, encoding='encoding="csv"', attributes=""):
    return f'<layer name="Land" width="3" height="2" {attributes}><data {encoding}>{data}</data></layer>'


def tmx(layers, attributes='orientation="orthogonal"'):
    return f'<map {attributes} width="3" height="2"><tileset firstgid="1" source="missing.tsx"/>{layers}</map>'


def json_layer(data, **keys):
    return {"type": "tilelayer", "name": "Land", "width": 3, "height": 2, "data": data, **keys}


def tmj(*layers, **keys):
    return json.dumps({"type": "map", "orientation": "orthogonal", "width": 3, "height": 2, "layers": layers, **keys})
