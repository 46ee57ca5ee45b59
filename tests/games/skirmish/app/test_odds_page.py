import pytest
from streamlit.testing.v1 import AppTest

from tests.app.find_widgets import mirrored
from workbench.app.server.launcher import starting_document
from workbench.app.workspace.draft_format import Draft, Drafter
from workbench.app.workspace.workspace import Workspace
from workbench.files.designs.builtin import builtin_path
from workbench.model.design import GAMES

TABS = ["Group against champion", "Dice against armour", "Figure against figure", "Melee and healing"]


def page_for(design):
    app = AppTest.from_file(GAMES["skirmish"].pages[0].file, default_timeout=60)
    app.session_state["workspace"] = Workspace(starting_document(str(design), []))
    return app


def shown(app, tab):
    app.session_state["odds-tab"] = tab
    assert not app.run().exception
    return " ".join([*(one.proto.body for one in app.get("html")), *(one.value for one in app.info)])


@pytest.mark.parametrize(
    ("tab", "rule", "value"),
    [
        (TABS[0], "groups.max_size", 3),
        (TABS[0], "groups.max_size", 2),
        (TABS[0], "groups.max_size", 1),
        (TABS[1], "shot.hit", 5),
        (TABS[2], "healing.heavy", 7),
        (TABS[3], "melee.loser", "wounded"),
    ],
)
def test_each_tab_follows_the_rules(tab, rule, value):
    app = page_for("legend")
    before = shown(app, tab)
    app.session_state["workspace"].set_rule(rule, value)
    assert shown(app, tab) != before


def test_the_verdict_follows_the_champion():
    app = page_for("legend")
    assert "holds only against an equal" in shown(app, TABS[0])
    mirrored(app.number_input, "champion-bonus").set_value(2).run()
    assert shown(app, TABS[0]).count("<b>The claim holds</b>") == 2


def test_a_figures_name_stays_text(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(builtin_path("legend").read_text("utf-8").replace('"Tank"', '"<i>Tank"'), "utf-8")
    html = shown(page_for(path), TABS[2])
    assert "&lt;i&gt;Tank" in html
    assert "<i>" not in html


def test_a_design_without_figures_still_has_odds(tmp_path):
    path = tmp_path / "bare.toml"
    path.write_text('format = 1\ngame = "skirmish"\nmaps.main.grid = "."\n')
    app = page_for(path)
    assert ["16.7%" in shown(app, tab) for tab in TABS] == [True, True, False, True]


def test_the_choices_come_back_from_the_draft():
    app, later = page_for("legend").run(), page_for("legend")
    mirrored(app.number_input, "group-size").set_value(5).run()
    mirrored(app.number_input, "champion-bonus").set_value(4).run()
    workspace = app.session_state["workspace"]
    text = Drafter(workspace, workspace.document).draft().model_dump_json()
    later.session_state["workspace"] = Draft.model_validate_json(text).workspace()
    later.run()
    assert [mirrored(later.number_input, key).value for key in ("group-size", "champion-bonus")] == [5, 4]
