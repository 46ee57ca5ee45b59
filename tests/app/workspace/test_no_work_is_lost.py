"""Random sessions at the real tabs, drafts and files, beside a model in which a design is only its notes."""

import random

import pytest

from tests.app.workspace.test_tabs import close, visit
from workbench.app.server.launcher import starting_document
from workbench.app.workspace.drafts import Drafts
from workbench.app.workspace.host_files import HostFiles
from workbench.app.workspace.tabs import Tabs
from workbench.files.designs.reading import load_design
from workbench.files.designs.saving import save_design

FILES = ("first.toml", "second.toml")
WEIGHTS = {
    "edit": 4,
    "save": 4,
    "undo": 4,
    "redo": 2,
    "switch": 2,
    "type_on_a_page": 1,
    "change_the_file_elsewhere": 1,
    "refresh": 1,
    "close": 1,
    "restart": 1,
}


class Model:
    def __init__(self):
        self.disk = dict.fromkeys(FILES, "as it came")
        self.typed = []
        self.begin([(FILES[0], "as it came")], 0)

    def begin(self, designs, present):
        """Each design is its file and its notes, and is known by its place in the list."""
        self.designs, self.present, self.past, self.future = designs, present, [], []

    @property
    def shown(self):
        return self.designs[self.present]

    @property
    def only_in_the_tab(self):
        return {(file, notes) for file, notes in self.designs if self.disk.get(file) != notes}

    def step(self, place, design):
        self.past.append((self.present, self.shown))
        self.future.clear()
        self.present, self.designs[place] = place, design

    def travel(self, start, end):
        end.append((self.present, self.shown))
        self.present, design = start.pop()
        self.designs[self.present] = design


class Session:
    def __init__(self, folder, design, seed):
        self.folder, self.design, self.luck, self.model = folder, design, random.Random(seed), Model()
        self.host = HostFiles(folder, folder / "recent.json")
        for file in FILES:
            save_design(design.with_notes("as it came"), folder / file)
        self.start = starting_document(str(folder / FILES[0]), [])
        self.tabs = self._started()
        self.tab = visit(self.tabs)
        self.keys = [self.workspace.source.key]

    @property
    def workspace(self):
        return self.tab.workspace

    @property
    def typed(self):
        return self.workspace.pages.get("typed", list[str], list, lambda lines: lines)

    def state_of(self, document):
        return self.workspace.saved_of(document).path.name, document.design.notes

    def edit(self):
        notes = f"edit {self.luck.random()}"
        self.workspace.change(self.workspace.design.with_notes(notes))
        self.model.step(self.model.present, (self.model.shown[0], notes))

    def save(self):
        file, notes = self.model.shown
        self.host.save(self.workspace, self.folder / file, overwrite=True)
        self.model.disk[file] = notes

    def undo(self):
        if self.model.past:
            self.workspace.undo()
            self.model.travel(self.model.past, self.model.future)

    def redo(self):
        if self.model.future:
            self.workspace.redo()
            self.model.travel(self.model.future, self.model.past)

    def switch(self):
        model = self.model
        if unopened := sorted(set(model.disk) - {file for file, _ in model.designs}):
            self.host.open(self.workspace, self.folder / unopened[0])
            self.keys.append(self.workspace.source.key)
            model.designs.append((unopened[0], model.disk[unopened[0]]))
            model.step(len(model.designs) - 1, model.designs[-1])
        elif others := [each for each in self.workspace.documents.values() if each is not self.workspace.document]:
            self.workspace.resume(document := self.luck.choice(others))
            place = self.keys.index(document.source.key)
            model.step(place, model.designs[place])

    def type_on_a_page(self):
        self.typed.append(line := f"line {self.luck.random()}")
        self.model.typed.append(line)

    def change_the_file_elsewhere(self):
        file = self.luck.choice(FILES)
        if self.luck.random() < 0.5:
            (self.folder / file).unlink(missing_ok=True)
            self.model.disk.pop(file, None)
        else:
            self.model.disk[file] = f"theirs {self.luck.random()}"
            save_design(self.design.with_notes(self.model.disk[file]), self.folder / file)

    def refresh(self):
        close(self.tab)
        self.tab = visit(self.tabs, self.tab.name)

    def close(self):
        close(self.tab)
        self._take_up_in_a_new_tab()

    def restart(self):
        self.tabs = self._started()
        if self.luck.random() < 0.5:
            self._take_up_in_a_new_tab()
        else:
            self.tab = visit(self.tabs, self.tab.name)
            assert self.state_of(self.workspace.document) == self.model.shown
            self._go_on_without_history()

    def check(self):
        self.tabs.check_in(self.tab)  # As each redraw does.
        assert self.state_of(self.workspace.document) == self.model.shown
        assert self.typed == self.model.typed
        work = filter(self.workspace.holds_work, self.workspace.documents.values())
        assert set(map(self.state_of, work)) == self.model.only_in_the_tab

    def _started(self):
        def start():
            if FILES[0] in self.model.disk:
                self.start = starting_document(str(self.folder / FILES[0]), [])
            return self.start

        return Tabs(start, Drafts(self.folder / "drafts"))

    def _take_up_in_a_new_tab(self):
        name, self.tab = self.tab.name, visit(self.tabs)
        offered = [each.name for each in self.tabs.left_work(self.tab)]
        assert (name in offered) == bool(self.model.only_in_the_tab or self.model.typed)
        if name in offered:
            self.tabs.restore(self.tab, name)
        self._go_on_without_history()

    def _go_on_without_history(self):
        documents = list(self.workspace.documents.values())
        designs = list(map(self.state_of, documents))
        assert self.model.only_in_the_tab <= set(designs)
        self.keys = [each.source.key for each in documents]
        self.model.begin(designs, self.keys.index(self.workspace.source.key))


@pytest.mark.parametrize("seed", range(12))
def test_no_state_that_is_not_on_disk_is_ever_lost(tmp_path, small_path, seed):
    session = Session(tmp_path, load_design(small_path), seed)
    # A typed line makes every draft worth an offer, which would hide a design that is not offered.
    weights = WEIGHTS | {"type_on_a_page": seed % 4 == 0, "change_the_file_elsewhere": seed % 2}
    for action in session.luck.choices(list(weights), list(weights.values()), k=60):
        getattr(session, action)()
        session.check()
