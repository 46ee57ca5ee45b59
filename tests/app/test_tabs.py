import os
import time

import pytest

from workbench.app import drafts
from workbench.app.drafts import Drafts
from workbench.app.launcher import starting_document
from workbench.app.sources import builtin_source, new_source
from workbench.app.tabs import Tabs
from workbench.app.workspace import Source


@pytest.fixture
def start_app(small_path, tmp_path):
    return lambda *settings: Tabs(lambda: starting_document(small_path, list(settings)), Drafts(tmp_path / "drafts"))


def visit(tabs, name=""):
    tab = tabs.begin(name, lambda: True)
    tabs.check_in(tab)
    return tab


def close(tab):
    tab.is_open = lambda: False


def gems(tab):
    return tab.workspace.design.rules["start.gems"]


def test_a_refresh_keeps_the_address_and_the_history(start_app):
    tabs = start_app()
    tab = visit(tabs)
    tab.workspace.set_rule("start.gems", 3)
    name = tab.name
    close(tab)
    again = visit(tabs, name)
    assert (again.name, gems(again), tabs.left_work(again)) == (name, 3, [])
    again.workspace.undo()
    assert gems(again) == 10


@pytest.mark.parametrize("asleep", [False, True])
def test_two_tabs_from_one_address_keep_their_own_work(start_app, asleep):
    tabs = start_app()
    tab = visit(tabs)
    tab.workspace.set_rule("start.gems", 3)
    tab.is_open = lambda: not asleep
    twin = visit(tabs, tab.name)
    assert gems(twin) == 3
    twin.workspace.set_rule("start.gems", 4)
    tab.workspace.set_rule("start.gems", 5)
    restarted = start_app()
    assert [gems(visit(restarted, each.name)) for each in (tab, twin)] == [5, 4]


def test_a_restart_gives_back_every_unsaved_design_its_baseline_and_the_trial(start_app):
    tabs = start_app()
    tab = visit(tabs)
    before = tab.workspace
    before.set_rule("start.gems", 3)
    before.open(Source("map.csv (imported)", before.design))
    before.open(new_source("Остров", builtin_source("ooo").design))
    before.set_rule("move.die", 8)
    before.trial.seed = 7
    before.trial.pick_bot(before.design, 1, "hunter")
    tabs.check_in(tab)

    after = visit(start_app(), tab.name).workspace
    assert (after.documents, after.label, after.trial) == (before.documents, before.label, before.trial)
    assert after.changed_rules == {"move.die": 8}


def test_a_fresh_tab_is_offered_only_real_work_that_no_open_tab_has(start_app):
    tabs = start_app("move.die=8")
    worker, _idler = visit(tabs), visit(tabs)
    worker.workspace.set_rule("start.gems", 3)
    assert tabs.left_work(visit(tabs)) == []

    restarted = start_app()
    fresh = visit(restarted)
    fresh.workspace.set_rule("start.gems", 4)
    [offer] = restarted.left_work(fresh)
    restarted.restore(fresh, offer.name)
    assert [each.design.rules["start.gems"] for each in fresh.workspace.documents.values()] == [4, 3]
    assert (gems(fresh), restarted.left_work(fresh)) == (3, [])


@pytest.mark.parametrize("damage", [lambda text: text[:200], lambda text: text.replace("quest", "quiz"), lambda _: ""])
def test_a_damaged_draft_is_set_aside_with_a_message(start_app, tmp_path, damage):
    name = visit(start_app()).name
    path = tmp_path / "drafts" / f"{name}.json"
    path.write_text(damaged := damage(path.read_text()))
    tab = visit(start_app(), name)
    assert f"{name}.damaged" in tab.messages[0]
    assert (path.with_suffix(".damaged").read_text(), gems(tab)) == (damaged, 10)


def test_an_address_names_nothing_outside_the_drafts(start_app, tmp_path):
    (tmp_path / "other.json").write_text("{}")
    tabs = start_app()
    visit(tabs)
    assert visit(tabs, "../other").messages == []
    assert (tmp_path / "other.json").read_text() == "{}"


def test_work_goes_on_with_a_warning_when_no_draft_can_be_written(start_app, tmp_path):
    (tmp_path / "drafts").write_text("a file in the folder's place")
    tab = visit(start_app())
    tab.workspace.set_rule("start.gems", 3)
    assert gems(tab) == 3
    assert "cannot be written" in tab.failure


def test_pruning_spares_unsaved_work_for_longer(start_app, tmp_path, monkeypatch):
    monkeypatch.setattr(drafts, "MOST_OF_THE_REST", 2)
    tabs, names = start_app(), {}
    for days, work in [(1, False), (2, False), (3, False), (30, True), (200, True)]:
        tab = visit(tabs)
        tab.workspace.set_rule("start.gems", 3 if work else 10)
        os.utime(tmp_path / "drafts" / f"{tab.name}.json", (time.time() - days * 86_400,) * 2)
        names[tab.name] = days
    Drafts(tmp_path / "drafts").survey()
    assert sorted(names[path.stem] for path in (tmp_path / "drafts").iterdir()) == [1, 2, 30]
