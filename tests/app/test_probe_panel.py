import pytest
from streamlit.testing.v1 import AppTest

from workbench import probe
from workbench.app.replay import opening
from workbench.play.writing import record


def panel_alone():
    import streamlit as st

    from workbench.app.findings.probe_panel import show_probes

    show_probes(st.session_state["results"])


@pytest.fixture
def opened(monkeypatch):
    scripts = []
    monkeypatch.setattr(opening, "_open_in_replay", lambda _, text: scripts.append(text))
    return scripts


@pytest.fixture
def app(workspace):
    app = AppTest.from_function(panel_alone, default_timeout=60)
    app.session_state["workspace"], app.session_state["results"] = workspace, probe(workspace.design, 40, seed=2)
    return app.run()


def test_every_probe_has_a_game_to_watch(app, workspace, opened):
    results = app.session_state["results"].results
    assert len(app.button) == len(results) == 5
    app.button(f"watch-probe-{results[1].probe.key}").click().run()
    game = results[1].example
    assert opened == [record(workspace.design, 2, game.number, game.bots)]


def test_a_game_of_an_older_design_is_not_opened(app, workspace, opened):
    workspace.set_rule("start.gems", 11)
    app.button("watch-probe-fixed_duel").click().run()
    assert (opened, len(app.toast)) == ([], 1)
