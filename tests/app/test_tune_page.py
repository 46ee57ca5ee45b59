import pytest
from streamlit.testing.v1 import AppTest

from tests.app.widgets import mirrored
from workbench.analysis.runner import Runner
from workbench.analysis.tuning.brief import read_brief
from workbench.analysis.tuning.journal import Journal
from workbench.analysis.tuning.tuner import tune_with
from workbench.app.job_panel import JobPanel
from workbench.app.launcher import starting_document
from workbench.app.tune import form
from workbench.app.tune.desk import TuneDesk, apply
from workbench.app.workspace import Workspace
from workbench.editing.edits import blank_design
from workbench.files.builtin import resource_folder

SHORTER = {"targets": ["mean_rounds=..28"], "changes": ["shop.secret_price=0..30"]}


def page_for(design):
    app = AppTest.from_file(resource_folder("pages") / "tune.py", default_timeout=120)
    app.session_state["workspace"] = workspace = Workspace(starting_document(design, []))
    assert not app.run().exception
    return app, workspace, app.session_state[f"tune-desk-{workspace.design.game.name}"]


@pytest.mark.parametrize("name", ["ooo", "legend"])
def test_the_page_starts_with_the_games_suggestions(name):
    _, workspace, desk = page_for(name)
    design = workspace.design
    tunables = design.game.tunables(design)
    assert desk.form.targets(form.figures_of(design, tunables)) == list(tunables.targets)
    assert desk.form.changes() == sorted(tunables.changes)


def test_a_result_is_applied_with_one_click_and_can_be_undone(monkeypatch):
    monkeypatch.setitem(form.THOROUGHNESS, "Usual", (0.01, 1))
    app, workspace, desk = page_for("ooo")
    before = workspace.design
    desk.form.fill(before, before.game.tunables(before), **SHORTER)
    app.run().button("tune-start").click().run()
    assert desk.panel.job.wait(600)
    assert "Every target is met" in app.run().success[0].value
    app.button("tune-apply").click().run()
    assert list(workspace.design.changes) == ["shop.secret_price"]
    app.button("tune-undo").click().run()
    assert workspace.design == before
    workspace.set_rule("start.gems", 3)
    assert "as it was when the search began" in app.run().info[0].value
    apply(workspace, desk.panel.job.value)
    assert workspace.design.changes == {"start.gems": 3}


def test_a_mistaken_target_is_explained_and_starts_nothing():
    app, _, desk = page_for("ooo")
    mirrored(app.number_input, f"low-{desk.form.wishes[1].key}").set_value(50).run()
    assert "at least 50 and at most 35" in app.button("tune-start").click().run().error[0].value
    assert desk.panel.job is None


def test_a_saved_search_goes_on_in_another_tab_but_not_on_another_design():
    workspace = Workspace(starting_document("ooo", []))
    brief = read_brief(workspace.design, **SHORTER, games=400, seed=5)
    journal, runner = Journal(brief), Runner(1, progress=lambda played, _: played > 300 and runner.cancel())
    assert not tune_with(runner, brief, journal).confirmed
    desk = TuneDesk(JobPanel("tune"), form.Form())
    desk.take_up(Workspace(starting_document("legend", [])), journal.content(), "search.json")
    assert 'another design, "Land of Ooo"' in desk.refusal and desk.panel.job is None
    desk.take_up(workspace, journal.content(), "search.json")
    assert desk.panel.job.wait(600) and not desk.refusal
    assert desk.panel.job.value.summary() == tune_with(Runner(), brief).summary()
    assert desk.form.changes() == SHORTER["changes"]


@pytest.mark.parametrize("game", ["quest", "skirmish"])
def test_a_design_that_cannot_be_played_says_why(game):
    app, workspace, _ = page_for("ooo")
    workspace.change(blank_design(game, 9, 9))
    assert not app.run().exception
    assert "cannot be played yet" in app.button("tune-start").click().run().error[0].value
