"""Finds what keeps a skirmish design from being played, and what its designer probably did not mean."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from engine.grid import Cell, parse_cell, patches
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
from workbench.design import Design
from workbench.errors import Problem, did_you_mean
from workbench.files.keys import shown
from workbench.files.script_text import folded
from workbench.games.skirmish.parts import skirmish_of
from workbench.play.replay import SHARED_WORDS

SET_UP_WORDS = ("place", "first")


def check(design: Design) -> list[Problem]:
    skirmish = skirmish_of(design)
    recruits = muster(skirmish)
    problems = [*_names(skirmish), *_profiles(skirmish), *_placements(skirmish), *_shared_cells(skirmish, recruits)]
    if all(problem.severity != "error" for problem in problems):
        problems += [*_points(skirmish), *_meeting(skirmish, recruits)]
    return problems


def army_points(skirmish: Skirmish) -> list[int]:
    """Of every figure in each army's list, on the table or not."""
    costs = {profile.name: profile.cost for profile in skirmish.profiles}
    return [sum(costs.get(unit.figure, 0) * unit.count for unit in army.units) for army in skirmish.armies]


def _names(skirmish: Skirmish) -> Iterator[Problem]:
    """Scripts and saved games tell these apart by name alone."""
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
            yield Problem(
                "error", f"An army cannot be called {shown(army.name)}, which is a word of scripts. Rename it."
            )


def _profiles(skirmish: Skirmish) -> Iterator[Problem]:
    for profile in skirmish.profiles:
        idle = ["hull"] * (profile.kind == "warrior" and profile.hull != 1)
        idle += [key for key in ("speed", "flies") if profile.kind != "gun" and getattr(profile, key)]
        if idle:
            cause = "Only machines have hull, and only guns a speed or flight"
            yield Problem(
                "warning", f"{' and '.join(idle).capitalize()} of {shown(profile.name)} has no effect. {cause}."
            )
        if profile.dice and not profile.range:
            yield Problem("warning", f"{shown(profile.name)} has shooting dice but no range, so it never shoots.")


def _placements(skirmish: Skirmish) -> Iterator[Problem]:
    profiles = {profile.name: profile for profile in skirmish.profiles}
    for side, army in enumerate(skirmish.armies):
        if not army.units:
            yield Problem("error", f"The army {shown(army.name)} has no figures. Place at least one on the table.")
        for number, unit in enumerate(army.units, 1):
            opening = f"Unit {number} of {shown(army.name)}, {shown(unit.figure)} at {unit.at},"
            if unit.figure not in profiles:
                hint = did_you_mean(unit.figure, profiles)
                yield Problem(
                    "error", f"{opening} is not in the army lists.{hint} Add it to the figures, or correct it."
                )
            else:
                yield from _placement(skirmish, side, unit, profiles[unit.figure], opening)


def _placement(skirmish: Skirmish, side: int, unit: Placement, profile: Profile, opening: str) -> Iterator[Problem]:
    table, cell = skirmish.table, parse_cell(unit.at)
    if cell is None or cell.map != table.name or not table.contains(cell.column, cell.row):
        last = Cell(table.name, table.width - 1, table.height - 1)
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
        are_warriors = all(skirmish.profiles[each.profile].kind == "warrior" for each in sharing)
        if len(sharing) > 1 and not (are_warriors and len({each.side for each in sharing}) == 1):
            names = f"{sharing[0].name} and {sharing[-1].name}"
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
    """No diagonal cuts a blocked corner, so ground that is joined at all is joined along rows and columns."""
    regions = patches(skirmish.table.cells(f".{LEDGE_SYMBOL}{ZONE_SYMBOLS}"))
    region_of = {cell: number for number, region in enumerate(regions) for cell in region}
    held = [{region_of[each.cell] for each in recruits if each.side == side} for side in (0, 1)]
    flies = any(skirmish.profiles[each.profile].flies for each in recruits)
    moves = any(
        skirmish.profiles[each.profile].kind != "gun" or skirmish.profiles[each.profile].speed for each in recruits
    )
    if not held[0] & held[1]:
        rest = "planes, magic and shots through gaps" if flies else "magic and shots through gaps"
        yield Problem("warning", f"The armies can never meet: cover walls them apart. Only {rest} can decide a battle.")
    elif not moves:
        yield Problem("warning", "The armies can never meet: every figure is a gun with no speed.")
