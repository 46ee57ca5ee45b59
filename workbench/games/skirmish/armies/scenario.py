"""This module reads from a design what each side may field, and puts lists into a design."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from engine.skirmish.components import MAX_ARMY, SIDES, Army, Placement, Skirmish
from workbench.editing.rebuild import rebuilt
from workbench.games.skirmish.armies.deployment import Zone
from workbench.games.skirmish.armies.legal_lists import Counts, ListRules
from workbench.games.skirmish.design.armies import army_entries, army_points
from workbench.games.skirmish.design.parts import skirmish_of
from workbench.model.design import Design
from workbench.model.errors import InputError, did_you_mean
from workbench.model.keyed_errors import shown
from workbench.model.text import folded
from workbench.model.wording import counted

#: Two sides count as alike if the smaller budget, and the smaller zone, is at least this part of the larger.
_ALIKE_BUDGETS, _ALIKE_ZONES = 0.9, 2 / 3


class ArmyList(NamedTuple):
    """An `ArmyList` is a list with the camp that may field it."""

    camp: int
    counts: Counts


class Scenario:
    """A `Scenario` is a design with its armies' starting figures left open.

    If both sides have the same choices and the same kind of goals, it is `even`: there is one camp, whose lists play
    each other from both ends of the table. Otherwise each side is a camp, whose lists play the other's.
    """

    def __init__(self, design: Design, budgets: Iterable[int] | None = None) -> None:
        self.design, self.skirmish = design, skirmish_of(design)
        self.names = [profile.name for profile in self.skirmish.profiles]
        self._zones = [Zone(self.skirmish, side) for side in range(SIDES)]
        self._deployed: dict[tuple[int, Counts], Army] = {}
        self.budgets = tuple(budgets or _budgets(self.skirmish))
        #: What each side may buy.
        self.sides = first, second = [self._rules_of(side) for side in range(SIDES)]
        rooms = sorted((first.room, second.room))
        self.even = (
            replace(first, room=0) == replace(second, room=0)
            and rooms[0] >= _ALIKE_ZONES * rooms[1]
            and _role(self.skirmish.armies[0]) == _role(self.skirmish.armies[1])
        )
        self.camps = [replace(first, room=rooms[0])] if self.even else self.sides

    def rival(self, camp: int) -> int:
        """Return the camp whose lists this camp's lists play."""
        return 0 if self.even else 1 - camp

    def camp_name(self, camp: int) -> str | None:
        """Return the name of a camp's army, or None if its lists are for either side."""
        return None if self.even else self.skirmish.armies[camp].name

    def own_list(self, side: int) -> ArmyList:
        """Return the list that the design gives a side, legal or not."""
        return ArmyList(0 if self.even else side, self._counts(self.skirmish.armies[side].units))

    def figures(self, counts: Counts) -> dict[str, int]:
        """Name a list's figures, those with the most points first."""
        order = sorted(range(len(counts)), key=lambda kind: -counts[kind] * self.sides[0].costs[kind])
        return {self.names[kind]: counts[kind] for kind in order if counts[kind]}

    def army(self, side: int, counts: Counts) -> Army:
        """Return a side's army with a legal list deployed, and its reinforcements as they were."""
        if (side, counts) not in self._deployed:
            army = self.skirmish.armies[side]
            starting = [count - later for count, later in zip(counts, self.sides[side].reserves, strict=True)]
            later = tuple(unit for unit in army.units if unit.arrives)
            self._deployed[side, counts] = replace(army, units=self._zones[side].deploy(starting) + later)
        return self._deployed[side, counts]

    def fielding(self, lists: Mapping[int, Counts]) -> Design:
        """Return the design with these sides' lists deployed, or refuse a list that is not legal."""
        entries = army_entries(self.design)
        for side, counts in lists.items():
            if fault := self.why_not(side, counts):
                raise InputError(fault)
            written = zip(entries[side].get("units", []), self.skirmish.armies[side].units, strict=True)
            later = [entry for entry, unit in written if unit.arrives]
            entries[side]["units"] = [
                _entry(unit) for unit in self.army(side, counts).units if not unit.arrives
            ] + later
        return rebuilt(self.design, self.design.data() | {"armies": entries})

    def counts_of(self, figures: Mapping[str, int]) -> Counts:
        """Read a list that is given by its figures' names."""
        places, counts = {folded(name): place for place, name in enumerate(self.names)}, [0] * len(self.names)
        for name, count in figures.items():
            if folded(name) not in places:
                raise InputError(f"There is no figure called {shown(name)}.{did_you_mean(name, self.names)}")
            if count < 0:
                raise InputError(f"A list cannot have {count} of {shown(name)}. Give 0 or more.")
            counts[places[folded(name)]] += count
        return tuple(counts)

    def why_not(self, side: int, counts: Counts) -> str:
        """Say why a side may not field a list, or return "" if it may."""
        rules, army = self.sides[side], shown(self.skirmish.armies[side].name)
        for name, count, least, most, later in zip(
            self.names, counts, rules.least, rules.most, rules.reserves, strict=True
        ):
            if count > most:
                return f"{army} may have {f'at most {most}' if most else 'none'} of {shown(name)}, not {count}."
            if count < least:
                reason = "as reinforcements" if later else "since the enemy's goal is to destroy it"
                return f"{army} needs at least {least} of {shown(name)}, {reason}."
        if not 0 < sum(counts) <= MAX_ARMY:
            return f"An army has 1 to {MAX_ARMY} figures, and this list for {army} has {sum(counts)}."
        if (points := rules.points(counts)) > rules.budget:
            return f"This list for {army} costs {points:,} points, which is over its limit of {rules.budget:,}."
        if (cells := rules.cells_needed(counts)) > rules.room:
            return (
                f"This list needs {counted(cells, 'cell')}, and the zone of {army} has {rules.room} free. "
                f"Paint more cells with {side + 1}."
            )
        return ""

    def require_lists(self) -> None:
        """Refuse a scenario in which a side has no legal list."""
        if not self.names:
            raise InputError("The design has no figures to build a list from. Add some first.")
        for side, rules in enumerate(self.sides):
            army = shown(self.skirmish.armies[side].name)
            if not rules.budget:
                raise InputError("There is no points limit, and no army to take one from. Set the rule army.points.")
            if any(rules.least) and (fault := self.why_not(side, rules.least)):
                raise InputError(f"No list is legal for {army}, not even the figures that it must have. {fault}")
            if any(rules.least) or rules.on_offer:
                continue
            if not rules.room:
                raise InputError(f"{army} has nowhere to deploy. Paint its zone with {side + 1}.")
            raise InputError(
                f"A budget of {counted(rules.budget, 'point')} buys nothing that {army} may field. "
                "Raise army.points, or allow it a cheaper figure."
            )

    def _counts(self, units: Iterable[Placement]) -> Counts:
        counts = Counter(unit.figure for unit in units for _ in range(unit.count))
        return tuple(counts[name] for name in self.names)

    def _rules_of(self, side: int) -> ListRules:
        skirmish, army = self.skirmish, self.skirmish.armies[side]
        allowed = {each.figure: each.most for each in army.allowed}
        hunted = {goal.subject for goal in skirmish.armies[1 - side].goals if goal.kind == "destroy"}
        reserves = self._counts(unit for unit in army.units if unit.arrives)
        return ListRules(
            budget=self.budgets[side],
            costs=tuple(profile.cost for profile in skirmish.profiles),
            most=tuple(allowed.get(name, 0) if allowed else MAX_ARMY for name in self.names),
            reserves=reserves,
            least=tuple(max(later, int(name in hunted)) for name, later in zip(self.names, reserves, strict=True)),
            is_warrior=tuple(profile.kind == "warrior" for profile in skirmish.profiles),
            largest_group=int(skirmish.rules["groups.max_size"]),
            room=self._zones[side].room,
        )


def same_choices(one: Design, other: Design) -> bool:
    """Tell whether two designs differ, in play, at most in the lists that their armies start with."""

    def choices(design: Design) -> object:
        scenario = Scenario(design)
        armies = [replace(army, units=tuple(u for u in army.units if u.arrives)) for army in scenario.skirmish.armies]
        return replace(scenario.skirmish, armies=tuple(armies)), scenario.sides

    return one.game_name == other.game_name and (one.fingerprint == other.fingerprint or choices(one) == choices(other))


def _budgets(skirmish: Skirmish) -> list[int]:
    """Return the points limit for each side. With none, a side has what its army in the design costs."""
    if limit := int(skirmish.rules["army.points"]):
        return [limit] * SIDES
    points = army_points(skirmish)
    return [max(points) if not own or own >= _ALIKE_BUDGETS * max(points) else own for own in points]


def _role(army: Army) -> object:
    """Return what a side must do and what it gets later, without the cells, which differ on a mirrored table."""
    goals = Counter((goal.kind, goal.subject if goal.kind == "destroy" else "", goal.turns) for goal in army.goals)
    return goals, Counter((unit.figure, unit.arrives) for unit in army.units if unit.arrives for _ in range(unit.count))


def _entry(unit: Placement) -> dict[str, Any]:
    return {"figure": unit.figure, "at": unit.at} | ({"count": unit.count} if unit.count > 1 else {})
