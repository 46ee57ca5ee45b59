"""Damaged and oddly saved maps give a map or a refusal, and never the wrong map without a word.

For a longer run: `FUZZ_SCALE=100 uv run pytest tests/fuzz/test_maps.py`.
"""

import io
import json
import os
import random
import zipfile

import pytest

from tests.files.maps.map_files import (
    PACKERS,
    imported,
    joined,
    json_layer,
    packed,
    table,
    tmj,
    tmx,
    with_shared_texts,
    workbook,
    xml_layer,
)
from workbench.files.text import reading_as
from workbench.model.errors import InputError

pytestmark = pytest.mark.thorough


SCALE = int(os.environ.get("FUZZ_SCALE", 1))
SYMBOLS = ".#~=x1234$TNESWCJ"
IDS = [30, 46, 7, 30, 9, 30]
TWINS = str.maketrans("xTCE", "хТСЕ")
TITLES = ["Island", "Моя карта, вторая", "# West Sea", "Test", "Тест 2", "“Map” no. 1", "Café\n====", "Level 1; draft"]
GRID_SCRAPS = [*',;\t\n" 12AB.|=…', "", "Map", "|-|", "\n\n", "sep=;\n", "```", "\n===\n", "1.0", "\u0301", "\0", "٣"]
XML_SCRAPS = [*'019-A"<>/[{,&', "", "null", "1e999", "9" * 30, "XFD9999999", ' t="s"', "<c/>", "<row/>", "../", "x:"]
ODD_VALUES = [None, True, -1, 0, 1, 2.5, 1e308, 10**40, "", "1", "nan", "group", "base64", [], [[]], [{}], {}, IDS]


def outcome(content, name, **options):
    """The map, or None for a refusal. Anything else fails the test."""
    try:
        result = imported(content, name, **options)
    except InputError as refusal:
        assert name in str(refusal) and len(str(refusal)) < 3000
        return None
    assert len(set(map(len, result.grid.rows))) == 1
    assert set("".join(result.grid.rows)) <= set(SYMBOLS)
    return result


def assert_both_outcomes(results):
    read = [result is not None for result in results]
    assert 0.03 < sum(read) / len(read) < 0.97


def damaged(rng, text, scraps):
    for _ in range(rng.choice([1, 1, 2, 5])):
        start = rng.randrange(len(text) + 1)
        text = text[:start] + rng.choice(scraps) + text[start + rng.choice([0, 1, 4, 20]) :]
    return text


def flipped(rng, content):
    content = bytearray(content)
    for _ in range(rng.randint(1, 4)):
        content[rng.randrange(len(content))] = rng.choice([0, 255, rng.randrange(256)])
    return bytes(content[: rng.choice([None, None, None, rng.randrange(len(content))])])


def random_map(rng):
    """Its corners are not ground, and no row is all ground, so that every way to write it shows its size."""
    width, height = rng.randint(2, 12), rng.randint(2, 12)
    rows = [[rng.choice(SYMBOLS) if rng.random() < 0.4 else "." for _ in range(width)] for _ in range(height)]
    for row in rows:
        row[rng.randrange(width)] = rng.choice(SYMBOLS[1:])
    rows[0][0], rows[-1][-1] = rng.choices(SYMBOLS[1:], k=2)
    return tuple(map("".join, rows))


def as_people_save_it(rng, rows):
    separator = rng.choice([",", ";", "\t", ", ", " ", ""])
    has_cells = separator.strip(" ") != ""
    cells = table(rows, rng.choice([".", ""]) if has_cells else ".", headers=separator != "" and rng.random() < 0.3)
    if has_cells and rng.random() < 0.2:
        quotes = rng.choice(['""', "“”", "«»"])
        cells = [[quotes[0] + cell + quotes[1] for cell in row] for row in cells]
    text = rng.choice([str, str, str.lower, str.upper, lambda text: text.translate(TWINS)])(joined(cells, separator))
    lines = text.splitlines()
    if rng.random() < 0.3:
        lines = [" " * rng.choice([0, 2, 2, 4]) + line + " " * rng.randrange(3) for line in lines]
    if rng.random() < 0.3:
        lines.insert(rng.randint(0, len(lines)), rng.choice(["", "  "]))
    if rng.random() < 0.4:
        lines[:0] = [rng.choice(TITLES), *[""] * rng.randrange(2)]
    text = "\n".join([*lines, ""]).replace("\n", rng.choice(["\n", "\r\n", "\r"]))
    return text.encode(rng.choice(["utf-8", "utf-8-sig", "utf-16", "cp1251"]), errors="replace")


def test_a_map_as_people_save_it_is_read_right_or_refused():
    rng, tries, read = random.Random(0), 1000 * SCALE, 0
    for _ in range(tries):
        rows = random_map(rng)
        content = as_people_save_it(rng, rows)
        guesses = []
        with reading_as(None, guesses.append):
            result = outcome(content, "map.txt")
        if guesses and "1251" not in guesses[0]:  # The designer is told of a wrong guess, and names the encoding.
            with reading_as("windows-1251"):
                result = outcome(content, "map.txt")
        if result:
            assert result.grid.rows == rows, content
            read += 1
    assert read > 0.97 * tries


def test_damaged_grids_are_read_or_refused():
    rng = random.Random(1)

    def attempt():
        content = as_people_save_it(rng, random_map(rng))
        text = content.decode(errors="ignore").replace("\0", "")
        spoilt = flipped(rng, content) if rng.random() < 0.2 else damaged(rng, text, GRID_SCRAPS)
        return outcome(spoilt, "map.csv", cells=rng.choice([None, None, None, "B2:C9", "ZZ99:A1"]))

    assert_both_outcomes(attempt() for _ in range(1000 * SCALE))


def test_damaged_workbooks_are_read_or_refused():
    def dress(sheet):
        sheet.merge_cells("A1:C1")
        sheet["B3"] = '="="'
        sheet.row_dimensions[3].hidden = sheet.column_dimensions["B"].hidden = True
        sheet.parent.create_sheet("Empty")

    rng, whole = random.Random(2), with_shared_texts(workbook([["Island"], *table()], dress))
    with zipfile.ZipFile(io.BytesIO(whole)) as source:
        parts = {name: source.read(name).decode() for name in source.namelist() if "theme" not in name}

    def zipped(parts, compression=zipfile.ZIP_STORED):
        file = io.BytesIO()
        with zipfile.ZipFile(file, "w", compression) as copy:
            for name, text in parts.items():
                copy.writestr(zipfile.ZipInfo(name), text, compression)
        return file.getvalue()

    packed_book = zipped(parts, zipfile.ZIP_DEFLATED)

    def attempt():
        if rng.random() < 0.3:
            return outcome(flipped(rng, packed_book), "map.xlsx")
        name = rng.choice([*parts, *["xl/worksheets/sheet1.xml"] * len(parts)])
        return outcome(zipped(parts | {name: damaged(rng, parts[name], XML_SCRAPS)}), "map.xlsx")

    assert_both_outcomes(attempt() for _ in range(700 * SCALE))


def tiled_samples():
    chunk = {"x": -3, "y": 0, "width": 3, "height": 2, "data": IDS}
    xml_chunk = '<chunk x="-3" y="0" width="3" height="2">1,2,3,4,5,6</chunk>'
    return [
        tmx(f'<group offsetx="1" opacity="0.5">{xml_layer("30,46,7,30,9,30")}</group>'),
        tmx(xml_layer(xml_chunk), 'infinite="1"'),
        tmx(xml_layer("".join(f'<tile gid="{each}"/>' for each in IDS), "")),
        *(tmx(xml_layer(packed(IDS, how), f'encoding="base64" compression="{how}"')) for how in PACKERS),
        tmj({"type": "group", "visible": True, "opacity": 1, "offsetx": 0, "layers": [json_layer(IDS)]}),
        tmj({"type": "tilelayer", "chunks": [chunk]}, infinite=True),
        *(tmj(json_layer(packed(IDS, how), encoding="base64", compression=how)) for how in PACKERS),
    ]


def test_damaged_tiled_maps_are_read_or_refused():
    rng, samples = random.Random(3), tiled_samples()

    def attempt():
        tiles = damaged(rng, "30=.,1-8=~,*=x", [*"=*,-9 ", "9" * 20]) if rng.random() < 0.1 else "*=x"
        return outcome(damaged(rng, rng.choice(samples), XML_SCRAPS), "map.tmx", tiles=tiles)

    assert_both_outcomes(attempt() for _ in range(3000 * SCALE))


def test_tiled_maps_with_odd_values():
    rng, samples = random.Random(4), [text for text in tiled_samples() if text.startswith("{")]

    def attempt():
        node = root = json.loads(rng.choice(samples))
        while True:
            key = rng.choice(list(node)) if isinstance(node, dict) else rng.randrange(len(node))
            if not isinstance(node[key], dict | list) or rng.random() < 0.1:
                break
            node = node[key]
        node[key] = rng.choice(ODD_VALUES)
        return outcome(json.dumps(root), "map.tmj", tiles="*=x")

    assert_both_outcomes(attempt() for _ in range(2000 * SCALE))
