import gc
import os
import time
import weakref
from pathlib import Path

import pytest

from workbench.app.server.launcher import for_a_visitor, starting_document
from workbench.app.server.visitors import ABSENT_VISITORS_KEPT, CLOSED_TABS_KEPT, Visitors
from workbench.app.workspace import drafts
from workbench.app.workspace.sources import builtin_source
from workbench.model.errors import InputError


class Server:
    def __init__(self, start, folder):
        self.folder = folder
        self.visitors = Visitors(lambda: start, folder)
        self.open, self.sessions = set(), 0

    def visit(self, cookie, name="", gems=None):
        session = str(self.sessions)
        self.sessions += 1
        self.open.add(session)
        visit = self.visitors.visit(session, cookie, lambda: session in self.open)
        tab = visit.visitor.tabs.begin(name, visit.is_open)
        visit.visitor.tabs.check_in(tab)
        if gems is not None:
            tab.workspace.set_rule("start.gems", gems)
        return tab

    def files(self):
        return list(self.folder.glob("*/*"))


@pytest.fixture
def start(small_path):
    return for_a_visitor(starting_document(small_path, []))


@pytest.fixture
def server(start, tmp_path):
    return Server(start, tmp_path / "visitors")


def gems(tab):
    return tab.workspace.design.rules["start.gems"]


@pytest.mark.parametrize("cookies", [("ann", "bob"), ("", "")])
@pytest.mark.parametrize("since", ["nothing", "closed", "restarted"])
def test_a_pasted_address_gives_away_no_work(server, start, since, cookies):
    name = server.visit(cookies[0], gems=3).name
    if since == "closed":
        server.open.clear()
    elif since == "restarted":
        server = Server(start, server.folder)
        server.sessions = 100
    other = server.visit(cookies[1], name)
    assert (gems(other), other.name == name) == (10, False)
    assert server.visitors.visit("new", cookies[1], lambda: True).visitor.tabs.left_work(other) == []
    if cookies[0]:
        assert gems(server.visit(cookies[0], name)) == 3


def test_a_browsers_tabs_share_one_allowance(server):
    first, second, other = (server.visitors.visit(*each, lambda: True) for each in ("1a", "2a", "3b"))
    assert first.visitor.allowance is second.visitor.allowance is not other.visitor.allowance
    assert first.visitor.allowance.cores is other.visitor.allowance.cores


def test_neither_a_cookie_nor_a_name_is_taken_for_a_path(server, tmp_path, small_path):
    server.visit("../../outside", "../outside", gems=3)
    assert [path.relative_to(tmp_path).parts[0] for path in tmp_path.rglob("*.json")] == ["visitors"]
    with pytest.raises(InputError, match="no built-in design"):
        builtin_source(small_path.removesuffix(".toml"))


def test_the_starting_design_does_not_say_where_its_file_is(small_path, tmp_path):
    document = for_a_visitor(starting_document(small_path, ["start.gems=4"]))
    server = Server(document, tmp_path)
    workspace = server.visit("ann").workspace
    assert (workspace.saved.path, workspace.changed_rules) == (None, {"start.gems": 4})
    assert {workspace.design.source, workspace.opened.source, workspace.saved.design.source} == {"small.toml"}
    assert Path(small_path).parent.name not in server.files()[0].read_text()


def test_closed_tabs_and_absent_visitors_leave_memory_and_come_back_from_disk(server):
    def come_and_go(cookie):
        tab = server.visit(cookie, gems=3)
        server.open.clear()
        return tab.name, weakref.ref(tab.workspace)

    def in_memory(tabs):
        gc.collect()
        return sum(workspace() is not None for _, workspace in tabs)

    anns = [come_and_go("ann") for _ in range(6)]
    assert in_memory(anns) == CLOSED_TABS_KEPT + 1
    others = [come_and_go(str(number)) for number in range(ABSENT_VISITORS_KEPT + 4)]
    assert (in_memory(anns), in_memory(others)) == (0, ABSENT_VISITORS_KEPT + 1)
    assert gems(server.visit("ann", anns[0][0])) == 3


def test_many_idle_tabs_push_out_neither_their_visitors_work_nor_anothers(server):
    kept = [server.visit(cookie, gems=3).name for cookie in ("ann", "bob")]
    for _ in range(drafts.MOST_DRAFTS_A_VISITOR + 3):
        server.visit("bob")
    assert len(server.files()) == 1 + drafts.MOST_DRAFTS_A_VISITOR
    assert {path.stem for path in server.files()} >= set(kept)


@pytest.mark.parametrize("cookie", ["ann", "bob"])
def test_an_empty_draft_goes_before_any_work_even_if_it_is_the_newest(server, monkeypatch, cookie):
    monkeypatch.setattr(drafts, "MOST_VISITOR_DRAFTS", 10 if cookie == "bob" else 500)
    edited = {server.visit("ann", gems=3).name for _ in range(10)}
    empty = server.visit(cookie)
    assert ({path.stem for path in server.files()}, empty.failure, empty.messages) == (edited, "", [])


def test_a_visitor_is_told_when_only_work_could_make_room(server):
    oldest, *_ = (server.visit("ann", gems=3) for _ in range(10))
    os.utime(next(server.folder.glob(f"*/{oldest.name}.json")), (0, time.time() - 60))
    newest = server.visit("ann", gems=4)
    assert {oldest.name, newest.name} & {path.stem for path in server.files()} == {newest.name}
    assert "oldest tab was deleted" in newest.messages[0]


@pytest.mark.parametrize("limit", ["MOST_VISITOR_DRAFTS", "MOST_VISITOR_BYTES"])
def test_all_visitors_drafts_together_are_bounded(server, monkeypatch, limit):
    server.visit("first", gems=3)
    size = server.files()[0].stat().st_size
    monkeypatch.setattr(drafts, limit, 3 * size if "BYTES" in limit else 3)
    last = [server.visit(str(number), gems=3) for number in range(6)][-1]
    assert len(server.files()) == len(list(server.folder.iterdir())) == 3
    assert last.name in {path.stem for path in server.files()}


@pytest.mark.parametrize(("days", "is_kept"), [(179, True), (181, False)])
def test_a_visitors_work_is_kept_for_180_days(server, days, is_kept):
    server.visit("ann", gems=3)
    (old,) = server.files()
    os.utime(old, (0, time.time() - days * 86_400))
    server.visit("bob")
    assert old.exists() == is_kept


def test_work_too_big_for_a_draft_stays_in_its_tab_with_a_warning(server, monkeypatch):
    monkeypatch.setattr(drafts, "MOST_BYTES_A_VISITOR_DRAFT", 100)
    tab = server.visit("ann", gems=3)
    assert (gems(tab), server.files()) == (3, [])
    assert "keeps at most" in tab.failure
