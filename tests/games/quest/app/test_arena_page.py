from copy import copy
from pathlib import Path

import pytest
from streamlit.testing.v1 import AppTest

from tests.app.find_widgets import mirrored
from workbench.app.server.launcher import starting_document
from workbench.app.workspace.workspace import Workspace
from workbench.model.design import GAMES


@pytest.fixture
def workspace():
    return Workspace(starting_document(str(Path(__file__).parents[3] / "designs" / "small.toml"), []))


@pytest.fixture
def arena(workspace):
    workspace.trial.games = 500
    return opened(workspace)


def opened(workspace):
    app = AppTest.from_file(GAMES["quest"].pages[0].file, default_timeout=360)
    app.session_state["workspace"] = workspace
    return app.run()


def words(app):
    assert not app.exception
    return " | ".join(one.value for one in (*app.markdown, *app.caption))


def test_it_opens_on_the_worked_example_and_says_which_odds_the_bets_rest_on(arena):
    assert "If Sveta wins, it gains 1. If Vova wins, it loses 1." in words(arena)
    assert "500 fights on the floor" in words(arena)
    mirrored(arena.segmented_control, "bet-odds").set_value(True).run()
    assert "are exact" in words(arena)
    assert "Misha | 22 | **19.99** | **+1.11**" in words(arena)


def test_a_fighter_can_back_only_themself(arena):
    mirrored(arena.selectbox, "fighter-1").select("Misha").run()
    assert mirrored(arena.selectbox, "backs-Misha").options == ["Misha"]
    assert mirrored(arena.selectbox, "backs-Vova").options == ["Sveta", "Misha"]
    mirrored(arena.selectbox, "fighter-1").select("Dragon").run()
    assert mirrored(arena.number_input, "tears-1").value == 16
    assert mirrored(arena.selectbox, "backs-Kolya").value == "Dragon"


def bets(app):
    return {name: mirrored(app.selectbox, f"backs-{name}").value for name in ("Sveta", "Vova", "Misha", "Kolya")}


def test_bets_stay_on_their_fighters_whoever_acts_first(arena):
    before = bets(arena)
    mirrored(arena.selectbox, "fighter-0").select("Vova").run()
    assert mirrored(arena.selectbox, "fighter-1").value == "Sveta"
    assert bets(arena) == before == {"Sveta": "Sveta", "Vova": "Vova", "Misha": "Sveta", "Kolya": "Vova"}
    assert "If Vova wins, it loses 1. If Sveta wins, it gains 1." in words(arena)
    for name in ("Misha", "Kolya", "Vova"):
        mirrored(arena.selectbox, "fighter-0").select(name).run()
        assert bets(arena)["Kolya"] == name
    assert bets(arena) == before


def test_the_form_comes_back_from_the_draft(arena, workspace):
    mirrored(arena.selectbox, "fighter-1").select("Misha").run()
    mirrored(arena.number_input, "tears-0").set_value(1).run()
    mirrored(arena.number_input, "stake-Kolya").set_value(40).run()
    mirrored(arena.selectbox, "backs-Kolya").select("Sveta").run()
    back = opened(workspace.copy())
    assert (words(back), bets(back)) == (words(arena), bets(arena))
    assert [mirrored(back.number_input, key).value for key in ("tears-0", "stake-Kolya")] == [1, 40]


def test_the_choices_bend_to_a_change_of_rules(arena, workspace):
    mirrored(arena.selectbox, "fighter-0").select("Kolya").run()
    for rule, value in {"game.players": 2, "shop.max_tears": 4, "arena.max_rounds": 1}.items():
        workspace.set_rule(rule, value)
    assert "every fight was void" in words(arena.run())
    assert "<b>at least 1 round</b>" in "".join(each.proto.body for each in arena.get("html"))
    assert mirrored(arena.selectbox, "fighter-0").value == "Sveta"
    assert mirrored(arena.number_input, "tears-0").value == 4


def navigation_alone():
    import streamlit as st

    from workbench.app.frame.navigation import navigate

    page = navigate(st.session_state["game"])
    st.text(f"{page.title}: {page.visibility}")
    if page.visibility == "hidden":
        page.run()


def test_the_page_gives_way_to_a_note_while_another_game_is_open(workspace):
    from streamlit.util import calc_hash

    app = AppTest.from_function(navigation_alone, default_timeout=60)
    app.session_state["game"] = workspace.design.game
    app._page_hash = calc_hash("arena")
    assert app.run().text[0].value == "Arena: visible"
    other = app.session_state["game"] = copy(workspace.design.game)
    other.title, other.pages = "Tiddlywinks", ()
    assert app.run().text[0].value == "Arena: hidden"
    assert "is for Handbook Quest, and the open design is of Tiddlywinks" in app.info[0].value


@pytest.mark.parametrize(("key", "typed"), [("stake-Kolya", -1), ("stake-Kolya", 100_001), ("tears-0", 0)])
def test_a_number_out_of_range_is_refused_and_springs_back(arena, key, typed):
    before = mirrored(arena.number_input, key).value
    mirrored(arena.number_input, key).set_value(typed).run()
    assert not arena.exception
    assert mirrored(arena.number_input, key).value == before
