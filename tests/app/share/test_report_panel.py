from streamlit.testing.v1 import AppTest

from tests.app.find_widgets import mirrored
from workbench.app.history.baselines import AS_OPENED
from workbench.editing.edits import blank_design


def panel():
    from workbench.app.share.report_panel import show_report_panel
    from workbench.app.widgets.tab_state import current_workspace

    show_report_panel(current_workspace())


def page_for(workspace):
    app = AppTest.from_function(panel, default_timeout=120)
    app.session_state["workspace"] = workspace
    return app.run()


def test_notes_belong_to_the_design_and_can_be_undone(workspace):
    app = page_for(workspace)
    mirrored(app.text_area, "report-notes").set_value("Mind the river.").run()
    assert workspace.design.notes == "Mind the river." and workspace.unsaved
    workspace.undo()
    assert mirrored(app.run().text_area, "report-notes").value == ""


def test_the_button_makes_a_report_that_knows_when_it_is_out_of_date(workspace):
    workspace.trial.games, workspace.trial.seed = 30, 5
    workspace.set_rule("start.gems", 3)
    app = page_for(workspace)
    mirrored(app.selectbox, "report-compare").set_value(AS_OPENED).run()
    job = app.button("report-make").click().run().session_state["job-report"].job
    assert job.wait(600)
    assert "--games 30 --seed 5" in job.value.command
    assert [change.parameter.name for change in job.value.comparison.differences.rules] == ["start.gems"]
    assert any(".html" in each.label for each in app.run().get("download_button"))
    assert not app.warning and not app.exception
    workspace.set_rule("start.gems", 4)
    assert "your change to the design" in app.run().warning[0].value


def test_an_error_goes_when_its_cause_is_undone(workspace):
    workspace.change(blank_design("quest", 9, 9))
    app = page_for(workspace)
    assert app.button("report-make").click().run().session_state["job-report"].job.wait(600)
    assert "cannot be played yet" in app.run().error[0].value
    workspace.undo()
    assert not app.run().error and not app.warning
