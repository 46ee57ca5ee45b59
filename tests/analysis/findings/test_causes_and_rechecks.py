"""What a stall is laid to, and what better play must show for a finding to hold."""

from functools import partial

import pytest

import workbench
from tests.designs import HANDBOOK, card, design_of
from workbench.analysis.figures.estimates import share
from workbench.analysis.findings.better_play import _again
from workbench.analysis.findings.judging import Question
from workbench.analysis.findings.results import Finding

OOO = workbench.load("ooo")


def stall_of(design):
    return next(one for one in workbench.findings(design, games=200).findings if one.kind == "stall")


def test_a_stall_is_laid_to_the_changed_rule_that_causes_it():
    stall = stall_of(OOO.with_rules({"move.handbook_penalty": 6, "start.gems": 12}))
    assert stall.parameters == ("move.handbook_penalty",)
    assert stall.sentence.endswith("because “Handbook's lost steps” is 6.")
    assert stall.advice == "Try “Handbook's lost steps” back at 1."
    assert stall.evidence[1].estimate.value == 0


def test_rules_that_must_all_go_back_are_named_together():
    stall = stall_of(OOO.with_rules({"move.handbook_penalty": 6, "game.max_rounds": 35}))
    assert stall.parameters == ("game.max_rounds", "move.handbook_penalty")


def test_a_stall_of_the_board_is_not_laid_to_an_innocent_rule():
    sleepy = design_of("1.x$x.2", rules="rail.fare = 2", rest=HANDBOOK + card("skip = 999\ncopies = 5"))
    stall = stall_of(sleepy)
    assert "because" not in stall.sentence and len(stall.evidence) == 1


@pytest.mark.parametrize(("wins", "outcome"), [(160, "too few games"), (185, "holds"), (130, "goes away")])
def test_better_play_is_tested_against_the_limit_and_not_the_even_share(wins, outcome):
    question = Question(key="wins", label="Wins", estimate=partial(share, wins, 400), fair=0.25, limit=0.4, severe=0.7)
    finding = Finding(kind="strategy", sentence="", severity=1, evidence=(question.evidence,))
    assert _again(finding, {"wins": question}).better_play.outcome == outcome
