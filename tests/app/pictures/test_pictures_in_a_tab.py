import json
import os

import pytest

from tests.designs import picture_files as made
from tests.designs.picture_files import BLUE, CORNERS, RED, WHERE, corners, design_in, with_map_picture
from workbench.app.pictures.drops import put_drops
from workbench.app.server.launcher import for_a_visitor, starting_document
from workbench.app.workspace import drafts as limits
from workbench.app.workspace.drafts import Drafts, VisitorDrafts
from workbench.app.workspace.host_files import HostFiles
from workbench.app.workspace.sources import uploaded_source
from workbench.app.workspace.tabs import Tabs
from workbench.editing.things import change_thing
from workbench.files.designs.saving import design_zip
from workbench.model.errors import InputError
from workbench.views.board.picture import sheet_svg
from workbench.views.pictures import picture_uri


def new_tab(drafts, name="", start=lambda: starting_document("ooo", [])):
    """Each has a `Tabs` of its own, as after a restart."""
    tabs = Tabs(start, drafts)
    tabs.check_in(tab := tabs.begin(name, lambda: True))
    return tab


def drop(workspace, kind, own_id, *files):
    put_drops(workspace, {json.dumps([kind, own_id]).encode().hex(): list(files)})


def map_corners(workspace):
    return corners(picture_uri(workspace.design, "maps", "main", 60, 40))


def test_a_dropped_picture_is_one_step_and_outlives_a_restart_with_no_file(tmp_path):
    drafts = Drafts(tmp_path / "drafts")
    tab = new_tab(drafts)
    drop(tab.workspace, "maps", "main", ("a.jpg", made.phone_photo()))
    drop(tab.workspace, "maps", "main", ("a.jpg", made.plain(RED)))
    tab.workspace.undo()
    restarted = new_tab(drafts, tab.name).workspace
    assert (map_corners(restarted), restarted.unsaved) == (CORNERS, True)
    assert not any(WHERE in path.read_bytes() for path in drafts.pictures.folder.iterdir())
    for path in drafts.pictures.folder.iterdir():
        os.utime(path, (0, 0))
    drafts.survey()
    assert [path.name for path in drafts.pictures.folder.iterdir()] == [restarted.design.pictures[0].file.digest]


def test_a_drop_on_the_board_goes_to_the_kind_of_cell_or_on_plain_ground_to_the_map(workspace):
    grid = workspace.design.maps[0]
    for char in ".~$":
        cell = grid.cells(char)[0]
        drop(workspace, "board", f"0,{cell.column},{cell.row}", ("a.png", made.plain(RED)))
    places = [(each.kind, each.id) for each in workspace.design.pictures]
    assert places == [("cells", "river"), ("maps", "main"), ("symbols", "shop")]
    assert sheet_svg(workspace.design.maps[:1], workspace.design.legend).count("<image ") == 3


def test_a_refused_drop_changes_nothing(workspace):
    with pytest.raises(InputError, match=r'"IMG_1\.HEIC" is a HEIC photograph'):
        drop(workspace, "items", "canoe", ("IMG_1.HEIC", made.HEIC))
    assert not workspace.can_undo


def test_once_saved_a_picture_follows_its_file(tmp_path):
    workspace = new_tab(Drafts(tmp_path / "drafts")).workspace
    drop(workspace, "maps", "main", ("a.png", made.plain(RED)))
    HostFiles(tmp_path, tmp_path / "recent.json").save(workspace, tmp_path / "game.toml")
    assert not workspace.unsaved
    (tmp_path / workspace.design.pictures[0].path).write_bytes(made.plain(BLUE, (90, 60)))
    workspace.follow_pictures()
    assert (map_corners(workspace), workspace.unsaved) == ([BLUE] * 4, False)


def test_a_downloaded_zip_uploads_as_the_same_design_and_outlives_a_restart(tmp_path):
    drafts = VisitorDrafts(tmp_path / "visitors" / "one")
    design, tab = starting_document(str(design_in(tmp_path)), []).design, new_tab(drafts)
    tab.workspace.open(uploaded_source("game.zip", design_zip(design, "game")))
    assert tab.workspace.design == design
    restarted = new_tab(drafts, tab.name).workspace
    assert (map_corners(restarted), restarted.unsaved) == (CORNERS, False)


def test_a_visitor_gets_the_team_designs_pictures_and_no_other_of_the_hosts(tmp_path, monkeypatch):
    file, drafts = design_in(tmp_path / "host"), VisitorDrafts(tmp_path / "visitors" / "one")
    (file.parent / "private.png").write_bytes(made.plain(RED))
    monkeypatch.chdir(file.parent)
    tab = new_tab(drafts, start=lambda: for_a_visitor(starting_document(str(file), [])))
    for workspace in (tab.workspace, new_tab(drafts, tab.name).workspace):
        assert map_corners(workspace) == CORNERS
        workspace.change(change_thing(workspace.design, "items", "canoe", {"picture": "private.png"}))
        workspace.follow_pictures()
        assert picture_uri(workspace.design, "items", "canoe", 6, 4) == ""
        workspace.open(uploaded_source("a.toml", with_map_picture("private.png").encode()))
        assert picture_uri(workspace.design, "maps", "main", 6, 4) == ""


def test_a_full_server_says_so_and_the_tab_keeps_its_picture(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MOST_VISITOR_PICTURE_BYTES", 10)
    tab = new_tab(VisitorDrafts(tmp_path / "visitors" / "one"))
    drop(tab.workspace, "maps", "main", ("a.jpg", made.phone_photo()))
    assert (tab.failure, map_corners(tab.workspace)) == ("This server has no room for more unsaved pictures.", CORNERS)
