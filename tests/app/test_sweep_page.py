import pytest
from streamlit.testing.v1 import AppTest

from workbench.app.launcher import starting_document
from workbench.app.live_chart import Click
from workbench.app.sweep import ranking_view, sweep_view
from workbench.app.sweep.choices import RANKING_VIEW, SWEEP_VIEW
from workbench.app.workspace import Workspace
from workbench.files.builtin import resource_folder


@pytest.fixture
def clicks(monkeypatch):
    """Marks that the chart will report as clicked."""
    waiting = []
    for view in (ranking_view, sweep_view):
        monkeypatch.setattr(view, "live_chart", lambda *_, **__: Click("", waiting.pop()) if waiting else None)
    return waiting


@pytest.fixture
def app(clicks):
    app = AppTest.from_file(resource_folder("pages") / "sweep.py", default_timeout=60)
    app.session_state["workspace"] = Workspace(starting_document("legend", []))
    app.run().session_state["sweep-choices-skirmish"].games = 200
    return app


def finish(app, job):
    assert app.session_state[f"job-{job}-skirmish"].job.wait(600)
    assert not app.run().exception


def test_adopting_a_point_can_be_undone_and_does_not_outdate_the_sweep(app, clicks):
    workspace, axis = app.session_state["workspace"], app.session_state["sweep-choices-skirmish"].first
    axis.span = 2, 3
    app.button("sweep-start").click().run()
    finish(app, "sweep")
    clicks.append(f'{{"{axis.parameter.name}": 2}}')
    assert not app.run().warning
    assert workspace.changed_rules == {axis.parameter.name: 2}
    app.button("sweep-undo").click().run()
    assert workspace.changed_rules == {}
    workspace.set_rule("shot.hit", 3)
    assert "have changed" in app.run().warning[0].value


def test_a_click_in_the_ranking_sweeps_that_parameter(app, clicks, monkeypatch):
    monkeypatch.setattr("workbench.analysis.ranking.planned_moves", lambda *_: [{"melee.loser": "wounded"}])
    choices = app.session_state["sweep-choices-skirmish"]
    choices.view = RANKING_VIEW
    app.run().button("ranking-start").click().run()
    finish(app, "ranking")
    assert "gap" in app.info[0].value
    clicks.append("melee.loser")
    app.run()
    finish(app, "sweep")
    assert choices.view == SWEEP_VIEW
    assert app.session_state["job-sweep-skirmish"].job.value.present == {"melee.loser": "dies"}
