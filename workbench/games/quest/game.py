"""Handbook Quest as the shared code sees it. Opening a design does not load the engine's compiled part."""

from collections.abc import Sequence

from engine.batch import Simulator
from engine.quest.bots.characters import DESCRIPTIONS
from engine.quest.parameters import PARAMETERS
from workbench.design import Design
from workbench.games.interface import Bot, Game, Page, lazily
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
    is_compiled=lambda: lazily("engine.quest.simulator", "is_compiled")(),
    metrics=lambda design: lazily("workbench.games.quest.metrics", "quest_metrics")(design),
    checks=lambda design: lazily("workbench.games.quest.checks", "checks")(design),
    probes=lambda design: lazily("workbench.games.quest.probes", "probes")(design),
    tunables=lambda design: lazily("workbench.games.quest.tunables", "tunables")(design),
    differences=lambda before, after: lazily("workbench.games.quest.differences", "differences")(before, after),
    kit=lambda design: lazily("workbench.games.quest.kit", "kit")(design),
    rulebook=lambda design: lazily("workbench.games.quest.rulebook", "rulebook")(design),
    survey=lambda: lazily("workbench.games.quest.survey", "SURVEY"),
    editor=lambda: lazily("workbench.games.quest.editor", "EDITOR"),
    stage=lambda: lazily("workbench.games.quest.play.position", "STAGE"),
    doubts=lambda design: list(lazily("workbench.games.quest.structure", "structure_warnings")(design)),
    pages=(Page("arena.py", "Arena", ":material/swords:"),),
)
