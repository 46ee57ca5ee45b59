"""Seeds are fixed, so each statistical check gives the same answer in every run."""

from itertools import combinations

import numpy as np
import pytest
from scipy.stats import chisquare

from engine.common.dice import STREAMS, Dice, random_below, random_word, roll, scramble, seed_dice, with_tie_break
from engine.runtime.records import blank

UNLIKELY = 1e-4


def seeded(seed=0, game=0):
    dice = blank(Dice)
    seed_dice(dice, seed, game)
    return dice


def words(dice, stream, count):
    return [random_word(dice, stream) for _ in range(count)]


def faces(dice, stream, count, sides=6):
    return np.array([random_below(dice, stream, sides) for _ in range(count)])


def first_faces(keys, stream=0):
    dice, found = blank(Dice), []
    for seed, game in keys:
        seed_dice(dice, seed, game)
        found.append(random_below(dice, stream, 6))
    return np.array(found)


def pairs_are_uniform(one, other):
    return chisquare(np.bincount(one * 6 + other, minlength=36)).pvalue > UNLIKELY


def test_the_same_seed_and_game_give_the_same_luck_on_used_dice():
    dice = seeded(5, 9)
    first = words(dice, 3, 20)
    seed_dice(dice, 5, 9)
    assert words(dice, 3, 20) == first


@pytest.mark.parametrize("sides", [2, 6, 7, 12])
def test_every_face_is_equally_likely(sides):
    counts = np.bincount(faces(seeded(1), 0, 24_000, sides))
    assert len(counts) == sides
    assert chisquare(counts).pvalue > UNLIKELY


@pytest.mark.parametrize("lag", [1, 2, 32])
def test_a_roll_says_nothing_about_a_later_one(lag):
    blocks = faces(seeded(2), 0, 25_600).reshape(-1, 2, lag)
    assert pairs_are_uniform(blocks[:, 0].ravel(), blocks[:, 1].ravel())


def test_streams_are_independent():
    dice = seeded(3)
    streams = [faces(dice, stream, 5000) for stream in (0, 1, 5, 6, 16, STREAMS - 1)]
    assert all(pairs_are_uniform(one, other) for one, other in combinations(streams, 2))


def test_drawing_from_one_stream_does_not_shift_another():
    dice = seeded()
    words(dice, 1, 17)
    assert words(dice, 0, 20) == words(seeded(), 0, 20)


def test_first_rolls_of_neighbouring_games_are_independent():
    rolls = first_faces((0, game) for game in range(20_000))
    assert pairs_are_uniform(rolls[::2], rolls[1::2])


def test_first_rolls_of_neighbouring_seeds_are_independent():
    rolls = first_faces((seed, 0) for seed in range(20_000))
    assert pairs_are_uniform(rolls[::2], rolls[1::2])


def test_first_rolls_of_two_streams_are_independent_over_games():
    keys = [(7, game) for game in range(10_000)]
    assert pairs_are_uniform(first_faces(keys, 0), first_faces(keys, 1))


def test_games_seeds_and_streams_are_not_windows_on_one_sequence():
    runs = [words(seeded(seed, game), stream, 60) for seed in range(8) for game in range(40) for stream in range(3)]
    pairs = [(run[index], run[index + 1]) for run in runs for index in range(59)]
    assert len(set(pairs)) == len(pairs)


def test_scramble_is_one_to_one_within_32_bits():
    inputs = [*range(20_000), *range(2**32 - 20_000, 2**32)]
    outputs = set(map(scramble, inputs))
    assert len(outputs) == len(inputs)
    assert min(outputs) >= 0 and max(outputs) < 2**32


def test_int64_arithmetic_gives_what_pythons_does():
    inputs = np.random.default_rng(0).integers(0, 2**33, 1000)
    assert scramble(inputs.copy()).tolist() == [scramble(word) for word in inputs.tolist()]


def test_a_rolled_die_shows_one_to_its_sides_and_is_recorded():
    dice = seeded()
    rolled = [roll(dice, 0, 8) for _ in range(200)]
    assert set(rolled) == set(range(1, 9))
    assert (dice.rolled[: dice.rolled_count], dice.sides[: dice.rolled_count]) == (rolled, [8] * 200)


def test_dictated_faces_come_first_and_change_no_later_roll():
    dice, undisturbed = seeded(), seeded()
    dice.dictated[:3], dice.dictated_count = [6, 1, 4], 3
    assert [roll(dice, 0, 6) for _ in range(13)] == [6, 1, 4, *[roll(undisturbed, 0, 6) for _ in range(13)][3:]]


def test_a_dictated_face_that_the_die_lacks_counts_as_its_highest():
    dice = seeded()
    dice.dictated[0], dice.dictated_count = 9, 1
    assert roll(dice, 0, 6) == 6


@pytest.mark.parametrize("options", [(0, 1, 2, 3), (10, 11, 35, 600)])
def test_a_tie_break_favours_no_option(options):
    salts = words(seeded(4), 0, 8000)
    chosen = [min(range(4), key=lambda index: with_tie_break(50, salt, options[index])) for salt in salts]
    assert chisquare(np.bincount(chosen, minlength=4)).pvalue > UNLIKELY


def test_a_tie_break_never_outweighs_two_of_cost():
    assert all(with_tie_break(50, salt, 0) < with_tie_break(52, salt, 1) for salt in words(seeded(), 0, 2000))
