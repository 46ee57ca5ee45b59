"""Leads and waits, from scores and turns that are given by hand."""

import numpy as np

from engine.common.standings import COLUMNS, Standings, begin, note_round, note_turn, write_columns
from engine.runtime.records import blank


def columns_of(rounds=(), turns=(), players=3, standings=None):
    standings, row = standings or blank(Standings), np.zeros(2 + len(COLUMNS), np.int32)
    begin(standings, players)
    for scores in rounds:
        standings.scores[:players] = scores
        note_round(standings, 5)
    for seat in turns:
        note_turn(standings, seat)
    write_columns(standings, row)
    assert not row[:2].any()
    return dict(zip(COLUMNS, row[2:], strict=True))


def test_the_lead_changes_only_when_another_player_is_clearly_ahead():
    first, close, second = (5, 0, 0), (0, 4, 0), (0, 5, -9)
    assert columns_of([close, first, close, first])["lead_changes"] == 0
    assert columns_of([first, close, second, second, first])["lead_changes"] == 2


def test_leaders_are_read_a_third_and_half_of_the_way_through():
    level = (0, 0, 0)
    found = columns_of([level, (0, 0, 9), (-9, 9, 0), level, level, level])
    assert (found["early_leader"], found["half_leader"], found["half_trailer"]) == (3, 2, 1)


def test_the_late_leader_is_first_after_four_fifths_however_narrowly():
    assert columns_of([(9, 0, 0)] * 7 + [(0, 1, 0)] + [(0, 0, 9)] * 2)["late_leader"] == 2
    assert columns_of([(1, 1, 0)] * 10)["late_leader"] == 0


def test_players_who_share_a_place_are_neither_first_nor_last():
    assert columns_of([(9, 9, 0)] * 4)["half_leader"] == 0
    assert columns_of([(9, 0, 0)] * 4)["half_trailer"] == 0


def test_a_wait_is_the_turns_of_others_between_two_of_ones_own():
    assert columns_of(turns=[0, 1, 2] * 3)["longest_wait"] == 2
    assert columns_of(turns=[0, 1, 2, 0, -1, 0, 4, 2, 0, 1])["longest_wait"] == 7


def test_a_wait_that_lasts_until_the_game_ends_counts():
    assert columns_of(turns=[0, 1, 2, 0, 1, 0, 1, 0])["longest_wait"] == 5


def test_nothing_is_left_over_from_the_game_before():
    standings = blank(Standings)
    columns_of([(9, 0, -9), (0, 9, -9)] * 3, [0, 1, 1, 1, 0], standings=standings)
    assert not any(columns_of([(9, 0, -9)], [0], standings=standings).values())
