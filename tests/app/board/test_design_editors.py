import pytest
from streamlit.testing.v1 import AppTest

from engine.common.grid import Cell
from tests.app.find_widgets import mirrored


def editors_alone():
    from engine.common.grid import Cell
    from workbench.app.board.design_editors import show_design_editors
    from workbench.app.widgets.tab_state import current_workspace

    show_design_editors(current_workspace(), Cell("main", 1, 1))


@pytest.fixture
def editors(workspace):
    app = AppTest.from_function(editors_alone, default_timeout=60)
    app.session_state["workspace"] = workspace
    return app.run()


def on_tab(editors, title):
    editors.session_state["design-editors"] = title
    assert not editors.run().exception
    return editors


def test_a_resize_is_one_step_and_the_fields_follow_undo(editors, workspace):
    editors.number_input("map-columns").set_value(15).run()
    editors.button("resize-map").click().run()
    assert workspace.design.maps[0].width == 15
    workspace.undo()
    assert (editors.run().number_input("map-columns").value, workspace.can_undo) == (13, False)


def test_deleting_a_world_that_a_card_names_asks_first(editors, workspace):
    mirrored(editors.selectbox, "map-choice").set_value("ice").run()
    editors.button("delete-world").click().run()
    assert "Ice Kingdom" in editors.warning[0].value
    editors.button("edit-cancel").click().run()
    assert (len(workspace.design.maps), len(editors.warning)) == (2, 0)
    editors.button("delete-world").click().run()
    editors.button("edit-confirm").click().run()
    assert (len(workspace.design.maps), mirrored(editors.selectbox, "map-choice").value) == (1, "main")


def test_a_question_lapses_when_the_design_changes(editors, workspace):
    mirrored(editors.selectbox, "map-choice").set_value("ice").run()
    editors.button("delete-world").click().run()
    workspace.set_rule("start.gems", 3)
    assert not editors.run().warning


def test_a_refused_name_is_explained_and_stays_in_its_field(editors, workspace):
    editors.text_input("new-world").set_value("ICE")
    editors.button("add-world").click().run()
    assert "already a map" in editors.error[0].value
    assert (editors.text_input("new-world").value, workspace.can_undo) == ("ICE", False)


def test_the_railway_is_reordered(editors, workspace):
    on_tab(editors, "Railway").button("railway-later-J1").click()
    on_tab(editors, "Railway")
    assert workspace.design.parts.railway[:2] == ("M10", "J1")


def test_the_selected_place_is_named(editors, workspace):
    mirrored(on_tab(editors, "Names").text_input, "place-name-B2").set_value("*Fort*")
    assert any(r"\*Fort\*" in line.value for line in on_tab(editors, "Names").markdown)
    assert workspace.design.name_at(Cell("main", 0, 0)) == "*Fort*"
