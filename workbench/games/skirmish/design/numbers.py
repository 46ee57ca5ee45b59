"""This module lists the numbers of the skirmish's things as rule parameters, and folds them back into tables."""

from collections.abc import Iterator
from dataclasses import make_dataclass, replace
from functools import lru_cache
from typing import Any

from engine.common.decks import CAPACITY
from engine.common.parameters import Parameter
from engine.skirmish.components import CELL_LIMITS, MAX_CARD_AMOUNT, MAX_ROUNDS, PROFILE_LIMITS, Army, Profile
from engine.skirmish.parameters import PARAMETERS
from workbench.games.skirmish.design.goals import goal_text
from workbench.games.skirmish.design.parts import Parts, parts_of, things_of, waves_of
from workbench.games.skirmish.design.tables import as_allowances
from workbench.games.skirmish.design.thing_reading import spelled_out
from workbench.games.skirmish.vocabulary import VOCABULARY
from workbench.model.design import Design
from workbench.model.keyed_errors import is_own
from workbench.model.thing_numbers import NumberKey, ThingNumber, numbers_of, overrides_of, table_with

#: The label and the meaning of each number of a figure. An artifact adds to all but the cost and the speed.
_TRAITS = {
    "cost": ("cost", "Its points."),
    "dice": ("shooting dice", "The dice of its shot."),
    "range": ("range", "How many steps it shoots."),
    "armour": ("armour", "Each point takes a die from a shot at it."),
    "melee": ("melee bonus", "Added to its roll in a melee."),
    "hull": ("hull", "The hits and lost melees that it takes to destroy."),
    "speed": ("speed", "The steps that a gun moves."),
    "steps": ("extra steps", "Added to its roll to move. A group adds the least of its movers'."),
    "healing": ("healing bonus", "Added to its roll to recover from a wound."),
    "blast": ("blast dice", "After a hit, each other unit next to the target takes a shot of so many dice."),
    "flies": ("flies", "It passes over everything. A gun that flies is never in melee."),
    "lobs": ("lobs", "It shoots without sight."),
}
FIGURE_NUMBERS = tuple(
    NumberKey(key, *words, *PROFILE_LIMITS.get(key, (0, 0)), always=key in ("cost", "armour", "melee"))
    for key, words in _TRAITS.items()
)
COPIES = NumberKey("copies", "copies", "How many of this card the deck has.", 0, CAPACITY, always=True)
ARTIFACT_NUMBERS = tuple(
    replace(
        each,
        help=f"Its bearer gains this. {each.help}",
        low=0 if each.key in ("hull", "blast") or not each.high else -MAX_CARD_AMOUNT,
        high=each.high and MAX_CARD_AMOUNT,
        always=False,
    )
    for each in FIGURE_NUMBERS
    if each.key not in ("cost", "speed")
)
CELL_NUMBERS = (
    NumberKey("cost", "cost of a step", "A step into it costs this many times the usual.", *CELL_LIMITS["cost"], True),
    NumberKey("armour", "armour", "Added to the armour of a figure on it.", *CELL_LIMITS["armour"], True),
    NumberKey("hides", "hides", "It stops sight through it, but not into it or out of it.", always=True),
)
#: For each key of the file: its things' topic, their clause, and the numbers that they have outside sentences.
_KINDS = {
    "figures": ("Figures", "S1.3", FIGURE_NUMBERS),
    "magic": ("Magic cards", "S4.2", (COPIES,)),
    "artifacts": ("Artifacts", "S9.2", (COPIES, *ARTIFACT_NUMBERS)),
    "cells": ("Cells", "S1.2", CELL_NUMBERS),
}


@lru_cache(maxsize=32)
def parameters_of(parts: Parts) -> tuple[Parameter, ...]:
    """List the game's own rules, and then every number of every thing."""
    found: list[Parameter] = list(PARAMETERS)
    for key, (topic, clause, keys) in _KINDS.items():
        for own_id, thing in parts.by_id[key].items():
            numbers = numbers_of(thing, key, own_id, keys, VOCABULARY, topic, clause)
            found += _of_figure(numbers, thing) if key == "figures" else numbers
    for own_id, army in parts.by_id["armies"].items():
        found += _of_army(own_id, army)
    return tuple(found)


def _of_figure(numbers: Iterator[ThingNumber], profile: Profile) -> Iterator[ThingNumber]:
    """Leave out a speed that nothing reads, and give no slider to an ordinary warrior's one hull."""
    for one in numbers:
        key = one.name.rpartition(".")[2]
        if key == "hull" and profile.kind == "warrior":
            yield replace(one, in_use=profile.hull > 1)
        elif key != "speed" or profile.kind == "gun":
            yield one


def _of_army(own_id: str, army: Army) -> Iterator[ThingNumber]:
    keys, values = [], {"name": army.name} | dict[str, Any]()
    for number, goal in enumerate(army.goals, 1):
        if goal.kind == "hold":
            meaning = f"The number in the goal “{goal_text(goal)}”."
            keys.append(NumberKey(f"goal_{number}", f"turns to hold {goal.subject}", meaning, 1, MAX_ROUNDS))
            values[keys[-1].key] = goal.turns
    waves = waves_of(army)
    for number, arrives in enumerate(waves, 1):
        label = "round of its reinforcements" + f" (wave {number})" * (len(waves) > 1)
        keys.append(NumberKey(f"wave_{number}", label, "They are placed as its turn begins.", 1, MAX_ROUNDS))
        values[keys[-1].key] = arrives
    if keys:
        numbers = make_dataclass("ArmyNumbers", values)(**values)
        yield from numbers_of(numbers, "armies", own_id, keys, VOCABULARY, "Armies", "S1.4")


def tables_of(design: Design, key: str) -> dict[str, dict[str, Any]]:
    """Return the table of each thing under a key by id, as it is played."""
    parts, written = parts_of(design), design.data().get(key, [])
    if isinstance(written, dict):
        written = [table for heading, table in written.items() if not is_own((heading,))]
    tables = {}
    for place, (own_id, thing) in enumerate(things_of(design, key).items()):
        table = written[place] if place < len(written) else {"name": thing.name}
        overrides = overrides_of(design.changes, key, own_id)
        unread = [text for *whose, text in parts.unread if whose == [key, own_id]]
        if key == "armies":
            tables[own_id] = _army_table(table, thing, parts.armies[place], unread)
        else:
            table = spelled_out(table) if key == "magic" and "does.1" in overrides else table
            tables[own_id] = table_with(table, overrides, VOCABULARY, unread)
    return tables


def _army_table(table: dict[str, Any], played: Army, written: Army, unread: list[str]) -> dict[str, Any]:
    """Fold in the sliders, and write `allowed` in its long form."""
    table = table | {}
    if played.goals != written.goals:
        table["goals"] = [*map(goal_text, played.goals), *unread]
    if played.units != written.units:
        pairs = zip(table["units"], played.units, strict=True)
        table["units"] = [entry | {"arrives": unit.arrives} if unit.arrives else entry for entry, unit in pairs]
    if isinstance(allowed := table.get("allowed"), dict | list):
        table["allowed"] = as_allowances(allowed)
    return table
