import pytest
from streamlit.testing.v1 import AppTest

from workbench import load, probe
from workbench.app.findings.probe_panel import first_use
from workbench.app.replay import from_other_pages
from workbench.play.replay import run_script
from workbench.play.script_writing import record


def panel_alone():
    import streamlit as st

    from workbench.app.findings.probe_panel import show_probes

    show_probes(st.session_state["results"])


@pytest.fixture
def opened(monkeypatch):
    scripts = []
    monkeypatch.setattr(from_other_pages, "open_in_replay", lambda _, text, *place: scripts.append(text))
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


#: What the replay says at the step where each trick is used.
SIGNS = {
    "fixed_duel": " stakes ",
    "war_king": " stakes ",
    "tear_bank": " buys ",
    "doorstep": " the handbook from ",
    "staged_arrests": " arrests ",
    "giant_group_1": " group",
    "giant_group_2": " group",
}


@pytest.mark.parametrize("name", ["ooo", "legend"])
def test_a_tricks_game_opens_at_its_first_use_and_names_its_players(name):
    design = load(name)
    for result in probe(design, 200).results:
        game = result.example
        replay = run_script(design, record(design, game.seed, game.number, game.bots))
        step, note = first_use(result, replay)
        [seats] = [each.seats for each in result.probe.seatings if each.bots == game.bots]
        assert all(replay.position(0).players[seat] in note for seat in seats) and f"at step {step}," in note
        assert any(SIGNS[result.probe.key] in each.text for each in replay.steps[step].happened.sentences)
