"""This module checks a design's findings again, with the look-ahead bot in place of the usual ones."""

from contextlib import suppress
from dataclasses import replace

from workbench.analysis.figures.estimates import each_of
from workbench.analysis.findings.asking_again import inquiry_into
from workbench.analysis.findings.checks.strategies import challenge, skill
from workbench.analysis.findings.criteria import criteria_of
from workbench.analysis.findings.judging import Question
from workbench.analysis.findings.results import BETTER_PLAY, Finding, Findings, Recheck, RecheckOutcome
from workbench.analysis.findings.seat_rotations import Pool
from workbench.analysis.findings.stages import EXACT, EXPLOITS, stage_of
from workbench.analysis.runs.runner import CancelledWorkError, Runner
from workbench.model.run_settings import checked_games, other_seed

#: The look-ahead bot is slow, so it plays this part of the main run's games, within these bounds.
_PART, _FEWEST, _MOST = 0.04, 40, 2_000
_SKILL_KEY = "look_ahead_skill"
#: These streams of `other_seed` are new, since the luck that made a finding must not confirm it.
_STREAM, _SKILL_STREAM = 2_000, 50


def recheck(found: Findings, runner: Runner, games: int | None = None) -> Findings:
    """Return these findings with `better_play` filled in, for all but exploits and exact ones.

    Cancelling keeps those that were finished.
    """
    runner.so_far = found
    design, criteria = found.design, criteria_of(found.design)
    usual = min(max(round(found.games * _PART), _FEWEST), _MOST)
    games = checked_games(usual if games is None else games)
    better, seats, default = criteria.better_bot, design.game.seats(design), design.game.default_bot
    about = [one for one in found.findings if stage_of(one) not in (EXPLOITS, EXACT)]
    inquiry = inquiry_into(found, about, games, better)
    match = challenge(design, better, default, games, other_seed(found.seed, _SKILL_STREAM)) if len(seats) > 1 else []
    runner.plan(inquiry.cost(design) + sum(order.games for order in match))
    runner.stage = BETTER_PLAY
    runner.so_far = found = replace(
        found, unchecked=(*(one for one in found.unchecked if one != BETTER_PLAY), BETTER_PLAY)
    )
    with suppress(CancelledWorkError):
        questions = inquiry.ask(design, runner, other_seed(found.seed, _STREAM)).questions
        runner.so_far = found = replace(found, findings=tuple(_again(one, questions) for one in found.findings))
        vitals = tuple(one for one in found.vitals if one.evidence.key != _SKILL_KEY)
        if match:
            vitals += (
                skill(Pool.play(match, runner), better, default, len(seats), _SKILL_KEY, "Thinking ahead over luck"),
            )
        found = replace(found, vitals=vitals, unchecked=found.unchecked[:-1])
    return found


def _again(finding: Finding, questions: dict[str, Question]) -> Finding:
    """Judge a finding again.

    It holds if any part is past its limit by more than luck, and goes away only if all parts do.
    """
    asked = [questions[one.key] for one in finding.evidence if one.key in questions]
    if not asked:
        return finding
    answers = {replace(one, fair=None).answer(each_of(len(asked))) for one in asked}
    outcome: RecheckOutcome = "holds" if "fault" in answers else "goes away" if answers == {"fine"} else "too few games"
    return replace(finding, better_play=Recheck(outcome, tuple(one.evidence for one in asked)))
