"""Results, errors and Undo buttons belong to the design and the settings that they were made from."""

import threading
from types import SimpleNamespace

from streamlit.testing.v1 import AppTest

from tests.app.find_widgets import mirrored
from workbench.analysis.findings import search
from workbench.app.share import print_panel
from workbench.app.widgets.job_panel import JobPanel
from workbench.app.widgets.out_of_date import Origin, Perishable
from workbench.app.widgets.undo_button import UndoableChange
from workbench.app.workspace.sources import builtin_source
from workbench.editing.edits import blank_design
from workbench.files.designs.builtin import resource_folder
from workbench.files.designs.saving import design_text


def page_for(name, workspace):
    app = AppTest.from_file(resource_folder("pages") / f"{name}.py", default_timeout=60)
    app.session_state["workspace"] = workspace
    assert not app.run().exception
    return app


def test_an_origin_names_what_has_changed(workspace):
    design = workspace.design
    noted, richer = design.with_notes("Hello."), design.with_rules({"start.gems": 11})
    assert Origin(design, {"the seed": 1}).changes(Origin(noted, {"the seed": 2})) == ["the design", "the seed"]
    assert Origin(design, play_only=True).holds(Origin(noted))
    assert not Origin(design, play_only=True).holds(Origin(richer))
    swept = Origin(design, play_only=True, varied_rules=("start.gems",))
    assert swept.holds(Origin(richer)) and not swept.holds(Origin(builtin_source("legend").design))
    refusal = Perishable("No.", Origin(design))
    assert (refusal.at(Origin(design)), refusal.at(Origin(noted))) == ("No.", None)


def test_a_change_is_taken_back_alone_and_only_while_the_design_has_it(workspace):
    before = workspace.design
    change = UndoableChange(before, before.with_rules({"start.gems": 11}))

    def edited(design):
        return design.with_rules({"start.tears": 4, "move.die": 8}).with_notes("Hello.").with_script("One", "seed 1")

    assert change.taken_back(change.after) == before
    assert change.taken_back(edited(change.after)) == edited(before)
    assert change.taken_back(before) is None
    assert change.taken_back(before.with_rules({"start.gems": 12})) is None


def test_work_that_is_under_way_is_not_started_again(workspace):
    panel, origin, may_end = JobPanel("test"), Origin(workspace.design), threading.Event()
    panel.start(origin, lambda _: may_end.wait(60))
    first = panel.job
    panel.start(Origin(workspace.design), lambda _: False)
    assert panel.job is first
    panel.start(Origin(workspace.design.with_notes("Hello.")), lambda _: False)
    assert panel.job is not first and first.runner.cancelled
    may_end.set()


def test_a_refresh_keeps_a_finished_result_and_ends_unfinished_work(workspace):
    origin, may_end = Origin(workspace.design), threading.Event()
    finished, unfinished, successor = (JobPanel("test") for _ in range(3))
    unfinished.start(origin, lambda _: may_end.wait(60))
    runner = unfinished.job.runner
    successor.take_over(unfinished)
    assert runner.cancelled and successor.job is None
    may_end.set()
    finished.start(origin, lambda _: 7)
    assert finished.job.wait(60)
    successor.take_over(finished)
    assert successor.job.value == 7 and successor.holds(origin)


def test_a_pdf_keeps_the_name_of_its_own_design(workspace, monkeypatch):
    printout = SimpleNamespace(pdf=b"%PDF", pages=1, warnings=(), two_sided=(), previews=())
    monkeypatch.setattr(print_panel, "typeset", lambda *_, **__: printout)
    workspace.open(builtin_source("ooo"))
    app = page_for("share", workspace)
    assert app.button("print-make").click().run().session_state["job-print"].job.wait(60)
    [label] = [each.label for each in app.run().get("download_button") if ".pdf" in each.label]
    assert "ooo" in label.lower() and not app.warning
    workspace.open(builtin_source("legend"))
    assert label in [each.label for each in app.run().get("download_button")]
    assert "made from “Land of Ooo”" in app.warning[0].value


def test_findings_start_again_when_the_design_can_be_played_again(workspace, monkeypatch):
    may_end = threading.Event()
    monkeypatch.setattr(search, "find", lambda *_, **__: may_end.wait(60) and None)
    app = page_for("findings", workspace)
    panel = app.session_state["job-findings"]
    first = panel.job
    workspace.change(blank_design("quest", 9, 9))
    assert app.run().error and first.runner.cancelled
    workspace.undo()
    assert not app.run().error and not app.info
    assert panel.running and not panel.job.runner.cancelled
    may_end.set()


def test_taking_back_a_change_keeps_the_files_comments():
    before = builtin_source("legend").design
    change = UndoableChange(before, before.with_rules({"shot.hit": 3}))
    assert design_text(change.taken_back(change.after.with_notes("Hello."))) == design_text(before.with_notes("Hello."))


def test_the_choices_on_share_and_compare_outlive_a_refresh(workspace):
    workspace.trial.games = 40
    share = page_for("share", workspace)
    mirrored(share.toggle, "print-low-ink").set_value(True)
    mirrored(share.selectbox, "report-compare").select("Built in: ooo").run()
    mirrored(page_for("compare", workspace).selectbox, "baseline").select("Built in: ooo").run()
    share, compare = page_for("share", workspace.copy()), page_for("compare", workspace.copy())
    assert mirrored(share.toggle, "print-low-ink").value
    assert mirrored(share.selectbox, "report-compare").value == mirrored(compare.selectbox, "baseline").value
    assert mirrored(compare.selectbox, "baseline").value == "Built in: ooo"
