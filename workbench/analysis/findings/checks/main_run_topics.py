"""All that is asked of the main run of games."""

from typing import TYPE_CHECKING

from workbench.analysis.findings.checks.fairness import fairness_topics
from workbench.analysis.findings.checks.pace import pace_topics
from workbench.analysis.findings.checks.unused_parts import unused_topics
from workbench.analysis.findings.criteria import Criteria
from workbench.analysis.findings.judging import Topic
from workbench.analysis.findings.results import Evidence, Vital
from workbench.analysis.findings.seat_rotations import Pool

if TYPE_CHECKING:
    from workbench.model.design import Design

_VITALS = ("lead_changes", "comebacks", "real_choices")


def main_topics(design: "Design", pool: Pool, checks: Criteria, seconds_per_turn: float) -> list[Topic]:
    metrics = pool.runs[0].metrics
    return [
        *fairness_topics(pool, checks, metrics, design.game.seats(design)),
        *pace_topics(pool, metrics, seconds_per_turn),
        *unused_topics(pool, checks),
    ]


def main_vitals(pool: Pool) -> list[Vital]:
    figures = map(pool.runs[0].metrics.figure, _VITALS)
    return [
        Vital(Evidence(one.key, one.label, one.measure.estimate(pool.sample), one.unit), one.help) for one in figures
    ]
