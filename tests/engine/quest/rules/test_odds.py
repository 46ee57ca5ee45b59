from fractions import Fraction
from functools import cache

import pytest

from engine.quest.rules.odds import first_wins, first_wins_table, hit_chance
from engine.quest.state import Ties


def test_the_chance_of_a_hit_follows_the_tie_rule():
    assert [hit_chance(ties) for ties in Ties] == [Fraction(1, 2), Fraction(15, 36), Fraction(21, 36)]


def test_duels_have_their_known_odds():
    assert first_wins(1, 1, Ties.REROLL) == Fraction(2, 3)
    assert float(first_wins(10, 10, Ties.REROLL)) == pytest.approx(0.550342, abs=5e-7)


@pytest.mark.parametrize("ties", Ties)
def test_odds_equal_a_shot_by_shot_calculation(ties):
    hit = hit_chance(ties)

    @cache
    def shooter_wins(own, other):
        def after_hit(own, other):
            return sum(1 if damage >= other else 1 - shooter_wins(other - damage, own) for damage in range(1, 7))

        mine, theirs = hit * Fraction(after_hit(own, other), 6), hit * Fraction(after_hit(other, own), 6)
        return (mine + (1 - hit) * (hit - theirs)) / (1 - (1 - hit) ** 2)

    table = first_wins_table(13, ties)
    for own, other in [(1, 9), (9, 1), (7, 7), (13, 4), (6, 12)]:
        assert first_wins(own, other, ties) == shooter_wins(own, other)
        assert table[own, other] == pytest.approx(float(shooter_wins(own, other)), abs=1e-12)


def test_each_point_of_attack_wins_more_contests():
    assert [hit_chance(Ties.DEFENDER, attack) * 36 for attack in range(6)] == [15, 21, 26, 30, 33, 35]
