"""This module says what the quest's bots can learn. All seats learn one table of weights."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from engine.quest.bots.characters import CHARACTERS, Cast
from engine.quest.simulator import QuestSimulator
from workbench.analysis.training.syllabus import Lever, Role, Syllabus
from workbench.games.quest.design.parts import quest_of
from workbench.model.design import Design
from workbench.model.made_bots import Lessons
from workbench.model.run_settings import seat_count

_BUDGET = 150_000_000
_NAMES = ("gem_worth", "last_tears", "arms", "least_loot", "greed", "shoots_below", "zeal", "chase_slack", "boldness")


def syllabus(design: Design) -> Syllabus:
    """Return what the bots of a playable design can learn."""
    seats, bot = seat_count(design), design.game.default_bot
    levers = tuple(Lever(name, getattr(CHARACTERS[bot], name), 1.7, multiplies=True) for name in _NAMES)
    simulator = QuestSimulator(quest_of(design), [bot] * seats)
    return Syllabus((Role(tuple(range(seats)), levers),), _BUDGET, partial(taught, simulator))


def taught(simulator: QuestSimulator, lessons: Sequence[Lessons]) -> QuestSimulator:
    """Return the simulator with each seat's bot changed by its lessons."""
    if not any(lessons):
        return simulator
    seats = list(simulator.minds.cast.seats)
    for seat, own in enumerate(lessons):
        changes: dict[str, Any] = {name: round(own[name]) for name in _NAMES if name in own}
        seats[seat] = replace(seats[seat], **changes)
    return simulator.with_minds(replace(simulator.minds, cast=Cast(seats)))
