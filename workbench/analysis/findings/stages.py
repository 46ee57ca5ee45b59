"""This module names the stages of the findings, each of which plays games of its own, and says how many."""

from workbench.analysis.findings.criteria import Kind
from workbench.analysis.findings.results import Finding
from workbench.analysis.probes.declarations import probes_of
from workbench.model.design import Design

#: The stages, under the names that the progress bar and the list of unfinished checks show.
MAIN = "Fairness, pace and unused parts"
STRATEGIES = "Strategies"
PRICES = "Figures' prices"
EXPLOITS = "Exploits"
SKILL = "Skill over luck"
#: This one plays no games.
EXACT = "Exact checks"
#: Each stage's luck is from this stream of `other_seed`.
STREAMS = {MAIN: 0, EXPLOITS: 0, STRATEGIES: 10, SKILL: 20, PRICES: 100}
#: The games for each style, each priced figure, each probe and the match of skill, as parts of the main run's.
_PARTS = {EXACT: 0.0, MAIN: 1.0, STRATEGIES: 0.15, PRICES: 0.12, EXPLOITS: 0.3, SKILL: 0.15}
_STAGES: dict[Kind, str] = {"strategy": STRATEGIES, "price": PRICES, "exploit": EXPLOITS}


def stage_of(finding: Finding) -> str:
    """Name the stage that asks a finding's questions."""
    if finding.exact:
        return EXACT
    # Where there are no styles to match, luck is judged by the main run's real choices.
    return SKILL if finding.evidence[0].key == "skill" else _STAGES.get(finding.kind, MAIN)


def usual_games(design: Design, main_games: int) -> dict[str, int]:
    """Return the games of each stage that go with a main run of this size."""
    # So that many probes do not outlast all the rest.
    parts = _PARTS | {EXPLOITS: min(_PARTS[EXPLOITS], 1 / max(len(probes_of(design)), 1))}
    return {stage: max(1, round(main_games * part)) for stage, part in parts.items()}
