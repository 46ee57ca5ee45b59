"""The chances of winning along a game."""

import time

from workbench.analysis import win_chances
from workbench.analysis.win_chances import SWEEPS, LiveChances, WinChances, charted_steps
from workbench.files.designs.reading import load_design
from workbench.play.replay import Replay
from workbench.play.script_writing import record

OOO = load_design("ooo")
BOTS = ["all-rounder"] * 2
OPENING = "hero A at=E1 items=handbook\nhero B\nA move D1\nA end\nB move W2\nB end\n"


def sharpened(text, earlier=None):
    chances = WinChances(Replay(OOO, text), BOTS, 5, earlier)
    chances.sharpen()
    return chances


def test_each_point_counts_the_games_played_on_from_its_own_step():
    chances = sharpened(OPENING + "A move C1 dice=2\n")
    assert chances.done
    assert [point.step for point in chances.points] == [0, 2, 4, 5]
    for point in chances.points:
        assert point.games == SWEEPS[-1]
        assert list(point.wins) == chances.replay.position(point.step).wins(BOTS, 5, 0, SWEEPS[-1])
    assert chances.points[0].chance(0).low > 0.9


def test_the_end_of_a_game_is_exact():
    last = sharpened(OPENING + "A move home1\n").points[-1]
    assert (last.exact, last.wins) == (True, (1, 0))


def test_a_longer_script_keeps_only_the_points_that_it_shares():
    earlier = sharpened(OPENING)

    def kept(text, seed=5):
        return WinChances(Replay(OOO, text), BOTS, seed, earlier).points

    assert kept(OPENING + "A roll\n") == earlier.points
    assert kept(OPENING.replace("W2", "W1")) == earlier.points[:2]
    assert kept(OPENING.replace("at=E1", "at=F1")) == []
    assert kept("set start.gems=3\n" + OPENING) == []
    assert kept(OPENING, seed=6) == []


def test_a_long_game_is_thinned_out(monkeypatch):
    monkeypatch.setattr(win_chances, "MOST_POINTS", 10)
    replay = Replay(OOO, record(OOO))
    steps = charted_steps(replay)
    moments = {index for index, step in enumerate(replay.steps) if step.happened.moment}
    assert 6 <= len(set(steps) - moments) <= 10
    assert len(moments & set(steps)) > 1
    assert (steps[0], steps[-1]) == (0, len(replay.steps) - 1)


def test_a_script_with_no_steps_has_no_points():
    assert sharpened("hero A tears=0\nhero B").points == []


def test_the_work_stops_when_it_is_called_off():
    chances = WinChances(Replay(OOO, OPENING), BOTS)
    chances.sharpen(lambda: len(chances.points) < 2)
    assert [point.games for point in chances.points] == [SWEEPS[0]] * 2


def test_another_script_takes_the_place_of_the_one_being_worked_on():
    live, short = LiveChances(), Replay(OOO, OPENING)
    dropped = live.follow(Replay(OOO, record(OOO)), BOTS * 2, 0)
    deadline = time.monotonic() + 300
    while not live.follow(short, BOTS, 0).done:
        assert time.monotonic() < deadline
        assert not live.error
        time.sleep(0.02)
    assert not dropped.done
