"""This module checks a design's findings again, with the look-ahead bot in place of the usual ones."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from workbench.analysis.figures.estimates import each_of
from workbench.analysis.findings.checks.main_run_topics import main_topics
from workbench.analysis.findings.checks.prices import price_orders, price_topics
from workbench.analysis.findings.checks.strategies import challenge, skill, strategy_topic
from workbench.analysis.findings.criteria import criteria_of
from workbench.analysis.findings.judging import Question, Topic
from workbench.analysis.findings.results import BETTER_PLAY, Finding, Findings, Recheck, RecheckOutcome
from workbench.analysis.findings.seat_rotations import Pool, seatings
from workbench.analysis.runs.runner import CancelledWorkError, Order, Runner
from workbench.model.run_settings import checked_games, other_seed, seat_bots

#: The look-ahead bot is slow, so it plays this part of the main run's games, within these bounds.
_PART, _FEWEST, _MOST = 0.04, 40, 2_000
_SKILL_KEY = "look_ahead_skill"
#: These streams of `other_seed` are new, since the luck that made a finding must not confirm it.
_MAIN_STREAM, _STRATEGY_STREAM, _SKILL_STREAM, _PRICE_STREAM = 30, 40, 50, 2_000


def recheck(found: Findings, runner: Runner, games: int | None = None) -> Findings:
    """Return these findings with `better_play` filled in, for all but exploits.

    Cancelling keeps those that were finished.
    """
    runner.so_far = found
    design, criteria = found.design, criteria_of(found.design)
    usual = min(max(round(found.games * _PART), _FEWEST), _MOST)
    games = checked_games(usual if games is None else games)
    better, seats, default = criteria.better_bot, design.game.seats(design), design.game.default_bot
    table, kinds = seat_bots(design, better), {one.kind for one in found.findings}
    keys = {evidence.key for one in found.findings if one.kind == "strategy" for evidence in one.evidence}

    def luck(stream: int) -> int:
        return other_seed(found.seed, stream)

    def play(orders: Sequence[Order]) -> Pool:
        return Pool.play(orders, runner)

    def add(topics: Iterable[Topic]) -> Findings:
        questions = {one.key: one for topic in topics for one in topic.questions}
        runner.so_far = judged = replace(found, findings=tuple(_again(one, questions) for one in found.findings))
        return judged

    main = seatings(design, table, games, luck(_MAIN_STREAM)) if kinds - {"strategy", "exploit"} else []
    styles = {
        style: challenge(design, style, better, games, luck(_STRATEGY_STREAM))
        for style in criteria.styles
        if f"{style}_wins" in keys
    }
    prices = price_orders(criteria, table, max(games // 3, 1), luck(_PRICE_STREAM)) if "price" in kinds else []
    match = challenge(design, better, default, games, luck(_SKILL_STREAM)) if len(seats) > 1 else []
    runner.plan(sum(order.games for orders in (main, *styles.values(), *prices, match) for order in orders))
    runner.stage = BETTER_PLAY
    runner.so_far = found = replace(
        found, unchecked=(*(one for one in found.unchecked if one != BETTER_PLAY), BETTER_PLAY)
    )
    with suppress(CancelledWorkError):
        if main:
            whole = play(main)
            found = add(main_topics(design, whole, criteria, found.seconds_per_turn))
            if prices:
                found = add(price_topics(whole, [play(orders) for orders in prices], criteria, seats))
        pools = {style: play(orders) for style, orders in styles.items()}
        found = add([strategy_topic(pools, criteria, better, len(seats))])
        vitals = tuple(one for one in found.vitals if one.evidence.key != _SKILL_KEY)
        if match:
            vitals += (skill(play(match), better, default, len(seats), _SKILL_KEY, "Thinking ahead over luck"),)
        found = replace(found, vitals=vitals, unchecked=found.unchecked[:-1])
    return found


def _again(finding: Finding, questions: dict[str, Question]) -> Finding:
    """Judge a finding again.

    It holds if any part is past its limit by more than luck, and goes away only if all parts do.
    """
    asked = [questions[one.key] for one in finding.evidence if one.key in questions]
    if not asked or finding.kind == "exploit":
        return finding
    answers = {replace(one, fair=None).answer(each_of(len(asked))) for one in asked}
    outcome: RecheckOutcome = "holds" if "fault" in answers else "goes away" if answers == {"fine"} else "too few games"
    return replace(finding, better_play=Recheck(outcome, tuple(one.evidence for one in asked)))
