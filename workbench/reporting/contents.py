"""Works out all that a report says."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from workbench.analysis.comparing import Comparison, compare_with
from workbench.analysis.findings import Findings, find
from workbench.analysis.results import Results
from workbench.analysis.runner import CancelledWorkError, Runner
from workbench.analysis.survey import SurveyTable
from workbench.design import Design
from workbench.play.replay import Replay
from workbench.play.writing import record
from workbench.reporting.brief import Brief
from workbench.views.overlay import Overlay

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class Contents:
    brief: Brief
    findings: Findings
    results: Results
    comparison: Comparison | None
    maps: list[tuple[str, Overlay]]
    tables: "list[tuple[SurveyTable, pd.DataFrame]]"
    replay: Replay


def gather(runner: Runner, brief: Brief) -> Contents:
    """Cancelling keeps nothing: no command would give the numbers of half a report again."""
    design, games, seed, bots = brief.design, brief.games, brief.seed, brief.own_bots

    def begin(stage: str) -> None:
        if runner.cancelled:
            raise CancelledWorkError
        runner.stage = stage

    # The comparison plans its own games when it starts. Until then these keep the progress bar from jumping back.
    compared_games = 2 * games if brief.before else 0
    runner.plan(games + compared_games)
    found = find(design, runner, games, seed, bots, seconds_per_turn=brief.seconds_per_turn)
    begin("Figures and charts")
    results, comparison = runner.play(design, games, seed, bots), None
    if brief.before:
        begin("The comparison")
        runner.plan(-compared_games)
        comparison = compare_with(runner, brief.before, design, games, seed, brief.bots, brief.seconds_per_turn)
    begin("Maps")
    maps, tables = _maps(design), [(table, table.frame(design, {})) for table in design.game.survey().tables]
    begin("The replay")
    replay = brief.replay or Replay(design, record(design, seed, results.notable_games()["typical"] or 0, bots))
    begin("Writing the page")
    return Contents(brief, found, results, comparison, maps, tables, replay)


def _maps(design: Design) -> list[tuple[str, Overlay]]:
    """Those with something to show."""
    maps = design.game.report_maps(design)
    return [(title, overlay) for title, overlay in maps if overlay.shades or overlay.arrows]
