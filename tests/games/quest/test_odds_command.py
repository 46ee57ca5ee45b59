import json
from fractions import Fraction

import pytest

from tests.designs import SMALL
from workbench.cli.main import main


def run(capsys, *words):
    return main(["odds", "duel", *map(str, words)]), *capsys.readouterr()


def fraction(capsys, *words):
    status, out, err = run(capsys, *words, "--json")
    answer = json.loads(out)
    assert (status, err, answer["exact"]) == (0, "", True)
    assert answer["first_wins"] == float(Fraction(answer["first_wins_fraction"]))
    return Fraction(answer["first_wins_fraction"])


def test_known_duels_come_out_as_exact_fractions(capsys):
    assert fraction(capsys, "--tears", 1, 1) == Fraction(2, 3)
    assert round(fraction(capsys, "--tears", 10, 10), 6) == Fraction("0.550342")


def test_the_first_number_is_the_first_shooters(capsys):
    assert fraction(capsys, "--tears", 20, 1) > Fraction(9, 10)


def test_the_tie_rule_comes_from_the_design_and_then_from_set(capsys, tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text('format = 1\ngame = "quest"\nrules.contest.ties = "defender"\nmaps.main.grid = "."\n')
    assert fraction(capsys, "--tears", 1, 1, "--design", path) == Fraction(36, 36 + 21)
    assert fraction(capsys, "--tears", 1, 1, "--design", path, "--set", "contest.ties=attacker") == Fraction(36, 51)
    assert fraction(capsys, "--tears", 1, 1, "--set", "contest.ties=attacker") == Fraction(36, 51)


def test_the_text_says_that_it_is_exact_and_never_claims_certainty(capsys):
    assert all(part in run(capsys, "--tears", 1, 1, "--design", SMALL)[1] for part in ("exact", "66.6667%", "2/3"))
    assert "over 99.9999%" in run(capsys, "--tears", 60, 1)[1]


@pytest.mark.parametrize(
    ("words", "hint"),
    [
        ("--tears 0 5", "from 1 to 100"),
        ("--tears 5 101", "from 1 to 100"),
        ("--tears 5", "2 arguments"),
        ("--tears 5 many", "integer"),
        ("--tears 5 5 --set contest.tie=defender", "contest.ties"),
    ],
)
def test_bad_input_gets_a_message(capsys, words, hint):
    status, out, err = run(capsys, *words.split())
    assert (status, out) == (2, "")
    assert hint in err
