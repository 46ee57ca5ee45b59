"""What the Replay page does with each press, without a browser."""

import base64
import json
import random

import pytest

from workbench.analysis.win_chances import WinChances
from workbench.app.replay.controller import ReplayController
from workbench.app.replay.open_scripts import MOST_GIVEN
from workbench.app.replay.page_data import page_data
from workbench.app.workspace.workspace import Document, Source, Workspace
from workbench.editing.edits import resize
from workbench.files.designs.reading import load_design
from workbench.model.errors import InputError
from workbench.play.replay import Replay

OOO = load_design("ooo")
LEGEND = load_design("legend")
TWO = "hero A\nhero B\n"


def new_controller(design=OOO):
    return ReplayController(Workspace(Document(Source("ooo", design), design)))


@pytest.fixture(autouse=True)
def known_dice(monkeypatch):
    monkeypatch.setattr("workbench.app.replay.controller.new_seed", lambda: 3)


@pytest.fixture
def controller():
    return new_controller()


def position_key(controller):
    script = controller.open_scripts.current
    return controller.playing(script).position_key if script and script.people is not None else None


def do(controller, kind, **details):
    controller.act(
        {"kind": kind, "title": controller.open_scripts.selected, "position": position_key(controller), **details}
    )
    return controller.open_scripts.current


def take_over(controller, text):
    controller.open_scripts.add("mine", text).step = 10_000
    return do(controller, "branch")


def choose(controller, label, **details):
    playing = controller.playing(controller.open_scripts.current)
    choice = next(each for each in playing.choices() if each.label.startswith(label))
    return do(controller, "choose", line=choice.line, **details).text


def test_a_forced_end_is_made_for_the_person_and_the_bots_follow(controller):
    script = take_over(controller, TWO)
    choose(controller, "Roll", dice="3")
    assert choose(controller, "Walk to C4").startswith(f"{TWO}A move C4 dice=3\nA end\nB move")
    news = [event["step"] for event in page_data(controller)["events"] if event["news"]]
    assert news == list(range(1, script.step + 1))
    do(controller, "undo")
    do(controller, "skip-forced", on=False)
    assert choose(controller, "Walk to C4") == f"{TWO}A move C4 dice=3\n"


def test_undo_keeps_the_dice_until_new_ones_are_asked_for(controller):
    take_over(controller, TWO)

    def roll_and_undo():
        roll = choose(controller, "Roll").split()[-1]
        do(controller, "undo")
        return roll

    assert len({roll_and_undo() for _ in range(4)}) == 1
    assert len({do(controller, "new-dice") and roll_and_undo() for _ in range(20)}) > 1


def test_undo_works_without_the_earlier_texts(controller):
    script = take_over(controller, TWO)
    choose(controller, "Roll", dice="3")
    choose(controller, "Walk to C4")
    script.earlier.clear()
    assert do(controller, "undo").text == TWO
    with pytest.raises(InputError, match="no earlier decision"):
        do(controller, "undo")


@pytest.mark.parametrize("click", [{"kind": "choose", "line": "A buy elephant"}, {"kind": "bot"}, {"kind": "undo"}])
def test_a_click_counts_only_in_the_position_that_it_was_offered_in(controller, click):
    take_over(controller, "hero A at=shop gems=200\nhero B\nA buy ticket\nA buy canoe\n")
    before, offered_in = controller.open_scripts.current.text, position_key(controller)
    once = do(controller, **click, position=offered_in).text
    assert once != before
    assert do(controller, **click, position=offered_in).text == once
    assert do(controller, **click).text != once


def test_ending_a_phase_twice_over_does_not_end_the_next():
    controller = new_controller(LEGEND)
    take_over(controller, "set magic.start_cards=0\nHorde magic dice=6\nHorde draw\nHorde draw\n")
    offered_in = position_key(controller)
    for _ in range(2):
        do(controller, "choose", line="Horde end", position=offered_in)
    assert page_data(controller)["heading"] == "Round 1: Horde, manoeuvre"


def downloaded(controller):
    data = page_data(controller)
    return data["missingSettings"] + data["text"]


@pytest.mark.parametrize(("filed", "played"), [(6, 8), (8, 6), (8, 8)])
@pytest.mark.parametrize("start", [{"kind": "new", "play": True}, {"kind": "record", "seed": 0, "game": 0}])
def test_a_game_takes_its_rules_wherever_it_goes(filed, played, start):
    design = OOO.with_rules({"move.die": filed})
    controller = new_controller(design)
    controller.workspace.set_rule("move.die", played)
    do(controller, **start)
    controller.workspace.set_rule("game.max_rounds", 300)
    ending = controller.replay(do(controller, "finish")).position().summary()
    assert downloaded(controller).count(f"set move.die={played}\n") == 1
    for elsewhere in (OOO, design):
        replay = Replay(elsewhere, downloaded(controller))
        assert (replay.error, replay.position().summary()) == (None, ending)


def test_a_game_in_progress_keeps_its_rules_and_says_so(controller):
    controller.workspace.set_rule("move.die", 8)
    take_over(controller, TWO)
    choose(controller, "Roll", dice="8")
    assert page_data(controller)["note"] == ""
    controller.workspace.undo()
    data = page_data(controller)
    assert data["error"] is None
    assert " at 8, whatever the sidebar says" in data["note"]
    controller.workspace.set_rule("start.gems", 7)
    do(controller, "save", name="game")
    assert controller.workspace.design.scripts["game"].startswith("set start.gems=7\nset move.die=8\n")


def test_a_typed_scene_follows_the_sidebar_until_it_is_downloaded(controller):
    controller.open_scripts.add("scene", "set START.GEMS=9\n")
    controller.workspace.change(OOO.with_rules({"move.die": 8, "start.gems": 3, "game.players": 3}))
    assert do(controller, "save", name="scene").text == "set START.GEMS=9\n"
    assert (
        Replay(OOO, downloaded(controller)).design.rules
        == controller.replay(controller.open_scripts.current).design.rules
    )


def test_the_gooses_secret_is_shown_to_its_buyer_until_the_cache_is_opened(controller):
    def seen(people, step):
        script.people, script.step = people, step
        data = page_data(controller)
        words = [sheet["rows"] for sheet in data["sheets"] if sheet["hidden"]]
        stars = [cell for cell, notes in data["board"]["notes"].items() if "secret" in str(notes)]
        return words, stars

    text = "hero A at=shop gems=40\nhero B at=C3 shopped=yes\nA ask cache=C4\nA move K9\nA end\nB move C4\n"
    script = take_over(controller, text)
    assert script.text == text
    secret, nothing = ([(("The handbook is at", "C4 ★"),)], ["0,2,3"]), ([], [])
    assert [seen({0}, step) for step in range(5)] == [nothing, secret, secret, secret, nothing]
    assert seen({1}, 3) == seen(None, 3) == nothing
    assert (seen({0, 1}, 1), seen({0, 1}, 3)) == (secret, nothing)


def test_an_amount_out_of_range_changes_nothing(controller):
    script = take_over(controller, "hero A at=shop gems=30 tears=5\nhero B\n")
    before = script.text
    with pytest.raises(InputError, match="from 1 to"):
        choose(controller, "Tears", amount=0)
    assert script.text == before
    assert choose(controller, "Tears", amount=2) == f"{before}A buy tear 2\n"


def test_the_bot_makes_one_decision_and_seats_change_hands(controller):
    take_over(controller, TWO)
    assert do(controller, "bot").text.removeprefix(TWO).startswith("A roll dice=")
    waiting = do(controller, "seat", player=0, on=False).text
    assert "B " not in waiting.removeprefix(TWO)
    assert controller.replay(do(controller, "seat", player=1, on=True)).position().actor == 1


def test_playing_never_cuts_off_a_broken_script(controller):
    take_over(controller, TWO)
    broken = f"{TWO}A fly\nA end\n"
    do(controller, "edit", text=broken, line=3)
    for kind in ("bot", "finish", "new-dice"):
        with pytest.raises(InputError, match="line 3"):
            do(controller, kind)
    assert do(controller, "choose", line="A roll").text == broken


@pytest.mark.parametrize("seed", range(3))
def test_any_order_of_presses_leaves_a_legal_script(seed):
    controller, rng = new_controller(OOO.with_rules({"game.max_rounds": 8})), random.Random(seed)
    take_over(controller, f"seed {seed}\nhero A at=shop gems=40\nhero B at=K12\nhero C at=K13\n")
    for _ in range(40):
        kind = rng.choice(["choose"] * 5 + ["bot", "seat", "branch", "go", "undo"])
        script, details = (
            controller.open_scripts.current,
            {"player": rng.randrange(3), "on": rng.random() < 0.6, "step": 3},
        )
        if kind == "choose" and (choices := controller.playing(script).choices()):
            choice = rng.choice(choices)
            do(controller, "choose", line=choice.line, amount=choice.amounts and choice.amounts[-1])
        elif kind != "choose" and (kind != "undo" or script.earlier):
            do(controller, kind, **details)
        assert controller.replay(controller.open_scripts.current).error is None
    assert json.loads(json.dumps(page_data(controller)))["play"]["position"] == position_key(controller)


def test_hidden_sheets_are_not_even_sent_until_asked_for(controller):
    assert "Cache deck" not in json.dumps(page_data(controller))
    do(controller, "reveal", on=True)
    assert "Cache deck" in json.dumps(page_data(controller))


def test_saving_is_a_step_of_the_history_and_undoing_it_keeps_the_text(controller):
    controller.open_scripts.add("mine", TWO)
    with pytest.raises(InputError, match="already"):
        do(controller, "save", name="first-trip")
    do(controller, "save", name="scene")
    assert controller.workspace.design.scripts["scene"] == TWO
    controller.workspace.undo()
    script = do(controller, "go", step=0)
    assert (script.title, script.text, script.holds_work) == ("scene", TWO, True)


def test_another_design_brings_its_scripts_and_keeps_what_was_typed(controller):
    do(controller, "edit", text=TWO, line=1)
    controller.open_scripts.add("other", "# mine")
    bare = OOO
    for name in OOO.scripts:
        bare = bare.without_script(name)
    controller.workspace.change(bare.with_script("other", "# theirs"))
    texts = {title: script.text for title, script in controller.open_scripts.scripts.items()}
    assert texts == {"first-trip": TWO, "other (2)": "# mine", "other": "# theirs"}


def test_scripts_games_and_choices_come_back_from_the_draft(controller):
    do(controller, "edit", text="# typed \ud83d", line=1)
    take_over(controller, TWO)
    choose(controller, "Roll", dice="3")
    choose(controller, "Walk to C4")
    for kind in ("reveal", "editing"):
        do(controller, kind, on=True)
    before, back = page_data(controller), ReplayController(controller.workspace.copy())
    for key in ("scripts", "title", "text", "step", "people", "play", "events", "reveal", "editing"):
        assert page_data(back)[key] == before[key]
    assert back.open_scripts.scripts["first-trip"].text == "# typed ?"
    assert do(back, "undo").text == TWO


def test_unsaved_scripts_and_games_follow_a_resize_and_its_undo(controller):
    workspace = controller.workspace
    workspace.on_edit = controller.follow_edit
    edited = do(controller, "edit", text=f"{TWO}A move C4 dice=3\n", line=1)
    game = take_over(controller, "hero A at=K9\nhero B\n")
    watched = do(controller, "record", seed=0, game=0)
    before = [script.text for script in controller.open_scripts.scripts.values()]
    workspace.change(resize(OOO, "main", 27, 25, "right"))
    assert (edited.text, game.text) == (f"{TWO}A move E4 dice=3\n", "hero A at=M9\nhero B\n")
    assert not watched.exists_only_here
    assert [
        controller.replay(script).error for script in (edited, game, controller.open_scripts.scripts["train-ride"])
    ] == [None] * 3
    workspace.undo()
    assert [script.text for script in controller.open_scripts.scripts.values()] == before


def test_a_links_script_opens_beside_what_was_typed_over_it(controller):
    do(controller, "edit", text=TWO, line=1)
    controller.open_scripts.select_saved("first-trip", OOO)
    assert (controller.open_scripts.current.text, controller.open_scripts.scripts["first-trip (2)"].text) == (
        OOO.scripts["first-trip"],
        TWO,
    )


def test_only_the_latest_untouched_games_stay_on_the_open_scripts(controller):
    controller.open_scripts.add("changed", "# given", given=True).text = "# mine"
    for number in range(MOST_GIVEN + 1):
        controller.open_scripts.add(f"game {number}", TWO, given=True)
    assert list(controller.open_scripts.scripts) == [
        *OOO.scripts,
        "changed",
        *(f"game {n + 1}" for n in range(MOST_GIVEN)),
    ]


def test_an_upload_may_have_any_encoding_but_must_be_text(controller):
    def upload(content):
        return do(controller, "upload", name="scene.txt", content=base64.b64encode(content).decode())

    assert upload("hero Света\r\nhero B\r\n".encode("utf-16")).text == "hero Света\nhero B\n"
    with pytest.raises(InputError, match="not plain text"):
        upload(b"\x89PNG\r\n\x1a\n\0\0\0")


def test_an_uploads_guessed_encoding_is_told_and_another_can_be_chosen(controller):
    text = "# Света идёт к реке, а потом возвращается в город.\nhero Света\nhero B\n"
    file = {"name": "scene.txt", "content": base64.b64encode(text.encode("cp1251")).decode()}
    assert do(controller, "upload", **file).text == text
    assert "was read as Windows-1251" in page_data(controller)["note"]
    assert page_data(controller)["encodings"]["guessed"]
    assert do(controller, "upload", encoding="Windows-1252", **file).text == text.encode("cp1251").decode("cp1252")
    assert not page_data(controller)["note"]


def test_an_error_names_a_rule_by_its_key_only_where_that_is_typed(controller):
    do(controller, "edit", text="set start.tears=0", line=1)
    assert "start.tears" in page_data(controller)["error"]["text"]
    controller.workspace.change(OOO.with_rules({"start.tears": 10, "shop.max_tears": 5}))
    do(controller, "edit", text=TWO, line=1)
    assert "“Starting tears”" in page_data(controller)["error"]["text"]


def test_text_that_cannot_be_read_is_kept_with_the_reason(controller):
    do(controller, "edit", text="hero A\0", line=1)
    data = page_data(controller)
    assert data["text"] == "hero A\0"
    assert "not plain text" in data["error"]["text"]


def test_scripts_wait_while_a_design_of_another_game_is_open(controller):
    game = take_over(controller, TWO)
    controller.workspace.open(Source("legend", LEGEND))
    do(controller, "new", gameName=OOO.game.name, play=False)
    assert list(controller.open_scripts.scripts) == list(LEGEND.scripts)
    controller.workspace.undo()
    assert do(controller, "go", step=0) is game


def test_only_what_cannot_be_had_again_counts_as_unsaved_work(controller):
    def work():
        return controller.workspace.pages.stored()["scripts-quest"].work

    do(controller, "record", seed=0, game=0)
    assert work() == ()
    do(controller, "edit", text=TWO, line=1)
    assert work() == ("script “Game 0 of seed 0”",)
    do(controller, "save", name="kept")
    assert work() == ()
    do(controller, "new", play=True)
    assert work() == ("game “New game”",)


def test_a_person_sees_their_own_hand_and_no_other():
    def secrets():
        return [sheet["title"] for sheet in page_data(controller)["sheets"] if sheet["hidden"]]

    controller = new_controller(LEGEND)
    controller.open_scripts.add("mine", "Horde draw\nDwarves draw\n").step = 2
    assert secrets() == []
    script = do(controller, "branch")
    for people, hand in (({0}, "Horde"), ({1}, "Dwarves"), ({0, 1}, "Horde")):
        script.people = people
        assert secrets() == [f"Hand of {hand}"]


def test_stepping_over_a_phase_marks_all_of_it_as_new():
    controller = new_controller(LEGEND)
    do(controller, "select", script="shots-and-healing")
    assert page_data(controller)["stops"]["phase"][:2] == [1, 5]
    do(controller, "go", step=5, since=2)
    assert [event["step"] for event in page_data(controller)["events"] if event["news"]] == [2, 3, 4, 5]


def test_a_drawn_battle_has_no_winner_on_the_chart():
    controller = new_controller(LEGEND)
    far_apart = "set game.max_rounds=1 magic.start_cards=0\nplace Horde Orc at=A1\nplace Dwarves Orc at=AN30\n"
    take_over(controller, f"{far_apart}Horde magic dice=1\nHorde dig dice=1\nDwarves magic dice=1\n")
    replay = controller.replay(do(controller, "finish"))
    chances = WinChances(replay, ["all-rounder"] * 2)
    chances.sharpen()
    *_, last_turn, end = chances.points
    assert 0.8 < last_turn.no_winner.value < 1  # Only a lucky spell can still decide it.
    assert (end.exact, end.wins, end.no_winner.value) == (True, (0, 0), 1)
