import time

import pytest
from streamlit.testing.v1 import AppTest

from tests.app.find_widgets import mirrored
from workbench.model.thing_numbers import ThingNumber


def sidebar_alone():
    from workbench.app.frame.sidebar import show_sidebar
    from workbench.app.widgets.tab_state import current_workspace

    show_sidebar(current_workspace())


@pytest.fixture
def sidebar(workspace):
    app = AppTest.from_function(sidebar_alone, default_timeout=60)
    app.session_state["workspace"] = workspace
    return app.run()


def rules_shown(sidebar):
    assert not sidebar.exception
    widgets = [*sidebar.slider, *sidebar.toggle, *sidebar.selectbox]
    rules = [widget for widget in widgets if widget.key.startswith("rule-")]
    return {widget.key.removeprefix("rule-").rpartition("--")[0]: widget for widget in rules}


def test_only_common_rules_are_drawn_until_their_topics_are_opened(sidebar, workspace):
    parameters = workspace.design.parameters
    assert set(rules_shown(sidebar)) == {one.name for one in parameters if one.common}
    for key in ["players", *(f"topic-{index}" for index in range(len(parameters)))]:
        sidebar.session_state[key] = True
    shown = rules_shown(sidebar.run())
    assert {name: widget.value for name, widget in shown.items()}.items() <= workspace.design.rules.items()
    assert set(shown) >= {one.name for one in parameters if not isinstance(one, ThingNumber)}
    assert "author's text." in shown["start.gems"].help
    assert "Q1\\.1" in shown["start.gems"].help
    assert "our ruling" in shown["contest.ties"].help


def test_many_things_are_shown_one_at_a_time_and_any_number_can_be_found(sidebar, workspace):
    for index in range(20):
        sidebar.session_state[f"topic-{index}"] = True
    mirrored(sidebar.run().selectbox, "thing-of-Cache cards").set_value("cards.wolf_pack").run()
    cards = {name for name in rules_shown(sidebar) if name.startswith("cards.")}
    assert cards == {"cards.wolf_pack.copies", "cards.wolf_pack.does.1"}
    sidebar.text_input("rule-search").set_value("GEMS pouch").run()
    assert set(rules_shown(sidebar)) == {"cards.pouch_of_gems.copies", "cards.pouch_of_gems.does.1"}
    mirrored(sidebar.slider, "rule-cards.pouch_of_gems.does.1").set_value(5).run()
    assert workspace.changed_rules == {"cards.pouch_of_gems.does.1": 5}
    sidebar.button("restart_alt").click().run()
    assert workspace.design == workspace.opened


def test_widgets_change_the_workspace_and_follow_it(sidebar, workspace):
    mirrored(sidebar.slider, "rule-start.gems").set_value(25).run()
    mirrored(sidebar.toggle, "rule-move.exact").set_value(False).run()
    assert workspace.changed_rules == {"start.gems": 25, "move.exact": False}
    assert "was 10" in mirrored(sidebar.slider, "rule-start.gems").label

    sidebar.button("restart_alt").click().run()
    assert (workspace.changed_rules, mirrored(sidebar.slider, "rule-start.gems").value) == ({}, 10)
    sidebar.button("undo").click().run()
    assert mirrored(sidebar.slider, "rule-start.gems").value == 25
    sidebar.button("reset-start.gems").click().run()
    assert workspace.changed_rules == {"move.exact": False}


def test_a_widget_that_is_drawn_late_starts_from_the_present_value(sidebar, workspace):
    workspace.set_rule("start.gems", 25)
    workspace.set_rule("contest.ties", other_choice(workspace, "contest.ties"))
    for key in ["players", *(f"topic-{index}" for index in range(len(workspace.design.rules)))]:
        sidebar.session_state[key] = True
    for name, widget in rules_shown(sidebar.run()).items():
        default = widget.proto.default
        if widget.type == "selectbox":
            assert widget.options[default] == str(workspace.design.rules[name])
        else:
            assert (default[0] if widget.type == "slider" else default) == workspace.design.rules[name]


def other_choice(workspace, name):
    return next(one for one in workspace.design.parameters if one.name == name).choices[-1]


def test_a_request_sent_before_an_undo_was_drawn_does_not_bring_the_edit_back(sidebar, workspace):
    mirrored(sidebar.slider, "rule-start.gems").set_value(25).run()
    on_its_way = sidebar._tree.get_widget_states()
    sidebar.button("undo").click().run()
    sidebar._run(on_its_way)
    assert (workspace.changed_rules, workspace.can_redo) == ({}, True)
    assert mirrored(sidebar.slider, "rule-start.gems").value == 10


def test_a_slider_stays_the_same_widget_while_it_is_dragged(sidebar):
    slider = mirrored(sidebar.slider, "rule-start.gems")
    slider.set_value(25).run()
    assert mirrored(sidebar.slider, "rule-start.gems").id == slider.id


def test_trained_bots_are_trained_once_unasked_and_play_on_after_an_edit(sidebar, workspace):
    workspace.set_rule("start.gems", 17)  # which no other test has trained on
    trial = workspace.trial
    trial.pick_bot(workspace.design, 0, "trained")
    assert trial.ready_bots(workspace.design)[0] == "all-rounder"
    sidebar.run()
    assert "use the all-rounder" in sidebar.caption[0].value
    deadline = time.monotonic() + 120
    while not trial.has_learnt(workspace.design):
        assert time.monotonic() < deadline
        time.sleep(0.2)
        sidebar.run()
    assert trial.ready_bots(workspace.design)[:2] == ("trained", "all-rounder")
    workspace.set_rule("start.gems", 18)
    assert trial.ready_bots(workspace.design)[0] == "trained (on another version)"
    assert "have not learnt this version" in sidebar.run().caption[0].value
    assert "Until this training ends" in sidebar.button("train").click().run().caption[0].value
    trial.pick_bot(workspace.design, 0, "hunter")
    assert not sidebar.run().get("progress")
