"""This module describes the armies as a design places them. Nothing here needs a playable design."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from math import dist
from typing import Any

from engine.common.grid import Cell
from engine.skirmish.components import ZONE_SYMBOLS, Goal, Profile, Skirmish, muster
from workbench.editing.rebuild import rebuilt
from workbench.files.designs.place_names import read_cell
from workbench.games.skirmish.design.goals import goal_text
from workbench.games.skirmish.design.ground import cell_on_table
from workbench.games.skirmish.design.parts import skirmish_of, things_of
from workbench.games.skirmish.design.wording import token_labels
from workbench.model.design import Design
from workbench.model.errors import InputError
from workbench.model.overlay import Token
from workbench.model.wording import counted, so_many


@dataclass(frozen=True)
class Unit:
    """A `Unit` is one army's figures on one cell."""

    side: int
    cell: Cell
    #: The figures' numbers in the engine's game.
    members: tuple[int, ...]
    profiles: tuple[Profile, ...]
    #: The letters on its token.
    label: str
    #: The round in which it is placed, or 0 if it stands there from the start.
    arrives: int = 0

    @property
    def title(self) -> str:
        """The title names the unit by its figures, as in `Orc × 2, Dwarf`."""
        counts = Counter(profile.name for profile in self.profiles)
        return ", ".join(so_many(name, count) for name, count in counts.items())

    @property
    def points(self) -> int:
        """The unit's figures cost this much together."""
        return sum(profile.cost for profile in self.profiles)

    @property
    def flies(self) -> bool:
        """This is true if all the unit's figures fly."""
        return all(profile.flies for profile in self.profiles)


def units_of(skirmish: Skirmish) -> list[Unit]:
    """Gather the figures that both armies start with into units, by their cells."""
    return [unit for unit in all_units_of(skirmish) if not unit.arrives]


def all_units_of(skirmish: Skirmish) -> list[Unit]:
    """Gather the figures of both armies into units, the reinforcements too."""
    recruits, sharing = muster(skirmish), defaultdict(list)
    for number, recruit in enumerate(recruits):
        sharing[recruit.side, recruit.cell, recruit.arrives].append(number)
    labels, units = token_labels(skirmish.profiles), []
    for (side, cell, arrives), members in sharing.items():
        kinds = [recruits[member].profile for member in members]
        profiles = tuple(skirmish.profiles[kind] for kind in kinds)
        units.append(Unit(side, cell, tuple(members), profiles, labels[kinds[0]], arrives))
    return units


def token_of(skirmish: Skirmish, unit: Unit) -> Token:
    """Make the token that shows a unit on the table, with the size of a group as its badge."""
    tip = f"{skirmish.armies[unit.side].name}: {unit.title} ({counted(unit.points, 'point')})"
    tip += f", arriving in round {unit.arrives}" * bool(unit.arrives)
    badge = str(len(unit.members)) if len(unit.members) > 1 else ""
    return Token(unit.cell, unit.label, tip, unit.side, turned=bool(unit.arrives), badge=badge)


def objectives_of(skirmish: Skirmish) -> list[tuple[int, Cell, Goal]]:
    """List each goal to hold a cell of the table, after its side and that cell."""
    goals = ((side, goal) for side, army in enumerate(skirmish.armies) for goal in army.goals if goal.kind == "hold")
    return [(side, cell, goal) for side, goal in goals if (cell := cell_on_table(skirmish, goal.subject))]


def pieces(design: Design) -> tuple[Token, ...]:
    """Return a token for every unit that the design places, and for every objective."""
    skirmish = skirmish_of(design)
    marks = (
        Token(cell, "★", f"{skirmish.armies[side].name} wins if it can {goal_text(goal)}", side)
        for side, cell, goal in objectives_of(skirmish)
    )
    return (*marks, *(token_of(skirmish, unit) for unit in all_units_of(skirmish)))


def army_entries(design: Design) -> list[dict[str, Any]]:
    """Return a copy of the file's two armies, with an empty one for any that it leaves out."""
    entries: list[dict[str, Any]] = design.data().get("armies", [])
    return entries + [{"name": army.name} for army in skirmish_of(design).armies[len(entries) :]]


def army_points(skirmish: Skirmish) -> list[int]:
    """Add up each army's points, over every figure in its list, on the table or not."""
    costs = {profile.name: profile.cost for profile in skirmish.profiles}
    return [sum(costs.get(unit.figure, 0) * unit.count for unit in army.units) for army in skirmish.armies]


def army_totals(design: Design) -> str:
    """Write a line for each army, with its points and its number of figures."""
    skirmish = skirmish_of(design)
    limit = f" of {skirmish.rules['army.points']:,}" if skirmish.rules["army.points"] else ""
    sizes = (counted(sum(unit.count for unit in army.units), "figure") for army in skirmish.armies)
    return "\n".join(
        f"{army.name}: {f'{points:,}{limit} points' if limit else counted(points, 'point')}, {size}."
        for army, points, size in zip(skirmish.armies, army_points(skirmish), sizes, strict=True)
    )


def with_costs(design: Design, costs: Mapping[str, int]) -> Design:
    """Return the design with these costs, by the figures' names, in its tables and on no slider."""
    figures = things_of(design, "figures")
    design = design.without_rules(f"figures.{own_id}.cost" for own_id, one in figures.items() if one.name in costs)
    data = design.data()
    for entry, profile in zip(data["figures"], figures.values(), strict=True):
        entry["cost"] = costs.get(profile.name, entry["cost"])
    return rebuilt(design, data)


def with_count(design: Design, side: int, profile: Profile, wanted: int) -> Design:
    """Give an army more or fewer of a figure that it has, so that it keeps its shape.

    Figures leave the largest groups and join the smallest. Reinforcements change only if there are no others.
    """
    skirmish, data = skirmish_of(design), design.data()
    entries, units = data["armies"][side]["units"], skirmish.armies[side].units
    own = [entry for entry, unit in zip(entries, units, strict=True) if unit.figure == profile.name]
    present = sum(map(_size, own))
    for _ in range(wanted, present):
        largest = max(filter(_size, reversed(own)), key=lambda entry: (not entry.get("arrives"), _size(entry)))
        largest["count"] = _size(largest) - 1
    for _ in range(present, wanted):
        smallest = min(own, key=lambda entry: (bool(entry.get("arrives")), _size(entry)))
        sharing = sum(_size(entry) for entry in entries if entry["at"] == smallest["at"])
        if profile.kind == "warrior" and sharing < int(skirmish.rules["groups.max_size"]):
            smallest["count"] = _size(smallest) + 1
        else:
            later = {"arrives": smallest["arrives"]} if smallest.get("arrives") else {}
            own.append({"figure": profile.name, "at": _free_cell(skirmish, data, side, smallest["at"])} | later)
            entries.append(own[-1])
    entries[:] = filter(_size, entries)
    return rebuilt(design, data)


def _size(entry: dict[str, Any]) -> int:
    return int(entry.get("count", 1))


def _free_cell(skirmish: Skirmish, data: dict[str, Any], side: int, beside: str) -> str:
    """Find the nearest free cell in the army's zone, or on open ground if it has no zone."""
    taken = {read_cell(entry["at"], [skirmish.table]) for army in data["armies"] for entry in army.get("units", ())}
    free = [cell for cell in skirmish.table.cells(ZONE_SYMBOLS[side]) or skirmish.table.cells(".") if cell not in taken]
    start = read_cell(beside, [skirmish.table])
    if not free or start is None:
        raise InputError("There is no room for another figure.")
    return str(min(free, key=lambda cell: dist(cell[1:], start[1:])))
