"""This module checks a skirmish design."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import product

from engine.common.grid import Cell, parse_cell, patches
from engine.skirmish.components import (
    BLOCKED_SYMBOL,
    LEDGE_SYMBOL,
    ZONE_SYMBOLS,
    Placement,
    Profile,
    Recruit,
    Skirmish,
    muster,
)
from workbench.files.script_text import SHARED_WORDS
from workbench.games.skirmish.design.armies import army_points
from workbench.games.skirmish.design.parts import skirmish_of
from workbench.model.design import Design
from workbench.model.errors import Problem, did_you_mean
from workbench.model.keyed_errors import shown
from workbench.model.text import folded

SET_UP_WORDS = ("place",)


def find_problems(design: Design) -> list[Problem]:
    """Find what keeps a design from being played, and what its designer probably did not mean."""
    skirmish = skirmish_of(design)
    recruits = muster(skirmish)
    problems = [*_names(skirmish), *_profiles(skirmish), *_placements(skirmish), *_shared_cells(skirmish, recruits)]
    if all(problem.severity != "error" for problem in problems):
        problems += [*_points(skirmish), *_meeting(skirmish, recruits)]
    return problems


def _names(skirmish: Skirmish) -> Iterator[Problem]:
    """Find names that clash, since scripts and saved games tell things apart by name alone."""
    for what, things in (
        ("kinds of figure", skirmish.profiles),
        ("armies", skirmish.armies),
        ("magic cards", skirmish.magic),
        ("artifacts", skirmish.artifacts),
    ):
        for name, count in Counter(folded(thing.name).replace(" ", "-") for thing in things).items():
            if count > 1:
                yield Problem("error", f"{count} {what} are called {shown(name)}. Give each a name of its own.")
    for army in skirmish.armies:
        if folded(army.name) in (*SHARED_WORDS, *SET_UP_WORDS, "draw", "none"):
            message = f"An army cannot be called {shown(army.name)}, which is a word of scripts. Rename it."
            yield Problem("error", message)


def _profiles(skirmish: Skirmish) -> Iterator[Problem]:
    for profile in skirmish.profiles:
        idle = ["hull"] * (profile.kind == "warrior" and profile.hull != 1)
        idle += [key for key in ("speed", "flies") if profile.kind != "gun" and getattr(profile, key)]
        if idle:
            fault = f"{' and '.join(idle).capitalize()} of {shown(profile.name)} has no effect"
            yield Problem("warning", f"{fault}. Only machines have hull, and only guns a speed or flight.")
        if profile.dice and not profile.range:
            yield Problem("warning", f"{shown(profile.name)} has shooting dice but no range, so it never shoots.")


def _placements(skirmish: Skirmish) -> Iterator[Problem]:
    profiles = {profile.name: profile for profile in skirmish.profiles}
    for side, army in enumerate(skirmish.armies):
        if not army.units:
            yield Problem(
                "error",
                f"The army {shown(army.name)} has no figures. Place at least one on the table.",
                to_do=f"Give {army.name} some figures, under Place",
            )
        for number, unit in enumerate(army.units, 1):
            opening = f"Unit {number} of {shown(army.name)}, {shown(unit.figure)} at {unit.at},"
            if unit.figure not in profiles:
                remedy = f"{did_you_mean(unit.figure, profiles)} Add it to the figures, or correct it."
                yield Problem("error", f"{opening} is not in the army lists.{remedy}")
            else:
                yield from _placement(skirmish, side, unit, profiles[unit.figure], opening)


def _placement(skirmish: Skirmish, side: int, unit: Placement, profile: Profile, opening: str) -> Iterator[Problem]:
    table, cell = skirmish.table, parse_cell(unit.at)
    if cell is None or cell.map != table.name or not table.contains(cell.column, cell.row):
        last = table.cells()[-1]
        yield Problem("error", f"{opening} is not on the table, which runs from A1 to {last}. Name one of its cells.")
        return
    symbol, zone = table.rows[cell.row][cell.column], ZONE_SYMBOLS[side]
    if symbol == BLOCKED_SYMBOL:
        yield Problem("error", f"{opening} is on a blocked cell. Move it, or paint the cell open.", (cell,))
    elif symbol == LEDGE_SYMBOL and profile.kind == "gun":
        yield Problem("error", f"{opening} is on a ledge, which guns cannot enter. Move it.", (cell,))
    elif symbol != zone and any(zone in row for row in table.rows):
        yield Problem("warning", f"{opening} is outside its army's zone, the cells marked {zone}.", (cell,))


def _shared_cells(skirmish: Skirmish, recruits: list[Recruit]) -> Iterator[Problem]:
    by_cell, largest = defaultdict(list), int(skirmish.rules["groups.max_size"])
    for recruit in recruits:
        by_cell[recruit.cell].append(recruit)
    for cell, sharing in by_cell.items():
        first, *others = sharing
        intruders = [
            other
            for other in others
            if other.side != first.side
            or {skirmish.profiles[each.profile].kind for each in (first, other)} != {"warrior"}
        ]
        if intruders:
            names = f"{first.name} and {intruders[0].name}"
            message = f"The cell {cell} is taken twice, by {names}. Only warriors of one army share a cell; move one."
            yield Problem("error", message, (cell,))
        elif len(sharing) > largest:
            message = f"The group at {cell} has {len(sharing)} warriors, and groups.max_size is {largest}. Split it."
            yield Problem("error", message, (cell,))


def _points(skirmish: Skirmish) -> Iterator[Problem]:
    points = army_points(skirmish)
    if points[0] != points[1]:
        totals = " and ".join(f"{army.name} {total:,}" for army, total in zip(skirmish.armies, points, strict=True))
        yield Problem("warning", f"The armies have unequal points: {totals}.")


def _meeting(skirmish: Skirmish, recruits: list[Recruit]) -> Iterator[Problem]:
    level = f".{ZONE_SYMBOLS}"
    # No diagonal cuts a blocked corner, so ground that is joined at all is joined along rows and columns.
    regions = [set(region) for region in patches(skirmish.table.cells(level + LEDGE_SYMBOL))]
    shared = [region for region in regions if len({each.side for each in recruits if each.cell in region}) > 1]
    figures = [(each, skirmish.profiles[each.profile]) for each in recruits]
    near = [(each, profile) for each, profile in figures if any(each.cell in region for region in shared)]
    if not shared:
        flies = any(profile.is_plane for _, profile in figures)
        rest = "planes, magic and shots through gaps" if flies else "magic and shots through gaps"
        yield Problem("warning", f"The armies can never meet: cover walls them apart. Only {rest} can decide a battle.")
    elif all(profile.kind == "gun" and not profile.speed for _, profile in figures):
        yield Problem("warning", "The armies can never meet: every figure is a gun with no speed.")
    elif all(profile.kind == "gun" and not profile.flies for _, profile in near):
        reached = _driven_to(skirmish, {each.cell for each in recruits if each.side == 0}, level)
        if not any(each.side == 1 and each.cell in reached for each in recruits):
            yield Problem("warning", "The armies can never meet: only guns face each other, across ledges.")


def _driven_to(skirmish: Skirmish, starts: set[Cell], level: str) -> set[Cell]:
    """Find where guns can go. A diagonal may pass between two ledges, though not by a blocked corner."""
    rows, reached, queue = skirmish.table.rows, set(starts), list(starts)
    for name, column, row in queue:
        for x, y in product(range(column - 1, column + 2), range(row - 1, row + 2)):
            is_level = skirmish.table.contains(x, y) and rows[y][x] in level
            if is_level and BLOCKED_SYMBOL not in (rows[row][x], rows[y][column]) and Cell(name, x, y) not in reached:
                reached.add(Cell(name, x, y))
                queue.append(Cell(name, x, y))
    return reached
