from pathlib import Path

import pytest
from streamlit.testing.v1 import AppTest

from engine.common.grid import Cell
from tests.app.find_widgets import mirrored
from workbench.analysis.board_survey import survey_of
from workbench.app.board import panels
from workbench.app.board.page_state import BoardChoices
from workbench.app.workspace.workspace import Source
from workbench.editing.edits import blank_design
from workbench.files.designs.reading import design_from_data

PAGE = Path(__file__).parents[3] / "pages" / "board.py"


@pytest.fixture
def opened(monkeypatch):
    """Opens the page as a new session does. It waits for its checks, and plays no games."""
    monkeypatch.setattr("workbench.app.board.page_state._PATIENCE_AFTER_STROKE", 300)
    monkeypatch.setattr("workbench.app.widgets.next_steps.show_next_steps", lambda *_: None)
    monkeypatch.setattr(panels, "show_glance", lambda *_: False)

    def opened(workspace):
        page = AppTest.from_file(str(PAGE), default_timeout=360)
        page.session_state["workspace"] = workspace
        assert not page.run().exception
        return page

    return opened


def mode(page):
    return mirrored(page.segmented_control, "board-mode")


@pytest.mark.parametrize(("game", "step", "steps"), [("quest", "Paint the shop", 6), ("skirmish", "Give Blue some", 2)])
def test_a_blank_board_opens_in_paint_with_steps_to_take_and_no_errors(opened, workspace, game, step, steps):
    workspace.open(Source("new", blank_design(game, 5, 5), None))
    page = opened(workspace)
    listed = next(each.proto.body for each in page.get("html") if "board-problems" in each.proto.body)
    assert mode(page).value == "Paint"
    assert (step in listed, listed.count('class="to-do"'), "Error" in listed) == (True, steps, False)
    mode(page).set_value("Look").run()
    assert mode(page).value == mode(opened(workspace.copy())).value == "Look"


def test_the_pages_choices_outlive_a_refresh(opened, workspace):
    page = opened(workspace)
    assert mode(page).value == "Look"
    mode(page).set_value("Paint").run()
    overlay = survey_of(workspace.design.game).overlays[-1].key
    mirrored(page.selectbox, "overlay").set_value(overlay).run()
    choices = workspace.pages.get("board-choices", BoardChoices, BoardChoices, lambda _: ())
    choices.cell, choices.options["kit"] = Cell("main", 2, 3), ("canoe",)

    refreshed = workspace.copy()
    page = opened(refreshed)
    assert (mode(page).value, mirrored(page.selectbox, "overlay").value) == ("Paint", overlay)
    assert refreshed.pages.get("board-choices", BoardChoices, BoardChoices, lambda _: ()) == choices


def test_an_unknown_key_leaves_the_board_without_overlays_and_tables_of_figures(opened, workspace):
    workspace.change(design_from_data(workspace.design.data() | {"rule": {"die": 8}}, "mistyped.toml"))
    page = opened(workspace)
    assert not [box for box in page.selectbox if box.label == "Overlay"]
    assert page.tabs[0].label == "Size and names"
    assert "Network" not in [tab.label for tab in page.tabs]
