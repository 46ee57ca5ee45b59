"""From a finding to its fix, and back."""

import pytest
from streamlit.testing.v1 import AppTest

from workbench.app.server.launcher import starting_document
from workbench.app.workspace.workspace import Workspace
from workbench.files.designs.builtin import resource_folder

BUTTON = "fix-stall-stalled"


def finish(app, job):
    assert app.session_state[f"job-{job}"].job.wait(300)
    assert not app.run().exception


def findings_page(workspace):
    app = AppTest.from_file(resource_folder("pages") / "findings.py", default_timeout=120)
    app.session_state["workspace"] = workspace
    finish(app.run(), "findings")
    return app


@pytest.fixture
def workspace():
    workspace = Workspace(starting_document("ladders", ["game.max_rounds=10"]))
    workspace.trial.games = 200
    return workspace


def test_a_fix_is_applied_with_one_click_and_undone_with_one(workspace):
    app, before = findings_page(workspace), workspace.design
    app.button(BUTTON).click().run()
    job = app.session_state["job-fix"].job
    app.button(BUTTON).click().run()
    assert app.session_state["job-fix"].job is job
    finish(app, "fix")
    app.button("fix-apply").click().run()
    assert workspace.design == job.value.design != before
    finish(app, "findings")
    assert BUTTON not in [one.key for one in app.button]
    app.button("fix-undo").click().run()
    assert workspace.design == before


@pytest.mark.thorough
def test_a_refresh_goes_on_with_the_search_and_an_edit_ends_it(workspace):
    findings_page(workspace).button(BUTTON).click().run()
    refreshed = findings_page(workspace)
    finish(refreshed, "fix")
    assert refreshed.button("fix-apply")
    workspace.set_rule("game.max_rounds", 11)
    finish(refreshed.run(), "findings")
    assert "fix-apply" not in [one.key for one in refreshed.button]
    assert refreshed.button(BUTTON).label == "Find a fix"


@pytest.mark.parametrize("games", [200, 2_000])
def test_trained_bots_confirm_the_first_findings_unless_it_is_a_quick_look(workspace, games):
    workspace.trial.games = games
    app = findings_page(workspace)
    if games == 200:
        app.button("findings-train").click().run()
    finish(app, "findings")
    assert app.session_state["job-findings"].job.value.chosen("stall").standing == "flaw"
