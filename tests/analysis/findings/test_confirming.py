"""A finding is a flaw only if it holds with trained bots, and one that goes away with them is a habit."""

from functools import partial

import pytest

import workbench
from tests.designs.fair import FAIR_GRID, HOME_BY_THE_SHOP, fair_quest
from workbench.analysis.figures.estimates import share
from workbench.analysis.findings.confirming import confirm, sorted_out
from workbench.analysis.findings.judging import Question, Topic, finding_of
from workbench.analysis.findings.results import Findings
from workbench.analysis.runs.runner import Runner
from workbench.reporting.verdict import verdict_on

UNFAIR = fair_quest(HOME_BY_THE_SHOP)


def standings(findings):
    return {one.kind: one.standing for one in findings}


def test_a_fault_of_the_board_is_a_flaw_and_one_of_the_bots_a_habit():
    design = UNFAIR.with_rules({"game.max_rounds": 60})
    assert standings(workbench.findings(design, 600, train=True).findings)["seat"] == "flaw"
    aimless = workbench.findings(design, 600, bots="random", train=True)
    assert standings(aimless.habits)["stall"] == "habit" and "stall" not in standings(aimless.findings)
    assert "Only habits of the bots" in aimless._repr_html_()
    with pytest.raises(workbench.InputError, match="needs no fix"):
        workbench.fix(aimless, "stall")


def test_the_designer_is_not_blamed_for_duels_that_no_bot_seeks():
    found = workbench.findings(fair_quest(FAIR_GRID.replace("x.....$", "x..C..$")), 600, train=True)
    (duels,) = [one for one in found.habits if "a duel" in one.sentence]
    assert "only people can show" in duels.advice and duels.advice in found._repr_html_()
    assert not any("duel" in one.sentence for one in found.findings if one.kind == "mechanic")


def test_few_games_are_a_quick_look_that_calls_nothing_a_flaw():
    quick, usual = workbench.findings(UNFAIR, 300), workbench.findings(UNFAIR, 2_000)
    assert (quick.training, standings(quick.findings)["seat"]) == (None, "unconfirmed")
    assert "not confirmed" in verdict_on(quick).sentence and verdict_on(quick).steps[0].title.startswith("Confirm")
    assert standings(usual.findings)["seat"] == "flaw" and verdict_on(usual).sentence.startswith("Not ready yet")
    assert verdict_on(usual).steps[0].finding == 1


def test_stopped_training_leaves_the_findings_unconfirmed_and_can_be_asked_for_again():
    found, runner = workbench.findings(UNFAIR, 300), Runner()
    runner.cancel()
    stopped = confirm(found, runner)
    assert (stopped.findings, stopped.searched, stopped.complete) == (found.findings, True, False)
    assert confirm(stopped, Runner()).summary() == workbench.findings(UNFAIR, 300, train=True).summary()


def unused(**uses):
    questions = [
        Question(
            key=name,
            name=name,
            label=name,
            estimate=partial(share, hits, 1_000),
            limit=0.05,
            severe=0,
            parameters=(name,),
        )
        for name, hits in uses.items()
    ]
    return Topic(
        kind="item", title="Used", questions=questions, sentence=lambda some: " ".join(one.name for one in some)
    )


def judged(**trained_uses):
    first = unused(**dict.fromkeys(trained_uses, 1))
    findings = (finding_of(first, first.questions, ""),)
    found = Findings(design=UNFAIR, seed=0, bots=(), games=1_000, seconds_per_turn=20, findings=findings)
    return sorted_out(found, [unused(**trained_uses)])


def test_each_part_of_a_finding_is_judged_by_itself():
    found = judged(ticket=300, gauntlet=2, canoe=48)
    ((flaw,), (habit,), (unclear,)) = found.findings, found.habits, found.unclear
    assert (flaw.sentence, flaw.standing, flaw.parameters) == ("gauntlet", "flaw", ("gauntlet",))
    assert (habit.sentence, habit.evidence[0].value, habit.trained[0].value) == ("ticket", "0.1%", "30.0%")
    assert unclear.evidence.key == "canoe"


def test_a_figure_near_its_limit_is_neither_a_flaw_nor_a_habit():
    (finding,) = judged(canoe=48).findings
    assert finding.standing == "borderline" and not finding.is_flaw


def test_a_design_without_findings_is_ready_and_still_has_three_steps():
    verdict = verdict_on(Findings(design=UNFAIR, seed=0, bots=(), games=1_000, seconds_per_turn=20))
    assert verdict.is_ready and len(verdict.steps) == 3
