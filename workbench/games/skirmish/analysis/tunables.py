"""This module declares what the tuner may change in a skirmish design, and its first targets."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from math import dist
from typing import Any

from engine.skirmish.components import PROFILE_LIMITS, ZONE_SYMBOLS, Profile, Skirmish
from workbench.analysis.tuning.knobs import Group, Knob, Tunables, copies_knob, slug, table_knob, with_own_names
from workbench.editing.rebuild import rebuilt
from workbench.files.designs.place_names import read_cell
from workbench.games.skirmish.design.parts import skirmish_of
from workbench.model.design import Design
from workbench.model.errors import InputError

#: How far each number of a profile may go from a small value, and what a sentence calls it.
_NUMBERS = {
    "dice": (1, "shooting dice"),
    "range": (2, "range"),
    "armour": (1, "armour"),
    "melee": (2, "melee bonus"),
    "hull": (1, "hull"),
    "speed": (1, "speed"),
}


def tunables(design: Design) -> Tunables:
    """Offer the tuner the costs and numbers of the figures that the armies field, and each card's copies."""
    skirmish = skirmish_of(design)
    fielded = [(row, one) for row, one in enumerate(skirmish.profiles) if any(_counts(skirmish, one))]
    numbers = (knob for row, profile in fielded for knob in _profile_knobs(design, row, profile))
    cards = [copies_knob(design, "magic", row, "magic_card", card.name) for row, card in enumerate(skirmish.magic)]
    cards += [
        copies_knob(design, "artifacts", row, "artifact", card.name) for row, card in enumerate(skirmish.artifacts)
    ]
    costs = (_cost_knob(skirmish, row, profile) for row, profile in fielded)
    return Tunables(
        groups=(
            Group("costs", "Figures’ costs (the same points then buy more or fewer)", with_own_names(costs)),
            Group("figures", "Figures’ dice, range, armour, melee, hull and speed", with_own_names(numbers)),
            Group("cards", "How many copies each card has", with_own_names(cards)),
        ),
        targets=("fair=2.5", "rounds=10..20", "on_points=..2%"),
        changes=("costs", "figures"),
        games=12_000,
        seat_figure="side{}_wins",
        ceilings={"rounds": "game.max_rounds", "mean_rounds": "game.max_rounds"},
        drastic=("game.first", "game.max_rounds"),
    )


def _profile_knobs(design: Design, row: int, profile: Profile) -> Iterator[Knob]:
    """Offer a figure's numbers. One that shoots or drives still does, and one that does not never starts."""
    shoots = bool(profile.dice and profile.range)
    applies = {
        "dice": shoots,
        "range": shoots,
        "hull": profile.kind != "warrior",
        "speed": profile.kind == "gun" and profile.speed > 0,
    }
    for key, (least, words) in _NUMBERS.items():
        if applies.get(key, True):
            name, label = f"{key}.{slug(profile.name)}", f"{profile.name}’s {words}"
            knob = table_knob(design, "figures", row, key, name, label, least)
            yield replace(knob, options=tuple(value for value in knob.options if value or key in ("armour", "melee")))


def _counts(skirmish: Skirmish, profile: Profile) -> list[int]:
    """Count the figures of one kind in each army."""
    return [sum(unit.count for unit in army.units if unit.figure == profile.name) for army in skirmish.armies]


def _bought(count: int, profile: Profile, cost: int) -> int:
    """Count what the points spent on a kind of figure buy at a new cost: to the nearest figure, and never none."""
    return max(1, (2 * count * profile.cost + cost) // (2 * cost)) if count else 0


def _cost_knob(skirmish: Skirmish, row: int, profile: Profile) -> Knob:
    """Offer a figure's cost.

    A cost alone hardly alters a battle, so each army buys the figure anew with the points that it spent on it.
    """

    def remark(cost: int) -> str:
        return " ".join(
            f"{army.name}: {_bought(count, profile, cost)} of them in place of {count}."
            for army, count in zip(skirmish.armies, _counts(skirmish, profile), strict=True)
            if _bought(count, profile, cost) != count
        )

    most, limits = max(_counts(skirmish, profile)), PROFILE_LIMITS["cost"]
    # For each number of figures, the cost that keeps the army's total nearest to what it was.
    costs = {round(most * profile.cost / count) for count in range((most + 1) // 2, max(most + 2, most * 3 // 2 + 1))}
    options = tuple(cost for cost in sorted(costs) if limits[0] <= cost <= limits[1] and remark(cost))
    name, label = f"cost.{slug(profile.name)}", f"{profile.name}’s cost"
    return Knob(name, label, profile.cost, options, partial(_repriced, row), limits, remark)


def _repriced(row: int, design: Design, cost: int) -> Design:
    skirmish, data = skirmish_of(design), design.data()
    profile = skirmish.profiles[row]
    data["figures"][row]["cost"] = cost
    for side, army in enumerate(skirmish.armies):
        entries = data["armies"][side]["units"]
        own = [entry for entry, unit in zip(entries, army.units, strict=True) if unit.figure == profile.name]
        count = _counts(skirmish, profile)[side]
        for _ in range(_bought(count, profile, cost), count):
            largest = max(reversed(own), key=_size)
            largest["count"] = _size(largest) - 1
        for _ in range(count, _bought(count, profile, cost)):
            smallest = min(own, key=_size)
            if profile.kind == "warrior" and _size(smallest) < int(skirmish.rules["groups.max_size"]):
                smallest["count"] = _size(smallest) + 1
            else:
                own.append({"figure": profile.name, "at": _free_cell(skirmish, data, side, smallest["at"])})
                entries.append(own[-1])
        entries[:] = [entry for entry in entries if _size(entry)]
    return rebuilt(design, data)


def _size(entry: dict[str, Any]) -> int:
    return int(entry.get("count", 1))


def _free_cell(skirmish: Skirmish, data: dict[str, Any], side: int, beside: str) -> str:
    """Find the nearest free cell in the army's zone, or on open ground if it has no zone."""
    taken = {read_cell(entry["at"], [skirmish.table]) for army in data["armies"] for entry in army["units"]}
    free = [cell for cell in skirmish.table.cells(ZONE_SYMBOLS[side]) or skirmish.table.cells(".") if cell not in taken]
    start = read_cell(beside, [skirmish.table])
    if not free or start is None:
        raise InputError("There is no room for another figure.")
    return str(min(free, key=lambda cell: dist(cell[1:], start[1:])))
