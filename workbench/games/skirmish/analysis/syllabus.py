"""This module says what the skirmish's bots can learn. Each army learns a table of weights of its own."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import fields, replace
from functools import partial

import numpy as np
from numpy.typing import NDArray

from engine.skirmish.bots.characters import Character
from engine.skirmish.bots.weights import Weights
from engine.skirmish.components import MAX_CARD_KINDS, MAX_PROFILES, SIDES, Skirmish
from engine.skirmish.simulator import SkirmishSimulator
from workbench.analysis.training.syllabus import Columns, Lever, Role, Syllabus
from workbench.games.skirmish.design.in_play import InPlay
from workbench.model.design import Design
from workbench.model.made_bots import Lessons

#: This is for a battle of so many figures. With more, each decision takes longer in proportion.
_BUDGET, _USUAL_FIGURES = 55_000_000, 40
_USUAL = Weights()
_NAMES = tuple(field.name for field in fields(Weights))
#: What a step multiplies a weight by. What a figure is worth needs a finer one.
_FACTOR, _REGARD_FACTOR = 1.9, 1.5
#: What a step adds to the weights that are switched off in the all-rounder.
_STEPS = {"cohesion": 0.015, "deliberation": 3.0}
#: Waiting for the enemy pays. Past these bounds, two trained bots would often wait until the round limit.
_BOUNDS = {"patience": (1.0, _USUAL.patience), "haste": (0.01, math.inf), "hurry": (0.5, math.inf)}
#: What each round takes off its lead. People want to get on with a battle, and so must a bot that stands for them.
_IMPATIENCE = 0.015
#: The points that a step adds to what a card must be worth to be played.
_KEEPING_STEP = 1.0


def syllabus(design: Design) -> Syllabus:
    """Return what the bots of a playable design can learn."""
    play = InPlay(design)
    simulator = SkirmishSimulator(play.skirmish, [design.game.default_bot] * SIDES)
    roles = tuple(Role((side,), tuple(_levers(play, side))) for side in range(SIDES))
    points = [max(side.points, 1) for side in simulator.start.sides]
    budget = _BUDGET * _USUAL_FIGURES // max(len(play.recruits), _USUAL_FIGURES) // (2 if play.auras else 1)
    return Syllabus(roles, budget, partial(taught, simulator), partial(_lead, points))


def taught(simulator: SkirmishSimulator, lessons: Sequence[Lessons]) -> SkirmishSimulator:
    """Return the simulator with each side's bot changed by its lessons."""
    if not any(lessons):
        return simulator
    skirmish, minds = simulator.skirmish, simulator.minds
    own = [_of_side(side, each) for side, each in enumerate(lessons)]
    characters = [_changed(skirmish, *pair) for pair in zip(minds.characters, own, strict=True)]
    regard = [weight for each in own for weight in _by_profile(skirmish, each, "regard")]
    return simulator.with_minds(replace(minds, characters=characters, stakes=replace(minds.stakes, regard=regard)))


def _of_side(side: int, lessons: Lessons) -> Lessons:
    army = _key(side, "")
    return {name.removeprefix(army): weight for name, weight in lessons.items() if name.startswith(army)}


def _changed(skirmish: Skirmish, character: Character, lessons: Lessons) -> Character:
    keeping = [lessons.get(f"keeping.{card.name}", 0.0) for card in skirmish.magic]
    return replace(
        character,
        weights=replace(character.weights, **{name: lessons[name] for name in _NAMES if name in lessons}),
        wariness=_by_profile(skirmish, lessons, "wariness"),
        hurry=_by_profile(skirmish, lessons, "hurry"),
        priority=_by_profile(skirmish, lessons, "priority"),
        keeping=keeping + [0.0] * (MAX_CARD_KINDS - len(keeping)),
    )


def _by_profile(skirmish: Skirmish, lessons: Lessons, what: str) -> list[float]:
    factors = [lessons.get(f"{what}.{profile.name}", 1.0) for profile in skirmish.profiles]
    return factors + [1.0] * (MAX_PROFILES - len(factors))


def _key(side: int, name: str) -> str:
    return f"army{side + 1}.{name}"


def _levers(play: InPlay, side: int) -> Iterator[Lever]:
    idle, profiles = set(_idle_weights(play)), play.skirmish.profiles
    for name in _NAMES:
        if name in _STEPS:
            yield Lever(_key(side, name), 0.0, _STEPS[name], low=0.0)
        elif name not in idle:
            yield _factor(side, name, getattr(_USUAL, name))
    for profile in play.counts[side]:
        for what in ("wariness", "hurry"):
            yield _factor(side, f"{what}.{profiles[profile].name}", 1.0)
        if profiles[profile].kind == "warrior":
            yield _factor(side, f"priority.{profiles[profile].name}", 1.0)
    for profile in play.counts[1 - side]:
        yield Lever(_key(side, f"regard.{profiles[profile].name}"), 1.0, _REGARD_FACTOR, multiplies=True)
    for card in play.magic_cards:
        yield Lever(_key(side, f"keeping.{card.name}"), 0.0, _KEEPING_STEP)


def _factor(side: int, name: str, usual: float) -> Lever:
    low, high = _BOUNDS.get(name.partition(".")[0], (-math.inf, math.inf))
    return Lever(_key(side, name), usual, _FACTOR, multiplies=True, low=low, high=high)


def _idle_weights(play: InPlay) -> Iterator[str]:
    """Name the weights that have no bearing on a design. Each that is left out makes the search sharper."""
    kinds, has_armour = {goal.kind for _, goal in play.goals}, any(kind.armour for kind in play.cell_kinds)
    is_short = play.number("game.max_rounds") <= 30
    needs = (
        (play.falls, "ledge_risk"),
        (play.groups, "massing"),
        (play.blasts or play.explosions, "friendly_fire"),
        (play.explosions, "bombing"),
        (play.auras, "giving_auras getting_auras die_bonus range_bonus melee_bonus armour_bonus step_bonus"),
        (play.auras, "healing_bonus"),
        (any(len(each.effects) > 1 for card in play.magic_cards for each in card.does), "thrift"),
        (has_armour, "shelter"),
        ("destroy" in kinds, "quarry hiding safe_steps guarding guard_steps"),
        ("hold" in kinds, "holding approaching rushing holders"),
        (bool(kinds), "lure"),
        (is_short, "last_rounds caution_ahead haste_ahead haste_behind"),
    )
    return (name for is_met, names in needs if not is_met for name in names.split())


def _lead(points: Sequence[int], columns: Columns, side: int) -> NDArray[np.float64]:
    lost = [columns[f"points_lost_{each + 1}"] / points[each] for each in range(SIDES)]
    lead = (lost[1 - side] - lost[side]) * (columns["goal"] == 0)  # Points say little of a battle that a goal decided.
    return np.asarray(lead - _IMPATIENCE * columns["rounds"], np.float64)
