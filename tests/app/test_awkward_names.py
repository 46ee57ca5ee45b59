"""Walks the pages with every tab and download menu open, on designs whose every name is awkward."""

import csv
import io
import json
from xml.etree import ElementTree

import pytest
import streamlit as st
from openpyxl import load_workbook
from streamlit.testing.v1 import AppTest

from tests.app.awkward_designs import TELLTALE, write_awkward
from tests.app.find_widgets import mirrored
from workbench.analysis.board_survey import survey_of
from workbench.analysis.findings.search import find
from workbench.analysis.runs.runner import Runner
from workbench.analysis.tuning.knobs import tunables_of
from workbench.app.board import panels as board_panels
from workbench.app.frame.navigation import SHARED_PAGES
from workbench.app.pieces import card_view, deck_view
from workbench.app.pieces.page_state import Place
from workbench.app.server.launcher import starting_document
from workbench.app.tuning.form import THOROUGHNESS
from workbench.app.widgets import downloads
from workbench.app.workspace.workspace import Workspace
from workbench.editing.declarations import kinds_of
from workbench.editing.things import things_of
from workbench.games.quest.app.choices import ArenaChoices
from workbench.games.quest.odds.duel import opponents_of

GAMES = 40
#: The options of a select box and the cells of a table are never read as Markdown.
MARKDOWN_FIELDS = ("body", "label", "help", "text")


class Walk:
    def __init__(self, path):
        self.workspace = Workspace(starting_document(str(path), []))
        self.workspace.trial.games = GAMES
        self.files, self.pictures = {}, {}

    def open(self, page, **state):
        if callable(page):
            app = AppTest.from_function(page, default_timeout=600)
        else:
            files = {each.file.stem: each.file for each in (*SHARED_PAGES, *self.workspace.design.game.pages)}
            app = AppTest.from_file(files[page], default_timeout=600)
        for key, value in {"workspace": self.workspace, **state}.items():
            app.session_state[key] = value
        assert not app.run().exception
        return app

    def finish(self, app, job):
        assert app.session_state[f"job-{job}"].job.wait(600)
        assert not app.run().exception

    def rows(self, ending):
        (build,) = [build for name, build in self.files.items() if name.endswith(ending)]
        return list(csv.reader(io.StringIO(build().decode("utf-8-sig"))))

    def check(self, app, *, tables, pictures):
        """`tables` and `pictures` are the least numbers that the page must offer."""
        for node in app:
            _check_words(node)
        for picture in self.pictures.values():
            _check_picture(picture)
        for name, build in self.files.items():
            _check_file(name, build())
        assert sum(name.endswith(".csv") for name in self.files) >= tables
        assert len(self.pictures) >= pictures


def _check_words(node):
    proto = getattr(node, "proto", None)
    if node.type == "html":
        assert "<i>b" not in proto.body
        assert "&amp;lt;i" not in proto.body
    elif node.type != "code":
        texts = [getattr(proto, field, "") for field in MARKDOWN_FIELDS]
        texts += [getattr(option, "content", "") for option in getattr(proto, "options", ())]
        for text in texts:
            if isinstance(text, str) and TELLTALE in text:
                assert not [mark for mark in ("*a*", "<i>", "$x$", ":smile", f"{TELLTALE}_") if mark in text], text


def _check_picture(picture):
    if isinstance(picture, str):
        assert not [one for one in ElementTree.fromstring(picture).iter() if one.tag.endswith("}i")]
    else:
        spec = json.dumps(json.loads(picture.json), ensure_ascii=False)
        assert "<i>b" not in spec
        assert "$x$" not in spec


def _check_file(name, content):
    assert len(name.encode()) < 200
    assert not set(name) & set('<>:"/\\|?*')
    if name.endswith(".xlsx"):
        book = load_workbook(io.BytesIO(content))
        assert {cell.data_type for sheet in book for row in sheet.rows for cell in row} <= {"s", "n", "b"}
        return
    for row in csv.reader(io.StringIO(content.decode("utf-8-sig"))):
        assert not [cell for cell in row if cell.startswith(tuple("=+@"))]
        assert all(float(cell) < 0 for cell in row if cell.startswith("-"))


@pytest.fixture(params=["ooo-balanced", "legend"])
def walk(request, tmp_path, monkeypatch):
    walk = Walk(write_awkward(request.param, tmp_path))
    tabs, popover, container = st.tabs, st.popover, st.container

    def opened(part):
        part.open = True
        return part

    # Tabs that are never open together may use the same keys.
    monkeypatch.setattr(st, "container", lambda key=None, **named: container(**named))
    monkeypatch.setattr(st, "tabs", lambda *given, **named: list(map(opened, tabs(*given, **named))))
    monkeypatch.setattr(st, "popover", lambda *given, **named: opened(popover(*given, **named)))
    monkeypatch.setattr(st, "download_button", lambda _, build, name, *__, **___: walk.files.update({name: build}))
    monkeypatch.setattr(downloads, "_offer_picture", lambda key, picture, *_: walk.pictures.update({key: picture}))
    monkeypatch.setattr(board_panels, "_when_ready", lambda *given: given[-1]())
    return walk


def only(design):
    return pytest.mark.parametrize("walk", [design], indirect=True)


def test_names_stay_text_on_the_board_page(walk):
    game = walk.workspace.design.game
    walk.check(walk.open("board"), tables=len(survey_of(game).tables), pictures=2)


def test_names_stay_text_on_the_statistics_page(walk):
    app = walk.open("statistics")
    while not (progress := app.session_state["runs"].follow(walk.workspace, 1)).done:
        assert not progress.error
    assert not app.run().exception
    results = progress.results
    walk.check(app, tables=len(results.charts) + 2, pictures=len(results.charts) + 1)
    assert len(walk.rows("-Games.csv")) == GAMES + 1
    shares = [one for one in results.metrics.figures if one.unit == "share"]
    rows = {row[0]: row[1:] for row in walk.rows("-Headline-figures.csv")}
    for figure in shares:
        one, (unit, *numbers) = results.estimate(figure), rows[figure.label]
        expected = [one.value * 100, one.low * 100, one.high * 100, one.games]
        assert (unit, [float(number or "nan") for number in numbers[:4]]) == ("%", pytest.approx(expected, nan_ok=True))
    (workbook,) = [build for name, build in walk.files.items() if name.endswith("-Statistics.xlsx")]
    assert len(load_workbook(io.BytesIO(workbook())).sheetnames) == len(results.charts) + 2


def findings_alone():
    import streamlit as st

    from workbench.app.findings.panels import show_findings

    show_findings(st.session_state["found"])


def test_names_stay_text_on_the_findings_page(walk):
    found = find(walk.workspace.design, Runner(), games=GAMES)
    walk.check(walk.open(findings_alone, found=found), tables=3, pictures=1)


def test_names_stay_text_on_the_compare_page(walk):
    other = {"quest": "ooo", "skirmish": "legend"}[walk.workspace.design.game_name]
    app = walk.open("compare")
    mirrored(app.selectbox, "baseline").select(f"Built in: {other}").run()
    walk.finish(app, "compare")
    walk.check(app, tables=2, pictures=2 if other == "ooo" else 1)


@only("ooo-balanced")
def test_names_stay_text_on_the_sweep_page(walk):
    app = walk.open("sweep")
    mirrored(app.selectbox, "sweep-games").select(200)
    app.slider[0].set_range(2, 3)
    app.run().button("sweep-start").click().run()
    walk.finish(app, "sweep-quest")
    walk.check(app, tables=1, pictures=1)
    assert [(row[0], row[-1]) for row in walk.rows(".csv")[1:]] == [("2", "200"), ("3", "200")]


@only("ooo-balanced")
def test_names_stay_text_on_the_tune_page(walk, monkeypatch):
    monkeypatch.setitem(THOROUGHNESS, "Usual", (0.01, 1))
    app, design = walk.open("tune"), walk.workspace.design
    form = app.session_state["tune-searches"]["quest"].form
    form.fill(design, tunables_of(design), ["mean_rounds=..200"], ["shop.secret_price=29..30"])
    app.run().button("tune-start").click().run()
    walk.finish(app, "tune-quest")
    walk.check(app, tables=1, pictures=0)


@only("ooo-balanced")
def test_names_stay_text_on_the_arena_page(walk):
    (ogre,) = opponents_of(walk.workspace.design)
    walk.workspace.pages.get("arena-choices", ArenaChoices, lambda: ArenaChoices(["Sveta", ogre]), lambda _: ())
    walk.check(walk.open("arena"), tables=4, pictures=2)
    first, second = walk.rows("-Odds-of-the-fight.csv")[1:3]
    assert second[0] == f"'{ogre} wins"
    assert float(first[2]) + float(second[2]) == pytest.approx(100)


@only("legend")
def test_names_stay_text_on_the_odds_page(walk):
    walk.check(walk.open("odds"), tables=9, pictures=2)
    headings, wins, ties, *_ = walk.rows("-A-melee-between-two-warriors.csv")
    even = headings.index("Lead 0")
    assert [float(wins[even]), float(ties[even])] == pytest.approx([100 * 15 / 36, 100 / 6])


@pytest.mark.parametrize("page", ["replay", "share"])
def test_names_stay_text_on_the_other_pages(walk, page):
    for node in walk.open(page):
        _check_words(node)


@pytest.mark.parametrize("walk", ["legend"], indirect=True)
def test_names_stay_text_in_a_replays_downloads(walk):
    walk.check(walk.open(replay_alone), tables=2, pictures=1)
    assert walk.rows("-Chances-of-winning.csv")[1][:7] == ["3", "1", "False", "50.0", "40.0", "60.0", "100"]
    assert walk.rows("-Sheets-at-step-3.csv")[1][1:] == ["Gems", "", "-2"]


def replay_alone():
    from tests.app.awkward_designs import awkward
    from workbench.app.replay.download_menu import downloadable_replay

    name, shares = awkward("Horde"), [0.5, 0.4, 0.6]
    point = {"step": 3, "round": 1, "games": 100, "exact": False, "shares": [shares], "noWinner": shares}
    sheet = {"title": name, "rows": [("Gems", "-2")], "columns": ()}
    words = {"title": name, "heading": name, "players": [name]}
    downloadable_replay({**words, "seed": 0, "step": 3, "chances": {"points": [point]}, "sheets": [sheet]})


def test_names_stay_text_on_the_pieces_page(walk, monkeypatch):
    shown = []
    for module in (deck_view, card_view):
        monkeypatch.setattr(module, "show_tiles", lambda key, style, tiles, *_, **__: shown.extend(tiles))
    app = walk.open("pieces")
    place = walk.workspace.pages.get("pieces-place", Place, Place, lambda _: ())
    for kind in kinds_of(walk.workspace.design):
        for thing in ("", *(each.id for each in things_of(walk.workspace.design, kind.key)[-1:])):
            place.show_deck(kind.key)
            place.show_thing(thing)
            assert not app.run().exception
            walk.check(app, tables=0, pictures=0)
    assert any(TELLTALE in tile.html for tile in shown)
    assert not [tile for tile in shown if "<i>b" in tile.html + tile.under]
