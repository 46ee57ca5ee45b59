from types import SimpleNamespace

import pytest

from engine.common.grid import Cell
from workbench.app.statistics import panels
from workbench.app.workspace.sources import builtin_source
from workbench.app.workspace.workspace import Document, Workspace
from workbench.editing.edits import paint


@pytest.mark.parametrize(
    ("change", "ending"),
    [
        (lambda design: design.with_notes("Only words"), "how each figure answers."),
        (lambda design: design.with_rules({"start.gems": 12}), "same seed: Starting gems 10 → 12"),
        (lambda design: paint(design, {Cell("main", 5, 5): "J"}), "same seed: edits of the board or its tables"),
    ],
)
def test_the_caption_names_what_the_figures_are_compared_across(monkeypatch, change, ending):
    captions, source = [], builtin_source("ooo")
    monkeypatch.setattr(panels.st, "caption", captions.append)
    progress = SimpleNamespace(baseline_error=None, results=None)
    panels.show_changes(Workspace(Document(source, change(source.design))), progress)
    assert captions[0].replace("\\", "").endswith(ending)
