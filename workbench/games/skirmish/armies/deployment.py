"""This module sets an army list out in its zone: fighters in front, shooters behind them, and a warlord at the back."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from math import ceil, dist, inf

from engine.common.grid import Cell
from engine.skirmish.components import SIDES, ZONE_SYMBOLS, Placement, Profile, Skirmish
from workbench.games.skirmish.design.ground import cell_on_table, steps_from

#: An army with no painted zone deploys within so many steps of where the design has it.
_AROUND_UNITS = 3
#: How many steps to the side a unit would rather stand than one step out of its rank.
_KEEPING_RANK = 3.0
#: Likewise, rather than next to a friend, where one blast would reach both.
_KEEPING_APART = 2.5
_FRONT, _SECOND_RANK, _REAR = 0, 1, 4

_Unit = list[Profile]


@dataclass(frozen=True)
class _Spot:
    cell: Cell
    #: Steps behind the zone's front, and from the point of the front where the army gathers.
    depth: float
    aside: float


class Zone:
    """A `Zone` holds the cells where one side deploys, less those that reinforcements arrive on."""

    def __init__(self, skirmish: Skirmish, side: int) -> None:
        self._profiles, self._group = skirmish.profiles, int(skirmish.rules["groups.max_size"])
        self._acting = int(skirmish.rules["manoeuvre.units"]) or inf
        self._hunted = {goal.subject for goal in skirmish.armies[1 - side].goals if goal.kind == "destroy"}
        self._spots = _spots(skirmish, side)

    @property
    def room(self) -> int:
        """This is the number of units that fit."""
        return len(self._spots)

    def deploy(self, counts: Sequence[int]) -> tuple[Placement, ...]:
        """Place so many figures of each profile. They must fit: a cell for each machine, and for each full group."""
        free, taken, placed = list(self._spots), set[tuple[int, int]](), list[Placement]()
        for unit in sorted(self._units(counts), key=lambda unit: (self._rank(unit), -sum(one.cost for one in unit))):
            rank = self._rank(unit)
            spot = min(free, key=lambda spot: _awkwardness(spot, rank, taken))
            free.remove(spot)
            taken |= {(spot.cell.column + x, spot.cell.row + y) for x in (-1, 0, 1) for y in (-1, 0, 1)}
            names = sorted(one.name for one in unit)
            placed += [Placement(name, str(spot.cell), len(list(same))) for name, same in groupby(names)]
        return tuple(placed)

    def _rank(self, unit: _Unit) -> int:
        if any(one.name in self._hunted for one in unit):
            return _REAR
        return _SECOND_RANK if _shoots(unit[0]) else _FRONT

    def _units(self, counts: Sequence[int]) -> list[_Unit]:
        figures = [profile for profile, count in zip(self._profiles, counts, strict=True) for _ in range(count)]
        machines = [[one] for one in figures if one.kind != "warrior"]
        warriors = [one for one in figures if one.kind == "warrior"]
        groups = self._groups(warriors)
        if len(groups) + len(machines) > self.room:
            groups = [warriors[start : start + self._group] for start in range(0, len(warriors), self._group)]
        return groups + machines

    def _groups(self, warriors: list[Profile]) -> list[_Unit]:
        """Gather each kind into even groups, and join those that fight alike while there are more than can move."""
        helpers = [one for one in warriors if _helps_friends(one) and one.name not in self._hunted]
        groups: list[_Unit] = []
        for _, same in groupby(one for one in warriors if one not in helpers):
            kind = list(same)
            parts = ceil(len(kind) / self._group)
            groups += [kind[part::parts] for part in range(parts)]
        for group in sorted(groups, key=len) if len(groups) > self._acting else ():
            hosts = [
                other
                for other in groups
                if other is not group
                and other
                and len(other) + len(group) <= self._group
                and self._manner(other) == self._manner(group)
            ]
            if hosts and sum(map(bool, groups)) > self._acting:
                min(hosts, key=len).extend(group)
                group.clear()
        groups = [group for group in groups if group]
        # Equal auras do not add up, so those who give one are spread over the groups that they would not slow.
        for helper in helpers:
            hosts = [group for group in groups if len(group) < self._group and _keeps_up(helper, group[0])]
            if hosts:
                min(hosts, key=lambda group: (group.count(helper), -len(group))).append(helper)
            else:
                groups.append([helper])
        return groups

    def _manner(self, unit: _Unit) -> tuple[int, int, bool]:
        return self._rank(unit), unit[0].steps, unit[0].flies


def _awkwardness(spot: _Spot, rank: int, beside_friends: set[tuple[int, int]]) -> float:
    crowded = (spot.cell.column, spot.cell.row) in beside_friends
    return _KEEPING_RANK * abs(spot.depth - rank) + spot.aside + _KEEPING_APART * crowded


def _shoots(profile: Profile) -> bool:
    return profile.dice > 0 and profile.range > 1 and profile.kind != "dinosaur"


def _helps_friends(profile: Profile) -> bool:
    return any(effect.word == "friends_near" for sentence in profile.does for effect in sentence.effects)


def _keeps_up(helper: Profile, leader: Profile) -> bool:
    return helper.steps >= leader.steps and helper.flies >= leader.flies


def _spots(skirmish: Skirmish, side: int) -> list[_Spot]:
    arrivals = {unit.at for army in skirmish.armies for unit in army.units if unit.arrives}
    zones = _zones(skirmish)
    cells = [cell for cell in zones[side] if str(cell) not in arrivals]
    held = (goal.subject for army in skirmish.armies for goal in army.goals if goal.kind == "hold")
    objectives = [cell for name in held if (cell := cell_on_table(skirmish, name))]
    enemy = zones[1 - side] or cells
    if not cells:
        return []
    walks = steps_from(skirmish, enemy, "warrior")
    # A walled-off corner of the zone is left empty, unless the whole zone is walled off.
    usable = [cell for cell in cells if cell in walks] or cells
    away = {cell: min(dist(cell[1:], other[1:]) for other in enemy) for cell in usable}
    front, aim = min(away.values()), _middle(objectives or enemy)
    centre = min(away, key=lambda cell: _KEEPING_RANK * (away[cell] - front) + 2 * dist(cell[1:], aim))
    return [_Spot(cell, round(steps - front, 6), dist(cell[1:], centre[1:])) for cell, steps in away.items()]


def _middle(cells: Sequence[Cell]) -> tuple[float, float]:
    return sum(cell.column for cell in cells) / len(cells), sum(cell.row for cell in cells) / len(cells)


def _zones(skirmish: Skirmish) -> list[list[Cell]]:
    """Return each side's painted zone; else the open ground round its units; else that of its quarter of the table."""
    table, zones = skirmish.table, list[list[Cell]]()
    placed = [
        [cell for unit in army.units if not unit.arrives and (cell := cell_on_table(skirmish, unit.at))]
        for army in skirmish.armies
    ]
    for side in range(SIDES):

        def is_own(cell: Cell, side: int = side) -> bool:
            if not placed[side]:
                return (table.width - 1 - cell.column if side else cell.column) < table.width / 4
            own, other = (min((dist(cell[1:], one[1:]) for one in placed[at]), default=inf) for at in (side, 1 - side))
            return own <= _AROUND_UNITS and own < other

        taken = set(zones[0]) if zones else set()
        painted = table.cells(ZONE_SYMBOLS[side])
        zones.append(painted or [cell for cell in table.cells(".") if is_own(cell) and cell not in taken])
    return zones
