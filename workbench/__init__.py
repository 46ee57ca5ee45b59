"""Tabletop Workbench from Python: load a design, play it, and read the results as pandas frames.

import workbench

design = workbench.load("ooo")
results = workbench.simulate(design, games=10_000, seed=1)
results.figures()

docs/python.md is the reference, and docs/tour.ipynb a tour of both games.
"""

from importlib import import_module
from typing import TYPE_CHECKING

#: Each module is imported on first use, because every command starts by importing this package.
_OFFERS = {
    "analysis.comparing": ("Comparison",),
    "analysis.findings.report": ("Findings",),
    "analysis.probe_results": ("ProbeResults",),
    "analysis.ranking": ("Ranking",),
    "analysis.results": ("Results",),
    "analysis.sweeping": ("Sweep",),
    "analysis.tuning.outcome": ("Tuning",),
    "api.designs": ("graph", "load", "parameters", "save"),
    "api.journeys": ("Travel", "reach", "travel"),
    "api.maps": ("import_map",),
    "api.odds": ("Odds", "duel_odds", "melee_odds", "shot_odds"),
    "api.playing": ("compare", "findings", "probe", "rank", "simulate", "sweep", "tune"),
    "api.replays": ("Replay", "ReplayStep", "replay"),
    "api.sharing": ("print_game", "report"),
    "design": ("Design",),
    "errors": ("InputError",),
    "printing.making": ("Printout",),
    "reporting.making": ("Report",),
}
_MODULES = {name: module for module, names in _OFFERS.items() for name in names}

if TYPE_CHECKING:
    from workbench.analysis.comparing import Comparison as Comparison
    from workbench.analysis.findings.report import Findings as Findings
    from workbench.analysis.probe_results import ProbeResults as ProbeResults
    from workbench.analysis.ranking import Ranking as Ranking
    from workbench.analysis.results import Results as Results
    from workbench.analysis.sweeping import Sweep as Sweep
    from workbench.analysis.tuning.outcome import Tuning as Tuning
    from workbench.api.designs import graph as graph
    from workbench.api.designs import load as load
    from workbench.api.designs import parameters as parameters
    from workbench.api.designs import save as save
    from workbench.api.journeys import Travel as Travel
    from workbench.api.journeys import reach as reach
    from workbench.api.journeys import travel as travel
    from workbench.api.maps import import_map as import_map
    from workbench.api.odds import Odds as Odds
    from workbench.api.odds import duel_odds as duel_odds
    from workbench.api.odds import melee_odds as melee_odds
    from workbench.api.odds import shot_odds as shot_odds
    from workbench.api.playing import compare as compare
    from workbench.api.playing import findings as findings
    from workbench.api.playing import probe as probe
    from workbench.api.playing import rank as rank
    from workbench.api.playing import simulate as simulate
    from workbench.api.playing import sweep as sweep
    from workbench.api.playing import tune as tune
    from workbench.api.replays import Replay as Replay
    from workbench.api.replays import ReplayStep as ReplayStep
    from workbench.api.replays import replay as replay
    from workbench.api.sharing import print_game as print_game
    from workbench.api.sharing import report as report
    from workbench.design import Design as Design
    from workbench.errors import InputError as InputError
    from workbench.printing.making import Printout as Printout
    from workbench.reporting.making import Report as Report
else:
    __all__ = sorted(_MODULES)

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)

    def __dir__() -> list[str]:
        return __all__
