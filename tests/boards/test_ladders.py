"""The built-in race is the published board."""

import pytest

import workbench


def test_a_lone_player_takes_the_published_number_of_turns():
    assert workbench.load("ladders").problems() == []
    assert workbench.travel("ladders", "home1", "A1").expected_turns == pytest.approx(39.2251223, abs=1e-7)
