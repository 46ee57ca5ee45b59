"""Boards are drawn as plain SVG that shows every cell for what it is."""

import base64
import random
import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from engine.common.grid import Map
from workbench.games.quest.design.legend import LEGEND
from workbench.model.legend import CELL
from workbench.views.board.picture import map_svg, page_svg
from workbench.views.board.tiles import icon_id, tile_definitions, tile_id
from workbench.views.common.markup import svg_data_uri

SYMBOLS = {symbol.char: symbol for symbol in LEGEND}
EVERYTHING = Map("main", ("".join(SYMBOLS),))


def bare(*rows, **options):
    return ElementTree.fromstring(map_svg(Map("main", rows), LEGEND, labels=False, **options))


def texts(svg):
    return [element.text for element in ElementTree.fromstring(svg).iterfind(".//{*}text")]


def icons(root, char):
    return [use for use in root.iterfind(".//{*}use") if use.get("href") == f"#{icon_id(SYMBOLS[char])}"]


def random_rows(seed, chars):
    dice = random.Random(seed)
    width = dice.randint(1, 9)
    return tuple("".join(dice.choices(chars, k=width)) for _ in range(dice.randint(1, 9)))


def is_inside(path, x, y):
    """The non-zero rule, taking each curve as straight lines through its control point."""
    winding = 0
    for loop in path.split("Z")[:-1]:
        points = [(int(a), int(b)) for a, b in re.findall(r"(\d+) (\d+)", loop)]
        for (x1, y1), (x2, y2) in zip(points, points[1:] + points[:1], strict=True):
            if x1 == x2 > x and min(y1, y2) < y < max(y1, y2):
                winding += 1 if y2 > y1 else -1
    return winding != 0


def test_the_legend_has_every_symbol_of_the_file_format_with_ground_first():
    assert LEGEND[0].char == "."
    assert sorted(symbol.char for symbol in LEGEND) == sorted(".#~=x123456$TNESWCJ")
    assert {symbol.char for symbol in LEGEND if symbol.place} == set("123456$")


def test_no_two_symbols_differ_only_in_colour():
    assert len({re.sub(r"#[0-9a-f]{3,6}", "", symbol.icon) for symbol in LEGEND}) == len(LEGEND)


def test_tile_definitions_offer_a_tile_and_an_icon_for_each_symbol():
    root = ElementTree.fromstring(f"<defs>{tile_definitions(LEGEND)}</defs>")
    by_id = {element.get("id"): element for element in root}
    assert len(by_id) == len(root)
    for symbol in LEGEND:
        ground, icon = by_id[tile_id(symbol)]
        assert ground.get("fill") == symbol.ground
        assert icon.get("href") == f"#{icon_id(symbol)}"
        assert icon_id(symbol) in by_id


def test_two_games_on_one_page_do_not_share_an_id_for_different_art():
    assert tile_id(SYMBOLS["#"]) != tile_id(replace(SYMBOLS["#"], icon='<circle r="9"/>'))


def test_without_labels_the_picture_is_exactly_the_cells():
    root = bare("x..", "..#")
    assert root.get("viewBox") == f"0 0 {3 * CELL} {2 * CELL}"
    assert root.find(".//{*}text") is None


def test_labels_are_those_of_a_spreadsheet():
    labels = texts(map_svg(Map("main", ("." * 28,) * 2), LEGEND))
    assert labels[:2] + labels[-5:] == ["A", "B", "Z", "AA", "AB", "1", "2"]


def test_a_muted_map_is_the_same_map_under_a_white_veil():
    *under, veil = bare("x~", muted=True)
    assert list(map(ElementTree.tostring, under)) == list(map(ElementTree.tostring, bare("x~")))
    assert veil.get("fill") == "#fff"
    assert 0 < float(veil.get("fill-opacity")) < 1


@pytest.mark.parametrize(
    ("rows", "turned"),
    [
        ((".~.", ".=.", ".~."), False),
        (("...", "~=~", "..."), True),
        (("....", "~==~", "...."), True),
        (("...", "~=~", "~=~", "..."), True),
        (("~~~~", ".==.", "~~~~"), False),
        (("..", "=~", ".."), True),
    ],
)
def test_a_bridge_lies_across_its_river(rows, turned):
    assert {"rotate" in use.get("transform", "") for use in icons(bare(*rows), "=")} == {turned}


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ((".$$$", ".$$$", ".$$$"), [(1, 0, 3)]),
        (("$$$", "$$$"), [(0.5, 0, 2)]),
        (("$..", "$$$", ".$$"), [(1, 1, 2)]),
        (("$.$",), [(0, 0, 1), (2, 0, 1)]),
    ],
)
def test_a_place_has_one_icon_as_big_as_fits(rows, expected):
    assert [use.get("transform") for use in icons(bare(*rows), "$")] == [
        f"translate({x * CELL:g} {y * CELL:g}) scale({side})" for x, y, side in expected
    ]


@pytest.mark.parametrize("seed", range(40))
def test_every_cell_has_its_own_ground_and_icon(seed):
    rows = random_rows(seed, "..~~~~=#xC")
    root = bare(*rows)
    shapes = [path for path in root.iterfind("{*}path") if path.get("fill") != "none"]
    drawn = {(int(use.get("x")), int(use.get("y"))): use.get("href") for use in root.iterfind("{*}use")}
    for _, column, row in Map("main", rows).cells():
        symbol, x, y = SYMBOLS[rows[row][column]], column * CELL, row * CELL
        colours = [path.get("fill") for path in shapes if is_inside(path.get("d"), x + CELL / 2, y + CELL / 2)]
        assert (colours or [LEGEND[0].ground]) == [symbol.ground]
        if symbol.icon:
            assert drawn[x, y].startswith(f"#{tile_id(symbol)}")


@pytest.mark.parametrize("seed", range(20))
def test_any_board_is_plain_self_contained_svg(seed):
    maps = [Map(f"map{number}", random_rows(seed + number, list(SYMBOLS))) for number in range(1 + seed % 6)]
    svg = page_svg(maps, LEGEND, title="Any")
    elements = list(ElementTree.fromstring(svg).iter())
    plain = {"svg", "title", "defs", "g", "use", "rect", "path", "circle", "text"}
    assert {element.tag.split("}")[1] for element in elements} <= plain
    ids = {f"#{element.get('id')}" for element in elements}
    assert {element.get("href") for element in elements if element.get("href")} <= ids
    assert not re.search(r"style=|var\(|url\(", svg)


def test_the_board_names_its_worlds_and_only_the_symbols_in_use():
    shown = texts(page_svg([Map("main", ("1.",)), Map("ice", ("x.",))], LEGEND, title="Tiny"))
    assert [text for text in shown if len(text) > 1] == ["ice", "Ground", "Cache", "Home 1", "Tiny"]


@pytest.mark.parametrize("name", ["<b>&amp;", '"/><script>', "Ледяное 氷"])
def test_a_designers_text_stays_text(name):
    assert texts(page_svg([EVERYTHING, Map(name, ("." * 9,))], LEGEND, title=name)).count(name) == 2
    assert name in ElementTree.fromstring(map_svg(Map(name, (".",)), LEGEND)).findtext("{*}title")


def test_characters_that_xml_forbids_do_not_break_the_picture():
    assert "a b c" in texts(page_svg([EVERYTHING], LEGEND, title="a\x00b\x0bc"))


def test_a_title_too_long_for_the_picture_is_cut_short():
    title = texts(page_svg([EVERYTHING], LEGEND, title="Long " * 100))[-1]
    assert title.startswith("Long Long")
    assert title.endswith("…")
    assert len(title) < 40


def test_a_data_uri_holds_the_picture():
    svg = page_svg([EVERYTHING], LEGEND, title="Земля")
    kind, data = svg_data_uri(svg).split(",")
    assert kind == "data:image/svg+xml;base64"
    assert base64.b64decode(data).decode("utf-8") == svg
