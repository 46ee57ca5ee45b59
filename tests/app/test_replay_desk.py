"""What the Replay page does with each press, without a browser."""

import base64
import json
import random

import pytest

from workbench.analysis.win_chances import WinChances
from workbench.app.replay.desk import ReplayDesk
from workbench.app.replay.desk_view import desk_data
from workbench.app.replay.shelf import ScriptShelf
from workbench.app.workspace import Document, Source, Workspace
from workbench.errors import InputError
from workbench.files.design_file import load_design

OOO = load_design("ooo")
LEGEND = load_design("legend")
TWO = "hero A\nhero B\n"


def new_desk(design=OOO):
    desk = ReplayDesk(Workspace(Document(Source("ooo", design), design)), ScriptShelf())
    desk.shelf.follow(design)
    return desk


@pytest.fixture
def desk():
    return new_desk()


def do(desk, kind, **details):
    desk.act({"kind": kind, "title": desk.shelf.selected, **details})
    return desk.shelf.current


def take_over(desk, text):
    desk.shelf.add("mine", text).step = 10_000
    return do(desk, "branch")


def choose(desk, label, **details):
    playing = desk.playing(desk.shelf.current)
    choice = next(each for each in playing.choices() if each.label.startswith(label))
    return do(desk, "choose", line=choice.line, turn=playing.turn, **details).text


def test_a_forced_end_is_made_for_the_person_and_the_bots_follow(desk):
    script = take_over(desk, TWO)
    choose(desk, "Roll", dice="3")
    assert choose(desk, "Walk to C4").startswith(f"{TWO}A move C4 dice=3\nA end\nB move")
    news = [event["step"] for event in desk_data(desk)["events"] if event["news"]]
    assert news == list(range(1, script.step + 1))
    do(desk, "undo")
    do(desk, "skip-forced", on=False)
    assert choose(desk, "Walk to C4") == f"{TWO}A move C4 dice=3\n"


def test_undo_keeps_the_dice_until_new_ones_are_asked_for(desk):
    take_over(desk, TWO)

    def roll_and_undo():
        roll = choose(desk, "Roll").split()[-1]
        do(desk, "undo")
        return roll

    assert len({roll_and_undo() for _ in range(4)}) == 1
    assert len({do(desk, "new-dice") and roll_and_undo() for _ in range(20)}) > 1


def test_undo_works_without_the_earlier_texts(desk):
    script = take_over(desk, TWO)
    choose(desk, "Roll", dice="3")
    choose(desk, "Walk to C4")
    script.earlier.clear()
    assert do(desk, "undo").text == TWO
    with pytest.raises(InputError, match="no earlier decision"):
        do(desk, "undo")


def test_a_late_click_does_not_spend_the_next_turn(desk):
    take_over(desk, TWO)
    choose(desk, "Roll", dice="3")
    next_turn = choose(desk, "Walk to C4")
    assert do(desk, "choose", line="A roll", turn=1).text == next_turn
    assert do(desk, "choose", line="A roll", turn=3).text != next_turn


def test_an_amount_out_of_range_changes_nothing(desk):
    script = take_over(desk, "hero A at=shop gems=30 tears=5\nhero B\n")
    before = script.text
    with pytest.raises(InputError, match="from 1 to"):
        choose(desk, "tears", amount=0)
    assert script.text == before
    assert choose(desk, "tears", amount=2) == f"{before}A buy tear 2\n"


def test_the_bot_makes_one_decision_and_seats_change_hands(desk):
    take_over(desk, TWO)
    assert do(desk, "bot").text.removeprefix(TWO).startswith("A roll dice=")
    waiting = do(desk, "seat", player=0, on=False).text
    assert "B " not in waiting.removeprefix(TWO)
    assert desk.replay(do(desk, "seat", player=1, on=True)).position().actor == 1


def test_playing_never_cuts_off_a_broken_script(desk):
    take_over(desk, TWO)
    broken = f"{TWO}A fly\nA end\n"
    do(desk, "edit", text=broken, line=3)
    for kind in ("bot", "finish", "new-dice"):
        with pytest.raises(InputError, match="line 3"):
            do(desk, kind)
    assert do(desk, "choose", line="A roll", turn=1).text == broken


@pytest.mark.parametrize("seed", range(3))
def test_any_order_of_presses_leaves_a_legal_script(seed):
    desk, rng = new_desk(OOO.with_rules({"game.max_rounds": 8})), random.Random(seed)
    take_over(desk, f"seed {seed}\nhero A at=shop gems=40\nhero B at=K12\nhero C at=K13\n")
    for _ in range(40):
        kind = rng.choice(["choose"] * 5 + ["bot", "seat", "branch", "go", "undo"])
        script, details = desk.shelf.current, {"player": rng.randrange(3), "on": rng.random() < 0.6, "step": 3}
        if kind == "choose" and (choices := desk.playing(script).choices()):
            choice = rng.choice(choices)
            turn, amount = desk.playing(script).turn, choice.amounts and choice.amounts[-1]
            do(desk, "choose", line=choice.line, turn=turn, amount=amount)
        elif kind != "choose" and (kind != "undo" or script.earlier):
            do(desk, kind, **details)
        assert desk.replay(desk.shelf.current).error is None
    assert json.loads(json.dumps(desk_data(desk)))["play"]["turn"] >= 1


def test_hidden_sheets_are_not_even_sent_until_asked_for(desk):
    assert "Cache deck" not in json.dumps(desk_data(desk))
    do(desk, "reveal", on=True)
    assert "Cache deck" in json.dumps(desk_data(desk))


def test_saving_is_a_step_of_the_history_and_undoing_it_keeps_the_text(desk):
    desk.shelf.add("mine", TWO)
    with pytest.raises(InputError, match="already"):
        do(desk, "save", name="first-trip")
    do(desk, "save", name="scene")
    assert desk.workspace.design.scripts["scene"] == TWO
    desk.workspace.undo()
    script = do(desk, "go", step=0)
    assert (script.title, script.text, script.holds_work) == ("scene", TWO, True)


def test_another_design_brings_its_scripts_and_keeps_what_was_typed(desk):
    do(desk, "edit", text=TWO, line=1)
    desk.shelf.add("other", "# mine")
    bare = OOO
    for name in OOO.scripts:
        bare = bare.without_script(name)
    desk.shelf.follow(bare.with_script("other", "# theirs"))
    texts = {title: script.text for title, script in desk.shelf.scripts.items()}
    assert texts == {"first-trip": TWO, "other (2)": "# mine", "other": "# theirs"}


def test_a_refresh_brings_back_games_beside_one_opened_meanwhile(desk):
    desk.shelf.add("game", "# opened")
    kept = {"title": "game", "text": TWO, "step": 0, "people": [1], "holdsWork": True}
    assert do(desk, "restore", scripts=[kept], selected="train-ride").text == "# opened"
    assert (desk.shelf.scripts["game (2)"].text, desk.shelf.scripts["game (2)"].people) == (TWO, {1})


def test_an_upload_may_have_any_encoding_but_must_be_text(desk):
    def upload(content):
        return do(desk, "upload", name="scene.txt", content=base64.b64encode(content).decode())

    assert upload("hero Света\r\nhero B\r\n".encode("utf-16")).text == "hero Света\nhero B\n"
    with pytest.raises(InputError, match="not plain text"):
        upload(b"\x89PNG\r\n\x1a\n\0\0\0")


def test_text_that_cannot_be_read_is_kept_with_the_reason(desk):
    do(desk, "edit", text="hero A\0", line=1)
    data = desk_data(desk)
    assert data["text"] == "hero A\0"
    assert "not plain text" in data["error"]["text"]


def test_scripts_wait_while_a_design_of_another_game_is_open(desk):
    do(desk, "restore", scripts=[], selected="")
    game = take_over(desk, TWO)
    desk.workspace.open(Source("legend", LEGEND))
    do(desk, "restore", shelf=OOO.game.name, scripts=[{"title": "late", "text": TWO}], selected="late")
    assert list(desk.shelf.scripts) == list(LEGEND.scripts)
    assert not desk.shelf.restored
    desk.workspace.undo()
    assert do(desk, "go", step=0) is game
    assert desk.shelf.restored


def test_only_what_cannot_be_had_again_is_worth_a_warning(desk):
    script = do(desk, "record", seed=0, game=0)
    assert desk_data(desk)["onlyHere"] == []
    do(desk, "edit", text=TWO, line=1)
    assert desk_data(desk)["onlyHere"] == [script.title]
    do(desk, "save", name="kept")
    assert desk_data(desk)["onlyHere"] == []


def test_a_person_sees_their_own_hand_and_no_other():
    def secrets():
        return [sheet["title"] for sheet in desk_data(desk)["sheets"] if sheet["hidden"]]

    desk = new_desk(LEGEND)
    desk.shelf.add("mine", "Horde draw\nDwarves draw\n").step = 2
    assert secrets() == []
    script = do(desk, "branch")
    for people, hand in (({0}, "Horde"), ({1}, "Dwarves"), ({0, 1}, "Horde")):
        script.people = people
        assert secrets() == [f"Hand of {hand}"]


def test_stepping_over_a_phase_marks_all_of_it_as_new():
    desk = new_desk(LEGEND)
    do(desk, "select", script="shots-and-healing")
    assert desk_data(desk)["stops"]["phase"][:2] == [1, 5]
    do(desk, "go", step=5, since=2)
    assert [event["step"] for event in desk_data(desk)["events"] if event["news"]] == [2, 3, 4, 5]


def test_a_drawn_battle_has_no_winner_on_the_chart():
    desk = new_desk(LEGEND)
    far_apart = "set game.max_rounds=1 magic.start_cards=0\nplace Horde Orc at=A1\nplace Dwarves Orc at=AN30\n"
    take_over(desk, f"{far_apart}Horde magic dice=1\nHorde dig dice=1\nDwarves magic dice=1\n")
    replay = desk.replay(do(desk, "finish"))
    chances = WinChances(replay, ["all-rounder"] * 2)
    chances.sharpen()
    *_, last_turn, end = chances.points
    assert 0.8 < last_turn.no_winner.value < 1  # Only a lucky spell can still decide it.
    assert (end.exact, end.wins, end.no_winner.value) == (True, (0, 0), 1)
