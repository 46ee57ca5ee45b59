import pytest
from streamlit.testing.v1 import AppTest

from workbench.app.server.launcher import starting_document
from workbench.app.sweep import ranking_view, sweep_view
from workbench.app.sweep.choices import RANKING_VIEW, SWEEP_VIEW, Axis, SweepChoices
from workbench.app.widgets.live_chart import Click
from workbench.app.workspace.workspace import Workspace
from workbench.files.designs.builtin import resource_folder


@pytest.fixture
def clicks(monkeypatch):
    """Marks that the chart will report as clicked."""
    waiting = []
    for view in (ranking_view, sweep_view):
        monkeypatch.setattr(view, "live_chart", lambda *_, **__: Click("", waiting.pop()) if waiting else None)
    return waiting


def page_for(workspace):
    app = AppTest.from_file(resource_folder("pages") / "sweep.py", default_timeout=60)
    app.session_state["workspace"] = workspace
    assert not app.run().exception
    return app


def choices_of(app):
    return app.session_state["workspace"].pages.get("sweep-skirmish", SweepChoices, None, None)


@pytest.fixture
def app(clicks):
    app = page_for(Workspace(starting_document("legend", [])))
    choices_of(app).games = 200
    return app


def finish(app, job):
    assert app.session_state[f"job-{job}-skirmish"].job.wait(600)
    assert not app.run().exception


def test_adopting_a_point_can_be_undone_and_does_not_outdate_the_sweep(app, clicks):
    workspace, axis = app.session_state["workspace"], choices_of(app).first
    axis.span = 2, 3
    app.button("sweep-start").click().run()
    finish(app, "sweep")
    clicks.append(f'{{"{axis.name}": 2}}')
    assert not app.run().warning
    assert workspace.changed_rules == {axis.name: 2}
    app.button("sweep-undo").click().run()
    assert workspace.changed_rules == {}
    workspace.set_rule("shot.hit", 3)
    assert "your change to the design" in app.run().warning[0].value


def test_a_confirmation_goes_when_another_sweep_starts(app, clicks):
    choices = choices_of(app)
    choices.first.span = 2, 3
    app.button("sweep-start").click().run()
    finish(app, "sweep")
    clicks.append(f'{{"{choices.first.name}": 2}}')
    assert any("Your design now has" in each.value for each in app.run().markdown)
    choices.first = Axis("melee.loser")
    assert "your change to the values to sweep." in app.run().warning[0].value
    app.button("sweep-start").click().run()
    finish(app, "sweep")
    assert not any("Your design now has" in each.value for each in app.markdown)
    assert not app.warning and "sweep-undo" not in [each.key for each in app.button]


def test_the_choices_outlive_a_refresh_unless_they_are_no_longer_on_offer(app):
    workspace, choices = app.session_state["workspace"], choices_of(app)
    choices.first.span, choices.second, choices.percent = (2, 3), Axis("melee.loser"), 50
    assert choices_of(page_for(workspace.copy())) == choices
    choices.second, choices.games = Axis("no.such_rule"), 7
    mended = choices_of(page_for(workspace.copy()))
    assert (mended.second, mended.percent) == (None, 50) and mended.games != 7


def test_a_click_in_the_ranking_sweeps_that_parameter(app, clicks, monkeypatch):
    monkeypatch.setattr("workbench.analysis.sweep.ranking.planned_moves", lambda *_: [{"melee.loser": "wounded"}])
    choices = choices_of(app)
    choices.view = RANKING_VIEW
    app.run().button("ranking-start").click().run()
    finish(app, "ranking")
    assert "gap" in app.info[0].value
    clicks.append("melee.loser")
    app.run()
    finish(app, "sweep")
    assert choices.view == SWEEP_VIEW
    assert app.session_state["job-sweep-skirmish"].job.value.present == {"melee.loser": "dies"}
