from pathlib import Path

import pytest

from tests.files.maps.map_files import PACKERS, imported, json_layer, packed, rows_of, tmj, tmx, xml_layer
from workbench.files.maps.reading import open_map, read_marks
from workbench.model.errors import InputError

IDS = [30, 46, 7, 30, 9, 30]
CSV = "30,46,7,\n30,9,30"
TILES = "30=.,46=#,7==,*=x"
ROWS = (".#=", ".x.")
REAL_MAPS = Path(__file__).parents[4] / "shared" / "examples" / "tiled"
SAME_MAP = [
    tmx(xml_layer(CSV)),
    '<?xml version="1.0"?>\n<!DOCTYPE map SYSTEM "map.dtd">' + tmx(xml_layer(CSV)),
    tmx(xml_layer("".join(f'<tile gid="{each}"/>' for each in IDS), "")),
    tmj(json_layer(IDS)),
    tmj(json_layer(IDS, width=3.0, type=" TileLayer"), height="2"),
    tmj(json_layer([each | 1 << (28 + index % 4) for index, each in enumerate(IDS)])),
    *(tmx(xml_layer(packed(IDS, how), f'encoding="base64" compression="{how}"')) for how in PACKERS),
    *(tmj(json_layer(packed(IDS, how), encoding="base64", compression=how)) for how in PACKERS),
]


@pytest.mark.parametrize("text", SAME_MAP, ids=range(len(SAME_MAP)))
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_every_encoding_compression_and_flip(text, encoding):
    assert rows_of(text.encode(encoding), "map.tmx", tiles=TILES) == ROWS


def test_the_topmost_visible_tile_wins_and_the_rest_is_noted():
    hidden = xml_layer("7,7,7,7,7,7")
    layers = f'{xml_layer(CSV)}<group>{xml_layer("46,0,0,0,0,0")}<objectgroup name="Pins"/></group>'
    result = imported(tmx(f'{layers}<group name="Old" visible="0">{hidden}</group>'), "map.tmx", tiles=TILES)
    assert result.grid.rows == ("##=", ".x.")
    assert result.notes == ('Object layers were left out: "Pins".', 'Hidden layers were left out: "Land (3)".')


def test_an_infinite_map_is_cut_to_its_painted_part():
    chunks = [
        {"x": -2, "y": -2, "width": 2, "height": 2, "data": [0, 0, 0, 46]},
        {"x": 0, "y": 0, "width": 2, "height": 2, "data": [0, 7, 0, 0]},
    ]
    xml = "".join(
        f'<chunk x="{c["x"]}" y="{c["y"]}" width="2" height="2">{packed(c["data"], "zstd")}</chunk>' for c in chunks
    )
    for text in (
        tmj({"type": "tilelayer", "chunks": chunks}, {"type": "tilelayer", "chunks": []}, infinite=True),
        tmx(xml_layer(xml, 'encoding="base64" compression="zstd"') + xml_layer("\n"), 'infinite="1"'),
    ):
        assert rows_of(text, "map.tmx", tiles=TILES) == ("#..", "..=")
        assert rows_of(text, "map.tmx", tiles=f"{TILES},0=~") == ("#~~", "~~=")


@pytest.mark.parametrize("tiles", ["*=Х; 7 = =; 46=#; 30=.", "“1-7==, 9=X, 30=., 40-50=#,”"])
def test_other_ways_to_write_the_tiles(tiles):
    assert rows_of(SAME_MAP[0], "map.tmx", tiles=tiles) == ROWS


@pytest.mark.parametrize(
    ("tiles", "message"),
    [
        (None, "tile 30: 3 cells, such as A1\n  tile 46: at B1\n  tile 7: at C1\n  tile 9: at B2\n"),
        ("30=.,46=#,7==", "no symbol yet:\n  tile 9: at B2\nGive"),
        ("30=q", '"q" in --tiles is not a map symbol'),
        ("30=.,grass", 'from "grass" on'),
        ("30=.,20-40=#", "tile 30 two symbols"),
    ],
)
def test_tiles_without_one_symbol_are_named(tiles, message):
    with pytest.raises(InputError, match=message):
        rows_of(SAME_MAP[0], "map.tmx", tiles=tiles)


FAR_CHUNKS = [{"x": x, "y": 0, "width": 1, "height": 1, "data": [1]} for x in (0, 10**11)]
REFUSED = [
    *((tmj(json_layer(IDS), orientation=name), name) for name in ("hexagonal", "isometric", "staggered")),
    *(
        (tmj(json_layer(packed([1] * 10**5, how), encoding="base64", compression=how)), "holds more")
        for how in ("zlib", "gzip", "zstd")
    ),
    (tmj(json_layer(IDS[:5])), "should hold 6 tiles, and holds 5"),
    (tmj(json_layer([*IDS[:5], -1])), "damaged tile data"),
    (tmj(json_layer("AAAA", encoding="base64", compression="lzma")), 'unknown compression "lzma"'),
    (tmj(json_layer(IDS), width=10**9), "the most is 64"),
    (tmj(json_layer(IDS, width=10**9)), "500,000 cells"),
    (tmj({"type": "tilelayer", "chunks": FAR_CHUNKS}, infinite=True), "the most is 64"),
    (tmj(json_layer(IDS, visible=False)), "no visible tiles"),
    ('<!DOCTYPE map [<!ENTITY a SYSTEM "other.txt">]>' + tmx(xml_layer("&a;")), "XML entities"),
    (tmx("<group>" * 50 + "</group>" * 50), "32 deep"),
    ("[" * 100_000, "32 deep"),
    (tmj(json_layer(IDS, visible="no")), '"visible" of the layer "Land" must be true or false, not "no"'),
    (tmj(json_layer(IDS), width=None), '"width" of the map must be a whole number'),
    ("<tileset/>", "not a Tiled map"),
    ("{\n,", "Line 2 is not valid JSON"),
    ("\n", "The file is empty"),
]


@pytest.mark.parametrize(("text", "message"), REFUSED, ids=[message for _, message in REFUSED])
def test_an_unreadable_map_is_refused_with_its_cause(text, message):
    with pytest.raises(InputError, match=f"^map.tmj: .*{message}"):
        rows_of(text, "map.tmj", tiles=TILES)


def tiles_of(path):
    marks = read_marks(open_map(path.read_bytes(), path.name, "quest"), "quest", None)
    return [list(map(int, row)) for row in marks.rows]


@pytest.mark.skipif(not REAL_MAPS.is_dir(), reason="Maps saved by Tiled itself are not part of the repository.")
def test_maps_saved_by_tiled():
    paths = sorted(REAL_MAPS.glob("*/map.*"))
    assert len(paths) >= 6
    for path in paths:
        assert tiles_of(path) == [list(range(start, start + 8)) for start in range(1, 49, 8)]
    desert = tiles_of(REAL_MAPS / "desert" / "desert.tmx")
    assert [sum(map(bool, row)) for row in desert] == [40] * 40
