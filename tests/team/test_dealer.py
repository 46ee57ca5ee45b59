from dataclasses import replace

import pytest

import workbench
from tests.team.tables import ANNA, SMALL, open_table, play, to_act
from workbench.analysis.playtests.habits import habits_in
from workbench.cli.main import main
from workbench.model.errors import InputError
from workbench.model.playtests import Playtest
from workbench.play.replay import Replay
from workbench.team import archive
from workbench.team.comments import Pin, add_comment
from workbench.team.dealer import Dealer, StaleError
from workbench.team.playtests import log_playtests, playtests_of
from workbench.team.store import Store, StoreError, default_store
from workbench.team.tables import Table, UnknownLinkError
from workbench.team.versions import keep_version

SHORT = SMALL.with_rules({"game.max_rounds": 3, "game.players": 3})


def stored(store):
    with store.reading() as records:
        return {kind.TABLE: records.all(kind, "1 ORDER BY id") for kind in archive._KINDS}


def test_a_move_out_of_turn_from_a_stale_page_or_sent_twice_changes_nothing(dealer):
    _, tokens = open_table(dealer)
    sitting = to_act(dealer, tokens)
    token, move, line = sitting.seat.token, sitting.seating.table.move, sitting.choices()[0].line
    others = [(other, move, line) for other in tokens if other != token]
    before = stored(dealer.store)
    for refused in [*others, (token, move - 1, line), (token, move, f"{line} dice=6"), (token, move, "seed 1")]:
        with pytest.raises(StaleError):
            dealer.choose(*refused)
    assert stored(dealer.store) == before
    dealer.choose(token, move, line)
    after = stored(dealer.store)
    with pytest.raises(StaleError):
        dealer.choose(token, move, line)
    assert stored(dealer.store) == after != before


@pytest.mark.parametrize("design", [SHORT, workbench.load("legend").with_rules({"game.max_rounds": 1})], ids=repr)
def test_a_game_goes_on_after_a_restart_and_is_logged_with_a_script_that_replays(dealer, design):
    _, tokens = open_table(dealer, design)
    play(dealer, tokens, 4)
    keep_version(dealer.store, ANNA, design.with_rules({"game.max_rounds": 9}), "changed meanwhile", design)
    dealer = Dealer(Store(dealer.store.path, shared=True))
    play(dealer, tokens, 500)
    dealer.change_seat(tokens[0], name="Anna", rating=5, remark="Too long")
    dealer.change_seat(tokens[1], rating=2)
    (logged,) = playtests_of(dealer.store, design)
    game, end = logged.facts, Replay(design, logged.facts.script)
    assert end.error is None
    assert end.position().summary() == dealer.sitting(tokens[0]).replay.position().summary()
    assert (game.rounds, game.players) == (design.rules["game.max_rounds"], len(tokens) - 1)
    assert (game.fun, game.remark, game.bots) == (3.5, "Anna (5): Too long\nPlayer 2 (2): –", game.players - 2)
    assert {(turn.seat, turn.by_bot) for turn in game.turns} == {(seat, seat > 1) for seat in range(game.players)}


def test_each_turn_is_timed_by_the_clock_and_a_break_is_left_out_of_the_minutes(dealer, monkeypatch):
    clock = [1000.0]
    monkeypatch.setattr("workbench.team.dealer.time.time", lambda: clock[0])
    design = SMALL.with_rules({"game.max_rounds": 2, "game.players": 2})
    _, tokens = open_table(dealer, design)
    for turn, seconds in enumerate((30, 90, 86_400, 60), 1):
        clock[0] += seconds
        for decision in range(100):
            if (sitting := to_act(dealer, tokens)) is None or len(sitting.seating.table.turn_starts) != turn:
                break
            play(dealer, tokens, 1, seed=decision)
    (logged,) = playtests_of(dealer.store, design)
    assert ([turn.seconds for turn in logged.facts.turns], logged.facts.minutes) == ([30, 90, 86_400, 60], 3)


def test_taking_back_needs_every_other_person_and_leaves_the_dice_as_they_were(dealer):
    _, tokens = open_table(dealer, SHORT, people=(0, 1, 2))
    asker = to_act(dealer, tokens)
    token, before = asker.seat.token, asker.seating.table.script
    first, second = (each for each in tokens[:3] if each != token)

    def table():
        return dealer.sitting(token).seating.table

    with pytest.raises(StaleError):
        dealer.take_back(token, table().move)
    play(dealer, tokens, 1)
    rolled, asked_at = table().script, table().move
    for answer in ((token, True), (first, True), (second, False), (token, True)):
        dealer.take_back(answer[0], table().move, answer[1])
    for late_or_uninvolved in ((first, asked_at), (tokens[-1], table().move)):
        with pytest.raises(StaleError):
            dealer.take_back(*late_or_uninvolved)
    dealer.take_back(second, table().move)
    assert table().script == rolled
    dealer.take_back(first, table().move)
    assert (table().script, table().agreed) == (before, ())
    play(dealer, tokens, 1)
    assert table().script == rolled


def test_a_bot_takes_over_from_someone_who_leaves_and_the_game_waits_for_the_last(dealer):
    table, tokens = open_table(dealer, SHORT)
    leaver = to_act(dealer, tokens).seat
    dealer.change_seat(leaver.token, by_bot=True)
    dealer.play_on(table)
    stayer = to_act(dealer, tokens)
    assert stayer.seat.number == 1 - leaver.number
    assert leaver.number in stayer.seating.table.bot_seats
    dealer.change_seat(stayer.seat.token, by_bot=True)
    dealer.play_on(table)
    assert dealer.sitting(leaver.token).seating.table.script == stayer.seating.table.script


def test_a_withdrawn_link_and_a_closed_table_open_nothing(dealer):
    table, tokens = open_table(dealer)
    dealer.withdraw_link(dealer.sitting(tokens[0]).seat)
    with pytest.raises(UnknownLinkError):
        dealer.sitting(tokens[0])
    assert dealer.sitting(tokens[1]).seating.players[0].token != tokens[0]
    dealer.close_table(table)
    with pytest.raises(UnknownLinkError):
        dealer.sitting(tokens[1])


def test_a_full_disk_refuses_a_move_and_the_game_goes_on_from_the_last_confirmed(dealer):
    _, tokens = open_table(dealer, SMALL, people=range(SMALL.rules["game.players"]))
    cramped = Dealer(Store(dealer.store.path, True, dealer.store.path.stat().st_size))
    with pytest.raises(StoreError, match="is full"):
        for seed in range(2000):
            confirmed = cramped.sitting(tokens[0]).seating.table.script
            play(cramped, tokens, 1, seed)
    assert cramped.sitting(tokens[0]).replay.text == dealer.sitting(tokens[0]).replay.text
    assert dealer.sitting(tokens[0]).replay.text.startswith(confirmed.rsplit("\n", 2)[0])


def test_what_people_do_is_told_from_what_bots_would_have_done_in_their_place(dealer):
    script = "set turn.must_act=false\nhero A at=shop gems=30\nhero B\nA sell tear 9\nA end\nB end\n"
    found = habits_in([(SMALL, Playtest(script=script))] * 4, None)
    by_action = {one.action: one for one in found.habits}
    assert found.games == 4
    assert (by_action["end"].people, by_action["end"].only_people) == (8, True)
    assert (by_action["move"].people, by_action["move"].only_bots) == (0, True)
    bots_game = Playtest(script=workbench.replay(workbench.simulate(SHORT, 1), 0).script)
    assert not any(one.only_people or one.only_bots for one in habits_in([(SHORT, bots_game)] * 4, None).habits)


def test_a_sheet_that_has_grown_adds_only_its_new_games(store):
    version, game = keep_version(store, ANNA, SMALL, ""), Playtest(rounds=20)
    assert log_playtests(store, ANNA, version, [game, game]) == 2
    assert log_playtests(store, ANNA, version, [game, game, replace(game, rounds=9)]) == 1


@pytest.fixture
def filled(dealer):
    _, finished = open_table(dealer, SHORT)
    play(dealer, finished, 500)
    _, tokens = open_table(dealer, SMALL)
    play(dealer, tokens, 3)
    add_comment(dealer.store, ANNA, "c1", SMALL, Pin("step", "1:2", "«шаг»"), "Два\nряда", script="seed 1\n")
    return tokens


def test_an_export_is_plain_files_that_restore_all_of_it(dealer, filled, tmp_path, monkeypatch, capsys):
    folder = tmp_path / "copy"
    archive.export_history(dealer.store, folder)
    assert {workbench.load(path) for path in folder.glob("contents/*.toml")} == {SMALL, SHORT}
    monkeypatch.setattr("workbench.team.store.user_data_path", lambda *_, **__: tmp_path / "elsewhere")
    for _ in range(2):
        assert main(["history", "restore", str(folder), "--team"]) == 0
    first, again = capsys.readouterr().out.splitlines()
    assert first.startswith("Added 2 versions, 1 comment, 1 playtest and 2 tables")
    assert again.startswith("Added 0 versions, 0 comments")
    assert stored(default_store(team=True)) == stored(dealer.store)
    assert not any(stored(default_store(team=False)).values())
    play(Dealer(default_store(team=True)), filled, 2)
    assert main(["history", "export", str(folder), "--team"]) == 2


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("seats.jsonl", '"number": 0', '"number": "x"'),
        ("contents.jsonl", '"id": "', '"id": "../'),
        ("tables.jsonl", '"id": "', '"id": "0'),
    ],
)
def test_a_damaged_export_is_named_and_adds_nothing(dealer, filled, tmp_path, file, old, new):
    archive.export_history(dealer.store, folder := tmp_path / "copy")
    (folder / file).write_text((folder / file).read_text().replace(old, new, 1))
    with pytest.raises(InputError, match=file.partition(".")[0]):
        archive.restore_history(fresh := Store(tmp_path / "fresh.sqlite"), folder)
    assert not any(stored(fresh).values())


def test_each_table_rolls_dice_of_its_own(dealer):
    version, bots = keep_version(dealer.store, ANNA, SMALL, "to play"), ["all-rounder"] * len(SMALL.game.seats(SMALL))
    for table in ("first", "second"):
        dealer.open_table(ANNA, table, version, bots, {0})
    with dealer.store.reading() as records:
        assert len({dealer.replay_of(table).seed for table in records.all(Table, "1")}) == 2
