import pytest
from openpyxl.styles import PatternFill
from streamlit.testing.v1 import AppTest

from tests.files.maps.map_files import ROWS, joined, json_layer, table, tmj, tmx, workbook, xml_layer
from workbench.app.file_menu.map_import import MAIN_MAP, NEW_DESIGN, NEW_WORLD
from workbench.app.workspace.sources import builtin_source

GRID = joined(table()).encode()


def tied(widgets, name):
    return next(widget for widget in widgets if widget.key.startswith(f"test-{name}--"))


def panel():
    import streamlit as st

    from workbench.app.file_menu.exports import show_exports
    from workbench.app.file_menu.map_import import show_import

    show_exports(st.session_state["workspace"])
    show_import(st.session_state["workspace"], *st.session_state["file"], "test")


@pytest.fixture
def upload(workspace):
    def upload(content, name):
        app = AppTest.from_function(panel, default_timeout=60)
        app.session_state["workspace"], app.session_state["file"] = workspace, (content, name)
        app.run()
        assert not app.exception
        return app

    return upload


def test_a_grid_becomes_a_new_design_that_undo_takes_back(upload, workspace):
    before = workspace.design
    app = upload(GRID, "Island.csv")
    assert workspace.design is before
    app.button("test-import").click().run()
    assert (workspace.design.name, [grid.rows for grid in workspace.design.maps]) == ("Island", [ROWS])
    workspace.undo()
    assert workspace.design is before


@pytest.mark.parametrize(("use", "names"), [(MAIN_MAP, ["main", "ice"]), (NEW_WORLD, ["main", "ice", "Island"])])
def test_a_grid_joins_the_open_design(upload, workspace, use, names):
    upload(GRID, "Island.csv").radio("test-use").set_value(use).run().button("test-import").click().run()
    maps = workspace.design.maps
    assert [grid.name for grid in maps] == names
    assert maps[0 if use == MAIN_MAP else -1].rows == ROWS


def test_an_ambiguous_grid_changes_nothing_until_its_cells_are_named(upload, workspace):
    app = upload(b"1,2,3\n.,x,$\n", "map.csv")
    assert "“Cells” A2" in app.error[0].value
    assert not workspace.can_undo
    tied(app.text_input, "cells").set_value("a2:c2").run().button("test-import").click().run()
    assert workspace.design.maps[0].rows == (".x$",)


def test_a_sheet_is_chosen(upload, workspace):
    app = upload(workbook(table(), lambda sheet: sheet.parent.create_sheet("Ice").append(["N", "x"])), "map.xlsx")
    app.selectbox("test-sheet").set_value("Ice").run().button("test-import").click().run()
    assert workspace.design.maps[0].rows == ("Nx",)


def test_tiles_are_given_symbols(upload, workspace):
    app = upload(tmx(xml_layer("30,46,0,30,9,30")).encode(), "map.tmx")
    tied(app.selectbox, "tile-46").set_value("#").run()
    assert app.info[0].value == "2 tiles still need a symbol."
    tied(app.selectbox, "tile-the rest").set_value("~").run().button("test-import").click().run()
    assert workspace.design.maps[0].rows == ("~#.", "~~~")


def test_own_symbols_and_spaces_are_given_symbols(upload, workspace):
    app = upload(b"#####\n#@ .#\n#####\n", "map.txt")
    for mark, symbol in (("@", "1"), (".", "x"), ("␣", "~")):
        tied(app.selectbox, f"tile-{mark}").set_value(symbol).run()
    app.button("test-import").click().run()
    assert workspace.design.maps[0].rows == ("#####", "#1~x#", "#####")


def test_a_tick_settles_that_spaces_are_cells(upload, workspace):
    app = upload(b"1. x\n$..2\n", "map.txt")
    assert "tick “Spaces are cells”" in app.error[0].value
    tied(app.checkbox, "spaces").check().run().button("test-import").click().run()
    assert workspace.design.maps[0].rows == ("1..x", "$..2")


def test_a_colour_waits_for_its_symbol(upload, workspace):
    def paint(sheet):
        sheet.column_dimensions["B"].fill = PatternFill("solid", fgColor="0000FF")

    app = upload(workbook([["1", "", "x"], ["$", "", "2"]], paint), "map.xlsx")
    assert app.info[0].value == "1 kind of cell still needs a symbol."
    tied(app.selectbox, "tile-#0000FF").set_value("~").run().button("test-import").click().run()
    assert workspace.design.maps[0].rows == ("1~x", "$~2")


def test_the_rarest_of_many_tiles_can_be_chosen_and_choices_outlast_their_page(upload, workspace):
    size = {"width": 60, "height": 2}
    app = upload(tmj(json_layer(list(range(1, 121)), **size), **size).encode(), "map.tmj")
    tied(app.selectbox, "tile-1").set_value("1").run().selectbox("test-page-120").set_value(96).run()
    tied(app.selectbox, "tile-120").set_value("2").run()
    tied(app.selectbox, "tile-the rest").set_value(".").run().button("test-import").click().run()
    assert "".join(workspace.design.maps[0].rows) == "1" + "." * 118 + "2"


def test_a_wide_map_is_cropped_by_a_click_and_the_crop_slides(upload, workspace):
    app = upload(("1" + "." * 128 + "2\n").encode() * 2, "map.txt")
    assert "the most is 64" in app.error[0].value
    app.button("test-take-A1:BL2").click().run()
    tied(app.select_slider, "columns").set_range(0, 129).run().button("test-import").click().run()
    assert workspace.design.maps[0].rows == ("." * 63 + "2",) * 2


def test_layers_are_picked(upload, workspace):
    app = upload(tmj(json_layer([5] * 6), json_layer([9, 0, 0, 0, 0, 0], name="Roofs")).encode(), "map.tmj")
    tied(app.pills, "layers").set_value(["Land"]).run()
    tied(app.selectbox, "tile-5").set_value("~").run().button("test-import").click().run()
    assert workspace.design.maps[0].rows == ("~~~", "~~~")


def test_a_grid_of_another_game_is_offered_as_that_game(upload, workspace):
    workspace.open(builtin_source("legend"))
    app = upload(GRID, "Island.csv")
    assert (tied(app.radio, "game").value, app.radio("test-use").options) == ("quest", [NEW_DESIGN])
    assert tied(app.radio, "game").set_value("skirmish").run().info[0].value.endswith("still need a symbol.")
    tied(app.radio, "game").set_value("quest").run().button("test-import").click().run()
    assert (workspace.design.game_name, workspace.design.maps[0].rows) == ("quest", ROWS)
