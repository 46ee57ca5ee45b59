import re
from xml.etree import ElementTree

import networkx as nx
import pytest

from engine.common.grid import Cell, Map
from workbench.model.errors import Problem
from workbench.model.legend import CELL, Symbol
from workbench.model.overlay import Arrow, Overlay, Shade, Token
from workbench.views.board.network_picture import network_svg
from workbench.views.board.overlay_picture import GREY, draw_marks, draw_overlay, overlay_board_svg, shade_colour
from workbench.views.board.picture import lay_out

LEGEND = (Symbol(".", "Grass", "", "#e9efc4"), Symbol("H", "Hall", "", "#f0c96e", "<circle r='3'/>", place=True))
MAPS = (Map("main", ("HH..", "HH..", "....")), Map("cave", ("..", "..")))
HOSTILE = '<script>"&\x00'
A1, D3, CAVE = Cell("main", 0, 0), Cell("main", 3, 2), Cell("cave", 1, 1)


def texts(svg):
    found = ElementTree.fromstring(f"<g>{svg}</g>").iter()
    return [(one.text, float(one.get("x")), float(one.get("y"))) for one in found if one.tag.endswith("text")]


def test_a_label_is_written_inside_its_own_cell_on_any_map():
    overlay = Overlay(shades={D3: Shade("2.5", level=0), CAVE: Shade("9", level=1)})
    for (_, x, y), cell in zip(texts(draw_overlay(MAPS, LEGEND, overlay)), (D3, CAVE), strict=True):
        left, top = lay_out(MAPS).corner(cell)
        assert left < x < left + CELL and top < y < top + CELL


def test_maps_never_overlap_and_stay_on_the_sheet():
    maps = [
        Map("main", ("." * 9,) * 7),
        *(
            Map(
                f"w{side}",
                ("." * side,) * (30 - side),
            )
            for side in range(1, 30, 4)
        ),
    ]
    sheet = lay_out(maps)
    corners = [sheet.corner(cell) for grid in maps for cell in grid.cells()]
    assert len({(x // CELL, y // CELL) for x, y in corners}) == len(corners)
    assert all(x + CELL <= sheet.width and y + CELL <= sheet.height for x, y in corners)


def test_a_place_of_several_cells_has_one_label():
    overlay = Overlay(shades=dict.fromkeys(MAPS[0].cells("H"), Shade("3", level=0.5)))
    assert [text for text, _, _ in texts(draw_overlay(MAPS, LEGEND, overlay))] == ["3"]


def test_the_scale_only_ever_darkens_so_it_reads_without_hue():
    colours = [bytes.fromhex(shade_colour(Shade(level=step / 32))[1:]) for step in range(33)]
    lightness = [0.2126 * red**2.2 + 0.7152 * green**2.2 + 0.0722 * blue**2.2 for red, green, blue in colours]
    assert lightness == sorted(set(lightness), reverse=True)


@pytest.mark.parametrize(("level", "colour"), [(-1, "#fff3a0"), (float("inf"), "#8a6cc8"), (float("nan"), GREY)])
def test_a_level_off_the_scale_still_has_a_colour(level, colour):
    assert shade_colour(Shade(level=level)) == colour


def test_an_arrow_ends_beside_its_cell_on_another_map():
    svg = draw_overlay(MAPS, LEGEND, Overlay(arrows=(Arrow(A1, CAVE, "25%"), Arrow(D3, D3))))
    (tip,) = re.findall(r"translate\(([\d.]+) ([\d.]+)\)", svg)
    assert tuple(map(float, tip)) == pytest.approx(lay_out(MAPS).middle(CAVE), abs=CELL / 2)


def test_tokens_that_share_a_cell_stand_apart():
    overlay = Overlay(tokens=tuple(Token(D3, str(side), "", side) for side in range(4)))
    assert len({(x, y) for _, x, y in texts(draw_overlay(MAPS, LEGEND, overlay))}) == 4


@pytest.mark.parametrize("gone", [Cell("main", 9, 0), Cell("attic", 0, 0)])
def test_what_lies_off_the_maps_is_left_out(gone):
    overlay = Overlay(shades={gone: Shade("1")}, arrows=(Arrow(A1, gone, "1"),), tokens=(Token(gone, "A", "", 0),))
    assert draw_overlay(MAPS, LEGEND, overlay) == draw_overlay(MAPS, LEGEND, Overlay())
    assert texts(draw_marks(MAPS, {gone: "Lost"}, [Problem("error", "", (gone,))])) == []


def test_errors_and_warnings_differ_by_sign_and_notes_are_not_marked():
    problems = [Problem("error", "", (A1,)), Problem("warning", "", (D3,)), Problem("note", "", (CAVE,))]
    assert sorted(text for text, _, _ in texts(draw_marks(MAPS, {}, problems))) == ["!", "?"]


def test_a_designers_words_stay_text_in_a_whole_picture():
    overlay = Overlay(HOSTILE, {D3: Shade("<b>", group=0)}, (HOSTILE, "far"), (HOSTILE,), (Arrow(A1, D3, HOSTILE),))
    svg = overlay_board_svg(MAPS, LEGEND, overlay, {A1: HOSTILE}, HOSTILE)
    assert "<script" not in svg
    assert sum(text.startswith('<script>"&') for text in ElementTree.fromstring(svg).itertext()) == 7


def test_a_network_draws_a_two_way_edge_once_and_parts_nodes_that_coincide():
    network = nx.MultiDiGraph()
    for node in "abc":
        network.add_node(node, label=f"<{node}>", symbol="H", x=0, y=0)
    for start, end, label in (("a", "b", "both"), ("b", "a", "both"), ("b", "c", "one")):
        network.add_edge(start, end, kind="walk", label=label)
    svg = network_svg(network, LEGEND)
    assert sorted(text for text, _, _ in texts(svg)) == ["<a>", "<b>", "<c>", "both", "one", "walk"]
    assert len({(x, y) for text, x, y in texts(svg) if text.startswith("<")}) == 3
    assert svg.count("rotate(") == 1
    assert texts(network_svg(nx.MultiDiGraph(), LEGEND)) == []


def test_names_keep_to_their_own_row_and_off_each_other_and_the_middle_of_its_cells():
    names = {Cell("main", 1, 1): "The old mill", Cell("main", 2, 1): "The new mill"}
    top = lay_out(MAPS).corner(Cell("main", 1, 1))[1]
    ribbons = ElementTree.fromstring(draw_marks(MAPS, names)).iter("rect")
    upper, lower = ((float(one.get("y")), float(one.get("y")) + float(one.get("height"))) for one in ribbons)
    assert top <= upper[0] < upper[1] < top + CELL / 2 < lower[0] < lower[1] <= top + CELL
