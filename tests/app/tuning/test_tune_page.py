from dataclasses import replace

import pytest
from streamlit.testing.v1 import AppTest

from tests.app.find_widgets import mirrored
from workbench.analysis.runs.runner import Runner
from workbench.analysis.tuning import journal as journals
from workbench.analysis.tuning.journal import Journal
from workbench.analysis.tuning.knobs import tunables_of
from workbench.analysis.tuning.request import read_tuning_request
from workbench.analysis.tuning.tuner import tune_with
from workbench.app.server.launcher import starting_document
from workbench.app.tuning import form, kept_search
from workbench.app.widgets import job_panel
from workbench.app.workspace.drafts import Drafts
from workbench.app.workspace.tabs import Tabs
from workbench.app.workspace.workspace import Workspace
from workbench.editing.edits import blank_design
from workbench.files.designs.builtin import resource_folder

SHORTER = {"targets": ["mean_rounds=..22"], "changes": ["shop.secret_price=0..30"]}


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    monkeypatch.setitem(form.THOROUGHNESS, "Usual", (0.01, 1))


def opened(name="ooo"):
    return Workspace(starting_document(name, []))


def page_for(workspace):
    app = AppTest.from_file(resource_folder("pages") / "tune.py", default_timeout=120)
    app.session_state["workspace"] = workspace
    assert not app.run().exception
    return app, app.session_state["tune-searches"][workspace.design.game_name]


def finish(app, tuner):
    assert tuner.panel.job.wait(600)
    assert not app.run().exception


def searching(workspace):
    app, tuner = page_for(workspace)
    tuner.form.fill(workspace.design, tunables_of(workspace.design), **SHORTER)
    app.run().button("tune-start").click().run()
    return app, tuner


def searched(workspace):
    app, tuner = searching(workspace)
    finish(app, tuner)
    assert "Every target is met" in app.success[0].value
    return app, tuner


@pytest.mark.parametrize("name", ["ooo", "legend"])
def test_the_page_starts_with_the_games_suggestions(name):
    _, tuner = page_for(opened(name))
    design = tuner.workspace.design
    tunables = tunables_of(design)
    assert tuner.form.targets(form.figures_of(design, tunables)) == list(tunables.targets)
    assert tuner.form.changes() == sorted(tunables.changes)


@pytest.mark.parametrize("refreshed", [False, True])
def test_the_undo_beside_applied_takes_back_the_tuning_and_keeps_later_notes(refreshed):
    workspace = opened()
    before, (app, tuner) = workspace.design, searched(workspace)
    app.button("tune-apply").click().run()
    tuner.apply()
    assert list(workspace.design.changes) == ["shop.secret_price"] and app.success and not app.warning
    workspace.change(workspace.design.with_notes("Cheaper secret."))
    if refreshed:
        app, tuner = page_for(workspace := workspace.copy())
        finish(app, tuner)
    app.run().button("tune-undo").click().run()
    assert workspace.design == before.with_notes("Cheaper secret.")


def test_a_finished_search_is_out_of_date_while_the_design_a_bot_or_a_target_is_changed():
    workspace = opened()
    app, tuner = searched(workspace)
    workspace.set_rule("start.gems", 3)
    assert "your change to the design." in app.run().warning[0].value and not app.success
    tuner.apply()
    assert workspace.design.changes == {"start.gems": 3}
    workspace.undo()
    assert app.run().success and not app.warning
    workspace.trial.pick_bot(workspace.design, 1, "hunter")
    tuner.form.wishes[0].high = 20.0
    assert "your change to the targets and the bots." in app.run().warning[0].value and not app.success


def test_search_clicked_twice_starts_one_search():
    _, tuner = page_for(opened())
    tuner.start()
    job, search = tuner.panel.job, tuner.work.search
    tuner.start()
    assert tuner.panel.job is job and tuner.work.search is search and not job.runner.cancelled
    tuner.panel.clear()


def test_a_finished_search_outlives_a_restart_and_plays_no_game_again(tmp_path):
    def start_app():
        return Tabs(lambda: starting_document("ooo", []), Drafts(tmp_path))

    tab = start_app().begin("", lambda: True)
    _, tuner = searched(tab.workspace)
    tabs = start_app()
    [left] = tabs.left_work(tabs.begin("", lambda: True))
    assert left.labels == ("a search on “Land of Ooo”",)
    app, again = page_for(tabs.begin(tab.name, lambda: True).workspace)
    finish(app, again)
    assert again.form == tuner.form and again.tuning.summary() == tuner.tuning.summary()
    assert again.panel.job.runner.played == 0 and app.success


@pytest.mark.parametrize("by_hand", [False, True])
def test_an_unfinished_search_goes_on_after_a_refresh_unless_it_was_stopped(monkeypatch, by_hand):
    def cut_short():
        runner = Runner(1, progress=lambda played, _: played > 500 and runner.cancel())
        return runner

    workspace = opened()
    _, tuner = page_for(workspace)
    tuner.form.fill(workspace.design, tunables_of(workspace.design), **SHORTER)
    with monkeypatch.context() as patch:
        patch.setattr(job_panel, "Runner", cut_short)
        tuner.start()
    assert tuner.panel.job.wait(600) and tuner.journal.readings and not tuner.tuning.confirmed
    tuner.work.search.stopped = by_hand
    app, again = page_for(workspace.copy())
    finish(app, again)
    if by_hand:
        assert again.tuning.summary() == tuner.tuning.summary() and "Stopped" in app.info[0].value
        finish(app.button("tune-go-on").click().run(), again)
    whole = Runner()
    assert again.tuning.summary() == tune_with(whole, tuner.tuning.request).summary()
    assert 0 < again.panel.job.runner.played < whole.played


def test_the_stop_button_is_remembered_in_the_draft():
    _, tuner = page_for(opened())
    tuner.start()
    tuner.panel.stop()
    assert tuner.panel.job.wait(600)
    tuner.catch_up()
    assert tuner.work.search.stopped and tuner.panel.stopped


def test_a_journal_that_outgrows_the_draft_leaves_its_earlier_part_there(monkeypatch):
    search = kept_search.KeptSearch.of(opened().design, form.TuneForm())
    search.keep(b"early")
    early = search.packed_journal
    monkeypatch.setattr(kept_search, "MOST_JOURNAL_BYTES", len(early))
    search.keep(b"early, and much more")
    assert search.packed_journal == early


def test_a_damaged_search_in_the_draft_is_told_and_the_form_stays():
    workspace = opened()
    _, tuner = page_for(workspace)
    tuner.form.thoroughness = "Quick"
    tuner.work.search = replace(kept_search.KeptSearch.of(workspace.design, tuner.form), packed_journal="torn")
    app, again = page_for(workspace.copy())
    assert "damaged" in app.error[0].value and again.form.thoroughness == "Quick"


def test_a_mistaken_target_is_explained_above_the_form_until_it_is_mended():
    app, tuner = page_for(opened())
    low = f"low-{tuner.form.wishes[1].key}"
    mirrored(app.number_input, low).set_value(50).run()
    assert "at least 50 and at most 35" in app.button("tune-start").click().run().error[0].value
    kinds = [node.type for node in app.main]
    assert kinds.index("error") < kinds.index("number_input") and tuner.panel.job is None
    assert not mirrored(app.number_input, low).set_value(25).run().error


def test_a_saved_search_goes_on_in_another_tab_but_not_on_another_design():
    request = read_tuning_request(opened().design, **SHORTER, games=400, seed=5)
    journal, runner = Journal(request), Runner(1, progress=lambda played, _: played > 300 and runner.cancel())
    assert not tune_with(runner, request, journal).confirmed
    _, tuner = page_for(opened("legend"))
    tuner.take_up(journal.content(), "search.json")
    assert 'another design, "Land of Ooo"' in tuner.refusal and tuner.panel.job is None
    app, tuner = page_for(opened())
    tuner.take_up(journal.content(), "search.json")
    finish(app, tuner)
    assert tuner.tuning.summary() == tune_with(Runner(), request).summary()
    assert tuner.form.changes() == SHORTER["changes"] and tuner.workspace.trial.seed == 5
    assert tuner.panel.holds(tuner.now) and not tuner.refusal


def test_readings_that_were_worked_out_otherwise_are_not_used_though_the_engine_is_the_same(monkeypatch):
    request = read_tuning_request(opened().design, **SHORTER)
    with monkeypatch.context() as patch:
        patch.setattr(journals, "_MEASURING", 1)
        earlier = Journal(request)
    earlier.enter("0 400 ", None)
    journal = Journal(request)
    journal.restore(earlier.content(), "search.json")
    assert journal.readings == {} and "plays its games again" in journal.notice and journal.key != earlier.key


@pytest.mark.parametrize(("name", "game"), [("ooo", "quest"), ("legend", "skirmish")])
def test_a_design_that_cannot_be_played_says_why_until_that_is_undone(name, game):
    workspace = opened(name)
    app, _ = page_for(workspace)
    workspace.change(blank_design(game, 9, 9))
    assert not app.run().exception
    assert "cannot be played yet" in app.button("tune-start").click().run().error[0].value
    workspace.undo()
    assert not app.run().error
