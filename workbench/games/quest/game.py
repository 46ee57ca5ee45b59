"""Handbook Quest as the shared code sees it. Opening a design does not load the engine's compiled part."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from engine.batch import Simulator
from engine.quest.bots.characters import DESCRIPTIONS
from engine.quest.parameters import PARAMETERS
from workbench.design import Design
from workbench.games.interface import Bot, Game, Page
from workbench.games.quest.check import check
from workbench.games.quest.legend import LEGEND
from workbench.games.quest.parts import KEYS, quest_of, read_parts

if TYPE_CHECKING:
    from workbench.analysis.metrics import Metrics
    from workbench.analysis.survey import Survey
    from workbench.editing.editor import Editor
    from workbench.play.stage import Stage


def _seats(design: Design) -> tuple[str, ...]:
    return tuple(f"Home {seat + 1}" for seat in range(int(design.rules["game.players"])))


def _simulator(design: Design, bots: Sequence[str]) -> Simulator:
    from engine.quest.simulator import QuestSimulator

    simulator = QuestSimulator(quest_of(design), bots)
    simulator.play(0, 0, 0)  # so that the compiling happens here, not in a worker's first call
    return simulator


def _is_compiled() -> bool:
    from engine.quest.simulator import is_compiled

    return is_compiled()


def _metrics(design: Design) -> "Metrics":
    from workbench.games.quest.metrics import quest_metrics

    return quest_metrics(design)


def _survey() -> "Survey":
    from workbench.games.quest.survey import SURVEY

    return SURVEY


def _editor() -> "Editor":
    from workbench.games.quest.editor import EDITOR

    return EDITOR


def _stage() -> "Stage":
    from workbench.games.quest.play.position import STAGE

    return STAGE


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
    is_compiled=_is_compiled,
    metrics=_metrics,
    survey=_survey,
    editor=_editor,
    stage=_stage,
    pages=(Page("arena.py", "Arena", ":material/swords:"),),
)
