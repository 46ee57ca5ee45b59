import json
from fractions import Fraction

import pytest

from workbench.cli.main import main


def run(capsys, line):
    return main(line.split()), *capsys.readouterr()


def fractions(capsys, line, *keys):
    status, out, err = run(capsys, f"odds {line} --json")
    answer = json.loads(out)
    assert (status, err, answer["exact"]) == (0, "", True)
    assert all(answer[key] == float(Fraction(answer[f"{key}_fraction"])) for key in keys)
    return [Fraction(answer[f"{key}_fraction"]) for key in keys]


def test_a_known_shot_comes_out_as_exact_fractions(capsys):
    found = fractions(capsys, "shot --dice 4 --armour 1", "hit", "wound", "miss", "dies")
    assert found == [Fraction(91, 216), Fraction(61, 216), Fraction(64, 216), Fraction(243, 432)]


def test_a_known_melee_comes_out_as_exact_fractions(capsys):
    win, tie, lose = fractions(capsys, "melee --first 0,0,0,0,0,0,0,0 --second 0", "win", "tie", "lose")
    assert (round(win, 6), tie, round(lose, 6)) == (Fraction("0.787392"), Fraction(1, 6), Fraction("0.045941"))
    assert (lose, win + tie + lose) == (Fraction(sum(face**8 for face in range(6)), 6**9), 1)


def test_bonuses_may_be_negative(capsys):
    assert fractions(capsys, "melee --first -1 --second -2", "win", "lose") == [Fraction(21, 36), Fraction(10, 36)]


def test_the_odds_follow_the_rules(capsys):
    assert fractions(capsys, "shot --dice 1 --design legend --set shot.hit=4", "hit", "wound") == [Fraction(1, 2), 0]
    assert fractions(capsys, "melee --first 0,0 --second 0 --set melee.group=sum", "lose") == [Fraction(20, 216)]


def test_the_text_keeps_certainty_for_what_is_certain(capsys):
    assert all(part in run(capsys, "odds shot --dice 1 --armour 3")[1] for part in ("exact", "no shot", " 100% "))
    assert all(part in run(capsys, "odds shot --dice 100")[1] for part in ("over 99.9999%", "under 0.0001%"))


@pytest.mark.parametrize(
    ("line", "hint"),
    [
        ("odds shot --dice -1", "from 0 to 100"),
        ("odds shot --dice 2 --armour -1", "The armour must"),
        ("odds melee --first 1,,2 --second 0", "--first takes"),
        ("odds melee --first 1 --second 1.5", "--second takes"),
        ("odds melee --first 1 --second 101", "from -100 to 100"),
        (f"odds melee --first {'0,' * 20}0 --second 0", "1 to 20 figures"),
        ("odds shot --dice 2 --set shot.hits=5", "shot.hit"),
        ("odds shot --dice 2 --design ooo", "these odds are Fantasy Skirmish's"),
        ("odds melee --first 0 --second 0 --design ooo", "these odds are Fantasy Skirmish's"),
        ("odds duel --tears 1 1 --design legend", "these odds are Handbook Quest's"),
        ("reach legend --from A1 --roll 3", "Handbook Quest"),
        ("travel legend --from A1 --to B2", "Handbook Quest"),
    ],
)
def test_bad_input_gets_a_message(capsys, line, hint):
    status, out, err = run(capsys, line)
    assert (status, out) == (2, "")
    assert hint in err
