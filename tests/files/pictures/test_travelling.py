import io
import json
import os
import zipfile

import pytest

import workbench
from tests.designs import picture_files as made
from tests.designs.picture_files import BLUE, CORNERS, RED, SMALL, WHERE, corners, design_in, with_map_picture, zipped
from workbench.analysis.runs.cluster import _packed
from workbench.cli.main import main
from workbench.editing.declarations import kinds_of
from workbench.editing.pictures import with_crop, with_picture, with_pictures_by_name, without_picture
from workbench.editing.things import copy_thing, rename_thing, things_of
from workbench.files.designs.reading import load_design, parse_design
from workbench.files.designs.saving import design_text
from workbench.files.pictures import stored
from workbench.model.crop import Crop
from workbench.model.errors import InputError
from workbench.model.versions import version_id
from workbench.team.archive import export_history, restore_history
from workbench.team.people import Person
from workbench.team.pictures import KeptPicture
from workbench.team.store import Store
from workbench.team.versions import delete_version, design_of, keep_version
from workbench.views.pictures import picture_uri

needs_links = pytest.mark.skipif(os.name == "nt", reason="Windows lets only administrators make links")


def map_corners(design):
    return corners(picture_uri(design, "maps", "main", 60, 40))


def warnings_of(design):
    return [each.message for each in design.quick_problems() if "picture" in each.message]


@pytest.mark.parametrize("name", ["ooo", "legend-siege"])
def test_every_kind_takes_a_picture_which_is_saved_and_changes_no_game(name, tmp_path):
    design = before = load_design(name)
    kinds = [kind.key for kind in kinds_of(design) if kind.field_of_kind("picture") and things_of(design, kind.key)]
    places = [(kind, things_of(design, kind)[-1].id) for kind in kinds]
    places += [("maps", "main"), ("backs", kinds[0]), ("symbols", "shop" if name == "ooo" else "cover")]
    for place in places:
        design = with_crop(with_picture(design, *place, "Фото 1.JPG", made.phone_photo()), *place, Crop(40, 50, 110))
    again = workbench.load(workbench.save(design, tmp_path / "game.toml"))
    assert (again, again.written_format, again.fingerprint) == (design, 2, before.fingerprint)
    assert [corners(picture_uri(again, *place, 60, 40)) for place in places] == [CORNERS] * len(places)
    assert len(list(tmp_path.glob("pictures/фото-1-*.jpg"))) == 1
    for place in places:
        design = without_picture(design, *place)
    assert "picture =" not in design_text(design)
    assert "crop =" not in design_text(design)


def test_a_picture_follows_its_thing_through_a_rename_and_a_copy():
    design = with_picture(load_design("ooo"), "opponents", "ogre", "a.png", made.plain(RED))
    design = copy_thing(rename_thing(design, "opponents", "ogre", "Lich"), "opponents", "lich")
    assert [(each.id, corners(each.drawn(6, 4).uri)[0]) for each in design.pictures] == [("lich", RED), ("lich_2", RED)]


def test_many_files_go_to_the_things_that_they_are_named_after():
    files = [("Fire-Sword.PNG", made.plain(RED)), ("canoe.jpg", b"no"), ("elefant.png", made.plain(BLUE))]
    design, refusals = with_pictures_by_name(load_design("ooo"), "items", files)
    assert [each.id for each in design.pictures] == ["fire_sword"]
    assert '"canoe.jpg" is not a PNG' in refusals[0]
    assert "is named after no item. Did you mean" in refusals[1]


def test_sliders_and_games_read_no_picture(tmp_path, monkeypatch):
    file = design_in(tmp_path)
    monkeypatch.setattr(stored, "read_picture", lambda path: pytest.fail("A picture was read."))
    design = load_design(file)
    moved = design.with_rules({"start.gems": 3})
    assert moved.with_changes_of(design) == design
    assert moved.fingerprint == parse_design(SMALL, "plain").with_changes_of(moved).fingerprint
    assert moved.legend[0].backdrops
    assert moved.quick_problems() == []
    assert len(_packed(moved)) < len(SMALL) + 1000
    assert "start.gems" in design_text(moved)


def test_a_zip_and_another_folder_get_the_pictures_without_their_location(tmp_path):
    file, other = design_in(tmp_path / "first"), tmp_path / "second"
    other.mkdir()
    assert main(["save", str(file), "-o", str(tmp_path / "Игра.zip")]) == 0
    assert main(["save", str(tmp_path / "Игра.zip"), "-o", str(other / "game.toml")]) == 0
    with zipfile.ZipFile(tmp_path / "Игра.zip") as archive:
        assert archive.namelist() == ["Игра.toml", "pictures/map.jpg"]
        assert WHERE not in archive.read("pictures/map.jpg") + (other / "pictures/map.jpg").read_bytes()
    copies = [workbench.load(each) for each in (file, tmp_path / "Игра.zip", other / "game.toml")]
    assert [map_corners(each) for each in copies] == [CORNERS] * 3
    assert len({version_id(each) for each in copies}) == 1
    assert (file.parent / "pictures/map.jpg").read_bytes() == made.phone_photo()
    assert main(["save", "ooo", "-o", str(tmp_path / "Игра.zip")]) == 2


def test_saving_beside_another_designs_picture_of_the_same_name_keeps_both(tmp_path):
    mine, theirs = design_in(tmp_path / "mine"), design_in(tmp_path / "theirs", content=made.plain(RED))
    copy = workbench.save(mine, theirs.with_name("copy.toml"))
    assert (map_corners(load_design(copy)), map_corners(load_design(theirs))) == (CORNERS, [RED] * 4)


def with_unmarked_name(content, stand_in, name, encoding):
    return content.replace(stand_in.encode(), name.encode(encoding))


SYSTEMS = {
    "macOS": lambda text, photo: with_unmarked_name(
        zipped({"Game/": "", "Game/a.toml": text, "__MACOSX/Game/._a.toml": "x", "Game/pictures/xxxxxxxx.jpg": photo}),
        *("xxxxxxxx", "мои\u0306", "utf-8"),
    ),
    "Windows": lambda text, photo: with_unmarked_name(
        zipped({"a.toml": text.replace("\n", "\r\n"), "Pictures\\xxx.JPG": photo, "Thumbs.db": "x"}),
        "xxx",
        "Мой",
        "cp866",
    ),
}


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_zip_opens_as_each_system_makes_it(system, tmp_path):
    (tmp_path / "game.ZIP").write_bytes(SYSTEMS[system](with_map_picture("pictures\\мой.jpg"), made.phone_photo()))
    assert map_corners(load_design(tmp_path / "game.ZIP")) == CORNERS


BAD_ZIPS = {
    "is damaged, or is not a zip": lambda: zipped({"a.toml": SMALL})[:-30],
    "holds no design file": lambda: zipped({"a.png": ""}),
    "holds several designs": lambda: zipped({"a.toml": SMALL, "b.toml": SMALL}),
    r'"../a.png", which leads out': lambda: zipped({"a.toml": SMALL, "..\\a.png": ""}),
    '"/a.png", which leads out': lambda: zipped({"a.toml": SMALL, "/a.png": ""}),
    "unpacks to 60 MB": lambda: zipped({"a.toml": SMALL, "a.png": bytes(60_000_000)}),
    "a text file may have up to 1 MB": lambda: zipped({"a.toml": SMALL + "#" * 2_000_000}),
    "compressed in an unusual way": lambda: zipped({"a.toml": SMALL}, zipfile.ZIP_BZIP2),
}


@pytest.mark.parametrize("cause", BAD_ZIPS)
def test_a_bad_zip_is_refused_with_its_cause(cause, tmp_path):
    (tmp_path / "game.zip").write_bytes(BAD_ZIPS[cause]())
    with pytest.raises(InputError, match=cause):
        load_design(tmp_path / "game.zip")


@pytest.mark.parametrize("path", ["../private.png", "..\\private.png", "a/../../private.png", "{}", "C:\\private.png"])
def test_no_path_leaves_the_designs_folder(path, tmp_path):
    (tmp_path / "private.png").write_bytes(made.plain(RED))
    file = design_in(tmp_path / "game")
    file.write_text(with_map_picture(path.format(tmp_path / "private.png")), encoding="utf-8")
    design = load_design(file)
    assert picture_uri(design, "maps", "main", 6, 4) == ""
    assert "is outside the design's folder" in warnings_of(design)[0]
    assert zipfile.ZipFile(io.BytesIO(workbench.save(design, tmp_path / "a.zip").read_bytes())).namelist() == ["a.toml"]


@needs_links
def test_no_link_leads_out_of_the_folder_in_reading_or_in_saving(tmp_path):
    design, inside = load_design(design_in(tmp_path / "private")), tmp_path / "game"
    inside.mkdir()
    (inside / "pictures").symlink_to(tmp_path / "private/pictures")
    (inside / "game.toml").write_text(with_map_picture("pictures/map.jpg"), encoding="utf-8")
    assert "is outside the design's folder" in warnings_of(load_design(inside / "game.toml"))[0]
    with pytest.raises(InputError, match="a link leads from there out of the folder"):
        workbench.save(design, inside / "copy.toml")
    assert [each.name for each in (tmp_path / "private/pictures").iterdir()] == ["map.jpg"]


@pytest.mark.parametrize(
    ("path", "content", "cause"),
    [("a.jpg", None, "is missing"), ("a.jpg", b"\xff\xd8\xff", "is damaged"), ("a.heic", made.HEIC, "as a JPEG")],
)
def test_check_names_a_picture_that_cannot_be_drawn_and_the_design_still_plays(path, content, cause, tmp_path, capsys):
    file = design_in(tmp_path, path, content)
    if content is None:
        (tmp_path / path).unlink()
    assert main(["check", str(file), "--json"]) == 0
    (problem,) = json.loads(capsys.readouterr().out)["problems"]
    assert problem["message"].startswith(f'The picture "{path}" for the main map ')
    assert cause in problem["message"]


@pytest.mark.parametrize(
    ("addition", "cause"),
    [
        ("[backs.card]\npicture = 'a.png'", 'Did you mean "cards"'),
        ("[symbols.shops]\npicture = 'a.png'", 'Did you mean "shop"'),
        ("[backs.cards]\ncrop = '1 2 3'", "across 50, down 30, zoom 150"),
        ("[backs.cards]\ncrop = 'zoom 0'", "from 10 to 1000"),
    ],
)
def test_a_mistaken_key_is_explained(addition, cause):
    with pytest.raises(InputError, match=cause):
        parse_design(f"{SMALL}\n{addition}", "game.toml")


def test_versions_keep_their_own_pictures_through_an_export_and_drop_them_when_deleted(tmp_path):
    store, restored, person = Store(tmp_path / "a.sqlite"), Store(tmp_path / "b.sqlite"), Person("p", "")
    first = keep_version(store, person, design := load_design(design_in(tmp_path / "game")), "")
    richer = keep_version(store, person, design.with_rules({"start.gems": 3}), "")
    red = keep_version(store, person, load_design(design_in(tmp_path / "game", content=made.plain(RED))), "")
    export_history(store, tmp_path / "export")
    restore_history(restored, tmp_path / "export")
    assert [map_corners(design_of(restored, each.id)) for each in (first, richer, red)] == [CORNERS, CORNERS, [RED] * 4]
    assert version_id(design_of(restored, first.id)) == first.id
    assert (len(richer.changes), red.changes[-1]) == (1, "A new picture for the main map.")
    assert WHERE not in store.path.read_bytes()
    for version, left in ((first, 2), (richer, 1), (red, 0)):
        delete_version(store, person, version.id)
        with store.reading() as records:
            assert records.count(KeptPicture) == left
    next((tmp_path / "export/pictures").iterdir()).write_bytes(made.plain(BLUE))
    with pytest.raises(InputError, match="or it has been changed"):
        restore_history(store, tmp_path / "export")
