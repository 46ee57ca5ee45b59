import pytest

from tests.app.test_awkward_names import Walk
from tests.designs.picture_files import RED, plain
from workbench.app.pieces.page_state import Place
from workbench.editing.declarations import kinds_of
from workbench.editing.pictures import with_picture, with_picture_keys
from workbench.editing.things import things_of
from workbench.files.designs.reading import load_design
from workbench.files.designs.saving import save_design


@pytest.mark.thorough
@pytest.mark.parametrize("name", ["ooo", "legend-siege"])
def test_the_pages_open_with_good_damaged_and_missing_pictures(name, tmp_path):
    design = load_design(name)
    kind = kinds_of(design)[0].key
    good, damaged, missing = (thing.id for thing in things_of(design, kind)[:3])
    for place in (("maps", "main"), ("cells", things_of(design, "cells")[0].id), (kind, good)):
        design = with_picture(design, *place, "a.png", plain(RED))
    design = with_picture_keys(design, kind, damaged, {"picture": "damaged.png"})
    save_design(with_picture_keys(design, kind, missing, {"picture": "missing.png"}), tmp_path / "game.toml")
    (tmp_path / "damaged.png").write_bytes(plain(RED)[:-20])
    walk = Walk(tmp_path / "game.toml")
    for page in ("board", "statistics", "compare", "share", "pieces"):
        walk.open(page)
    place = walk.workspace.pages.get("pieces-place", Place, Place, lambda _: ())
    for thing, told in ((good, ""), (damaged, "is damaged"), (missing, "is missing")):
        place.show_thing(thing)
        warnings = [each.value for each in walk.open("pieces").warning]
        assert [told in each for each in warnings] == [True] * bool(told)
