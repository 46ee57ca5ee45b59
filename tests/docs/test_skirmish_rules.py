"""The rules page says what the engine declares."""

from engine.skirmish.parameters import PARAMETERS
from engine.skirmish.state import MOST_DICE
from tests.docs.rules_page import RulesPage, clause_numbers, declared

PAGE = RulesPage("skirmish-rules.md")
CLAUSES_IN_SECTION = (4, 0, 2, 2, 4, 3, 2, 2, 2, 7, 2, 2)  # S2 is not divided


def test_each_parameter_stands_once_in_its_clause_with_its_source_range_and_default():
    assert sorted(PAGE.parameters()) == sorted(map(declared, PARAMETERS))


def test_every_clause_is_there_and_starts_with_its_source():
    assert list(PAGE.clauses) == clause_numbers("S", CLAUSES_IN_SECTION)
    assert PAGE.unmarked_clauses() == []


def test_the_most_dice_in_a_shot_are_the_engines():
    assert f"at most {MOST_DICE} dice" in PAGE.clauses["S7.1"]
