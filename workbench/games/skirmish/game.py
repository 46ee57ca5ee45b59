"""Fantasy Skirmish as the shared code sees it. Opening a design does not load the engine's compiled part."""

from collections.abc import Sequence

from engine.batch import Simulator
from engine.skirmish.bots.characters import DESCRIPTIONS
from engine.skirmish.parameters import PARAMETERS
from workbench.design import Design
from workbench.games.interface import Bot, Game, Page, lazy_function, lazy_value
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
    is_compiled=lazy_function("engine.skirmish.simulator", "is_compiled"),
    metrics=lazy_function(f"{__package__}.metrics", "metrics"),
    checks=lazy_function(f"{__package__}.checks", "checks"),
    probes=lazy_function(f"{__package__}.probes", "probes"),
    tunables=lazy_function(f"{__package__}.tunables", "tunables"),
    differences=lazy_function(f"{__package__}.differences", "differences"),
    report_maps=lazy_function(f"{__package__}.report_maps", "report_maps"),
    kit=lazy_function(f"{__package__}.kit", "kit"),
    rulebook=lazy_function(f"{__package__}.rulebook", "rulebook"),
    survey=lazy_value(f"{__package__}.survey", "SURVEY"),
    editor=lazy_value(f"{__package__}.editor", "EDITOR"),
    stage=lazy_value(f"{__package__}.play.position", "STAGE"),
    pages=(Page("odds.py", "Odds", ":material/casino:"),),
)
