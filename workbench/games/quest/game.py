"""Handbook Quest as the shared code sees it. Opening a design does not load the engine's compiled part."""

from collections.abc import Sequence

from engine.batch import Simulator
from engine.quest.bots.characters import DESCRIPTIONS
from engine.quest.parameters import PARAMETERS
from workbench.design import Design
from workbench.games.interface import Bot, Game, Page, lazy_function, lazy_value
from workbench.games.quest.check import check
from workbench.games.quest.legend import LEGEND
from workbench.games.quest.parts import KEYS, quest_of, read_parts


def _seats(design: Design) -> tuple[str, ...]:
    return tuple(f"Home {seat + 1}" for seat in range(int(design.rules["game.players"])))


def _simulator(design: Design, bots: Sequence[str]) -> Simulator:
    from engine.quest.simulator import QuestSimulator

    return QuestSimulator(quest_of(design), bots)


GAME = Game(
    name="quest",
    title="Handbook Quest",
    parameters=PARAMETERS,
    legend=LEGEND,
    bots=tuple(Bot(name, description) for name, description in DESCRIPTIONS.items()),
    default_bot="all-rounder",
    keys=KEYS,
    read_parts=read_parts,
    check=check,
    seats=_seats,
    simulator=_simulator,
    is_compiled=lazy_function("engine.quest.simulator", "is_compiled"),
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
    doubts=lazy_function(f"{__package__}.structure", "structure_warnings"),
    pages=(Page("arena.py", "Arena", ":material/swords:"),),
)
