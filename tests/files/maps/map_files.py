"""Small map files of every kind that can be imported."""

import base64
import gzip
import io
import json
import re
import struct
import zipfile
import zlib

import openpyxl
import zstandard
from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS

from workbench.files.maps.reading import read_map

ROWS = ("1.T.x", "#~=~C", "..$.E", "xJ..2")
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}


def imported(content, name="map.csv", game="quest", **options):
    return read_map(content.encode() if isinstance(content, str) else content, name, game, **options)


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


def with_xml(content, old, new, part="sheet1"):
    """A workbook with the first match of a pattern in one of its parts replaced."""
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as source, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as copy:
        for name in source.namelist():
            text = source.read(name)
            copy.writestr(name, re.sub(old, lambda _: new, text, count=1) if part in name else text)
    return file.getvalue()


def with_shared_texts(content):
    """A workbook as Excel saves it: each text once in a part of its own, and its number in the cells."""
    texts = {}

    def numbered(found):
        return b't="s"><v>%d</v>' % texts.setdefault(found[1], len(texts))

    link = b'<Relationship Id="texts" Type="relationships/sharedStrings" Target="sharedStrings.xml"/></Relationships>'
    linked, file = with_xml(content, b"</Relationships>", link, "workbook.xml.rels"), io.BytesIO()
    kind = f'<Override PartName="/xl/sharedStrings.xml" ContentType="{SHARED_STRINGS}"/></Types>'
    linked = with_xml(linked, b"</Types>", kind.encode(), "Content_Types")
    with zipfile.ZipFile(io.BytesIO(linked)) as source, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as copy:
        for name in source.namelist():
            copy.writestr(name, re.sub(b't="inlineStr"><is>(.*?)</is>', numbered, source.read(name)))
        entries = b"".join(b"<si>%s</si>" % text for text in texts)
        copy.writestr("xl/sharedStrings.xml", b'<sst xmlns="%s">%s</sst>' % (SHEET_MAIN_NS.encode(), entries))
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
