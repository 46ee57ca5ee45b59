"""Damaged designs, scripts and links give a result or a refusal. tests/benchmarks/long_fuzz.py runs more seeds."""

import pytest

from tests.fuzz import trials
from workbench.model.design import GAMES

pytestmark = pytest.mark.parametrize("game", GAMES)


@pytest.mark.parametrize(
    ("trial", "seeds"),
    [
        (trials.open_damaged_text, 60),
        (trials.open_damaged_data, 60),
        (trials.run_damaged_script, 40),
        (trials.try_random_lines, 20),
        (trials.open_damaged_link, 40),
    ],
    ids=lambda value: getattr(value, "__name__", ""),
)
def test_damage_is_read_or_refused(game, trial, seeds):
    outcomes = {trial(game, seed) for seed in range(seeds)}
    assert trials.OPENED in outcomes
    assert trials.REFUSED in outcomes or trial is trials.try_random_lines


@pytest.mark.parametrize("seed", range(8))
def test_a_design_at_the_ends_of_its_ranges_plays_and_replays(game, seed):
    trials.simulate_valid_design(game, seed)
    trials.replay_valid_design(game, seed)
