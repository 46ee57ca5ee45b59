import os
import shutil
import time
from pathlib import Path

import pytest
from streamlit.testing.v1 import AppTest

from workbench.app.server.launcher import starting_document
from workbench.app.workspace import drafts
from workbench.app.workspace.drafts import Drafts
from workbench.app.workspace.host_files import HostFiles
from workbench.app.workspace.sources import builtin_source, new_source
from workbench.app.workspace.tabs import Tabs
from workbench.app.workspace.workspace import Source


@pytest.fixture
def start_app(small_path, tmp_path):
    return lambda *settings: Tabs(lambda: starting_document(small_path, list(settings)), Drafts(tmp_path / "drafts"))


@pytest.fixture
def mine(small_path, tmp_path):
    return Path(shutil.copy(small_path, tmp_path / "mine.toml"))


@pytest.fixture
def start_on_mine(mine, tmp_path):
    return lambda: Tabs(lambda: starting_document(str(mine), []), Drafts(tmp_path / "drafts"))


def save(tab, path, gems):
    tab.workspace.set_rule("start.gems", gems)
    HostFiles(path.parent, path.with_name("recent.json")).save(tab.workspace, path)


def offers(tabs):
    return [each.labels for each in tabs.left_work(visit(tabs))]


def scripts(tab):
    return tab.workspace.pages.get("scripts", list[str], list, lambda titles: titles)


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
    before.trial.seed, before.trial.other_paces = 7, {"skirmish": 200}
    before.trial.pick_bot(builtin_source("legend").design, 0, "random")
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


@pytest.mark.parametrize("then", ["close the tab", "switch design and restart"])
def test_undoing_past_a_save_is_work_that_is_offered(start_on_mine, mine, then):
    tabs = start_on_mine()
    tab = visit(tabs)
    save(tab, mine, 3)
    tab.workspace.undo()
    close(tab)
    if then == "switch design and restart":
        tab.workspace.open(builtin_source("ooo"))
        tabs = start_on_mine()
    fresh = visit(tabs)
    [offer] = tabs.left_work(fresh)
    assert (offer.labels, gems(fresh)) == (("mine.toml",), 3)
    tabs.restore(fresh, offer.name)
    assert (gems(fresh), fresh.workspace.unsaved) == (10, True)


@pytest.mark.parametrize("mishap", [Path.unlink, lambda path: path.write_text("not a design")])
def test_saved_work_is_offered_once_its_file_has_lost_it(start_app, mine, mishap):
    save(visit(start_app()), mine.with_name("new.toml"), 3)
    assert offers(start_app()) == []
    mishap(mine.with_name("new.toml"))
    assert offers(start_app()) == [("new.toml",)]


def test_days_of_ordinary_saving_and_reading_leave_no_offer(start_on_mine, mine, tmp_path):
    for day, number in enumerate((3, 4, 5)):
        visit(start_on_mine())
        save(tab := visit(start_on_mine()), mine, number)
        os.utime(tmp_path / "drafts" / f"{tab.name}.json", (time.time() - (3 - day) * 86_400,) * 2)
    assert offers(start_on_mine()) == []


def test_work_that_has_reached_its_file_another_way_is_not_offered(start_on_mine, mine):
    visit(start_on_mine()).workspace.set_rule("start.gems", 3)
    save(visit(start_on_mine()), mine, 3)
    assert offers(start_on_mine()) == []


def test_a_pages_work_is_restored_with_the_design_that_was_on_show(start_app):
    tab = visit(start_app())
    scripts(tab).append("Opening")
    tab.workspace.set_rule("start.gems", 3)
    tab.workspace.open(builtin_source("legend"))
    tabs = start_app()
    assert offers(tabs) == [("small.toml", "Opening")]
    tabs.restore(fresh := visit(tabs), tab.name)
    assert (fresh.workspace.label, scripts(fresh), offers(tabs)) == ("legend", ["Opening"], [])


def test_a_pages_work_that_gives_way_to_restored_work_is_offered_in_turn(start_app):
    old, tabs = visit(start_app()), start_app()
    for tab, title in ((old, "Old"), (new := visit(tabs), "New")):
        scripts(tab).append(title)
        tab.keep()
    tabs.restore(new, old.name)
    assert (scripts(new), offers(tabs)) == (["Old"], [("New",)])


@pytest.mark.parametrize("restored", [False, True])
def test_long_work_of_a_tab_that_was_taken_over_leaves_no_second_draft(start_app, restored):
    tabs = start_app()
    scripts(tab := visit(tabs)).append("A search")
    close(tab)
    if restored:
        tabs.restore(visit(tabs), tab.name)
    else:
        visit(tabs, tab.name)
    tab.workspace.pages.keep()
    assert offers(tabs) == []


@pytest.mark.parametrize("button", ["Restore", "Discard", "Later"])
def test_a_second_click_does_not_answer_for_the_next_offer(start_app, button):
    def page():
        from unittest.mock import patch

        import streamlit as st

        from workbench.app.frame.unsaved_work import show_left_work

        with patch.object(st, "button", lambda label, **rest: st.session_state["buttons"].update({label: rest})):
            show_left_work(*st.session_state["shown"])
        pressed = st.session_state["buttons"][st.session_state["press"]]
        for _ in range(2):
            pressed["on_click"](*pressed["args"])

    for number in (3, 4):
        visit(start_app()).workspace.set_rule("start.gems", number)
    tabs, app = start_app(), AppTest.from_function(page, default_timeout=60)
    tab = visit(tabs)
    for key, value in {"shown": (tabs, tab), "workspace": tab.workspace, "press": button, "buttons": {}}.items():
        app.session_state[key] = value
    assert not app.run().exception
    assert (len(app.session_state["left-work"]), len(offers(tabs))) == (1, 2 if button == "Later" else 1)
