"""This module works out all that a report says."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol, cast

from workbench.analysis.board_survey import SurveyTable, survey_of
from workbench.analysis.compare.comparison import Comparison, compare_with
from workbench.analysis.findings.results import Findings
from workbench.analysis.findings.search import find
from workbench.analysis.runs.results import Results
from workbench.analysis.runs.runner import CancelledWorkError, Runner
from workbench.analysis.runs.ways_of_play import WaysOfPlay, play_ways
from workbench.model.design import Design
from workbench.model.overlay import Overlay
from workbench.play.replay import Replay
from workbench.play.script_writing import record
from workbench.reporting.request import ReportRequest

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class Contents:
    """`Contents` holds everything that a report shows, before any of it is written as HTML."""

    request: ReportRequest
    findings: Findings
    results: Results
    ways: WaysOfPlay | None
    comparison: Comparison | None
    maps: list[tuple[str, Overlay]]
    tables: "list[tuple[SurveyTable, pd.DataFrame]]"
    replay: Replay


def gather(runner: Runner, request: ReportRequest) -> Contents:
    """Play the games and work out the maps for a report.

    Cancelling keeps nothing: no command would give the numbers of half a report again.
    """
    design, games, seed, bots = request.design, request.games, request.seed, request.own_bots

    def begin(stage: str) -> None:
        if runner.cancelled:
            raise CancelledWorkError
        runner.stage = stage

    # The comparison plans its own games when it starts. Until then these keep the progress bar from jumping back.
    compared_games = 2 * games if request.before else 0
    runner.plan(games + compared_games)
    found = find(design, runner, games, seed, bots, seconds_per_turn=request.seconds_per_turn, train=request.train)
    begin("Figures and charts")
    results, comparison = runner.play(design, games, seed, found.bots), None
    ways = play_ways(runner, design, games, seed, request.seconds_per_turn) if request.train else None
    if request.before:
        begin("The comparison")
        runner.plan(-compared_games)
        comparison = compare_with(runner, request.before, design, games, seed, request.bots, request.seconds_per_turn)
    begin("Maps")
    maps, tables = _maps(design), [(table, table.frame(design, {})) for table in survey_of(design.game).tables]
    begin("The replay")
    replay = request.replay or Replay(design, record(design, seed, results.notable_games()["typical"] or 0, found.bots))
    begin("Writing the page")
    return Contents(request, found, results, ways, comparison, maps, tables, replay)


def _maps(design: Design) -> list[tuple[str, Overlay]]:
    """Return the game's overlays that have something to show."""
    maps = cast(HasReportMaps, design.game).report_maps(design)
    return [(title, overlay) for title, overlay in maps if overlay.shades or overlay.arrows]


class HasReportMaps(Protocol):
    """A game implements this to give the overlays that a report shows of a design, each with its title."""

    def report_maps(self, design: Design) -> Iterable[tuple[str, Overlay]]:
        """Return the overlays to show, the most important first, each after its title."""
