"""This module describes the armies as a design places them. Nothing here needs a playable design."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import Any

from engine.common.grid import Cell
from engine.skirmish.components import Profile, Skirmish, muster
from workbench.games.skirmish.design.parts import skirmish_of
from workbench.games.skirmish.design.wording import token_labels
from workbench.model.design import Design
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
        """This is true if the unit is a plane."""
        return self.profiles[0].is_plane


def units_of(skirmish: Skirmish) -> list[Unit]:
    """Gather the figures of both armies into units, by the cells that they start on."""
    recruits, sharing = muster(skirmish), defaultdict(list)
    for number, recruit in enumerate(recruits):
        sharing[recruit.side, recruit.cell].append(number)
    labels, units = token_labels(skirmish.profiles), []
    for (side, cell), members in sharing.items():
        kinds = [recruits[member].profile for member in members]
        profiles = tuple(skirmish.profiles[kind] for kind in kinds)
        units.append(Unit(side, cell, tuple(members), profiles, labels[kinds[0]]))
    return units


def token_of(skirmish: Skirmish, unit: Unit) -> Token:
    """Make the token that shows a unit on the table, with the size of a group as its badge."""
    tip = f"{skirmish.armies[unit.side].name}: {unit.title} ({counted(unit.points, 'point')})"
    badge = str(len(unit.members)) if len(unit.members) > 1 else ""
    return Token(unit.cell, unit.label, tip, unit.side, badge=badge)


def pieces(design: Design) -> tuple[Token, ...]:
    """Return a token for every unit that the design places."""
    skirmish = skirmish_of(design)
    return tuple(token_of(skirmish, unit) for unit in units_of(skirmish))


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
    return "\n".join(
        f"{army.name}: {counted(points, 'point')}, {counted(sum(unit.count for unit in army.units), 'figure')}."
        for army, points in zip(skirmish.armies, army_points(skirmish), strict=True)
    )
