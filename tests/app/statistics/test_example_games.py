import pytest
from streamlit.testing.v1 import AppTest

from workbench import simulate
from workbench.app.replay import from_other_pages
from workbench.play.replay import Replay


def buttons_alone():
    import streamlit as st

    from workbench.app.statistics.example_games import show_games_to_open

    show_games_to_open(st.session_state["results"])


@pytest.fixture
def results(workspace):
    workspace.set_rule("game.max_rounds", 20)
    return simulate(workspace.design, 200, seed=5, bots=["hunter", "saver", "bandit", "all-rounder"])


@pytest.fixture
def opened(monkeypatch, workspace):
    replays = []
    monkeypatch.setattr(
        from_other_pages, "open_in_replay", lambda _, text: replays.append(Replay(workspace.design, text))
    )
    return replays


@pytest.fixture
def app(workspace, results, opened):
    app = AppTest.from_function(buttons_alone, default_timeout=60)
    app.session_state["workspace"], app.session_state["results"] = workspace, results
    return app.run()


def ending(replay):
    assert replay.error is None
    end = replay.position()
    assert end.actor is None
    return end.round, end.winner is not None


def test_the_notable_games_are_what_their_buttons_say(app, results, opened):
    for kind in ("shortest", "longest", "unfinished", "typical"):
        app.button(f"open-{kind}").click().run()
    finished = results.games.query("finished")["rounds"]
    assert list(map(ending, opened[:3])) == [(finished.min(), True), (finished.max(), True), (20, False)]
    assert ending(opened[3])[0] == results.games["rounds"].quantile(0.5, interpolation="higher")


def test_a_game_that_was_stopped_lasts_at_least_its_rounds(app):
    assert "at least 20 rounds" in app.button("open-unfinished").label
    assert "at least" not in app.button("open-longest").label


def test_any_game_opens_by_seed_and_number(app, results, opened):
    app.number_input("open-seed-5").set_value(9)
    app.number_input("open-number").set_value(3)
    app.button("open-numbered").click().run()
    game = simulate(results.design, 4, seed=9, bots=results.bots).games.iloc[3]
    assert (opened[0].seed, opened[0].number, *ending(opened[0])) == (9, 3, game["rounds"], game["finished"])


def test_a_number_out_of_range_is_refused_and_opens_no_other_game(app, opened):
    app.number_input("open-number").set_value(-3)
    app.button("open-numbered").click().run()
    assert opened == [] and "whole number from 0" in app.error[0].value


def open_bar(app, chart, bar):
    for key, choice in (("open-chart", chart), (f"open-bar-{chart}", bar), ("open-example", None)):
        app.session_state["open-from-chart"] = True
        app.run()
        app.session_state["open-from-chart"] = True
        (app.button(key).click() if choice is None else app.selectbox(key).set_value(choice)).run()


def test_an_example_has_its_bars_property(app, opened):
    open_bar(app, "wins_by_home", "Home 3")
    assert opened[0].position().winner == 2
    open_bar(app, "cards", "Homesick")
    assert "card=Homesick" in opened[1].text


def test_figures_from_before_a_change_open_nothing(app, workspace, opened):
    workspace.set_rule("start.gems", 3)
    app.button("open-typical").click().run()
    assert opened == []
    assert "before your last change" in app.toast[0].value
