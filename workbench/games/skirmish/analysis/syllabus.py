"""This module says what the skirmish's bots can learn. Each army learns a table of weights of its own."""

from collections.abc import Sequence
from dataclasses import fields, replace
from functools import partial

import numpy as np
from numpy.typing import NDArray

from engine.skirmish.bots.weights import Weights
from engine.skirmish.components import SIDES
from engine.skirmish.simulator import SkirmishSimulator
from workbench.analysis.training.syllabus import Columns, Lever, Role, Syllabus
from workbench.games.skirmish.design.parts import skirmish_of
from workbench.model.design import Design
from workbench.model.made_bots import Lessons

_BUDGET = 60_000_000
_USUAL = Weights()
_NAMES = tuple(field.name for field in fields(Weights))


def syllabus(design: Design) -> Syllabus:
    """Return what the bots of a playable design can learn."""
    simulator = SkirmishSimulator(skirmish_of(design), [design.game.default_bot] * SIDES)
    roles = tuple(
        Role((side,), tuple(Lever(_key(side, name), getattr(_USUAL, name), 1.7, multiplies=True) for name in _NAMES))
        for side in range(SIDES)
    )
    points = [max(side.points, 1) for side in simulator.start.sides]
    return Syllabus(roles, _BUDGET, partial(taught, simulator), partial(_lead, points))


def taught(simulator: SkirmishSimulator, lessons: Sequence[Lessons]) -> SkirmishSimulator:
    """Return the simulator with each side's bot changed by its lessons."""
    if not any(lessons):
        return simulator
    characters = [
        replace(
            one, weights=replace(one.weights, **{name: own[key] for name in _NAMES if (key := _key(side, name)) in own})
        )
        for side, (one, own) in enumerate(zip(simulator.minds.characters, lessons, strict=True))
    ]
    return simulator.with_minds(replace(simulator.minds, characters=characters))


def _key(side: int, name: str) -> str:
    return f"army{side + 1}.{name}"


def _lead(points: Sequence[int], columns: Columns, side: int) -> NDArray[np.float64]:
    lost = [columns[f"points_lost_{each + 1}"] / points[each] for each in range(SIDES)]
    return lost[1 - side] - lost[side]
