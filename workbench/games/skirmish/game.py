"""Fantasy Skirmish as the shared code sees it. Opening a design does not load the engine's compiled part."""

from collections.abc import Sequence

from engine.batch import Simulator
from engine.skirmish.bots.characters import DESCRIPTIONS
from engine.skirmish.parameters import PARAMETERS
from workbench.design import Design
from workbench.games.interface import Bot, Game, Page, lazily
from workbench.games.skirmish.check import check
from workbench.games.skirmish.legend import LEGEND
from workbench.games.skirmish.parts import KEYS, read_parts, skirmish_of


def _simulator(design: Design, bots: Sequence[str]) -> Simulator:
    from engine.skirmish.simulator import SkirmishSimulator

    return SkirmishSimulator(skirmish_of(design), bots)


GAME = Game(
    name="skirmish",
    title="Fantasy Skirmish",
    parameters=PARAMETERS,
    legend=LEGEND,
    bots=tuple(Bot(name, description) for name, description in DESCRIPTIONS.items()),
    default_bot="all-rounder",
    keys=KEYS,
    read_parts=read_parts,
    check=check,
    seats=lambda design: tuple(army.name for army in skirmish_of(design).armies),
    simulator=_simulator,
    is_compiled=lambda: lazily("engine.skirmish.simulator", "is_compiled")(),
    metrics=lambda design: lazily("workbench.games.skirmish.metrics", "skirmish_metrics")(design),
    checks=lambda design: lazily("workbench.games.skirmish.checks", "checks")(design),
    probes=lambda design: lazily("workbench.games.skirmish.probes", "probes")(design),
    tunables=lambda design: lazily("workbench.games.skirmish.tunables", "tunables")(design),
    differences=lambda before, after: lazily("workbench.games.skirmish.differences", "differences")(before, after),
    kit=lambda design: lazily("workbench.games.skirmish.kit", "kit")(design),
    rulebook=lambda design: lazily("workbench.games.skirmish.rulebook", "rulebook")(design),
    survey=lambda: lazily("workbench.games.skirmish.survey", "SURVEY"),
    editor=lambda: lazily("workbench.games.skirmish.editor", "EDITOR"),
    stage=lambda: lazily("workbench.games.skirmish.play.position", "STAGE"),
    pages=(Page("odds.py", "Odds", ":material/casino:"),),
)
