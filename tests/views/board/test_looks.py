"""How a design looks when its designer has drawn nothing."""

import re
from xml.etree import ElementTree

import pytest

from engine.common.grid import parse_cell
from tests.designs import design_of, portal_card, world
from workbench.editing.own_words import with_look, with_title
from workbench.editing.routes import reorder_route
from workbench.files.designs.reading import load_design, parse_design
from workbench.files.designs.saving import design_text
from workbench.model.errors import InputError
from workbench.model.legend import symbols_on
from workbench.model.map_looks import LOOK_NAMES, MEADOW, look_for_names
from workbench.model.own_cells import in_a_cell
from workbench.printing.card_faces import faces_of, of_kind
from workbench.printing.components import components_of
from workbench.views.board.markings import RAILWAY, railway_legs
from workbench.views.board.picture import key_symbols, map_svg, page_svg, sheet_svg


@pytest.mark.parametrize(
    ("name", "look"),
    [
        *{"Ice Kingdom": "snow", "Ледяная пещера": "snow", "the_old_mine": "dungeon", "Болото 2": "swamp"}.items(),
        *{"canyon": "sand", "Dice": "meadow", "Sandwich": "meadow", "Лавочка": "meadow", "main": "meadow"}.items(),
    ],
)
def test_a_name_suggests_a_look(name, look):
    assert look_for_names(name) == look


def test_each_built_in_world_has_a_look_and_a_title_of_its_own():
    design = load_design("ooo")
    grounds = [symbols_on(grid.name, design.legend)[0].ground for grid in design.maps]
    assert len(set(grounds)) == 4
    assert all(ground in map_svg(grid, design.legend) for ground, grid in zip(grounds, design.maps, strict=True))
    assert MEADOW not in map_svg(design.maps[1], design.legend).partition("</defs>")[2]
    titles = [board.title for board in components_of(design).boards]
    assert titles == ["Board", "Ice Kingdom", "Misty Isles", "Crooked Canyon", "Arena"]


@pytest.mark.parametrize("name", ["ooo", "legend"])
@pytest.mark.parametrize("look", LOOK_NAMES)
def test_a_look_changes_no_result_and_every_icon_that_it_uses_is_defined(name, look):
    plain = load_design(name)
    design = with_look(plain, "main", look)
    assert design.fingerprint == plain.fingerprint
    assert (design.legend[0].ground == MEADOW) == (look == "meadow")
    for svg in (sheet_svg(design.maps, design.legend), page_svg(design.maps, design.legend, "")):
        ElementTree.fromstring(svg)
        assert set(re.findall('href="#([^"]+)"', svg)) <= set(re.findall(' id="([^"]+)"', svg))


def test_a_chosen_look_comes_before_the_name_and_is_saved_in_format_2():
    first = design_of("1.N.x\n..$..\nx.#.2", rest=portal_card("ice:B1") + world("ice", "N.#"))
    assert with_title(first, "ice", "The dunes").own_words.look_of("ice") == "sand"
    saved = parse_design(design_text(with_look(first, "ice", "dungeon")), "test.toml")
    assert (saved.own_words.look_of("ice"), saved.format) == ("dungeon", 2)
    assert with_look(with_look(first, "ice", "lava"), "ice", "").data() == first.data()
    for design, shapes in ((first, 1), (saved, 2)):
        assert [symbol.char for symbol in key_symbols(design.maps, design.legend)].count("#") == shapes
    with pytest.raises(InputError, match=r'Did you mean "swamp".*The looks are meadow, snow'):
        with_look(first, "ice", "swomp")


def test_the_track_follows_the_trains_order_and_goes_when_the_railway_does():
    def legs(design):
        return [f"{start}-{end}" for start, end in railway_legs(design.maps[0], design.legend)]

    design = design_of("1T.Tx\n..$..\nxT.T2")
    assert legs(design) == ["D1-D3", "D3-B3", "B3-B1", "B1-D1"]
    crossed = reorder_route(design, "railway", [parse_cell(name) for name in ("B1", "D3", "D1", "B3")])
    assert legs(crossed) == ["B1-D3", "D3-D1", "D1-B3", "B3-B1"]
    assert RAILWAY in key_symbols(design.maps, design.legend)
    assert legs(design_of("1T.Tx\n..$..\nx...2")) == ["D1-B1"]
    assert legs(design.with_rules({"rail.enabled": False})) == legs(design_of("1T..x\n..$..\nx...2")) == []


def test_each_opponent_has_a_face_of_its_own():
    own = "".join(f'[[opponents]]\nname = "{name}"\ntears = 3\n' for name in ("Bob", "Гоблин", "Sue", "Rex"))
    for design, count in ((load_design("ooo"), 5), (design_of(rest=own), 4)):
        assert len({card.icon for card in of_kind(faces_of(design), "opponents")}) == count


def test_a_cell_that_does_something_has_an_icon_and_one_that_is_only_scenery_has_none():
    cells = '[cells.trap]\nsymbol = "!"\ndoes = "skip 1 turn"\n[cells.lawn]\nsymbol = "l"\n'
    icons = {symbol.kind: symbol.icon for symbol in design_of(rest=cells).legend}
    assert (icons["trap"], icons["lawn"]) == (in_a_cell("hourglass"), "")
