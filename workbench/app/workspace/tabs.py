"""This module gives each browser tab a workspace and a draft of its own, and gives them back when the tab returns."""

import secrets
import threading
from collections.abc import Callable, Mapping

from workbench.app.workspace.draft_format import Draft, Drafter
from workbench.app.workspace.drafts import Drafts, UnsavedWork
from workbench.app.workspace.page_memory import PageMemory, Stored
from workbench.app.workspace.workspace import Document, Workspace
from workbench.model.errors import InputError

#: How many closed tabs stay in memory, so that a refresh keeps the undo history too.
CLOSED_TABS_KEPT = 8


class Tab:
    """A `Tab` is one browser tab, with its workspace and the draft that follows it."""

    def __init__(
        self, name: str, workspace: Workspace, start: Document, drafts: Drafts, is_open: Callable[[], bool]
    ) -> None:
        #: Names the draft, and stands in the tab's address.
        self.name = name
        self.workspace = workspace
        self.is_open = is_open
        #: Why the draft could not be written, the last time that it was tried.
        self.failure = ""
        self.messages: list[str] = []
        self._drafts = drafts
        self._drafter = Drafter(workspace, start)
        self._kept: Draft | None = None
        self._keeping = threading.Lock()
        workspace.on_change = workspace.pages.keep = self.keep

    def keep(self) -> None:
        """Bring the draft up to date."""
        with self._keeping:
            try:
                draft = self._drafter.draft()
                if draft != self._kept or not self._drafts.has(self.name):
                    self.messages += self._drafts.write(self.name, draft)
                    self._keep_pictures(draft)
                    self._kept = draft
                self.failure = ""
            except InputError as error:
                self.failure = str(error)

    def _keep_pictures(self, draft: Draft) -> None:
        digests = draft.picture_digests()
        if digests - (self._kept.picture_digests() if self._kept else set()):
            designs = (one for each in self.workspace.documents.values() for one in (each.source.design, each.design))
            self._drafts.pictures.keep(designs, digests)


class Tabs:
    """A `Tabs` holds the tabs of one person, who may take over the work of any of them."""

    def __init__(self, start: Callable[[], Document], drafts: Drafts, closed_kept: int = CLOSED_TABS_KEPT) -> None:
        self._closed_kept = closed_kept
        self._start = start
        self._drafts = drafts
        self._tabs: dict[str, Tab] = {}
        self._lock = threading.RLock()

    def begin(self, name: str, is_open: Callable[[], bool]) -> Tab:
        """Return the tab for an address with this name. While another tab has the name, this one gets a copy."""
        start, messages = self._start(), []
        with self._lock:
            try:
                workspace = self._workspace_of(name)
            except InputError as error:
                workspace, messages = None, [str(error)]
            if workspace is None or self._is_open(name):
                name = _new_name()
            elif earlier := self._let_go(name):
                earlier.name = _new_name()  # It may only have lost its connection, and come back.
            tab = Tab(name, workspace or Workspace(start), start, self._drafts, is_open)
            tab.messages = messages
            self._tabs[name] = tab
            for closed in [each for each in self._tabs if not self._is_open(each)][: -self._closed_kept]:
                self._let_go(closed)
            return tab

    def check_in(self, tab: Tab) -> None:
        """Note that the tab is still there, and bring its draft up to date. Call it on each redraw."""
        with self._lock:
            if self._tabs.setdefault(tab.name, tab) is not tab:
                tab.name = _new_name()
                self._tabs[tab.name] = tab
        tab.workspace.pages.keep = tab.keep
        tab.keep()

    def left_work(self, tab: Tab) -> list[UnsavedWork]:
        """List the unsaved work that no open tab has, newest first."""
        work, messages = self._drafts.survey()
        tab.messages += messages
        with self._lock:
            return [each for each in work if not self._is_open(each.name)]

    def restore(self, tab: Tab, name: str) -> None:
        """Bring a closed tab's work into this one, beside what it has."""
        with self._lock:
            left = self._workspace_of(name)
            if left is None:
                raise InputError("That work has been restored or discarded in another tab.")
            work = [each for each in left.documents.values() if left.holds_work(each)]
            # A page's work is about the design that was on show.
            if not work or (left.document not in work and any(each.work for each in left.pages.stored().values())):
                work.append(left.document)
            work.sort(key=lambda each: each.source.key == left.source.key)
            tab.workspace.trial = left.trial
            for document in work:
                tab.workspace.take_over(document, left.saved_of(document))
            for snapshot in left.snapshots:
                tab.workspace.add_snapshot(snapshot)
            if displaced := tab.workspace.pages.take_over(left.pages):
                self._leave(displaced)
            tab.keep()
            if not tab.failure:
                self.discard(name)

    def discard(self, name: str) -> None:
        """Give up the work of a closed tab. An open tab's is left alone."""
        with self._lock:
            if not self._is_open(name):
                self._let_go(name)
                self._drafts.discard(name)

    def _let_go(self, name: str) -> Tab | None:
        """Forget a tab. Its long work no longer writes its draft, unless the tab checks in again."""
        if tab := self._tabs.pop(name, None):
            tab.workspace.pages.keep = lambda: None
        return tab

    def _leave(self, things: Mapping[str, Stored]) -> None:
        """Keep these as if a closed tab had left them."""
        start = self._start()
        workspace = Workspace(start)
        workspace.pages = PageMemory(things)
        self._drafts.write(_new_name(), Drafter(workspace, start).draft())

    def _is_open(self, name: str) -> bool:
        return name in self._tabs and self._tabs[name].is_open()

    def _workspace_of(self, name: str) -> Workspace | None:
        if name in self._tabs:
            return self._tabs[name].workspace.copy()
        return self._drafts.read(name) if self._drafts.has(name) else None


def _new_name() -> str:
    return secrets.token_hex(8)
