"""This module checks the armies' lists against their limits, their goals, and their reinforcements."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from engine.common.grid import Cell
from engine.skirmish.components import Army, Goal, KindName, Skirmish, muster
from workbench.games.skirmish.design.armies import army_points
from workbench.games.skirmish.design.goals import goal_text
from workbench.games.skirmish.design.ground import cell_on_table, closed_symbols, steps_from
from workbench.model.errors import Problem, did_you_mean
from workbench.model.keyed_errors import shown
from workbench.model.thing_numbers import thing_ids
from workbench.model.wording import counted


def army_problems(skirmish: Skirmish) -> Iterator[Problem]:
    """Find what is wrong with each army's list, goals and reinforcements."""
    for side, own_id in enumerate(thing_ids(army.name for army in skirmish.armies)):
        army = skirmish.armies[side]
        found = [*_points(skirmish, side), *_allowed(skirmish, army), *_arrivals(skirmish, army)]
        for goal in army.goals:
            found += _to_destroy(skirmish, side, goal) if goal.kind == "destroy" else _to_hold(skirmish, side, goal)
        yield from (replace(problem, thing=("armies", own_id)) for problem in found)


def _points(skirmish: Skirmish, side: int) -> Iterator[Problem]:
    army, limit, points = skirmish.armies[side], int(skirmish.rules["army.points"]), army_points(skirmish)[side]
    allowed = {each.figure for each in army.allowed if each.most}
    offer = [profile for profile in skirmish.profiles if profile.name in allowed or not army.allowed]
    cheapest = min(offer, key=lambda profile: profile.cost, default=None)
    if limit and cheapest and cheapest.cost > limit:
        yield Problem(
            "error",
            f"A limit of {counted(limit, 'point')} buys nothing for {shown(army.name)}: its cheapest figure, "
            f"{shown(cheapest.name)}, costs {cheapest.cost:,}. Raise army.points.",
        )
    elif limit and points > limit:
        yield Problem(
            "error",
            f"The list of {shown(army.name)} costs {points:,} points, which is {points - limit:,} over the limit of "
            f"{limit:,}. Take figures out, or raise army.points.",
        )


def _allowed(skirmish: Skirmish, army: Army) -> Iterator[Problem]:
    names, whose = [profile.name for profile in skirmish.profiles], shown(army.name)
    for figure, times in Counter(each.figure for each in army.allowed).items():
        if figure not in names:
            yield Problem(
                "error", f"{whose} is allowed {shown(figure)}, which is not a figure.{did_you_mean(figure, names)}"
            )
        elif times > 1:
            yield Problem("error", f"{shown(figure)} is {times} times among the kinds allowed to {whose}. Keep one.")
    most = {each.figure: each.most for each in army.allowed}
    for figure, count in _counts(army).items() if most else ():
        if figure in names and count > most.get(figure, 0):
            limit = f"at most {most[figure]}" if most.get(figure) else "none"
            yield Problem(
                "error",
                f"{whose} has {count} of {shown(figure)}, and is allowed {limit}. "
                "Change its list, or what it is allowed.",
            )


def _counts(army: Army) -> Counter[str]:
    return Counter(unit.figure for unit in army.units for _ in range(unit.count))


def _arrivals(skirmish: Skirmish, army: Army) -> Iterator[Problem]:
    limit = int(skirmish.rules["game.max_rounds"])
    for unit in army.units:
        if unit.arrives > limit:
            yield Problem(
                "warning",
                f"{shown(unit.figure)} of {shown(army.name)} arrives in round {unit.arrives}, "
                f"and a battle ends after round {limit}. It never comes, but its points count as left.",
            )


def _never(army: Army, goal: Goal, why: str, cells: tuple[Cell, ...] = ()) -> Problem:
    return Problem("error", f"{shown(army.name)} can never meet its goal “{goal_text(goal)}”: {why}", cells)


def _to_destroy(skirmish: Skirmish, side: int, goal: Goal) -> Iterator[Problem]:
    enemy = skirmish.armies[1 - side]
    if goal.subject not in _counts(enemy):
        why = f"the list of {shown(enemy.name)} has no {shown(goal.subject)}. Add one, or change the goal."
        yield _never(skirmish.armies[side], goal, why)


def _to_hold(skirmish: Skirmish, side: int, goal: Goal) -> Iterator[Problem]:
    army, table, cell = skirmish.armies[side], skirmish.table, cell_on_table(skirmish, goal.subject)
    rounds = int(skirmish.rules["game.max_rounds"])
    if cell is None:
        yield _never(army, goal, f"that cell is not on the table, which runs from A1 to {table.cells()[-1]}.")
    elif goal.turns > rounds:
        yield _never(army, goal, f"a battle ends after {counted(rounds, 'round')}. Ask for fewer turns.")
    elif army.units and not _can_reach(skirmish, side, cell):
        why = f"the objective {cell} cannot be reached by any of its figures. Move it, or open a way to it."
        yield _never(army, goal, why, (cell,))


def _can_reach(skirmish: Skirmish, side: int, cell: Cell) -> bool:
    """Tell whether a figure could come to stand on a cell, with the help of any card that the design has."""
    symbol, starts = skirmish.table.rows[cell.row][cell.column], dict[KindName, set[Cell]]()
    may_fly = any(card.copies and card.bonuses.flies for card in skirmish.artifacts)
    may_be_pushed = any(card.copies for card in (*skirmish.magic, *skirmish.artifacts)) or any(
        profile.does for profile in skirmish.profiles
    )
    for recruit in muster(skirmish):
        profile = skirmish.profiles[recruit.profile]
        if recruit.side != side or symbol in closed_symbols(skirmish, profile.kind):
            continue
        moves = profile.kind != "gun" or profile.speed + profile.steps > 0 or may_be_pushed
        if recruit.cell == cell or (moves and (profile.flies or may_fly)):
            return True
        if moves:
            starts.setdefault(profile.kind, set()).add(recruit.cell)
    return any(cell in steps_from(skirmish, cells, kind) for kind, cells in starts.items())
