"""This module says what the quest's bots can learn. All seats learn one table of weights."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields, replace
from functools import partial
from typing import Any

from engine.quest.bots.characters import Cast
from engine.quest.bots.weights import Weights
from engine.quest.components import Quest
from engine.quest.numbering import FIRST_CELL, FIRST_HERO, FIRST_OPPONENT
from engine.quest.simulator import QuestSimulator
from workbench.analysis.training.syllabus import Lever, Role, Syllabus
from workbench.games.quest.design.in_play import InPlay
from workbench.model.design import Design
from workbench.model.made_bots import Lessons
from workbench.model.run_settings import seat_count

_BUDGET = 150_000_000
_USUAL = Weights()
_NUMBERS = tuple(field.name for field in fields(Weights) if field.type is float)
#: A step multiplies a weight by this, unless the weight is in `_STEPS`.
_FACTOR = 1.8
#: What a step adds to a weight that is usually 0, or that counts something.
_STEPS = {
    "curiosity": 0.5,
    "refund": 0.4,
    "spare_tears": 5.0,
    "cornering": 0.3,
    "treasure": 9.0,
    "getaway": 0.2,
    "counts_rolls": 0.3,
    "safe_tears": 3.0,
    "last_tears": 3.0,
    "banking": 1.5,
    "homing": 0.15,
    "crowding": 0.7,
    "train_margin": 0.4,
    "stalks": 4.0,
    "ambush": 3.0,
    "shuns_fire": 0.4,
    "nerve": 0.1,
    "confidence": 0.1,
    "running": 0.7,
    "spite": 0.5,
}
_MAY_BE_NEGATIVE = ("curiosity", "train_margin", "confidence", "spite")
#: In turns, for the weights of one goal or thing.
_THING_STEPS = {"goals": 3.0, "items": 2.0, "uses": 0.7, "cells": 0.3, "opponents": 0.5}


def syllabus(design: Design) -> Syllabus:
    """Return what the bots of a playable design can learn."""
    play, seats = InPlay(design), seat_count(design)
    idle = set(_idle_weights(play))
    levers = [_lever(name) for name in _NUMBERS if name not in idle]
    levers += [Lever(f"{kind}.{key}", 0.0, _THING_STEPS[kind]) for kind, key in _things_in_play(play)]
    simulator = QuestSimulator(play.quest, [design.game.default_bot] * seats)
    return Syllabus((Role(tuple(range(seats)), tuple(levers)),), _BUDGET, partial(taught, simulator))


def taught(simulator: QuestSimulator, lessons: Sequence[Lessons]) -> QuestSimulator:
    """Return the simulator with each seat's bot changed by its lessons."""
    if not any(lessons):
        return simulator
    seats, places = list(simulator.minds.cast.seats), _places(simulator.layout.quest)
    for seat, own in enumerate(lessons):
        seats[seat] = replace(seats[seat], weights=_changed(seats[seat].weights, own, places))
    return simulator.with_minds(replace(simulator.minds, cast=Cast(seats)))


def _changed(weights: Weights, lessons: Lessons, places: Mapping[str, tuple[str, int]]) -> Weights:
    changes: dict[str, Any] = {name: lessons[name] for name in _NUMBERS if name in lessons}
    for name in lessons.keys() & places.keys():
        field, number = places[name]
        changes.setdefault(field, list(getattr(weights, field)))[number] = lessons[name]
    return replace(weights, **changes)


def _places(quest: Quest) -> dict[str, tuple[str, int]]:
    """Say where each thing's lesson goes. Lessons go by id, so that they hold when other things come and go."""
    return {
        **{f"goals.{goal.kind}.{goal.subject}": ("goals", number) for number, goal in enumerate(quest.goals)},
        **{f"items.{item.id}": ("things", number) for number, item in enumerate(quest.items)},
        **{f"uses.items.{item.id}": ("uses", number) for number, item in enumerate(quest.items)},
        **{f"uses.heroes.{hero.id}": ("uses", number) for number, hero in enumerate(quest.heroes, FIRST_HERO)},
        **{f"cells.{kind.id}": ("things", number) for number, kind in enumerate(quest.cell_kinds, FIRST_CELL)},
        **{f"opponents.{one.name}": ("things", number) for number, one in enumerate(quest.opponents, FIRST_OPPONENT)},
    }


def _lever(name: str) -> Lever:
    usual = getattr(_USUAL, name)
    if name not in _STEPS:
        return Lever(name, usual, _FACTOR, multiplies=True) if usual else Lever(name, usual, 1.0)
    return Lever(name, usual, _STEPS[name]) if name in _MAY_BE_NEGATIVE else Lever(name, usual, _STEPS[name], low=0.0)


def _things_in_play(play: InPlay) -> Iterator[tuple[str, str]]:
    quest, items = play.quest, [play.item_kinds[item] for item in play.items]
    goals = dict.fromkeys(f"{goal.kind}.{goal.subject}" for goal in quest.goals)
    yield from (("goals", goal) for goal in goals if len(goals) > 1)
    yield from (("items", item.id) for item in items if item.id != "handbook")
    yield from (("uses", f"items.{item.id}") for item in items if any(each.when == "used" for each in item.does))
    yield from (("uses", f"heroes.{one.id}") for one in quest.heroes if any(each.when == "used" for each in one.does))
    yield from (("cells", kind.id) for kind in play.cell_kinds if kind.does)
    yield from (("opponents", one.name) for one in play.opponent_cards if play.uses("fight_opponent"))


def _idle_weights(play: InPlay) -> Iterator[str]:
    """Name the weights that have no bearing on a design. Each that is left out makes the search sharper."""
    needs = (
        (play.shop, "cornering curiosity arms refund spare_tears safe_tears carriers_tears returns banking"),
        (play.secret, "treasure secret late_secret pawns last_tears ambush"),
        (play.caches, "clustering homing crowding"),
        (any(goal.kind in ("have_gems", "most_gems") for goal in play.quest.goals), "hoarding"),
        (len(play.quest.goals) > 1, "rummaging"),
        (play.railway, "train_margin"),
        (play.shots or play.robbery, "least_loot greed rashness stalks carrier_worth chase_slack chase_pull"),
        (play.shots, "shoots_below wearing_down shuns_fire"),
        (play.arrests, "zeal"),
        (play.arena, "nerve boldness confidence running"),
    )
    return (name for is_met, names in needs if not is_met for name in names.split())
