"""This module gathers the checks that need no games of their own, and so share the main run."""

from workbench.analysis.findings.checks.fairness import fairness_topics
from workbench.analysis.findings.checks.pace import pace_topics
from workbench.analysis.findings.checks.suspense import suspense_topics
from workbench.analysis.findings.checks.unused_parts import unused_topics
from workbench.analysis.findings.criteria import Criteria
from workbench.analysis.findings.judging import Topic
from workbench.analysis.findings.results import Evidence, Vital
from workbench.analysis.findings.seat_rotations import Pool
from workbench.model.design import Design

_VITALS = ("lead_changes", "comebacks", "real_choices")


def main_topics(design: Design, pool: Pool, criteria: Criteria, seconds_per_turn: float) -> list[Topic]:
    """Return the topics of fairness, pace, suspense and unused parts."""
    metrics = pool.runs[0].metrics
    return [
        *fairness_topics(pool, criteria, metrics, design.game.seats(design)),
        *pace_topics(pool, metrics, seconds_per_turn),
        *suspense_topics(pool, criteria, metrics),
        *unused_topics(pool, criteria),
    ]


def main_vitals(pool: Pool) -> list[Vital]:
    """Measure the vital signs that the main run gives: lead changes, comebacks and real choices."""
    figures = map(pool.runs[0].metrics.figure, _VITALS if len(pool.sample.bots) > 1 else _VITALS[-1:])
    return [
        Vital(Evidence(one.key, one.label, one.measure.estimate(pool.sample), one.unit), one.help) for one in figures
    ]
