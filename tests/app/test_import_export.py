import pytest
from streamlit.testing.v1 import AppTest

from tests.files.map_files import ROWS, joined, table, tmx, workbook, xml_layer
from workbench.app.file_menu.import_export import MAIN_MAP, NEW_WORLD

GRID = joined(table()).encode()


def panel():
    import streamlit as st

    from workbench.app.file_menu.import_export import show_exports, show_import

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
    app.text_input("test-cells").set_value("a2:c2").run().button("test-import").click().run()
    assert workspace.design.maps[0].rows == (".x$",)


def test_a_sheet_is_chosen(upload, workspace):
    app = upload(workbook(table(), lambda sheet: sheet.parent.create_sheet("Ice").append(["N", "x"])), "map.xlsx")
    app.selectbox("test-sheet").set_value("Ice").run().button("test-import").click().run()
    assert workspace.design.maps[0].rows == ("Nx",)


def test_tiles_are_given_symbols(upload, workspace):
    app = upload(tmx(xml_layer("30,46,0,30,9,30")).encode(), "map.tmx")
    app.selectbox("test-tile-46").set_value("#").run()
    assert app.info[0].value == "2 tiles still need a symbol."
    app.selectbox("test-rest").set_value("~").run().button("test-import").click().run()
    assert workspace.design.maps[0].rows == ("~#.", "~~~")
