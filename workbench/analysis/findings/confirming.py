"""This module tells the flaws of a design from the habits of its bots, by asking again with trained bots."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from workbench.analysis.figures.estimates import each_of
from workbench.analysis.findings.asking_again import inquiry_into
from workbench.analysis.findings.judging import Question, Topic, Verdicts, checked, finding_of
from workbench.analysis.findings.results import TRAINED_PLAY, Finding, Findings, Standing, Vital
from workbench.analysis.runs.runner import CancelledWorkError, Runner
from workbench.model.run_settings import other_seed

#: This stream of `other_seed` is new, since the luck that made a finding must not confirm it.
_STREAM = 3_000


def confirm(found: Findings, runner: Runner) -> Findings:
    """Return these findings as trained bots bear them out, with what they do not among the `habits`.

    Cancelling leaves them unconfirmed. If no finding rests on the bots, there is no training.
    """
    runner.so_far = found
    if not found.awaits_training:
        return found
    doubted = [one for one in found.findings if one.standing == "unconfirmed"]
    others = tuple(stage for stage in found.unchecked if stage != TRAINED_PLAY)
    runner.so_far = waiting = replace(found, unchecked=(*others, TRAINED_PLAY))
    with suppress(CancelledWorkError):
        training = runner.train(found.design)
        runner.stage = TRAINED_PLAY
        inquiry = inquiry_into(found, doubted, found.games, training.bot)
        runner.plan(inquiry.cost(found.design))
        topics = inquiry.ask(found.design, runner, other_seed(found.seed, _STREAM)).topics
        return replace(sorted_out(found, topics), unchecked=others, training=training)
    return waiting


def sorted_out(found: Findings, topics: Sequence[Topic]) -> Findings:
    """Judge each part of each unconfirmed finding by the same question in the trained bots' `topics`."""
    kept, habits = Verdicts(), list(found.habits)
    for finding in found.findings:
        keys = [one.key for one in finding.evidence]
        topic = next((one for one in topics if any(each.key in keys for each in one.questions)), None)
        if finding.standing != "unconfirmed":
            kept.findings.append(finding)
            continue
        if topic is None:
            # Trained bots that seldom try a way to win have learnt that it does not pay.
            kept.findings.append(replace(finding, standing="flaw" if finding.kind == "way" else "borderline"))
            continue
        asked = sorted((one for one in topic.questions if one.key in keys), key=lambda one: keys.index(one.key))
        answers = {one.key: "fine" if one.shunned else one.answer(each_of(len(asked))) for one in asked}
        holding, open_, gone = (
            [one for one in asked if answers[one.key] == each] for each in ("fault", "unclear", "fine")
        )
        if len(gone) == len(asked):
            habits.append(_habit(finding, gone))
            continue
        habits += (_habit(finding.part(one.key), [one]) for one in gone)
        left = holding or open_
        rest = finding if len(left) == len(asked) else _narrowed(finding, topic, left)
        kept.findings.append(_judged(rest, "flaw" if holding else "borderline", left))
        kept.unclear += (checked(topic, one, ", with trained bots") for one in open_[: bool(holding)])
    ranked = sorted(kept.findings, key=lambda one: (one.standing == "borderline", -one.severity))
    vitals, unclear = tuple(_with_habits(one, habits) for one in found.vitals), (*found.unclear, *kept.unclear)
    return replace(found, findings=tuple(ranked), habits=tuple(habits), vitals=vitals, unclear=unclear)


def _judged(finding: Finding, standing: Standing, questions: Sequence[Question]) -> Finding:
    return replace(finding, standing=standing, trained=tuple(one.evidence for one in questions))


def _habit(finding: Finding, questions: Sequence[Question]) -> Finding:
    """Make a habit of a finding. Its advice is the reason why no bot would do otherwise, if there is one."""
    return replace(
        _judged(finding, "habit", questions), advice=" ".join(filter(None, (one.shunned for one in questions)))
    )


def _with_habits(vital: Vital, habits: Sequence[Finding]) -> Vital:
    """Say beside a vital sign that trained bots do not bear it out, if so."""
    again = next((one for habit in habits for one in habit.trained if one.key == vital.evidence.key), None)
    return replace(vital, help=f"{vital.help} With trained bots, though, it is {again.value}.") if again else vital


def _narrowed(finding: Finding, topic: Topic, left: Sequence[Question]) -> Finding:
    """Write a finding anew for the parts that are left of it. Its sentence then has the trained bots' figures."""
    first = {one.key: one for one in finding.evidence}
    # The rules of the parts that are gone go with them.
    theirs = {name for one in topic.questions for name in one.parameters}
    anew = finding_of(topic, left, finding.advice, [name for name in finding.parameters if name not in theirs])
    return replace(anew, evidence=tuple(first[one.key] for one in left))
