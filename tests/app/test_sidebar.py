import pytest
from streamlit.testing.v1 import AppTest


def sidebar_alone():
    from workbench.app.sidebar import show_sidebar
    from workbench.app.state import current_workspace

    show_sidebar(current_workspace())


@pytest.fixture
def sidebar(workspace):
    app = AppTest.from_function(sidebar_alone, default_timeout=60)
    app.session_state["workspace"] = workspace
    return app.run()


def rules_shown(sidebar):
    assert not sidebar.exception
    widgets = [*sidebar.slider, *sidebar.toggle, *sidebar.selectbox]
    return {widget.key.removeprefix("rule-"): widget for widget in widgets if widget.key.startswith("rule-")}


def test_only_common_rules_are_drawn_until_their_topics_are_opened(sidebar, workspace):
    parameters = workspace.design.game.parameters
    assert set(rules_shown(sidebar)) == {one.name for one in parameters if one.common}
    for key in ["players", *(f"topic-{index}" for index in range(len(parameters)))]:
        sidebar.session_state[key] = True
    shown = rules_shown(sidebar.run())
    assert {name: widget.value for name, widget in shown.items()} == workspace.design.rules
    assert "author's text." in shown["start.gems"].help
    assert "Q1\\.1" in shown["start.gems"].help
    assert "our ruling" in shown["contest.ties"].help


def test_widgets_change_the_workspace_and_follow_it(sidebar, workspace):
    sidebar.slider("rule-start.gems").set_value(25).run()
    sidebar.toggle("rule-move.exact").set_value(False).run()
    assert workspace.changed_rules == {"start.gems": 25, "move.exact": False}
    assert "was 10" in sidebar.slider("rule-start.gems").label

    sidebar.button("restart_alt").click().run()
    assert (workspace.changed_rules, sidebar.slider("rule-start.gems").value) == ({}, 10)
    sidebar.button("undo").click().run()
    assert sidebar.slider("rule-start.gems").value == 25
    sidebar.button("reset-start.gems").click().run()
    assert workspace.changed_rules == {"move.exact": False}
