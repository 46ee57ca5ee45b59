import pytest
from streamlit.testing.v1 import AppTest

import workbench
from tests.app.find_widgets import mirrored
from tests.designs import design_of
from workbench.app.compare.baselines import AS_OPENED, baselines
from workbench.app.compare.snapshot_store import SnapshotStore
from workbench.app.server.launcher import starting_document
from workbench.app.workspace.drafts import Drafts
from workbench.app.workspace.host_files import HostFiles
from workbench.app.workspace.sources import builtin_source
from workbench.app.workspace.tabs import Tabs
from workbench.app.workspace.workspace import Source
from workbench.files.designs.builtin import resource_folder
from workbench.model.errors import InputError


@pytest.fixture(params=["folder", "tab"])
def store(request, workspace, tmp_path):
    return SnapshotStore(workspace, tmp_path / "snapshots" if request.param == "folder" else None)


def names(store):
    return [snapshot.name for snapshot in store.snapshots()]


def test_going_back_is_one_step_that_can_be_undone(store, workspace):
    workspace.set_rule("start.gems", 15)
    kept, source = workspace.design, workspace.source
    store.keep("  Больше   камней ")
    workspace.set_rule("start.gems", 30)
    store.go_back(*store.snapshots())
    assert (workspace.design, workspace.source, names(store)) == (kept, source, ["Больше камней"])
    workspace.undo()
    assert workspace.design.rules["start.gems"] == 30
    store.delete(*store.snapshots())
    assert names(store) == []


def test_a_design_without_a_name_is_still_itself_in_a_snapshot(store, workspace):
    workspace.open(Source("test", design_of()))
    store.keep("first")
    assert store.snapshots()[0].design() == workspace.design


def test_another_designs_snapshot_opens_beside_the_present_design(store, workspace):
    store.keep("small")
    workspace.open(builtin_source("legend"))
    workspace.set_rule("shot.hit", 5)
    assert "Snapshot: small" not in baselines(workspace, store.snapshots())
    store.go_back(*store.snapshots())
    assert (workspace.label, workspace.saved.path) == ("small (snapshot)", None)
    assert workspace.documents["legend"].design.rules["shot.hit"] == 5


@pytest.mark.parametrize("name", ["", " ", "FIRST", "a/b", "a\\b", "..", ".hidden", "why?", "nul", "x" * 61, "a\0"])
def test_a_bad_or_taken_name_is_refused_and_nothing_is_replaced(store, workspace, name):
    store.keep("first")
    kept = store.snapshots()
    workspace.set_rule("start.gems", 30)
    with pytest.raises(InputError, match="snapshot"):
        store.keep(name)
    assert store.snapshots() == kept


def test_a_snapshot_is_a_design_file(workspace, tmp_path):
    workspace.set_rule("start.gems", 15)
    SnapshotStore(workspace, tmp_path / "snapshots").keep("v1.2")
    assert workbench.load(tmp_path / "snapshots" / "v1.2.toml") == workspace.design
    assert names(SnapshotStore(workspace, tmp_path / "snapshots")) == ["v1.2"]
    assert names(SnapshotStore(workspace, None)) == []


def test_the_tab_keeps_a_snapshot_that_cannot_be_written(workspace, tmp_path):
    (tmp_path / "snapshots").write_text("a file in the folder's place")
    SnapshotStore(workspace, tmp_path / "snapshots").keep("first")
    assert [(one.name, one.path) for one in workspace.snapshots] == [("first", None)]


def test_a_tabs_snapshots_outlast_a_refresh_a_restart_and_the_tab(small_path, tmp_path):
    def start_app():
        return Tabs(lambda: starting_document(small_path, []), Drafts(tmp_path))

    tabs = start_app()
    tab = tabs.begin("", lambda: False)
    SnapshotStore(tab.workspace, None).keep("first")
    name, kept = tab.name, tab.workspace.snapshots
    assert tabs.begin(name, lambda: True).workspace.snapshots == kept
    assert start_app().begin(name, lambda: True).workspace.snapshots == kept

    tabs = start_app()
    other = tabs.begin("", lambda: True)
    assert other.workspace.snapshots == ()
    SnapshotStore(other.workspace, None).keep("first")
    assert [work.labels for work in tabs.left_work(other)] == [("snapshot “first”",)]
    tabs.restore(other, name)
    assert [one.name for one in other.workspace.snapshots] == ["first", "first 2"]


def page_for(workspace, host=None):
    workspace.trial.games = 40
    page = AppTest.from_file(resource_folder("pages") / "compare.py", default_timeout=60)
    page.session_state["workspace"], page.session_state["host"] = workspace, host
    return page


def shown(page):
    assert not page.run().exception
    if job := page.session_state["job-compare"].job:
        job.wait()
    assert not page.run().exception
    return " ".join([*(one.proto.body for one in page.get("html")), *(one.value for one in (*page.info, *page.error))])


def test_the_page_compares_the_present_design_with_a_snapshot(workspace):
    page = page_for(workspace)
    assert "Nothing differs yet" in shown(page)
    workspace.set_rule("start.gems", 15)
    page.text_input("snapshot-name").set_value("richer")
    page.button("keep-snapshot").click()
    assert "10 → 15" in shown(page)
    workspace.set_rule("start.gems", 30)
    assert mirrored(page.selectbox, "baseline").options[:2] == [AS_OPENED, "Snapshot: richer"]
    mirrored(page.selectbox, "baseline").select("Snapshot: richer")
    words = shown(page)
    assert "15 → 30" in words
    assert "in 40 games of each design" in words


def test_the_page_outlives_a_damaged_snapshot_and_an_unplayable_design(workspace, tmp_path):
    (tmp_path / "snapshots").mkdir()
    (tmp_path / "snapshots" / "torn.toml").write_text("format = ")
    workspace.change(design_of("1...2"))
    page = page_for(workspace, HostFiles(tmp_path, tmp_path / "recent.json"))
    words = shown(page)
    assert "was resized" in words
    assert "cannot be played yet" in words
    assert any("torn" in one.value and "cannot be opened" in one.value for one in page.markdown)


@pytest.mark.parametrize("on_disk", [False, True])
def test_keep_clicked_twice_takes_one_snapshot(workspace, tmp_path, on_disk):
    store = SnapshotStore(workspace, tmp_path / "snapshots" if on_disk else None)
    store.keep("first")
    store.keep("first")
    assert [one.name for one in store.snapshots()] == ["first"]
    workspace.set_rule("start.gems", 3)
    with pytest.raises(InputError, match="already a snapshot"):
        store.keep("first")
