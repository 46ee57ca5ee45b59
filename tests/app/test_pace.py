import pytest

import workbench
from workbench.app.workspace.workspace import Trial
from workbench.files.designs.reading import parse_design


def seconds_after_opening(trial, design):
    trial.take_pace_of(design)
    return trial.seconds_per_turn


def test_each_game_starts_at_its_own_pace_and_keeps_what_was_chosen():
    trial, quest, skirmish = Trial(), workbench.load("ooo"), workbench.load("legend")
    assert seconds_after_opening(trial, skirmish) == 120
    trial.seconds_per_turn = 600
    assert [seconds_after_opening(trial, one) for one in (skirmish, quest, skirmish)] == [600, 20, 600]


def test_a_restored_choice_is_kept():
    assert seconds_after_opening(Trial(seconds_per_turn=300, paced_game="skirmish"), workbench.load("legend")) == 300


@pytest.mark.parametrize(("game", "seconds"), [("quest", 20), ("skirmish", 120)])
def test_a_design_that_cannot_be_played_has_a_pace(game, seconds):
    bare = parse_design(f'format = 1\ngame = "{game}"\nmaps.main.grid = "."\n', "bare.toml")
    assert seconds_after_opening(Trial(), bare) == seconds
