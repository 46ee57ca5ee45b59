import random
from types import SimpleNamespace

import pytest
from streamlit.testing.v1 import AppTest

from workbench.app.file_menu.link_dialog import link_of
from workbench.app.links import opening
from workbench.app.links.opening import open_link
from workbench.app.workspace.draft_format import Drafter
from workbench.app.workspace.sources import builtin_source
from workbench.app.workspace.workspace import Document, Workspace
from workbench.files.link import decode, encode


def workspace_on(name):
    source = builtin_source(name)
    return Workspace(Document(source, source.design))


def sent(workspace):
    return decode(encode(link_of(workspace))[0])[0]


@pytest.mark.parametrize(("name", "bot"), [("ooo", "hunter"), ("legend", "sniper")])
def test_the_recipient_has_the_same_change_and_trial_beside_their_own_work(name, bot):
    sender, recipient = workspace_on(name), workspace_on(name)
    sender.set_rule("game.max_rounds", 70)
    sender.trial.pick_bot(sender.design, 1, bot)
    sender.trial.games, sender.trial.seed = 2000, 8
    recipient.set_rule("game.max_rounds", 40)
    recipient.trial.pick_bot(recipient.design, 0, "random")
    own = recipient.design
    for _ in range(2):
        open_link(recipient, sent(sender))
    assert link_of(recipient) == link_of(sender)
    assert recipient.changed_rules == {"game.max_rounds": 70}
    assert [each.design for each in recipient.documents.values()] == [own, sender.design]


@pytest.mark.parametrize("was_in_use", [False, True])
def test_a_link_that_arrives_twice_does_not_take_itself_for_the_tabs_own_work(monkeypatch, was_in_use):
    state = {}
    monkeypatch.setattr(opening, "st", SimpleNamespace(session_state=state))
    recipient = workspace_on("legend")
    if was_in_use:
        recipient.trial.take_pace_of(recipient.design)
    own = (recipient.document, recipient.trial) if was_in_use else None
    arrived = opening.Arrival(encode(link_of(workspace_on("ooo")))[0], "")
    for _ in range(2):
        opening.open_arrival(recipient, arrived)
    assert recipient.design.game_name == "quest" and state["link-notice"].before == own


def test_opening_a_link_again_keeps_the_edits_made_to_it():
    link, recipient = sent(workspace_on("legend")), workspace_on("ooo")
    open_link(recipient, link)
    recipient.set_rule("ledge.fall", 2)
    open_link(recipient, link)
    assert [each.design.rules.get("ledge.fall") for each in recipient.documents.values()] == [None, 2, 1]


def test_a_pace_that_is_usual_in_the_other_game_survives_a_link_and_a_restart():
    sender, recipient = workspace_on("legend"), workspace_on("ooo")
    sender.trial.seconds_per_turn = 20
    open_link(recipient, sent(sender))
    for workspace in (recipient, Drafter(recipient, sender.document).draft().workspace()):
        workspace.trial.take_pace_of(workspace.design)
        assert workspace.trial.seconds_per_turn == 20


def dialog_for(workspace):
    def script():
        import streamlit as st

        from workbench.app.file_menu.link_dialog import show_copy_button, show_link_dialog

        show_copy_button()
        show_link_dialog(st.session_state["workspace"], "statistics")

    app = AppTest.from_function(script, default_timeout=60)
    app.session_state["workspace"] = workspace
    app.run().button(key="copy-link").click().run()
    assert not app.exception
    return app


def test_a_design_too_big_for_a_link_offers_the_file():
    workspace = workspace_on("ooo")
    workspace.change(workspace.design.with_script("long", random.Random(0).randbytes(30_000).hex()))
    app = dialog_for(workspace)
    assert "too big for a link" in app.warning[0].value
    assert [each.label for each in app.get("download_button")] == ["Download the design file"]


def test_a_team_server_does_not_say_that_the_link_is_local():
    app = dialog_for(workspace_on("ooo"))
    assert "The link holds" in app.caption[0].value
    assert not app.info
