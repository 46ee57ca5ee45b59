"""The Pieces page, without a browser. A click on a card is handed to what `show_tiles` was given."""

from pathlib import Path

import pytest
from streamlit.testing.v1 import AppTest

from tests.app.find_widgets import mirrored
from workbench.analysis.figures.estimates import UNKNOWN, Estimate
from workbench.analysis.figures.measures import Share, column
from workbench.analysis.figures.metrics import ThingFigure
from workbench.app.pieces import card_view, deck_view
from workbench.app.pieces.card_html import figures_html
from workbench.app.pieces.live_figures import LiveFigures
from workbench.app.pieces.page_state import Place
from workbench.app.server.launcher import starting_document
from workbench.app.workspace.sources import builtin_source
from workbench.app.workspace.workspace import Workspace
from workbench.editing.declarations import kinds_of
from workbench.editing.goal_texts import goal_text, read_goal
from workbench.editing.new_things import first_value
from workbench.editing.things import change_thing, find_thing, things_of
from workbench.files.designs.builtin import resource_folder
from workbench.games.quest.analysis import experiments


class Page:
    def __init__(self, workspace, monkeypatch):
        self.workspace, self.tiles = workspace, {}
        for module in (deck_view, card_view):
            monkeypatch.setattr(module, "show_tiles", lambda key, _, tiles, *__, **___: self.tiles.update({key: tiles}))
            monkeypatch.setattr(module, "follow_games", lambda *_: LiveFigures(None))
        self.app = AppTest.from_file(resource_folder("pages") / "pieces.py", default_timeout=60)
        self.app.session_state["workspace"] = workspace
        self.run()

    def run(self):
        self.tiles.clear()
        assert not self.app.run().exception

    def open(self, kind, thing=""):
        place = self.workspace.pages.get("pieces-place", Place, Place, lambda _: ())
        place.show_deck(kind)
        place.show_thing(thing)
        self.run()

    def press(self, key):
        self.app.button(key).click()
        self.run()

    def field(self, widgets, key):
        (widget,) = (each for each in getattr(self.app, widgets) if f"-{key}--" in each.key)
        return widget

    def set(self, widgets, key, value):
        self.field(widgets, key).set_value(value)
        self.run()

    @property
    def card(self):
        return self.tiles["card"][0]


@pytest.fixture
def page(workspace, monkeypatch):
    return Page(workspace, monkeypatch)


def test_a_bonus_is_taken_up_stays_through_zero_and_is_dropped(page):
    page.open("items", "canoe")
    page.press("take-up-steps")
    assert "1 step longer" in page.card.html
    page.set("number_input", "steps", 0)
    page.set("number_input", "steps", -1)
    assert "1 step shorter" in page.card.html
    page.press("drop-steps")
    assert page.workspace.design == page.workspace.opened
    assert page.app.button("take-up-steps")


def test_the_form_stays_open_through_a_rename_and_its_undoing(page):
    page.open("cards", "wolf_pack")
    page.field("number_input", "copies").set_value(5)  # It arrives with the rename, from the same drawing.
    page.set("text_input", "name", "Hounds")
    assert find_thing(page.workspace.design, "cards", "hounds").values["copies"] == 5
    page.press("pieces-undo")
    page.press("pieces-undo")
    assert (page.card.label, page.field("number_input", "copies").value) == ("Wolf pack", 3)


def test_a_refused_number_springs_back(page):
    page.open("cards", "wolf_pack")
    page.set("number_input", "copies", 9999)
    assert (page.field("number_input", "copies").value, page.workspace.can_undo) == (3, False)


def test_a_copy_opens_and_a_deletion_goes_back_to_the_deck(page):
    page.open("opponents", "ogre")
    page.press("copy-piece")
    assert page.card.label == "Ogre 2"
    page.press("delete-piece")
    assert [tile.label for tile in page.tiles["deck"]][-2:] == ["Dragon", "Make another opponent"]


def test_a_slider_shows_on_the_card_and_in_the_form(page):
    page.workspace.set_rule("items.canoe.price", 17)
    page.open("items", "canoe")
    assert "17 gems" in page.card.html and page.field("number_input", "price").value == 17


def test_an_error_shows_under_its_own_card_alone(page):
    page.workspace.change(change_thing(page.workspace.design, "cards", "quicksand", {"does": "skpi 1 turn"}))
    page.open("cards")
    assert [tile.id for tile in page.tiles["deck"] if "skpi" in tile.under] == ["quicksand"]


def test_a_goal_is_built_from_its_controls(page):
    page.open("goals", "1")
    page.set("selectbox", "form", "Have enough gems")
    page.set("number_input", "count", 70)
    assert page.workspace.design.data()["goals"] == ["have 70 gems"]


def test_an_army_gets_a_goal_and_a_late_unit(page):
    page.workspace.open(builtin_source("legend"))
    page.run()
    page.open("armies", "horde")
    page.press("add-goals")
    mirrored(page.app.number_input, "piece-armies-0-units-0-arrives").set_value(3)
    page.run()
    army = page.workspace.design.parts.armies[0]
    assert (len(army.goals), army.units[0].arrives) == (1, 3)


@pytest.mark.parametrize("name", ["ooo", "legend"])
def test_every_kind_has_a_new_thing_that_is_understood_and_a_form(page, name):
    page.workspace.open(builtin_source(name))
    page.run()
    for kind in kinds_of(page.workspace.design):
        if not kind.fixed:
            place = page.workspace.pages.get("pieces-place", Place, Place, lambda _: ())
            deck_view.DeckEdits(page.workspace, place, kind).add()
        page.open(kind.key, things_of(page.workspace.design, kind.key)[-1].id)
        assert page.card.html
    page.workspace.design.require_playable()


@pytest.mark.parametrize("name", ["ooo", "legend"])
def test_each_form_of_goal_is_one_that_the_game_reads(name):
    design = builtin_source(name).design
    for kind in kinds_of(design):
        for form in kind.goal_forms:
            for count in (1, 12):
                values = {gap.key: count if gap.kind == "number" else first_value(design, gap) for gap in form.gaps}
                text = goal_text(form, values)
                assert read_goal(text, kind.goal_forms) == (form, values)
                key = (kind.field_of_kind("goal") or kind.field_of_kind("goals")).key
                change_thing(design, kind.key, things_of(design, kind.key)[0].id, {key: text}).require_known_keys()


def test_a_share_is_marked_only_once_its_interval_leaves_out_the_even_one():
    figure = ThingFigure("Holders win", "", Share(column("winner")), even=0.25)
    estimates = (Estimate(0.3, 0.26, 0.34, 500), Estimate(0.3, 0.24, 0.36, 200), Estimate(0.1, 0, 0.2, 9), UNKNOWN)
    above, unsure, below, unknown = (figures_html([(figure, each)]) for each in estimates)
    assert "above" in above and "26.0 to 34.0% · 500 games" in above and "below" in below
    assert not [html for html in (unsure, unknown) if "above" in html or "below" in html]


def test_a_fair_price_is_one_step_and_outdates_no_measurement_but_another_edit_does(small_path, monkeypatch):
    monkeypatch.setattr(experiments, "_GAMES", 600)
    workspace = Workspace(starting_document(str(Path(small_path).with_name("market.toml")), []))
    page, before = Page(workspace, monkeypatch), workspace.design
    page.open("items", "purse")
    page.press("measure-piece")
    assert page.app.session_state["job-worth-items.purse"].job.wait(120)
    page.run()
    page.press("adopt-price")
    assert 4 <= find_thing(workspace.design, "items", "purse").values["price"] <= 8
    assert not page.app.warning
    page.press("undo-price")
    assert workspace.design == before
    workspace.change(change_thing(before, "items", "purse", {"steps": 1}))
    page.run()
    assert "Out of date" in page.app.warning[0].value
    assert "adopt-price" not in [button.key for button in page.app.button]
